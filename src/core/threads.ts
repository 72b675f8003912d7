// What a count needs in order to share its work among threads. Only the command has threads: see bin/thread-pool.ts.

/** A job is a list of tasks, which threads take one at a time. Each thread gets a copy, in which only typed arrays may be shared. */
export interface SharedJob {
  kind: "tiling" | "tours";
  taskCount: number;
  /** Holds the next task to take, the number of tasks done, and the sums of their results and of their steps. */
  tally: BigInt64Array;
}

export const [NEXT, DONE, RESULTS, STEPS] = [0, 1, 2, 3];

export interface Threads {
  /**
   * Calls `work`, which takes tasks on this thread and calls `onTick` often. Other threads may take tasks too, and this
   * returns when every task that was taken is finished.
   */
  share(job: SharedJob, work: (onTick: () => void) => void): void;
  close(): void;
}

/** Gives one count at most this many threads, its own included. It gives nothing if that would be only its own. */
export type ThreadPool = (mostThreads: number) => Threads | undefined;

/** Most web pages have no shared memory, and need none. */
export function allocate(bytes: number, isShared: boolean): ArrayBufferLike {
  return isShared ? new SharedArrayBuffer(bytes) : new ArrayBuffer(bytes);
}

export function newTally(isShared: boolean): BigInt64Array {
  return new BigInt64Array(allocate(4 * BigInt64Array.BYTES_PER_ELEMENT, isShared));
}
