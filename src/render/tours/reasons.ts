import type { TourAnswer } from "../../../schemas/tours.js";
import type { Board } from "../../core/board/board.js";
import type { PlacedObstacle, TourQuestion } from "../../core/tours/service.js";
import { plural } from "../../notation/words.js";
import { isDark } from "../board/chessboard.js";
import { describeLoops, listConfined } from "./loops.js";
import { nameSquares } from "../board/text-grid.js";

export interface TourScene extends TourQuestion {
  /** The answer lists every tour that there is. */
  isListWhole?: boolean;
  /** The request named no piece. */
  isPieceAssumed?: boolean;
}

const MAX_LISTED_SQUARES = 100_000;

/** Says why there is no tour, in words that a reader can check against the board. */
export function explainObstacle(obstacle: PlacedObstacle, scene: TourScene): TourAnswer["reason"] {
  const { code, squares } = obstacle;
  const confined = code === "separate_loops" ? listConfined(scene, squares) : [];
  return {
    code,
    detail: describe(obstacle, scene),
    ...(squares.length > 0 && { squares: squares.slice(0, MAX_LISTED_SQUARES) }),
    ...(confined.length > 0 && { confined }),
  };
}

function describe(obstacle: PlacedObstacle, scene: TourScene): string {
  const { board, closed, name } = scene;
  const { squares } = obstacle;
  const named = nameSquares(squares, board);
  switch (obstacle.code) {
    case "too_few_squares":
      return "A closed tour needs at least three squares.";
    case "disconnected":
      return `The ${name} splits the board into ${obstacle.regionCount} regions. It cannot get from the largest to ${named}.`;
    case "dead_ends": {
      const ends = closed
        ? "a closed tour has no ends"
        : ["both ends are fixed elsewhere", "only one end is free", "a tour has only two ends"][obstacle.freeEnds];
      return `${plural(squares.length, "square")} with only one move: ${named}. Such a square can only be an end, and ${ends}.`;
    }
    case "colour_imbalance":
      return describeColours(obstacle, scene);
    case "cut_square":
      return `Without ${named} the board falls apart, so a closed tour would have to land there twice.`;
    case "too_few_moves":
      return `These ${squares.length} squares need ${obstacle.needed} moves between them, and their neighbours, at no more than two each, can give only ${obstacle.offered}: ${named}.`;
    case "forced_moves": {
      const rule = `A square with only two moves must use both${closed ? "" : " unless it is an end"}, and a square with two in use can use no other`;
      return `${rule}. Following that through, with no loop closed early, leads to a contradiction at ${named || "the tour's ends"}.`;
    }
    case "separate_loops":
      return describeLoops(scene, squares);
    case "clues_too_far": {
      const [first, second] = obstacle.numbers.map((number, i) => `${number} on ${nameSquares([squares[i]], board)}`);
      return `The ${name} cannot get from ${first} to ${second} in ${obstacle.moves === 1 ? "one move" : `${obstacle.moves} moves`}.`;
    }
    case "exhausted":
      return `Every possibility was searched, and none is a tour${scene.clues ? " that fits the clues" : ""}.`;
  }
}

function describeColours(
  { sizes: [first, other], squares, clue }: Extract<PlacedObstacle, { code: "colour_imbalance" }>,
  { board, piece, closed, name }: TourScene,
): string {
  const { words, change } = nameBipartition(
    board,
    piece.every(({ m, n }) => (m + n) % 2 === 1),
  );
  const sizes = `${first} ${words[0]} ${first === 1 ? "square" : "squares"} and ${other} ${words[1]}`;
  const facts = `The board has ${sizes}, and the ${name} changes ${change} at every move.`;
  if (squares.length === 0)
    return `${facts} So ${closed ? "a closed tour needs as many of each" : "in a tour they differ by one at most"}.`;
  if (clue !== undefined)
    return `${facts} So the ${words[first > other ? 0 : 1]} squares hold 1, 3, 5 and so on, and ${clue} cannot stand on ${nameSquares(squares, board)}.`;
  if (first === other)
    return `${facts} So a tour's two ends differ in that, and these do not: ${nameSquares(squares, board)}.`;
  return `${facts} So a tour starts and ends on the ${words[first > other ? 0 : 1]} squares, and not on ${nameSquares(squares, board)}.`;
}

/** Names the two sets of the bipartition, starting with the first square's. For some pieces they are not the board's colours. */
function nameBipartition(board: Board, changesColour: boolean): { words: string[]; change: string } {
  const first = board.toPair(...board.firstSquare());
  if (changesColour) return { words: isDark(first, board) ? ["dark", "light"] : ["light", "dark"], change: "colour" };
  const change = `from one to the other, counting its moves from ${nameSquares([first], board)},`;
  return { words: ["even", "odd"], change };
}
