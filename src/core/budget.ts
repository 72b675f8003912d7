import type { ThreadPool } from "./threads.js";

/**
 * What a search ran out of, if it stopped early. It is "memory" only where more effort alone would not help, and "width"
 * where the board is too wide for a count at any effort and with any memory.
 */
export type StopReason = "effort" | "memory" | "width";

/** Receives, now and then, the fraction of a search that is done, from 0 to 1. */
export type ProgressListener = (fraction: number) => void;

/** What the caller lets a search use, besides steps. */
export interface Machine {
  /** This is the setting GRIDWALK_SEARCH_MEMORY_BYTES. */
  memoryBytes?: number;
  threadPool?: ThreadPool;
}

/** How hard a search may try, and whom it tells of its progress. */
export interface Effort {
  effort: number;
  onProgress?: ProgressListener;
  machine?: Machine;
}

/** A search's tables may take `bytes` at its effort, and `mostBytes` at the highest. */
export interface Resources {
  bytes: number;
  mostBytes: number;
  threadPool?: ThreadPool;
}

export const BYTES_PER_EFFORT = 300e6;

export function resourcesFor(effort: number, { memoryBytes = BYTES_PER_EFFORT, threadPool }: Machine = {}): Resources {
  return { bytes: Math.min(effort * BYTES_PER_EFFORT, memoryBytes), mostBytes: memoryBytes, threadPool };
}

/** Says why a search stops that needs this many bytes and has fewer. More effort buys more memory, up to the setting. */
export function lackOf(bytes: number, { mostBytes }: Resources): StopReason {
  return bytes > mostBytes ? "memory" : "effort";
}

/** The system may refuse an array, whatever the setting allows. */
export function unlessOutOfMemory<Result>(work: () => Result): Result | "memory" {
  try {
    return work();
  } catch (error) {
    if (error instanceof RangeError) return "memory";
    throw error;
  }
}

const STEPS_BETWEEN_REPORTS = 1 << 20;

/** The work that a search may do. It is counted in steps, not time, so a request has one answer on any machine. */
export class Budget {
  spent = 0;
  /** A search that has a better estimate of its progress than its count of steps may replace this. */
  measureProgress = (): number => this.spent / this.steps;
  private nextReport = STEPS_BETWEEN_REPORTS;

  constructor(
    readonly steps: number,
    private readonly onProgress?: ProgressListener,
    readonly resources = resourcesFor(1),
  ) {}

  get isSpent(): boolean {
    return this.spent >= this.steps;
  }

  /** Returns the value of `spent` after this many more steps, or at the end of the budget if that comes first. */
  until(steps: number): number {
    return Math.min(this.steps, this.spent + steps);
  }

  spend(steps: number): void {
    this.spent += steps;
    if (this.spent < this.nextReport) return;
    this.nextReport = this.spent + STEPS_BETWEEN_REPORTS;
    this.report(this.measureProgress());
  }

  /** Reports progress at once. */
  report(fraction: number): void {
    this.onProgress?.(Math.min(1, fraction));
  }
}
