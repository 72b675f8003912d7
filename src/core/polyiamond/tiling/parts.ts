// A count as many small tasks, so that threads or machines can share it and still give one answer.
import { Budget } from "../../budget.js";
import { Cover } from "./cover.js";
import type { Matrix } from "./matrix.js";

/** Share `number` of `of`, from 1. */
export interface Part {
  number: number;
  of: number;
}

/** The options that a task's covers begin with. */
export type Task = Int32Array;

const FEWEST_TASKS = 200;
const TASKS_PER_PART = 40;

/** One share of the tasks, or undefined if the budget runs out. The tasks depend on the matrix and `part.of` alone. */
export function listTasks(cover: Cover, part: Part, limit: number): Task[] | undefined {
  const wanted = Math.max(FEWEST_TASKS, TASKS_PER_PART * part.of);
  const tasks: Task[] = [new Int32Array(0)];
  const covers: Task[] = [];
  let head = 0;
  for (; head < tasks.length && tasks.length - head + covers.length < wanted; head++) {
    const horizon = tasks[head].length + 1;
    const visit = (options: Task): boolean => (options.length === horizon ? tasks : covers).push(options) < 0;
    if (!cover.run(tasks[head], { limit, horizon, visit })) return undefined;
  }
  return [...covers, ...tasks.slice(head)].filter((_, i) => i % part.of === part.number - 1);
}

/** All that the threads of one count share. The arrays may be in shared memory. */
export interface SharedCount {
  matrix: Matrix;
  tasks: Task[];
  mostSteps: number;
  /** The next task to take, how many are done, and the covers and the steps of those. */
  tally: BigInt64Array;
}

export const [NEXT, DONE, COVERS, STEPS] = [0, 1, 2, 3];

/** Has `work` done, perhaps with help, and returns when all who took a task have finished it. `meanwhile` is called often. */
export type ThreadPool = (counting: SharedCount, work: (meanwhile: () => void) => void) => void;

/**
 * Takes tasks until none is left, or the steps are spent. A task's steps do not depend on who runs it, so whether their
 * sum passes `mostSteps` does not either.
 */
export function takeTasks({ matrix, tasks, mostSteps, tally }: SharedCount, meanwhile?: () => void): void {
  const budget = new Budget(Infinity, meanwhile);
  const cover = new Cover(matrix, budget);
  for (;;) {
    const stepsLeft = mostSteps - Number(Atomics.load(tally, STEPS));
    const task = stepsLeft < 0 ? undefined : tasks.at(Number(Atomics.add(tally, NEXT, 1n)));
    if (task === undefined) return;
    const before = budget.spent;
    cover.run(task, { limit: before + stepsLeft });
    Atomics.add(tally, COVERS, BigInt(cover.count));
    Atomics.add(tally, STEPS, BigInt(Math.round(budget.spent - before)));
    Atomics.add(tally, DONE, 1n);
  }
}

/** The covers of these tasks, or undefined if the budget would be spent past `limit`. */
export function countTasks(
  matrix: Matrix,
  tasks: Task[],
  budget: Budget,
  limit: number,
  threadPool?: ThreadPool,
): bigint | undefined {
  const tally = new BigInt64Array(new SharedArrayBuffer(32));
  const counting = { matrix, tasks, mostSteps: Math.floor(limit - budget.spent), tally };
  const report = (): void => {
    budget.report(Math.max(Number(tally[DONE]) / tasks.length, Number(tally[STEPS]) / counting.mostSteps));
  };
  const work = (meanwhile?: () => void): void => {
    takeTasks(counting, () => {
      report();
      meanwhile?.();
    });
  };
  if (threadPool === undefined) work();
  else threadPool(counting, work);
  const isFinished = tally[STEPS] <= counting.mostSteps;
  budget.spent = isFinished ? budget.spent + Number(tally[STEPS]) : limit;
  return isFinished ? tally[COVERS] : undefined;
}
