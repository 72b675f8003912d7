import { lowestBit } from "../../bits.js";
import { ABSENT } from "../board/word-index.js";
import type { MoveGraph, Ray } from "../move-graph.js";

export const MAX_SOURCES = 32;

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
  private readonly lines: Lines[];
  private readonly otherRays: Ray[];

  constructor(private readonly graph: MoveGraph) {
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
    for (const marks of [this.seen, ...this.lines.map(({ scanned }) => scanned)]) {
      for (let i = 0; i < region.length; i++) marks[region[i]] = 0;
    }
    for (const [source, square] of sources.entries()) this.visit(square, 1 << source);
    for (let depth = 0; ; depth++) {
      const count = this.nextCount;
      this.nextCount = 0;
      [this.frontier, this.nextFrontier] = [this.nextFrontier, this.frontier];
      [this.leaving, this.arriving] = [this.arriving, this.leaving];
      const to = this.frontier[0];
      const searches = this.leaving[to];
      for (const lines of this.lines) this.scanLines(lines, count);
      for (const ray of this.otherRays) this.ride(ray, count);
      this.leap(count, depth);
      if (this.nextCount === 0) return { depth, from: sources[lowestBit(searches)], to };
    }
  }

  private visit(square: number, searches: number): void {
    const added = searches & ~this.seen[square];
    if (added === 0) return;
    if (this.arriving[square] === 0) this.nextFrontier[this.nextCount++] = square;
    this.arriving[square] |= added;
    this.seen[square] |= added;
  }

  /** Makes the single leaps from the frontier. It clears `leaving`, so it must come last in a level. */
  private leap(count: number, depth: number): void {
    const { frontier, leaving, distances, seen } = this;
    const { starts, targets } = this.graph;
    for (let i = 0; i < count; i++) {
      const square = frontier[i];
      const searches = leaving[square];
      leaving[square] = 0;
      distances[square] = depth;
      for (let edge = starts[square], end = starts[square + 1]; edge < end; edge++) {
        if ((searches & ~seen[targets[edge]]) !== 0) this.visit(targets[edge], searches);
      }
    }
  }

  private scanLines({ next, lineStarts, scanned, pending }: Lines, count: number): void {
    const { frontier, leaving } = this;
    for (let i = 0; i < count; i++) pending[lineStarts[frontier[i]]] |= leaving[frontier[i]];
    for (let i = 0; i < count; i++) {
      const first = lineStarts[frontier[i]];
      const searches = pending[first] & ~scanned[first];
      pending[first] = 0;
      if (searches === 0) continue;
      scanned[first] |= searches;
      for (let at = first; at !== ABSENT; at = next[at]) this.visit(at, searches);
    }
  }

  /** A ride stops at a square that its search visited earlier, since a ride from there goes at least as far. */
  private ride({ next, range }: Ray, count: number): void {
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
      }
    }
  }
}
