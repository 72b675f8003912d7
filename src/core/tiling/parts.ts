// Splits a count by Algorithm X into parts, for machines, and among the threads of one machine.
//
// The top of the search tree is expanded breadth first into many subtrees, called tasks. Every solution lies in exactly
// one. Each machine makes the same list of tasks, and part k of n keeps every nth, starting at the kth. Its threads then
// take those tasks one at a time from a shared counter, and add their counts to a shared total.
// A count by frontier dynamic programming has one thread, and frontier-count.ts splits it into parts in its own way.
import { Budget } from "../budget.js";
import { seededRandom } from "../random.js";
import { DONE, newTally, NEXT, RESULTS, type SharedJob, STEPS } from "../threads.js";
import { AlgorithmX } from "./algorithm-x.js";
import type { Matrix } from "./matrix.js";

/** The API's `part=3/100` is `{ index: 3, count: 100 }`. Parts are numbered from 1. */
export interface Part {
  index: number;
  count: number;
}

export const WHOLE: Part = { index: 1, count: 1 };

/** A task is given by the options that all of its solutions begin with. */
type Subtree = Int32Array;

/** Tasks differ widely in size, so threads and parts need many each to get about equal work. */
const MIN_TASKS = 200;
const TASKS_PER_PART = 40;
/** Each thread copies the matrix. There are only so many threads that the copies have this many entries in all. */
const MAX_COPIED_ENTRIES = 30e6;

/** Lists the tasks of one part, or gives undefined if the budget runs out. */
export function listTasks(search: AlgorithmX, budget: Budget, part = WHOLE): Subtree[] | undefined {
  const wanted = Math.max(MIN_TASKS, TASKS_PER_PART * part.count);
  const queue: Subtree[] = [new Int32Array(0)];
  const leaves: Subtree[] = [];
  let head = 0;
  for (; head < queue.length && queue.length - head + leaves.length < wanted; head++) {
    // Splitting such a task would cost more than it takes, which only parts have to pay.
    if (part.count === 1 && search.isNearEnd(queue[head])) {
      leaves.push(queue[head]);
      continue;
    }
    const children = listChildren(search, queue[head], budget);
    if (children === undefined) return undefined;
    // A task that is a whole solution leaves the queue, but must still be counted.
    for (const child of children) (child.length > queue[head].length ? queue : leaves).push(child);
  }
  return [...leaves, ...queue.slice(head)].filter((_, i) => i % part.count === part.index - 1);
}

/** Lists the ways to add one option to a prefix, unless the budget runs out. For a whole solution it lists that alone. */
function listChildren(search: AlgorithmX, prefix: Subtree, budget: Budget): Subtree[] | undefined {
  const children: Subtree[] = [];
  const visit = (options: Subtree): undefined => void children.push(options);
  return search.run(prefix, { budget, limit: budget.steps, maxDepth: prefix.length + 1, visit }) ? children : undefined;
}

/** This is a million times the nodes that the highest effort could visit. */
const HOPELESS_NODES = 1e20;
const ESTIMATE_STEPS = 2e7;

/**
 * Estimates the search tree as Knuth does ("Estimating the efficiency of backtrack programs", 1975), by the product of the
 * numbers of choices along random paths. Each path has less than one chance in a million of being a million times too high.
 */
export function isBeyondSearch(search: AlgorithmX): boolean {
  const [budget, random] = [new Budget(ESTIMATE_STEPS), seededRandom(1)];
  let path: Subtree = new Int32Array(0);
  for (let nodeCount = 1; nodeCount < HOPELESS_NODES;) {
    const children = listChildren(search, path, budget)?.filter(({ length }) => length > path.length);
    if (children === undefined || budget.isSpent) return false;
    nodeCount = children.length > 0 ? nodeCount * children.length : 1;
    path = children.length > 0 ? children[random(children.length)] : new Int32Array(0);
  }
  return true;
}

/** A task's result is the number of its solutions. */
export interface SharedCount extends SharedJob {
  kind: "tiling";
  matrix: Matrix;
  tasks: Subtree[];
  mostSteps: number;
}

/**
 * Takes tasks until none is left, or the steps are spent. A task costs the same steps on any thread, so whether the
 * count finishes within `mostSteps` does not depend on the number of threads.
 */
export function takeTasks(
  { matrix, tasks, mostSteps, tally }: SharedCount,
  search = new AlgorithmX(matrix, new Budget(Infinity)),
  onTick?: () => void,
): void {
  const budget = new Budget(Infinity, onTick);
  for (;;) {
    const stepsLeft = mostSteps - Number(Atomics.load(tally, STEPS));
    const task = stepsLeft < 0 ? undefined : tasks.at(Number(Atomics.add(tally, NEXT, 1n)));
    if (task === undefined) return;
    const before = budget.spent;
    search.run(task, { budget, limit: before + stepsLeft });
    Atomics.add(tally, RESULTS, BigInt(search.count));
    Atomics.add(tally, STEPS, BigInt(Math.round(budget.spent - before)));
    Atomics.add(tally, DONE, 1n);
  }
}

/** Counts the solutions of the whole or of one part, unless the budget runs out. */
export function countBySearch(search: AlgorithmX, budget: Budget, part?: Part): bigint | "effort" {
  const tasks = listTasks(search, budget, part);
  if (tasks === undefined) return "effort";
  const { matrix } = search;
  const threads = budget.resources.threadPool?.(1 + Math.floor(MAX_COPIED_ENTRIES / matrix.items.length));
  const tally = newTally(threads !== undefined);
  const mostSteps = Math.floor(budget.steps - budget.spent);
  const job: SharedCount = { kind: "tiling", taskCount: tasks.length, tally, matrix, tasks, mostSteps };
  const work = (onTick?: () => void): void => {
    takeTasks(job, search, () => {
      budget.report(Math.max(Number(tally[DONE]) / tasks.length, Number(tally[STEPS]) / mostSteps));
      onTick?.();
    });
  };
  try {
    if (threads === undefined) work();
    else threads.share(job, work);
  } finally {
    threads?.close();
  }
  budget.spent += Number(tally[STEPS]);
  return tally[STEPS] <= mostSteps ? tally[RESULTS] : "effort";
}
