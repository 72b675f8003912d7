// Runs as the supervisor of a count's threads, or as one of them. thread-pool.ts says how they work together.
import { type MessagePort, Worker, workerData } from "node:worker_threads";
import { DONE } from "../src/core/threads.js";
import { type SharedCount, takeTasks } from "../src/core/tiling/parts.js";
import { BucketMerger, type LevelJob } from "../src/core/tours/count/buckets.js";
import type { ThreadData } from "./thread-pool.js";

function supervise(ports: MessagePort[], deaths: MessagePort): void {
  const report = (reason: unknown): void => {
    deaths.postMessage(String(reason));
  };
  // This catches a failure to start a thread, and any thread's "error" event, which includes running out of memory.
  process.on("uncaughtException", report);
  for (const jobs of ports) {
    const options = { workerData: { jobs } satisfies ThreadData, transferList: [jobs] };
    new Worker(new URL(import.meta.url), options).on("exit", (code) => {
      if (code !== 0) report(`exit code ${code}`);
    });
  }
}

function work(job: SharedCount | LevelJob): void {
  if (job.kind === "tiling") takeTasks(job);
  else for (const tasks = BucketMerger.for(job).takeTasks(job); !tasks.next().done;);
  Atomics.notify(job.tally, DONE);
}

const data = workerData as ThreadData;
if ("jobs" in data) data.jobs.on("message", work);
else supervise(data.ports, data.deaths);
