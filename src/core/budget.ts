/** Told now and then what share of a search is done, from 0 to 1. */
export type ProgressListener = (share: number) => void;

const STEPS_BETWEEN_REPORTS = 1 << 20;

/** The work that a search may do. It is counted in steps and never in time, so one request gets one answer on any machine. */
export class Budget {
  spent = 0;
  private nextReport = STEPS_BETWEEN_REPORTS;

  constructor(
    readonly steps: number,
    private readonly onProgress?: ProgressListener,
  ) {}

  get isSpent(): boolean {
    return this.spent >= this.steps;
  }

  /** What will have been spent after so many more steps, or at the end of the budget. */
  until(steps: number): number {
    return Math.min(this.steps, this.spent + steps);
  }

  spend(steps: number): void {
    this.spent += steps;
    if (this.spent < this.nextReport) return;
    this.nextReport = this.spent + STEPS_BETWEEN_REPORTS;
    this.report(this.spent / this.steps);
  }

  /** For a search that knows better than its steps do how far it has come. */
  report(share: number): void {
    this.onProgress?.(Math.min(1, share));
  }
}
