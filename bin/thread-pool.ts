import { availableParallelism } from "node:os";
import { isMainThread, Worker, workerData } from "node:worker_threads";
import { type SharedCount, type ThreadPool, DONE, NEXT, takeTasks } from "../src/core/polyiamond/tiling/parts.js";

/** A count that is over sooner is not worth a thread's start. */
const ALONE_MS = 200;
/** Each thread has a copy of the matrix, and its own bit sets. Together they may hold about this many of its entries. */
const MOST_ENTRIES = 30e6;

/**
 * Counts on every core. This thread takes tasks too, and then waits for the others without going back to the event loop,
 * so the solver stays a plain function and Ctrl-C ends the process at once.
 */
export const threadPool: ThreadPool = (counting, work) => {
  const { matrix, tasks, tally } = counting;
  const helpers: Worker[] = [];
  const helperCount = Math.min(availableParallelism() - 1, Math.floor(MOST_ENTRIES / matrix.items.length));
  const began = performance.now();
  work(() => {
    while (helpers.length < helperCount && performance.now() - began > ALONE_MS) {
      helpers.push(new Worker(new URL("thread-pool.js", import.meta.url), { workerData: { counting } }));
    }
  });
  const takenCount = Math.min(tasks.length, Number(Atomics.exchange(tally, NEXT, BigInt(tasks.length))));
  for (let done; (done = Atomics.load(tally, DONE)) < takenCount;) Atomics.wait(tally, DONE, done, 10);
  for (const helper of helpers) void helper.terminate();
};

if (!isMainThread) takeTasks((workerData as { counting: SharedCount }).counting);
