import { lowestBit } from "../../bits.js";
import { ABSENT } from "../../board/word-index.js";
import type { MoveLimit } from "../../piece/move-limit.js";
import type { Ray, RiderGraph } from "./rays.js";

export const MAX_SOURCES = 32;
/** Taking a square through the frontier takes as long as trying this many moves. */
const COST_OF_VISIT = 3;

/** The lines of squares in one direction. An unlimited two-way rider joins a whole line, so a search scans each only once. */
interface Lines {
  next: Int32Array;
  /** For each square, the first square of its line. */
  lineStarts: Int32Array;
  /** For each line's first square, the searches that have scanned the line, and those that will at this level. */
  scanned: Int32Array;
  pending: Int32Array;
}

/** Runs up to 32 breadth-first searches at once. A set of searches is a word, with one bit for each source. */
export class MultiSourceBfs {
  /** After a search from a single source, this holds the distance to each square of its region. */
  readonly distances: Int32Array;

  /** For each square, the searches that have visited it, that leave it at this level, and that arrive at the next. */
  private readonly seen: Int32Array;
  private leaving: Int32Array;
  private arriving: Int32Array;
  private frontier: Int32Array;
  private nextFrontier: Int32Array;
  private nextCount = 0;
  /** The set of all the searches, and the number of squares that one of them has yet to visit. */
  private allSearches = 0;
  private unfinishedCount = 0;
  private readonly lines: Lines[];
  private readonly otherRays: Ray[];

  constructor(
    private readonly graph: RiderGraph,
    private readonly limit: MoveLimit,
  ) {
    const bySquare = (): Int32Array => new Int32Array(graph.size);
    this.distances = bySquare();
    this.seen = bySquare();
    this.leaving = bySquare();
    this.arriving = bySquare();
    this.frontier = bySquare();
    this.nextFrontier = bySquare();
    const joinsLines = ({ range, isTwoWay }: Ray): boolean => isTwoWay && range >= graph.size;
    this.otherRays = graph.rays.filter((ray) => !joinsLines(ray));
    this.lines = graph.rays
      .filter((ray) => joinsLines(ray) && ray.next.some((target, square) => target > square))
      .map(({ next }) => {
        const lineStarts = bySquare().map((_, square) => square);
        next.forEach((target, square) => {
          if (target !== ABSENT) lineStarts[target] = lineStarts[square];
        });
        return { next, lineStarts, scanned: bySquare(), pending: bySquare() };
      });
  }

  /** Returns the greatest distance from any source to a square of their region, and a pair that far apart. */
  search(sources: Int32Array, region: Int32Array): { depth: number; from: number; to: number } {
    const { seen, distances, limit } = this;
    // Every square of a small region is cleared, and elsewhere it is quicker to clear them all.
    for (const marks of [seen, ...this.lines.map(({ scanned }) => scanned)]) {
      if (region.length * 16 > marks.length) marks.fill(0);
      else for (let i = 0; i < region.length; i++) marks[region[i]] = 0;
    }
    this.allSearches = (-1 >>> (MAX_SOURCES - sources.length)) | 0;
    this.unfinishedCount = region.length;
    for (const [source, square] of sources.entries()) this.visit(square, 1 << source);
    for (let depth = 0; ; depth++) {
      const count = this.nextCount;
      this.nextCount = 0;
      [this.frontier, this.nextFrontier] = [this.nextFrontier, this.frontier];
      [this.leaving, this.arriving] = [this.arriving, this.leaving];
      const { frontier, leaving } = this;
      const to = frontier[0];
      const searches = leaving[to];
      // No move is tried once every search has been everywhere, which spares the last and often the largest level.
      let moves = 0;
      for (const lines of this.lines) if (this.unfinishedCount > 0) moves += this.scanLines(lines, count);
      for (const ray of this.otherRays) if (this.unfinishedCount > 0) moves += this.ride(ray, count);
      moves += this.leap(count);
      for (let i = 0; i < count; i++) {
        leaving[frontier[i]] = 0;
        distances[frontier[i]] = depth;
      }
      limit.spend(moves + COST_OF_VISIT * (count + 1));
      if (this.nextCount === 0) return { depth, from: sources[lowestBit(searches)], to };
    }
  }

  private visit(square: number, searches: number): void {
    const added = searches & ~this.seen[square];
    if (added === 0) return;
    if (this.arriving[square] === 0) this.nextFrontier[this.nextCount++] = square;
    this.arriving[square] |= added;
    this.seen[square] |= added;
    if (this.seen[square] === this.allSearches) this.unfinishedCount--;
  }

  /** Makes the single leaps from the frontier. Like the two methods below, it returns the number of moves that it tried. */
  private leap(count: number): number {
    const { frontier, leaving, seen } = this;
    const { starts, targets } = this.graph;
    let moves = 0;
    for (let i = 0; i < count && this.unfinishedCount > 0; i++) {
      const square = frontier[i];
      const searches = leaving[square];
      moves += starts[square + 1] - starts[square];
      for (let edge = starts[square], end = starts[square + 1]; edge < end; edge++) {
        if ((searches & ~seen[targets[edge]]) !== 0) this.visit(targets[edge], searches);
      }
    }
    return moves;
  }

  private scanLines({ next, lineStarts, scanned, pending }: Lines, count: number): number {
    let moves = 6 * count;
    const { frontier, leaving } = this;
    for (let i = 0; i < count; i++) pending[lineStarts[frontier[i]]] |= leaving[frontier[i]];
    for (let i = 0; i < count; i++) {
      const first = lineStarts[frontier[i]];
      const searches = pending[first] & ~scanned[first];
      pending[first] = 0;
      if (searches === 0) continue;
      scanned[first] |= searches;
      for (let at = first; at !== ABSENT; at = next[at], moves++) this.visit(at, searches);
    }
    return moves;
  }

  /** A ride stops at a square that its search visited earlier, since a ride from there goes at least as far. */
  private ride({ next, range }: Ray, count: number): number {
    let moves = count;
    const { frontier, leaving, seen, arriving } = this;
    for (let i = 0; i < count; i++) {
      let searches = leaving[frontier[i]];
      for (
        let at = next[frontier[i]], left = range;
        at !== ABSENT && left > 0 && searches !== 0;
        at = next[at], left--
      ) {
        searches &= ~seen[at] | arriving[at];
        this.visit(at, searches);
        moves += 2;
      }
    }
    return moves;
  }
}
