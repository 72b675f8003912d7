import type { Warning } from "../schemas/common.js";
import type { Problem } from "../schemas/problem.js";
import type { Client, Question } from "./api.js";
import type { Choices } from "./choices.js";
import type { Child } from "./dom.js";
import type { Lattice } from "./grid/lattice.js";

/** The one state of a tab. The text box, the drawing, the address and the history all show it. */
export interface Draft<Sketch = unknown> extends Choices {
  text: string;
  /** Sent in place of `text`, which is then only how it looks, or empty if it is too long to show. */
  file?: File;
  /** The name of a file that was here before a reload, and was too long to keep. */
  lostFile?: string;
  /** The piece came with an example, and goes with it. */
  isPieceLent?: boolean;
  /**
   * What this very text draws: known if the text was written from the drawing, or once the service has read it.
   * Without it the drawing is locked, since a stroke would replace the text with an older one.
   */
  sketch?: Sketch;
}

/** Changes the draft. Changes in a row that name the same gesture are undone as one. */
export type Edit<Sketch = unknown> = (change: Partial<Draft<Sketch>>, gesture?: symbol) => void;

export interface Verdict {
  tone: "yes" | "no" | "plain";
  headline: string;
  summary: string;
}

/** The service's answer about a draft. */
export interface Outcome<Sketch = unknown> {
  verdict: Verdict;
  warnings: Warning[];
  /** What was asked, the puzzle's own route first. */
  questions: Question[];
  /** The one whose picture is most like the screen. */
  pictured: Question;
  /** How many cells that picture has. */
  cellCount: number;
  /** Undefined if it cannot be drawn by hand. The service's picture then stands in. */
  sketch: Sketch | undefined;
  /** Puts the answer on the page. Called only if no newer draft has come meanwhile. */
  show: () => void;
  /** The search that the choices ask for, if it is one of this puzzle's. */
  search?: (choices: Choices) => Search | undefined;
}

/** A question that may take long, and so is put only when a person asks. */
export interface Search {
  question: Question;
  /** Such as "Looking for a tour…" */
  doing: string;
  /** Offered if the question is refused. */
  wayBack?: Child;
  read(answer: unknown): Finding;
}

export type Overlay = (lattice: Lattice) => Child[];

export interface Finding {
  verdict: Verdict;
  body: Child[];
  pictured: Question;
  /** More effort may settle it. */
  isUndecided?: boolean;
  /** Takes the place of the answer's marks on the drawing. */
  overlay?: Overlay;
}

/** One tab's drawing, and what it shows below the verdict. */
export interface View<Sketch = unknown> {
  readonly drawing: HTMLElement;
  /** Shown while there is an answer. */
  readonly details: HTMLElement;
  /** Controls that are shown whether or not there is an answer, or a drawing. */
  readonly controls?: HTMLElement;
  /** Called on every change, before any answer. */
  show(draft: Draft<Sketch>): void;
  /** Changes nothing on the page. */
  solve(draft: Draft<Sketch>, client: Client): Promise<Outcome<Sketch>>;
  /** Takes the last answer off the drawing, when the draft has none. */
  withdraw(problem?: Problem): void;
  showOverlay?(overlay: Overlay | undefined): void;
}

export interface Puzzle<Sketch = unknown> {
  /** Also its route, and its name in a link. */
  name: string;
  title: string;
  question: string;
  /** The text forms that it reads. */
  forms: string;
  /** The tab opens on the first. */
  examples: { title: string; text: string; piece?: string }[];
  /** What Clear leaves. */
  blank: { text: string; sketch: Sketch };
  createView(edit: Edit<Sketch>): View<Sketch>;
}
