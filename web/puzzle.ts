import type { Warning } from "../schemas/common.js";
import type { Client, Question } from "./api.js";

/** All that a person has entered on one tab. The drawing is rebuilt from the service's reading of it. */
export interface Draft {
  text: string;
  /** Sent in place of `text`, which is then only how it looks, or empty if it is too long to show. */
  file?: File;
  /** The leaper tab's piece and its start, as `x,y`. */
  piece?: string;
  from?: string;
}

/** Changes the draft. Changes in a row that name the same gesture are undone as one. */
export type Edit = (change: Partial<Draft>, gesture?: symbol) => void;

export interface Verdict {
  tone: "yes" | "no" | "plain";
  headline: string;
  summary: string;
}

export interface Outcome {
  verdict: Verdict;
  warnings: Warning[];
  /** What was asked, the puzzle's own route first. */
  questions: Question[];
  /** The one whose picture is most like the screen. */
  pictured: Question;
  /** How many cells that picture has. */
  cellCount: number;
  /** Whether it can be drawn by hand. If not, the service's picture stands in. */
  editable: boolean;
  /** Puts the answer on the page. Called only if no newer draft has come meanwhile. */
  show: () => void;
}

/** One tab's drawing, and what it shows below the verdict. */
export interface View {
  readonly drawing: HTMLElement;
  readonly details: HTMLElement;
  /** Changes nothing on the page. */
  solve(draft: Draft, client: Client): Promise<Outcome>;
  /** The draft was replaced: controls that hold a part of it catch up. */
  adopt?(draft: Draft): void;
  showEmpty(): void;
  /** Takes the last answer off the drawing, when the draft has none. */
  withdraw(): void;
}

export interface Puzzle {
  /** Also its route, and its name in a link. */
  name: string;
  title: string;
  question: string;
  /** The text forms that it reads. */
  forms: string;
  /** The tab opens on the first. */
  examples: (Draft & { title: string })[];
  /** The text after Clear. */
  blank: string;
  createView(edit: Edit): View;
}
