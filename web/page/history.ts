import type { Draft } from "../puzzle.js";

const MOST_STEPS = 200;

/** A draft and the ones before it. */
export class DraftHistory {
  private readonly past: Draft[] = [];
  private gesture: symbol | undefined;

  constructor(public current: Draft) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  record(draft: Draft, gesture?: symbol): void {
    if (gesture === undefined || gesture !== this.gesture) this.past.push(this.current);
    if (this.past.length > MOST_STEPS) this.past.shift();
    this.gesture = gesture;
    this.current = draft;
  }

  undo(): void {
    this.current = this.past.pop() ?? this.current;
    this.gesture = undefined;
  }
}
