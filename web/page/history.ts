import type { Draft } from "../puzzle.js";
import { noSearch } from "./drafts.js";

const MOST_STEPS = 200;

/** A tab's drafts, oldest first, and which of them is shown. */
export class DraftHistory {
  private gesture: symbol | undefined;

  constructor(
    public steps: Draft[],
    public at = 0,
  ) {}

  get current(): Draft {
    return this.steps[this.at];
  }

  canStep(by: number): boolean {
    return this.at + by in this.steps;
  }

  record(draft: Draft, gesture?: symbol): void {
    const goesOn = gesture !== undefined && gesture === this.gesture;
    this.steps = [...this.steps.slice(0, goesOn ? this.at : this.at + 1), draft].slice(-MOST_STEPS);
    this.at = this.steps.length - 1;
    this.gesture = gesture;
  }

  amend(change: Partial<Draft>): void {
    this.steps[this.at] = { ...this.current, ...change };
  }

  /** -1 is Undo, and 1 is Redo. Neither starts a search. */
  step(by: number): void {
    this.at += by;
    this.gesture = undefined;
    this.amend(noSearch);
  }
}
