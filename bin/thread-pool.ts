// Counts on several threads. The main thread takes tasks too, and then waits for the others without going back to the
// event loop, so the solver stays a plain function and Ctrl-C ends the process at once. Node reports a thread's death
// only to the event loop of its parent. So the others are started by an idle supervisor thread, which posts any death to
// a port that the main thread polls.
import {
  isMainThread,
  MessageChannel,
  type MessagePort,
  receiveMessageOnPort,
  Worker,
  workerData,
} from "node:worker_threads";
import { GridwalkError } from "../src/core/errors.js";
import { type SharedCount, type ThreadPool, DONE, NEXT, takeTasks } from "../src/core/tiling/parts.js";

/** Other threads start only after this long, since a shorter count would be over before they were ready. */
const START_DELAY_MS = 200;
/** Each thread copies the matrix. There are only so many threads that the copies have this many entries in all. */
const MAX_ENTRIES = 30e6;

interface ThreadData {
  shared: SharedCount;
  /** Only the supervisor has this. */
  supervise?: { workerCount: number; deaths: MessagePort };
}

function startThread(data: ThreadData): Worker {
  const transferList = data.supervise && [data.supervise.deaths];
  return new Worker(new URL("thread-pool.js", import.meta.url), { workerData: data, transferList });
}

/** `threadCount` includes the main thread. */
export function createThreadPool(threadCount: number): ThreadPool {
  return (shared, work) => {
    const { matrix, tasks, tally } = shared;
    const workerCount = Math.min(threadCount - 1, Math.floor(MAX_ENTRIES / matrix.items.length));
    const { port1, port2: deaths } = new MessageChannel();
    const began = performance.now();
    let supervisor: Worker | undefined;
    const checkThreads = (): void => {
      const death = receiveMessageOnPort(port1);
      if (death) throw new GridwalkError("internal_error", { cause: `A counting thread died (${death.message}).` });
    };
    try {
      work(() => {
        if (workerCount > 0 && performance.now() - began > START_DELAY_MS)
          supervisor ??= startThread({ shared, supervise: { workerCount, deaths } });
        checkThreads();
      });
      // Moving the counter to the end stops any more tasks from being taken. Those that were taken must then finish.
      const takenCount = Math.min(tasks.length, Number(Atomics.exchange(tally, NEXT, BigInt(tasks.length))));
      for (let done = Atomics.load(tally, DONE); done < takenCount; done = Atomics.load(tally, DONE)) {
        Atomics.wait(tally, DONE, done, 10);
        checkThreads();
      }
    } finally {
      port1.close();
      void supervisor?.terminate();
    }
  };
}

function runThread({ shared, supervise }: ThreadData): void {
  if (supervise === undefined) {
    takeTasks(shared);
    return;
  }
  const report = (reason: unknown): void => {
    supervise.deaths.postMessage(String(reason));
  };
  // This catches a failure to start a thread, and any thread's "error" event, which includes running out of memory.
  process.on("uncaughtException", report);
  for (let i = 0; i < supervise.workerCount; i++) {
    startThread({ shared }).on("exit", (code) => {
      if (code !== 0) report(`exit code ${code}`);
    });
  }
}

if (!isMainThread) runThread(workerData as ThreadData);
