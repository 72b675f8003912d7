// Finds the moves that cannot be taken straight back. A move can be taken back if the reversed piece can make it too, so
// the two pieces are moved along one line together, from all 32 squares of a word at once.
import type { Pair } from "../../../schemas/common.js";
import { lowestBit } from "../bits.js";
import type { Board } from "../board/board.js";
import type { SquareSet } from "../board/square-set.js";
import { areParallel, type Direction, directionsOn, reverse } from "./directions.js";
import { MoveLimit } from "./move-limit.js";
import type { Piece } from "./piece.js";

/** Moves the squares of one word in one direction, a leap at a time. */
class Walker {
  /** These are the squares that have made every leap so far, and how far they have gone. */
  going = 0;
  distance = 0;
  readonly stride: number;
  private word = 0;
  private repeats = 0;

  constructor(
    private readonly squares: SquareSet,
    readonly direction: Direction,
    private readonly limit: MoveLimit,
  ) {
    this.stride = strideOf(direction);
  }

  start(word: number, from: number): void {
    this.word = word;
    this.going = from;
    this.repeats = 0;
    this.distance = 0;
    for (const [dx, dy] of this.direction.via) this.keepLanding(dx, dy);
  }

  /** Says whether any square could make one more leap. */
  leap(): boolean {
    const { dx, dy, range } = this.direction;
    this.distance += this.stride;
    if (++this.repeats > range) this.going = 0;
    else this.keepLanding((this.repeats * dx) | 0, (this.repeats * dy) | 0);
    return this.going !== 0;
  }

  private keepLanding(dx: number, dy: number): void {
    this.limit.spend(4 * this.squares.index.lookupCost);
    this.going = this.squares.movable(this.word, this.going, dx, dy, this.squares.bits);
  }
}

function strideOf({ dx, dy }: Direction): number {
  return Math.abs(dx) + Math.abs(dy);
}

/** Lists, in the caller's coordinates, the shortest move that cannot be taken straight back from each square in each direction. */
export function* listOneWayMoves(
  board: Board,
  piece: Piece,
  limit = new MoveLimit(),
): Generator<[from: Pair, to: Pair], void> {
  const { squares } = board;
  const directions = directionsOn(board, piece);
  const longestRide = Math.max(squares.width, squares.height) - 1;
  const suspects = directions.flatMap((direction) => {
    if (direction.isTwoWay) return [];
    const backs = directions.filter((back) => areParallel(back, { dx: -direction.dx, dy: -direction.dy })).map(reverse);
    const isPlain = ({ range, via }: Direction): boolean => range === 1 && via.length === 0;
    // A ride comes back over the same squares, so it can be taken back as far as the opposite ride goes.
    const opposite = backs.find((back) => strideOf(back) === strideOf(direction) && back.via.length === 0);
    if ((opposite?.range ?? 0) >= Math.min(direction.range, longestRide)) return [];
    return {
      out: new Walker(squares, direction, limit),
      plainBacks: new Set(backs.filter(isPlain).map(strideOf)),
      otherBacks: backs.filter((back) => !isPlain(back)).map((back) => new Walker(squares, back, limit)),
    };
  });

  for (let word = 0; word < squares.index.count && suspects.length > 0; word++) {
    const found: [from: Pair, to: Pair][] = [];
    for (const { out, plainBacks, otherBacks } of suspects) {
      out.start(word, squares.bits[word]);
      for (const back of otherBacks) back.start(word, out.going);
      while (out.leap()) {
        let stuck = plainBacks.has(out.distance) ? 0 : out.going;
        for (const back of otherBacks) {
          while (back.going !== 0 && back.distance < out.distance) back.leap();
          if (back.distance === out.distance) stuck &= ~back.going;
        }
        out.going &= ~stuck;
        for (; stuck !== 0; stuck &= stuck - 1) {
          const [x, y] = [squares.index.columns[word] * 32 + lowestBit(stuck), squares.index.rows[word]];
          const repeats = out.distance / out.stride;
          const { dx, dy } = out.direction;
          found.push([board.toPair(x, y), board.toPair(x + repeats * dx, y + repeats * dy)]);
        }
      }
    }
    yield* found.sort(([a], [b]) => a[0] - b[0]);
  }
}

export function findOneWayMove(board: Board, piece: Piece, limit?: MoveLimit): [from: Pair, to: Pair] | undefined {
  return listOneWayMoves(board, piece, limit).next().value ?? undefined;
}
