import type { ComponentChildren } from "preact";
import type { Warning } from "../schemas/common.js";
import type { Choices } from "./choices.js";

/** The whole state of one tab. The text box, the drawing, the link and the undo history are all derived from it. */
export interface TabState<Model = unknown> extends Choices {
  text: string;
  /** A file is sent in place of `text`, which then only displays it, or is empty if the file is too long to show. */
  file?: File;
  /** This names a file that was open before a reload, and was too long to store. */
  lostFile?: string;
  /** This is true if the piece belongs to an example, in which case it is dropped when the text is replaced. */
  isPieceLent?: boolean;
  /** This counts the times that drawing has given every cell new coordinates. */
  shiftCount?: number;
  /**
   * The model is the text as data that can be edited by hand. It exists once the service has read the text, or if the
   * text was written from it. Until then the drawing is locked, because a stroke would overwrite the newer text.
   */
  model?: Model;
}

/** What the service made of a tab's text. */
export interface Reading<Model = unknown> {
  /** The model is undefined if the puzzle cannot be edited by hand. The service's picture is then its placeholder. */
  model: Model | undefined;
  cellCount: number;
  warnings: Warning[];
  /** The text holds these, such as a FEN's pieces, but neither the model nor a warning does. */
  extras?: string[];
}

export interface VerdictText {
  tone: "yes" | "no" | "plain";
  headline: string;
  summary: string;
}

/** What a search found. */
export interface Finding extends VerdictText {
  body?: ComponentChildren;
  /** This is true if a search with more effort might give a definite answer. */
  isUndecided?: boolean;
}

export type Example = TabState<never> & { title: string };

export interface Puzzle<Model = unknown> {
  /** The name identifies the tab in links and in storage. */
  name: string;
  title: string;
  heading: string;
  /** This hint lists the forms of text that the service reads. */
  forms: string;
  /** A new tab opens on the first example. */
  examples: Example[];
  /** The Clear button leaves this state. */
  blank: { text: string; model: Model };
}
