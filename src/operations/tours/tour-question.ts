// Reads what tour, clues and hint share: a board, a piece, and the tour's ends.
import type { Pair } from "../../../schemas/common.js";
import { badOption } from "../../core/errors.js";
import type { Board } from "../../core/board/board.js";
import { Numbering } from "../../core/board/numbering.js";
import { ABSENT } from "../../core/board/word-index.js";
import { findOneWayMove } from "../../core/piece/one-way.js";
import type { TourQuestion } from "../../core/tours/service.js";
import { readBoard } from "../../read/board/board.js";
import type { BoardOptions } from "../../read/board/form.js";
import type { boardBody, Content } from "../../read/body.js";
import type { ReadContext } from "../../read/context.js";
import { readPiece } from "../../read/options/piece.js";
import { readSquare } from "../../read/options/square.js";
import { nameSquares } from "../../render/board/text-grid.js";
import { checkLimit, MAX_PUZZLE_SQUARES, MAX_SQUARES_WITH_CLUES } from "../limits.js";

export function checkPuzzleSize({ size }: Board): void {
  const cause = `A puzzle to set or to grade has at most ${MAX_PUZZLE_SQUARES} squares, and this board has ${size}.`;
  checkLimit(size, "squares", MAX_PUZZLE_SQUARES, cause);
}

/** `checkBoard` may refuse the board before its moves are looked at. */
export function readTourQuestion(
  body: Content<typeof boardBody>,
  options: BoardOptions & { leap: string[]; captures: boolean; closed: boolean; from?: string; to?: string },
  context: ReadContext,
  checkBoard?: (board: Board) => void,
): TourQuestion {
  const { piece, name } = readPiece(options.leap, "leap", options.captures, context.warnings);
  const { closed } = options;
  if (piece.some(({ range }) => range > 1)) {
    throw badOption("leap", `A tour is made of single leaps, and ${name} is a rider.`);
  }
  if (closed && options.to !== undefined) {
    const remedy = ["Leave out ", { option: "to" }, " or ", { option: "closed" }, "."];
    throw badOption("to", "A closed tour has no last square to choose.", remedy);
  }
  const board = readBoard(body, { ...options, usesClues: true }, context);
  checkBoard?.(board);
  const oneWay = findOneWayMove(board, piece)?.map((square) => nameSquares([square], board));
  if (oneWay !== undefined) {
    const fact = `${name} goes from ${oneWay[0]} to ${oneWay[1]} and not straight back`;
    throw badOption("leap", `A tour needs moves that can all be taken back, but on this board the ${fact}.`);
  }
  const [from, to] = [readSquare(options.from, "from", board), readSquare(options.to, "to", board)];
  if (to !== undefined && String(to) === String(from) && board.size > 1) {
    const remedy = [
      "To come back to the start, replace ",
      { option: "to" },
      " by ",
      { option: "closed", value: true },
      ".",
    ];
    throw badOption("to", "A tour lands on no square twice, so it cannot end where it starts.", remedy);
  }
  return { board, piece, name, closed, from, to, clues: board.clues && withEnds(board.clues, board, from, to) };
}

/** On a numbered board, `from` and `to` are two more clues. */
function withEnds(given: Int32Array, board: Board, from?: Pair, to?: Pair): Int32Array {
  const clues = (from ?? to) ? given.slice() : given;
  for (const [option, end, index] of [
    ["from", from, 0],
    ["to", to, board.size - 1],
  ] as const) {
    if (end === undefined) continue;
    const square = new Numbering(board).find(...end);
    const there = clues.indexOf(square);
    if (there !== index && (there !== -1 || clues[index] !== ABSENT)) {
      const fact = there === -1 ? `the board has ${index + 1} on another` : `the board has ${there + 1} there`;
      const remedy = ["Leave out ", { option }, "."];
      throw badOption(option, `That square would be number ${index + 1}, and ${fact}.`, remedy);
    }
    clues[index] = square;
  }
  const cause = `A board with only some of its numbers has at most ${MAX_SQUARES_WITH_CLUES} squares, and this one has ${board.size}.`;
  if (clues.includes(ABSENT)) checkLimit(board.size, "squares", MAX_SQUARES_WITH_CLUES, cause);
  return clues;
}
