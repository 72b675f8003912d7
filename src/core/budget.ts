/** What a search ran out of, if it stopped early. More effort cannot make up for memory. */
export type StopReason = "effort" | "memory";

/** Receives, now and then, the fraction of a search that is done, from 0 to 1. */
export type ProgressListener = (fraction: number) => void;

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
