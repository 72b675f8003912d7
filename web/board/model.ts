// What the two tabs with a board share: how one is read and edited, and how its piece is sent.
import type { Clue, Pair } from "../../schemas/common.js";
import type { LeaperAnswer, ReachAnswer } from "../../schemas/leaper.js";
import { formatPiece } from "../../src/notation/pieces.js";
import type { Client } from "../api.js";
import type { Choices } from "../choices.js";
import { boundsOf, keyOf, moved, within } from "../grid/cells.js";
import { isEditable } from "../grid/viewport.js";
import type { Reading, TabState } from "../puzzle.js";
import { redrawInSigns } from "./signs.js";
import { type BoardModel, fitsNumberedGrid, formOf, gridSpecs, listFenExtras, writeNumbered } from "./text.js";

export const blankBoard: { text: string; model: BoardModel } = {
  text: "",
  model: { squares: [], clues: [], form: "diagram" },
};

export type BoardReading = Reading<BoardModel> & { answer: LeaperAnswer };

export async function readBoard(state: TabState, client: Client, limit?: number): Promise<BoardReading> {
  const request = { path: "leaper", options: { ...optionsOfText(state), limit } };
  const answer = await client.askWithList<LeaperAnswer>(request, "cells");
  const { board, warnings } = answer;
  const { squares, clues = [], squareCount } = board;
  const form = formOf(board);
  const model = squares && isEditable(gridSpecs[form], squares) ? { squares, clues, form } : undefined;
  const extras = board.form === "fen" ? listFenExtras(state.text) : [];
  return { answer, model, cellCount: squareCount, warnings, extras };
}

/** Gives the change that puts these squares in place of the board's, whose own have moved `by` so much. A diagram in signs of its own keeps them, where it can. */
export function withSquares(state: TabState<BoardModel>, squares: readonly Pair[], by: Pair): TabState<BoardModel> {
  const { model: before = blankBoard.model, text, marks, from } = state;
  const [clues, start] = [within(before.clues, squares, by), before.squares.find((square) => keyOf(square) === from)];
  const isShifted = keyOf(by) !== "0,0";
  const inSigns =
    marks !== undefined && clues.length === 0 && !isShifted
      ? redrawInSigns(text, marks, before.squares, squares)
      : undefined;
  return {
    text: inSigns ?? writeNumbered(squares, before.form, clues),
    marks: inSigns === undefined ? undefined : marks,
    from: start && keyOf(moved(start, by)),
    attempt: state.attempt && within(state.attempt, squares, by),
    model: { ...before, squares, clues, isDrawn: inSigns === undefined },
  };
}

/** Gives the change that puts these clues on the board. A size or a FEN becomes a grid of numbers, whose rows count down. */
export function withClues(state: TabState<BoardModel>, typed: Clue[]): TabState<BoardModel> {
  const { model: before = blankBoard.model, attempt } = state;
  const becomesGrid = before.form === "fen" && typed.length > 0 && fitsNumberedGrid(before.squares, typed);
  const { maxY } = boundsOf(before.squares);
  const place = <Cell extends Pair | Clue>(cell: Cell): Cell =>
    becomesGrid ? (cell.with(1, maxY + 1 - cell[1]) as Cell) : cell;
  const model: BoardModel = {
    squares: before.squares.map(place),
    clues: typed.map(place),
    form: becomesGrid ? "diagram" : before.form,
  };
  const text = writeNumbered(model.squares, model.form, model.clues);
  return { text, model, marks: undefined, attempt: attempt?.map(place) };
}

/** These options say how a text is read. Unless it is told, the service refuses a grid whose clues are all below 4. */
export function optionsOfText({ text, marks }: TabState): { marks?: string; input?: "numbered" } {
  const hasLowClues = /^[1-3_* \n]+$/.test(text) && /\d/.test(text) && text.includes("_") && !/\S\S/.test(text);
  return { marks, input: hasLowClues && marks === undefined ? "numbered" : undefined };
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
