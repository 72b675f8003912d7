// The move generator. It puts a piece on a board, and is the only code that knows which way is forward and what a lame leap passes.
import type { Pair } from "../../../schemas/common.js";
import type { Board } from "../board/board.js";
import { MoveLimit } from "./move-limit.js";
import { Moves } from "./moves.js";
import { goesIn, type Piece } from "./piece.js";

/** One way that a piece can go on a board, in that board's local coordinates. */
export interface Direction {
  dx: number;
  dy: number;
  range: number;
  /** A lame leap passes over these offsets, and each must be a square. */
  via: Pair[];
  /** Every move in this direction can be taken straight back, whatever the board. */
  isTwoWay: boolean;
}

/** Lists the directions in which the piece could land on this board. */
export function directionsOn(board: Board, piece: Piece): Direction[] {
  const { step, yAxis } = board;
  const moves = new Moves(board.squares);
  const directions: Direction[] = [];
  for (const ride of piece) {
    if (ride.m % step !== 0 || ride.n % step !== 0) continue;
    // The first place that a lame leap passes is next to its start, and a board with a step has no square there.
    if (ride.lame && step > 1) continue;
    const goes = (dx: number, dy: number): boolean =>
      goesIn(ride, [dx * step, yAxis === "up" ? dy * step : -dy * step]);
    moves.setLeap(ride.m / step, ride.n / step);
    for (let move = 0; move < moves.count; move++) {
      const [dx, dy] = [moves.dx[move], moves.dy[move]];
      if (!goes(dx, dy)) continue;
      // A lame leap along a row, column or diagonal passes the same places in both directions.
      const isTwoWay = goes(-dx, -dy) && (!ride.lame || ride.m === 0 || ride.m === ride.n);
      directions.push({ dx, dy, range: ride.range, via: ride.lame ? placesPassed(dx, dy) : [], isTwoWay });
    }
  }
  return directions;
}

/** A lame leap goes straight along its longer side, and then diagonally. */
function placesPassed(dx: number, dy: number): Pair[] {
  const length = Math.max(Math.abs(dx), Math.abs(dy));
  const along = (side: number, steps: number): number =>
    (Math.sign(side) * Math.max(0, steps - length + Math.abs(side))) | 0;
  return Array.from({ length: length - 1 }, (_, i) => [along(dx, i + 1), along(dy, i + 1)]);
}

/** Gives the direction in which the same moves are made backwards. */
export function reverse({ dx, dy, via, ...rest }: Direction): Direction {
  return { dx: -dx | 0, dy: -dy | 0, via: via.map(([x, y]) => [x - dx, y - dy]), ...rest };
}

/** Says whether two directions point the same way, whatever their lengths. */
export function areParallel(a: Pick<Direction, "dx" | "dy">, b: Pick<Direction, "dx" | "dy">): boolean {
  return a.dx * b.dy === a.dy * b.dx && a.dx * b.dx + a.dy * b.dy > 0;
}

/** Says whether a leap from (x, y) is stopped on its way. Where it lands is for the caller to look up. */
export function isBlocked({ squares }: Board, x: number, y: number, { via }: Direction): boolean {
  for (let i = 0; i < via.length; i++) if (!squares.has(x + via[i][0], y + via[i][1])) return true;
  return false;
}

/** Lists every single leap from one square to another, in the caller's coordinates. */
export function* listLeaps(board: Board, piece: Piece): Generator<[from: Pair, to: Pair], void> {
  const directions = directionsOn(board, piece);
  new MoveLimit().expect(board.size * directions.length * board.squares.index.lookupCost);
  for (let square = 0; square < board.size; square++) {
    const [x, y] = [board.xs[square], board.ys[square]];
    for (const direction of directions) {
      const [toX, toY] = [(x + direction.dx) | 0, (y + direction.dy) | 0];
      if (board.squares.has(toX, toY) && !isBlocked(board, x, y, direction))
        yield [board.toPair(x, y), board.toPair(toX, toY)];
    }
  }
}
