import type { TabState } from "../puzzle.js";
import { noSearch } from "./state.js";

const MAX_STEPS = 200;

/** A tab's undo history. `steps` holds its states, oldest first, and `at` is the index of the current one. */
export class UndoHistory<Model = unknown> {
  private gesture: symbol | undefined;

  constructor(
    public steps: TabState<Model>[],
    public at = 0,
  ) {}

  get current(): TabState<Model> {
    return this.steps[this.at];
  }

  canStep(by: number): boolean {
    return this.at + by in this.steps;
  }

  record(state: TabState<Model>, gesture?: symbol): void {
    const continues = gesture !== undefined && gesture === this.gesture;
    this.steps = [...this.steps.slice(0, continues ? this.at : this.at + 1), state].slice(-MAX_STEPS);
    this.at = this.steps.length - 1;
    this.gesture = gesture;
  }

  amend(change: Partial<TabState<Model>>): void {
    this.steps[this.at] = { ...this.current, ...change };
  }

  /** Undoes for -1 and redoes for 1. Neither restarts a search. */
  step(by: number): void {
    this.at += by;
    this.gesture = undefined;
    this.amend(noSearch);
  }
}
