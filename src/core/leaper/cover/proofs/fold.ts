import type { Board } from "../../board/board.js";
import type { Moves } from "../../moves.js";
import type { Torus } from "./period.js";
import { Sums } from "./sums.js";

/** Squares whose distances stand for the whole board's. Fewer would only let more leaps through to a flood. */
const SAMPLE_COUNT = 64;
const MOST_REMEMBERED = 50_000;
/** A fold that has let this many more leaps through than it has stopped makes only one search in this many. */
const PATIENCE = 32;

/** The closed walks on a torus, each as how often it makes each move less its opposite. Null if it is not all joined. */
type Walks = Sums | null;

/**
 * A board rolled up on a torus, as a repeating pattern can be. A place of the torus is open if any square falls on it.
 *
 * Any walk on the board is a walk on the open places. So a leap fails if it does not join them all. And squares that
 * share a place are joined only by a closed walk, so it fails too if their distance is no sum of what closed walks
 * travel. This holds on any torus, and settles stripes and wallpaper on one that fits their pattern.
 */
export class Fold {
  /** By place, the number of a square that falls on it, or -1. */
  private readonly squareAt: Int32Array;
  private readonly openCount: number;
  private readonly needed = new Sums();
  /** Leaps whose moves fall on the same places have the same walks. */
  private readonly walksByPlaces = new Map<number, Walks>();
  private askedCount = 0;
  private stoppedCount = 0;

  constructor(
    private readonly board: Board,
    private readonly torus: Torus,
  ) {
    const { xs, ys } = board;
    const squareAt = (this.squareAt = new Int32Array(torus.across * torus.down).fill(-1));
    for (let i = 0; i < xs.length; i++) squareAt[this.placeOf(xs[i], ys[i])] = i;
    this.openCount = squareAt.filter((square) => square !== -1).length;
    for (let i = 0; i < xs.length; i += Math.ceil(xs.length / SAMPLE_COUNT) | 1) {
      const twin = squareAt[this.placeOf(xs[i], ys[i])];
      this.needed.add([xs[i] - xs[twin], ys[i] - ys[twin]]);
    }
  }

  /** False also where that would take a search of more than `mostPlaces`. */
  stops(moves: Moves, mostPlaces: number): boolean {
    const { dx, dy, count } = moves;
    let key = count;
    for (let move = 0; move < count; move += 2) key = key * this.squareAt.length + this.placeOf(dx[move], dy[move]);
    let walks = this.walksByPlaces.get(key);
    if (walks === undefined) {
      if (this.openCount > mostPlaces) return false;
      if (++this.askedCount > PATIENCE + 2 * this.stoppedCount && this.askedCount % PATIENCE !== 0) return false;
      walks = this.findWalks(moves);
      if (this.walksByPlaces.size < MOST_REMEMBERED) this.walksByPlaces.set(key, walks);
    }
    const stops = walks === null || this.fallsShort(walks, moves);
    if (stops) this.stoppedCount++;
    return stops;
  }

  private fallsShort(walks: Sums, { dx, dy }: Moves): boolean {
    const travelled = new Sums();
    for (const walk of walks.basis) {
      if (walk === undefined) continue;
      let [x, y] = [0, 0];
      for (let i = 0; i < walk.length; i++) {
        x += walk[i] * dx[2 * i];
        y += walk[i] * dy[2 * i];
      }
      travelled.add([x, y]);
    }
    const lacksOne = this.needed.basis.some((distance) => distance !== undefined && travelled.add(distance.slice()));
    return lacksOne && !(walks.isInexact || travelled.isInexact || this.needed.isInexact);
  }

  /** A breadth-first search. Each move that it does not need closes a walk. Moves come in pairs of opposites. */
  private findWalks({ dx, dy, count }: Moves): Walks {
    const { board, squareAt } = this;
    const walks = new Sums();
    const routes = new Map([[this.placeOf(board.xs[0], board.ys[0]), new Array<number>(count / 2).fill(0)]]);
    for (const [place, route] of routes) {
      for (let move = 0; move < count; move++) {
        const next = this.placeOf(board.xs[squareAt[place]] + dx[move], board.ys[squareAt[place]] + dy[move]);
        const known = routes.get(next);
        if (squareAt[next] === -1 || (known !== undefined && move % 2 === 1)) continue;
        const longer = route.slice();
        longer[move >> 1] += move % 2 === 0 ? 1 : -1;
        if (known === undefined) routes.set(next, longer);
        else walks.add(longer.map((times, i) => times - known[i]));
      }
    }
    return routes.size < this.openCount ? null : walks;
  }

  private placeOf(x: number, y: number): number {
    const { across, down, slant } = this.torus;
    const band = Math.floor(y / down) | 0;
    const column = (x - slant * band) % across;
    return (y - band * down) * across + (column < 0 ? column + across : column);
  }
}
