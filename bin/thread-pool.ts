// Counts on several threads. The main thread takes tasks too, and then waits for the others without going back to the
// event loop, so the solver stays a plain function and Ctrl-C ends the process at once. Node reports a thread's death
// only to the event loop of its parent. So the others are started by an idle supervisor thread, which posts any death to
// a port that the main thread polls. counting-thread.ts is the code of both kinds of thread.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import { GridwalkError } from "../src/core/errors.js";
import { DONE, NEXT, type SharedJob, type Threads } from "../src/core/threads.js";

/** Other threads start only after this long, since a shorter count would be over before they were ready. */
const START_DELAY_MS = 200;

/** The supervisor gets a port for each thread that it starts, and hands it on as `jobs`. */
export type ThreadData = { ports: MessagePort[]; deaths: MessagePort } | { jobs: MessagePort };

let latest: CountingThreads | undefined;

/** Gives one count its threads. `threadCount` includes the main thread. */
export function createThreads(threadCount: number): Threads | undefined {
  if (latest?.started) collectGarbage();
  latest = threadCount > 1 ? new CountingThreads(threadCount - 1) : undefined;
  return latest;
}

/** V8 does not weigh shared memory in deciding when to collect, so each count's tables would stay beside the next's. */
function collectGarbage(): void {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc()");
}

class CountingThreads implements Threads {
  private readonly began = performance.now();
  started: { supervisor: Worker; ports: MessagePort[]; deaths: MessagePort } | undefined;

  constructor(private readonly otherCount: number) {}

  share(job: SharedJob, work: (onTick: () => void) => void): void {
    const { tally, taskCount } = job;
    let isPosted = false;
    const onTick = (): void => {
      if (performance.now() - this.began < START_DELAY_MS) return;
      this.started ??= this.start();
      if (!isPosted) for (const port of this.started.ports) port.postMessage(job);
      isPosted = true;
      const death = receiveMessageOnPort(this.started.deaths);
      if (death) throw new GridwalkError("internal_error", { cause: `A counting thread died (${death.message}).` });
    };
    work(onTick);
    // Moving the counter to the end stops any more tasks from being taken. Those that were taken must then finish.
    const takenCount = Math.min(taskCount, Number(Atomics.exchange(tally, NEXT, BigInt(taskCount))));
    for (let done = Atomics.load(tally, DONE); done < takenCount; done = Atomics.load(tally, DONE)) {
      Atomics.wait(tally, DONE, done, 10);
      onTick();
    }
  }

  close(): void {
    if (this.started === undefined) return;
    const { supervisor, ports, deaths } = this.started;
    for (const port of [...ports, deaths]) port.close();
    void supervisor.terminate();
  }

  private start(): NonNullable<CountingThreads["started"]> {
    const channels = Array.from({ length: this.otherCount }, () => new MessageChannel());
    const { port1: deaths, port2 } = new MessageChannel();
    const workerData = { ports: channels.map((channel) => channel.port2), deaths: port2 } satisfies ThreadData;
    const transferList = [...workerData.ports, port2];
    const supervisor = new Worker(new URL("counting-thread.js", import.meta.url), { workerData, transferList });
    return { supervisor, ports: channels.map((channel) => channel.port1), deaths };
  }
}
