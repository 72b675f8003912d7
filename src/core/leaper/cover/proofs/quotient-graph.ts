import type { Board } from "../../../board/board.js";
import type { Moves } from "../../../piece/moves.js";
import type { Tuning } from "../tuning.js";
import { IntegerLattice } from "./integer-lattice.js";
import type { Torus } from "./period.js";

/** The closed walks, each as the net number of times that it makes each move. Null if the graph is disconnected. */
type ClosedWalks = IntegerLattice | null;

/**
 * The move graph of a board wrapped around a torus. Each position on the torus that holds any square is one vertex.
 *
 * A walk on the board is also a walk on this graph, so a leap fails if this graph is disconnected. A walk between two
 * squares at the same position is a closed walk here, so a leap also fails if their distance is not in the lattice of
 * distances that closed walks travel. Both hold for any torus, but work best on one that fits the board's pattern.
 */
export class QuotientGraph {
  /** For each position, the index of a square there, or -1. */
  private readonly squareAt: Int32Array;
  private readonly vertexCount: number;
  /** The lattice spanned by sampled distances between squares that share a position. */
  private readonly needed: IntegerLattice;
  /** Leaps whose moves are equal on the torus have the same closed walks, so they share one search. */
  private readonly cache = new Map<number, ClosedWalks>();
  private searchCount = 0;
  private rejectionCount = 0;

  constructor(
    private readonly board: Board,
    private readonly torus: Torus,
    private readonly tuning: Tuning["quotient"],
  ) {
    this.needed = new IntegerLattice(this.tuning.largestExact);
    const { xs, ys } = board;
    this.squareAt = new Int32Array(torus.across * torus.down).fill(-1);
    const { squareAt } = this;
    for (let i = 0; i < xs.length; i++) squareAt[this.positionOf(xs[i], ys[i])] = i;
    this.vertexCount = squareAt.filter((square) => square !== -1).length;
    for (let i = 0; i < xs.length; i += Math.ceil(xs.length / tuning.samples) | 1) {
      const other = squareAt[this.positionOf(xs[i], ys[i])];
      this.needed.add([xs[i] - xs[other], ys[i] - ys[other]]);
    }
  }

  /** Returns true if it proves that the leap fails. It does not search if a flood fill of `fillVisits` is cheaper. */
  rejects(moves: Moves, fillVisits: number): boolean {
    const { dx, dy, count } = moves;
    let key = count;
    for (let move = 0; move < count; move += 2) key = key * this.squareAt.length + this.positionOf(dx[move], dy[move]);
    let walks = this.cache.get(key);
    if (walks === undefined) {
      const { verticesPerVisit, patience, searchesPerRejection, mostCached } = this.tuning;
      if (this.vertexCount > verticesPerVisit * fillVisits) return false;
      const isPaying = ++this.searchCount <= patience + searchesPerRejection * this.rejectionCount;
      if (!isPaying && this.searchCount % patience !== 0) return false;
      walks = this.findClosedWalks(moves);
      if (this.cache.size < mostCached) this.cache.set(key, walks);
    }
    const rejects = walks === null || this.missesDistance(walks, moves);
    if (rejects) this.rejectionCount++;
    return rejects;
  }

  private missesDistance(walks: IntegerLattice, { dx, dy }: Moves): boolean {
    const travelled = new IntegerLattice(this.tuning.largestExact);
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

  /** Builds a breadth-first tree, in which each other edge closes a walk. Move 2i + 1 is the opposite of move 2i. */
  private findClosedWalks({ dx, dy, count }: Moves): ClosedWalks {
    const { board, squareAt } = this;
    const walks = new IntegerLattice(this.tuning.largestExact);
    const paths = new Map([[this.positionOf(board.xs[0], board.ys[0]), new Array<number>(count / 2).fill(0)]]);
    for (const [position, path] of paths) {
      for (let move = 0; move < count; move++) {
        const next = this.positionOf(board.xs[squareAt[position]] + dx[move], board.ys[squareAt[position]] + dy[move]);
        const known = paths.get(next);
        if (squareAt[next] === -1 || (known !== undefined && move % 2 === 1)) continue;
        const longer = path.slice();
        longer[move >> 1] += move % 2 === 0 ? 1 : -1;
        if (known === undefined) paths.set(next, longer);
        else walks.add(longer.map((times, i) => times - known[i]));
      }
    }
    return paths.size < this.vertexCount ? null : walks;
  }

  private positionOf(x: number, y: number): number {
    const { across, down, slant } = this.torus;
    const repeats = Math.floor(y / down) | 0;
    const column = (x - slant * repeats) % across;
    return (y - repeats * down) * across + (column < 0 ? column + across : column);
  }
}
