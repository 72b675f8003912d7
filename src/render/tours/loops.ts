// Explains the reason separate_loops, in which no move that a tour can use joins some squares to the rest.
import type { Pair } from "../../../schemas/common.js";
import { byReadingOrder } from "../../core/board/board.js";
import { listLeaps } from "../../core/piece/directions.js";
import type { PieceQuestion } from "../../core/piece/question.js";
import type { Chessboard } from "../board/chessboard.js";
import { type Element, path } from "../drawing.js";
import { colours, palette } from "../theme.js";
import { nameSquares } from "../board/text-grid.js";

/** On a larger board the moves are too many to read. */
const MAX_EXPLAINED_SQUARES = 2500;

/** Groups the moves by how many of their two ends are among the squares that are `apart`. */
function groupMoves({ board, piece }: PieceQuestion, apart: readonly Pair[]): Pair[][][] {
  const groups: Pair[][][] = [[], [], []];
  if (board.size > MAX_EXPLAINED_SQUARES) return groups;
  const keys = new Set(apart.map(String));
  for (const move of listLeaps(board, piece))
    if (byReadingOrder(...move) < 0) groups[move.filter((square) => keys.has(String(square))).length].push(move);
  return groups;
}

/**
 * The usual cause is the knight's on a board four squares wide: some squares have moves only to as many others,
 * and so take up both moves of each. No move between two of the others is then possible. This lists the first group, if there is one.
 */
export function listConfined(question: PieceQuestion & { closed: boolean }, apart: readonly Pair[]): Pair[] {
  const groups = groupMoves(question, apart);
  const others = new Set(groups[1].flat().map(String));
  const betweenRest = groups.flat().filter((move) => move.every((square) => !others.has(String(square))));
  const free = new Set([...others, ...betweenRest.flat().map(String)]);
  const confined = others.size === 0 ? [] : question.board.list().filter((square) => !free.has(String(square)));
  return question.closed && confined.length === others.size ? confined : [];
}

export function describeLoops(question: PieceQuestion & { closed: boolean }, apart: readonly Pair[]): string {
  const { board } = question;
  const named = nameSquares(apart, board) || "the tour's ends";
  const confined = listConfined(question, apart);
  if (confined.length === 0)
    return `Every way to give each square its two moves falls into separate loops, since no move that it can use joins the rest to ${named}.`;
  return (
    `The ${confined.length} squares ${nameSquares(confined, board)} have moves to only ${confined.length} others. ` +
    "A closed tour gives every square two moves, so the first group uses up all the moves of the second, and the tour never moves within the second. " +
    `But only such a move joins ${named} to the rest, so the board falls into separate loops.`
  );
}

export const LOOPS_NOTE = "The solid lines are the moves within the two groups, and the dashed ones would join them.";

export function drawLoops(question: PieceQuestion, apart: readonly Pair[], chessboard: Chessboard): Element[] {
  const width = Math.max(0.5, Math.min(1.8, chessboard.side / 24));
  const [rest, joining, within] = groupMoves(question, apart).map((moves) =>
    moves.map((move) => chessboard.line(move)),
  );
  return [
    ...path("line", rest, { colour: palette[0], width }),
    ...path("dashed", joining, { width }),
    ...path("line", within, { colour: colours.alert, width }),
  ];
}
