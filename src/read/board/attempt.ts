// Reads a solver's work on a puzzle. Only its numbers and their places matter, and a wrong number is no error.
import type { BoardBody, Clue, Pair } from "../../../schemas/common.js";
import type { Board } from "../../core/board/board.js";
import { GridwalkError } from "../../core/errors.js";
import { boardBody, type Content, type puzzleBody, readAttachment } from "../body.js";
import type { ReadContext } from "../context.js";
import { Warnings } from "../warnings.js";
import { findSquares } from "./board.js";
import type { ReadSquares } from "./form.js";

/** The puzzle says where the squares are, so in an attempt each of these signs is only a place with no number. */
const SIGNS = "_?0*xX-.# ·•□○–—";

/** The attempt stands beside the board in JSON, or is a file that the command was given. */
export function readAttempt(body: Content<typeof puzzleBody>, board: Board, context: ReadContext): Clue[] {
  const { attachments = [], maxSquares } = context;
  const value =
    body.kind === "json" && typeof body.value === "object" && "attempt" in body.value ? body.value.attempt : undefined;
  if (attachments.length + Number(value !== undefined) > 1)
    throw new GridwalkError("invalid_request", "Give only one attempt.");
  const file = attachments.at(0);
  if (file === undefined && value === undefined) return [];
  const [where, pointer] = file ? [file.where, ""] : ["the attempt", "/attempt"];
  const own = { maxSquares, warnings: new Warnings() };
  try {
    const sent = file
      ? readAttachment(file.bytes, boardBody, own)
      : { kind: "json" as const, value: value as BoardBody };
    return placeNumbers(findSquares(sent, { input: "numbered", marks: SIGNS }, own, pointer), pointer, board);
  } catch (error) {
    if (!(error instanceof GridwalkError)) throw error;
    // The reader refuses SIGNS for a list of squares.
    if (error.option === "marks")
      throw new GridwalkError("invalid_request", "An attempt is a grid of the puzzle's shape, as a text or as rows.");
    // The options that a remedy would name apply only to the puzzle.
    throw GridwalkError.from({ ...error.refusal, cause: `In ${where}: ${error.refusal.cause}`, remedies: [] });
  }
}

function placeNumbers(squares: ReadSquares, pointer: string, board: Board): Clue[] {
  const { width, height, form, yAxis } = board.summarize();
  // The attempt keeps its coordinates if they are counted as the puzzle's are. Otherwise it is laid over the puzzle's picture.
  const { labelledAxis } = squares;
  const isAsWritten = labelledAxis ? labelledAxis === yAxis : form === "numbered" && board.labelledAxis === undefined;
  const lastRow = squares.ys.reduce((most, y) => Math.max(most, y), 0);
  const toBoard = (x: number, y: number): Pair => {
    const row = labelledAxis === "up" ? lastRow - y : y - 1;
    return isAsWritten ? [x, y] : [board.left + x - 1, board.top + (yAxis === "up" ? height - 1 - row : row)];
  };
  const cells = Array.from(squares.xs, (x, i) => toBoard(x, squares.ys[i]));
  const { xs = [], ys = [], numbers = [], fault } = squares.clues ?? {};
  const entries = Array.from(numbers, (number, i): Clue => [...toBoard(xs[i], ys[i]), number]);

  const stray = entries.findIndex(([x, y]) => board.locate([x, y]) === undefined);
  if (fault && stray !== -1)
    throw fault(stray, `The number ${entries[stray][2]} stands where the puzzle has no square.`);
  // A grid may have a margin with no squares, but then its clues must show that it lines up.
  const written = new Set(entries.map(String));
  const isLarger = cells.some(
    ([x, y]) => x >= board.left + width || (!isAsWritten && y < board.top) || y >= board.top + height,
  );
  const isShifted = isLarger && !board.listClues().every((clue) => written.has(String(clue)));
  if (isShifted || cells.filter((cell) => board.locate(cell)).length < board.size) {
    const cause = `This grid has not the shape of the puzzle, which is ${width} × ${height}. Write _ on each square that has no number yet.`;
    throw new GridwalkError("invalid_board", cause, pointer === "" ? undefined : { pointer });
  }
  return entries;
}
