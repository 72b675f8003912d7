// What the questions about leapers and those about tours have in common.
import type { Pair, Solution } from "../../../schemas/common.js";
import type { Board } from "../board/board.js";
import type { Piece } from "./piece.js";

/** The answer's `board` depends on what the request includes, so the operation adds it. */
export type Solved<Answer> = Omit<Solution<Answer>, "board">;

/** A piece on a board. `from` and `to` are in the board's local coordinates. */
export interface PieceQuestion {
  board: Board;
  piece: Piece;
  name: string;
  from?: Pair;
  to?: Pair;
}
