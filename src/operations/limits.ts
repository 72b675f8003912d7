// The limits that have no setting.
import type { Limit } from "../../schemas/problem.js";
import { GridwalkError, overLimit, type Remedy } from "../core/errors.js";
import type { Medium } from "./operation.js";

/** The most cells in a picture, an `include` list or a board drawn in text. */
export const MAX_CELLS = 100_000;
export const MAX_COMPOUND_SQUARES = 1000;
export const MAX_COMPARED_SQUARES = 10_000;
export const MAX_MENDED_PLACES = 10_000;
export const MAX_SQUARES_WITH_CLUES = 2500;
export const MAX_PUZZLE_SQUARES = 400;
export const MAX_IDENTIFIED_TRIANGLES = 10_000;
export const MAX_BATCH_LINES = 100_000;
export const MAX_SHEET_LINES = 1000;
/** A booklet holds its drawings until the last is made. A puzzle of 400 squares and its answer take up to 46 kB. */
export const MAX_BOOKLET_BYTES = 48 * 2 ** 20;

/** A larger body is decoded on a worker, and counts against the service's memory budget until then. */
export const MAX_SMALL_BODY_BYTES = 64 * 1024;
/** A larger answer is streamed, and counts against the service's memory budget until it is sent. */
export const MAX_SMALL_ANSWER_BYTES = 64 * 1024;

/** A request is light if it is quick enough to solve on the event loop. These are the most that a light one may hold. */
export const LIGHT_MAP_WORDS = 65_536;
export const LIGHT_TEXT_CHARACTERS = 8 * 1024;
export const LIGHT_OPTION_CHARACTERS = 250;
/** Reach is light up to this many squares times leaps, or cells of text. */
export const LIGHT_REACH_WORK = 2000;

/** Gives the most squares or triangles in a light request. Drawing one costs more than solving it. */
export function lightCellsOf(medium: Medium): number {
  return medium === "picture" ? 250 : 1000;
}

/** What an answer's text or picture would show. */
interface Shown {
  /** The squares or triangles that a picture draws. */
  cellCount: number;
  /** The cells of a drawing in text, which writes the blanks of the bounding box too. It is 0 where text has no drawing. */
  area?: number;
  /** How many such drawings there are, where an option decides that, and how to ask for no more than `most`. */
  repeats?: { count: number; fewer: (most: number) => Remedy };
}

/** Refuses text or a picture that is too large. It offers only remedies that would be accepted. */
export function checkShowable({ cellCount, area = 0, repeats }: Shown, medium: Medium): void {
  const count = repeats?.count ?? 1;
  const each = { none: 0, text: area, picture: cellCount }[medium];
  if (each * count <= MAX_CELLS) return;
  const remedies: Remedy[] = [];
  if (cellCount * count <= MAX_CELLS) remedies.push(["Or use ", { option: "format", value: "svg" }, "."]);
  if (repeats && each <= MAX_CELLS) remedies.push(repeats.fewer(Math.floor(MAX_CELLS / each)));
  const what = medium === "text" ? "A drawing in text, with its blanks," : "A picture";
  const cause = `${what} holds at most ${MAX_CELLS} cells, and this one needs more.`;
  throw new GridwalkError("too_large", { ...overLimit("cells", MAX_CELLS, cause, ...remedies), isAboutOutput: true });
}

/** Refuses a count that is over one of the limits above. */
export function checkLimit(count: number, name: Limit["name"], limit: number, cause: string, remedy?: Remedy): void {
  if (count > limit) throw new GridwalkError("too_large", overLimit(name, limit, cause, ...(remedy ? [remedy] : [])));
}

/** `what` is the subject of the message. */
export function checkBoardSize(size: number, limit: number, what: string): void {
  const cause = `${what} takes at most ${limit} squares, and this board has ${size}.`;
  checkLimit(size, "squares", limit, cause, ["To try a piece of your own on it, ask reach for JSON."]);
}

export function checkSheetLength(lineCount: number): void {
  const cause = `A sheet or a booklet holds at most ${MAX_SHEET_LINES} lines.`;
  checkLimit(lineCount, "lines", MAX_SHEET_LINES, cause, ["Split it into several."]);
}
