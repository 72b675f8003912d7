import { availableParallelism } from "node:os";
import { isMainThread, Worker, workerData } from "node:worker_threads";
import { type SharedCount, type ThreadPool, DONE, NEXT, takeTasks } from "../src/core/polyiamond/tiling/parts.js";

/** Other threads start only after this long, since a shorter count would be over before they were ready. */
const START_DELAY_MS = 200;
/** Each thread copies the matrix. There are only so many threads that the copies have this many entries in all. */
const MAX_ENTRIES = 30e6;

/**
 * Counts on every core. This thread takes tasks too, and then waits for the others without going back to the event loop,
 * so the solver stays a plain function and Ctrl-C ends the process at once.
 */
export const threadPool: ThreadPool = (shared, work) => {
  const { matrix, tasks, tally } = shared;
  const workers: Worker[] = [];
  const workerCount = Math.min(availableParallelism() - 1, Math.floor(MAX_ENTRIES / matrix.items.length));
  const began = performance.now();
  work(() => {
    while (workers.length < workerCount && performance.now() - began > START_DELAY_MS) {
      workers.push(new Worker(new URL("thread-pool.js", import.meta.url), { workerData: { shared } }));
    }
  });
  // Moving the counter to the end stops any more tasks from being taken. Those that were taken must then finish.
  const takenCount = Math.min(tasks.length, Number(Atomics.exchange(tally, NEXT, BigInt(tasks.length))));
  for (let done; (done = Atomics.load(tally, DONE)) < takenCount;) Atomics.wait(tally, DONE, done, 10);
  for (const worker of workers) void worker.terminate();
};

if (!isMainThread) takeTasks((workerData as { shared: SharedCount }).shared);
