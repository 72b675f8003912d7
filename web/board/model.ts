// What the two tabs with a board share: how one is read, edited and described, and how its piece is sent.
import type { Clue, Pair } from "../../schemas/common.js";
import type { LeaperAnswer, ReachAnswer } from "../../schemas/leaper.js";
import { formatPiece } from "../../src/notation/pieces.js";
import type { Choices } from "../choices.js";
import { keyOf, moved } from "../grid/cells.js";
import { isEditable } from "../grid/viewport.js";
import type { Reading, TabState } from "../puzzle.js";
import type { Marker } from "./draw.js";
import { redrawInSigns } from "./signs.js";
import { type BoardModel, formOf, gridSpecFor, type WritableForm, writeNumbered, writeSquare } from "./text.js";

export const blankBoard: { text: string; model: BoardModel } = {
  text: "",
  model: { squares: [], clues: [], form: "diagram" },
};

export function readingOfBoard({ board, warnings }: LeaperAnswer): Reading<BoardModel> {
  const { squares, clues = [], squareCount } = board;
  const form = formOf(board);
  const model = squares && isEditable(gridSpecFor(form), squares) ? { squares, clues, form } : undefined;
  return { model, cellCount: squareCount, warnings };
}

/** Gives the change that puts these squares in place of the board's, whose own have moved `by` so much. A diagram in signs of its own keeps them, where it can. */
export function withSquares(state: TabState<BoardModel>, squares: readonly Pair[], by: Pair): TabState<BoardModel> {
  const { model: before = blankBoard.model, text, marks, from } = state;
  const keys = new Set(squares.map(keyOf));
  const carry = (numbers: readonly Clue[]): Clue[] =>
    numbers.map(([x, y, number]): Clue => [...moved([x, y], by), number]).filter((clue) => keys.has(keyOf(clue)));
  const [clues, start] = [carry(before.clues), before.squares.find((square) => keyOf(square) === from)];
  const isShifted = keyOf(by) !== "0,0";
  const inSigns =
    marks !== undefined && clues.length === 0 && !isShifted
      ? redrawInSigns(text, marks, before.squares, squares)
      : undefined;
  return {
    text: inSigns ?? writeNumbered(squares, before.form, clues),
    marks: inSigns === undefined ? undefined : marks,
    from: start && keyOf(moved(start, by)),
    attempt: state.attempt && carry(state.attempt),
    model: {
      ...before,
      squares,
      clues,
      isDrawn: inSigns === undefined,
      shiftCount: (before.shiftCount ?? 0) + Number(isShifted),
    },
  };
}

export function describeSquare(square: Pair, isOn: boolean, form: WritableForm, markers: readonly Marker[]): string {
  const { minX, minY } = gridSpecFor(form).limits;
  if (square[0] < minX || square[1] < minY) return "Beyond the edge, off";
  const said = isOn ? markers.findLast((marker) => keyOf(marker.square) === keyOf(square))?.said : undefined;
  return `${writeSquare(square, form)}, ${isOn ? "on" : "off"}${said === undefined ? "" : `, ${said}`}`;
}

export function optionsOfPiece({ piece = "", captures }: Choices): { leap: string[]; captures: true | undefined } {
  // A name of one's own is for the whole piece, so such a piece is not split.
  const leap = (piece.includes(":") ? [piece] : piece.split("+")).map((part) => part.trim()).filter(Boolean);
  return { leap, captures: captures === true || undefined };
}

/** Names a piece as the user did, except that a single leap that has a customary name is shown with it too. */
export function labelOf({ name, leaps }: Pick<ReachAnswer, "name" | "leaps">): string {
  return leaps.length === 1 && leaps[0].name === name ? formatPiece(leaps) : name;
}
