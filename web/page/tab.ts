import { choicesOf } from "../choices.js";
import { type Saved, writeLink } from "../link.js";
import type { Example, Puzzle, TabState } from "../puzzle.js";
import { keepDisplaced } from "./displaced-store.js";
import { hasHiddenFile, moveLongTextToFile, stateOfFile } from "./files.js";
import { UndoHistory } from "./history.js";
import { applyChange, isOnlySearch, resetChoices, skipsHistory } from "./state.js";
import { loadWork, saveWork } from "./storage.js";
import { toast } from "./toast.js";

/** Requests are debounced by this long, so that a burst of keys or a quick stroke makes only one. */
const DEBOUNCE_MS = 120;

export function stateOfExample(example: Example): TabState<never> {
  const unset = { piece: undefined, closed: undefined, grid: undefined, pieces: undefined, shapes: undefined };
  return { ...unset, ...example, title: undefined };
}

/** Holds the state of one tab, with its history. It stores each change, and then sends the event "change". */
export class Tab<Model = unknown> extends EventTarget {
  readonly history: UndoHistory<Model>;
  /** The service is asked about the last change after this long. */
  delayMs = 0;

  constructor(readonly puzzle: Puzzle<Model>) {
    super();
    this.history = loadWork<Model>(puzzle.name) ?? new UndoHistory<Model>([stateOfExample(puzzle.examples[0])]);
    saveWork(puzzle.name, this.history, false);
  }

  get state(): TabState<Model> {
    return this.history.current;
  }

  /** Returns the fragment of the tab's link, or undefined if the text is too long for a link. */
  get fragment(): string | undefined {
    return hasHiddenFile(this.state) ? undefined : writeLink({ ...this.state, puzzle: this.puzzle.name });
  }

  /** Consecutive changes with the same `gesture` are undone as one. */
  edit(change: Partial<TabState<Model>>, gesture?: symbol): void {
    const state = applyChange(this.state, change);
    if (skipsHistory(change)) this.history.amend(state);
    else this.history.record(state, gesture);
    this.changed(gesture === undefined ? 0 : DEBOUNCE_MS, !isOnlySearch(change));
  }

  /** Applies an edit that brings a different puzzle, and so drops the choices tied to the old one. */
  replace(change: Partial<TabState<Model>>, gesture?: symbol): void {
    this.edit({ ...resetChoices(this.state), ...change }, gesture);
  }

  record(state: TabState<Model>): void {
    this.history.record(moveLongTextToFile(state));
    this.changed(0);
  }

  /** Takes a state from a link or from another tab as a new step, and keeps the earlier work to offer it back. */
  displaceWith(state: TabState<Model>): void {
    keepDisplaced(this.puzzle, this.state, state.text);
    this.record(state);
  }

  restore(saved: Saved): void {
    if (writeLink(saved) !== this.fragment) this.displaceWith({ text: saved.text, ...choicesOf(saved) });
  }

  step(by: number): void {
    if (!this.history.canStep(by)) return;
    this.history.step(by);
    this.changed(0);
  }

  async open(file: File): Promise<void> {
    try {
      this.replace(await stateOfFile(file));
    } catch {
      toast(`${file.name} cannot be read.`);
    }
  }

  private changed(delayMs: number, isNewWork = true): void {
    this.delayMs = delayMs;
    saveWork(this.puzzle.name, this.history, isNewWork);
    this.dispatchEvent(new Event("change"));
  }
}
