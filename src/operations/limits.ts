// The limits that have no setting.
import { checkCellCount, GridwalkError } from "../core/errors.js";
import type { View } from "./operation.js";

/** In a picture, an `include` list or a board drawn in text. */
export const MAX_CELLS = 100_000;
export const MAX_COMPOUND_SQUARES = 1000;
export const MAX_COMPARED_SQUARES = 10_000;
export const MAX_OUTLINE_TRIANGLES = 1000;
export const MAX_IDENTIFIED_TRIANGLES = 10_000;
export const MAX_BATCH_LINES = 100_000;

/** A larger body is decoded on a worker, and counts against the service's memory budget until then. */
export const MAX_SMALL_BODY_BYTES = 64 * 1024;
/** A larger answer is streamed, and counts against the service's memory budget until it is sent. */
export const MAX_SMALL_ANSWER_BYTES = 64 * 1024;

/** A request is light if it is quick enough to solve on the event loop. These are the most that a light one may hold. */
export const LIGHT_MAP_WORDS = 65_536;
export const LIGHT_CELLS = 1000;
/** Squares times leaps, or cells written, that still take only a few milliseconds. */
export const LIGHT_STEPS = 10_000;

export function checkDrawable(cellCount: number, view: View): void {
  if (view === "picture") checkCellCount(cellCount, MAX_CELLS);
}

/** In text, the blanks of a board's bounding box are written too. */
export function checkWritable(area: number, view: View): void {
  if (view !== "text" || area <= MAX_CELLS) return;
  const detail = `A drawing in text, with its blanks, holds at most ${MAX_CELLS} cells, and this one needs more.`;
  throw new GridwalkError("too_large", `${detail} Ask for JSON or SVG.`);
}

/** `what` is the subject of the message. */
export function checkBoardSize(size: number, limit: number, what: string): void {
  if (size <= limit) return;
  const detail = `${what} takes at most ${limit} squares, and this board has ${size}.`;
  throw new GridwalkError("too_large", `${detail} To try a piece of your own on it, use reach.`);
}
