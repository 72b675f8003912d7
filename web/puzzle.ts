import type { Warning } from "../schemas/common.js";
import type { Problem } from "../schemas/problem.js";
import type { Client, ApiRequest } from "./api.js";
import type { Choices } from "./choices.js";
import type { Child } from "./dom.js";
import type { GridGeometry } from "./grid/geometry.js";

/** The whole state of one tab. The text box, the drawing, the link and the undo history are all derived from it. */
export interface TabState<Model = unknown> extends Choices {
  text: string;
  /** A file is sent in place of `text`, which then only displays it, or is empty if the file is too long to show. */
  file?: File;
  /** This names a file that was open before a reload, and was too long to store. */
  lostFile?: string;
  /** This is true if the piece came with an example, in which case it is dropped when the text is replaced. */
  isPieceLent?: boolean;
  /**
   * The model is the text as data that can be edited by hand. It exists once the service has read the text, or if the
   * text was written from it. Until then the drawing is locked, because a stroke would overwrite the newer text.
   */
  model?: Model;
}

/** Changes the tab's state. Consecutive changes with the same `gesture` are undone as one. */
export type Edit<Model = unknown> = (change: Partial<TabState<Model>>, gesture?: symbol) => void;

export interface VerdictText {
  tone: "yes" | "no" | "plain";
  headline: string;
  summary: string;
}

/** The service's answers about one state, in the form that the panel needs to show them. */
export interface Outcome<Model = unknown> {
  verdict: VerdictText;
  warnings: Warning[];
  /** These are the requests that were sent, starting with the one to the puzzle's main route. */
  requests: ApiRequest[];
  /** This request gives the picture that is most like the screen, which has `cellCount` cells. */
  pictureRequest: ApiRequest;
  handouts?: Handouts;
  cellCount: number;
  /** The model is undefined if the puzzle cannot be edited by hand. The service's picture is then its placeholder. */
  model: Model | undefined;
  /** Puts the answer on the page. It is called only if the state has not changed since the request. */
  show: () => void;
  /** Returns the search that the choices ask for, if this puzzle has such a search. */
  search?: (choices: Choices) => SearchRequest | undefined;
}

/** These requests give the pictures of something that can be handed out unsolved. */
export type Handouts = Record<"puzzle" | "answer", ApiRequest>;

/** A request that may take long, and so is sent only when the user presses its button. */
export interface SearchRequest {
  request: ApiRequest;
  /** This is shown while the search runs, such as "Looking for a tour…". */
  progressLabel: string;
  /** This control is offered if the service refuses the request. */
  recovery?: Child;
  read(answer: unknown): SearchResult;
}

export type Overlay = (geometry: GridGeometry) => Child[];

export interface SearchResult {
  verdict: VerdictText;
  body: Child[];
  pictureRequest: ApiRequest;
  handouts?: Handouts;
  /** The curl command shows this in place of the search's own request. */
  request?: ApiRequest;
  /** This is true if a search with more effort might give a definite answer. */
  isUndecided?: boolean;
  /** An overlay, such as a tour or a tiling, is drawn in place of the main answer's markers. */
  overlay?: Overlay;
}

/** The part of a tab that differs from puzzle to puzzle: its drawing, and what it shows below the verdict. */
export interface PuzzleView<Model = unknown> {
  readonly drawing: HTMLElement;
  /** The details are shown only while there is an answer, and the controls are shown always. */
  readonly details: HTMLElement;
  readonly controls?: HTMLElement;
  /** This is called on every change of state, before the answer has come. */
  show(state: TabState<Model>): void;
  /** Sends the requests for a state. It must not change the page, because its result may be out of date. */
  solve(state: TabState<Model>, client: Client): Promise<Outcome<Model>>;
  /** Removes the last answer from the drawing when the current state has no answer. */
  clearAnswer(problem?: Problem): void;
  showOverlay?(overlay: Overlay | undefined): void;
}

export interface Puzzle<Model = unknown> {
  /** The name is also the puzzle's route, and identifies it in links and in storage. */
  name: string;
  title: string;
  heading: string;
  /** This hint lists the forms of text that the service reads. */
  forms: string;
  /** A new tab opens on the first example. */
  examples: { title: string; text: string; piece?: string }[];
  /** The Clear button leaves this state. */
  blank: { text: string; model: Model };
  createView(edit: Edit<Model>): PuzzleView<Model>;
}
