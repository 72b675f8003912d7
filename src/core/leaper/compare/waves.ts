import { lowestBit } from "../../bits.js";
import { ABSENT } from "../board/word-index.js";
import type { MoveGraph, Ray } from "../move-graph.js";

export const WAVE_COUNT = 32;

/** An unlimited rider joins all the squares of a line, so each wave sweeps a line once, from its first square. */
interface Lines {
  next: Int32Array;
  /** For each square, the first of its line. */
  firsts: Int32Array;
  /** By that first square: the waves that have swept the line, and those that are about to. */
  swept: Int32Array;
  due: Int32Array;
}

/** Breadth-first searches from up to 32 squares at once, a bit to each. A level costs only what its front touches. */
export class Waves {
  /** After a search from one square, the moves to each square of its region. */
  readonly distances: Int32Array;

  /** By square: the waves that have reached it, those that leave it at this level, and those that arrive. */
  private readonly seen: Int32Array;
  private leaving: Int32Array;
  private arriving: Int32Array;
  private front: Int32Array;
  private nextFront: Int32Array;
  private nextCount = 0;
  private readonly lines: Lines[];
  private readonly limitedRays: Ray[];

  constructor(private readonly graph: MoveGraph) {
    const bySquare = (): Int32Array => new Int32Array(graph.size);
    this.distances = bySquare();
    this.seen = bySquare();
    this.leaving = bySquare();
    this.arriving = bySquare();
    this.front = bySquare();
    this.nextFront = bySquare();
    this.limitedRays = graph.rays.filter(({ range }) => range < graph.size);
    this.lines = graph.rays
      .filter(({ next, range }) => range >= graph.size && next.some((target, square) => target > square))
      .map(({ next }) => {
        const firsts = bySquare().map((_, square) => square);
        next.forEach((target, square) => {
          if (target !== ABSENT) firsts[target] = firsts[square];
        });
        return { next, firsts, swept: bySquare(), due: bySquare() };
      });
  }

  /** The most moves from one of the starts to a square of their region, and such a pair. */
  spread(starts: Int32Array, region: Int32Array): { depth: number; from: number; to: number } {
    for (const marks of [this.seen, ...this.lines.map(({ swept }) => swept)]) {
      for (let i = 0; i < region.length; i++) marks[region[i]] = 0;
    }
    starts.forEach((square, wave) => {
      this.reach(square, 1 << wave);
    });
    for (let depth = 0; ; depth++) {
      const count = this.beginLevel();
      const to = this.front[0];
      const waves = this.leaving[to];
      for (const lines of this.lines) this.sweep(lines, count);
      for (const ray of this.limitedRays) this.ride(ray, count);
      this.leap(count, depth);
      if (this.nextCount === 0) return { depth, from: starts[lowestBit(waves)], to };
    }
  }

  private beginLevel(): number {
    const { front, leaving, nextCount } = this;
    this.front = this.nextFront;
    this.nextFront = front;
    this.leaving = this.arriving;
    this.arriving = leaving;
    this.nextCount = 0;
    return nextCount;
  }

  private reach(square: number, waves: number): void {
    const fresh = waves & ~this.seen[square];
    if (fresh === 0) return;
    if (this.arriving[square] === 0) this.nextFront[this.nextCount++] = square;
    this.arriving[square] |= fresh;
    this.seen[square] |= fresh;
  }

  /** The last part of a level, which also clears `leaving`. */
  private leap(count: number, depth: number): void {
    const { front, leaving, distances, seen } = this;
    const { starts, targets } = this.graph;
    for (let i = 0; i < count; i++) {
      const square = front[i];
      const waves = leaving[square];
      leaving[square] = 0;
      distances[square] = depth;
      for (let edge = starts[square], end = starts[square + 1]; edge < end; edge++) {
        if ((waves & ~seen[targets[edge]]) !== 0) this.reach(targets[edge], waves);
      }
    }
  }

  private sweep({ next, firsts, swept, due }: Lines, count: number): void {
    const { front, leaving } = this;
    for (let i = 0; i < count; i++) due[firsts[front[i]]] |= leaving[front[i]];
    for (let i = 0; i < count; i++) {
      const first = firsts[front[i]];
      const waves = due[first] & ~swept[first];
      due[first] = 0;
      if (waves === 0) continue;
      swept[first] |= waves;
      for (let at = first; at !== ABSENT; at = next[at]) this.reach(at, waves);
    }
  }

  /** A wave stops at a square that it reached at an earlier level, since from there it goes at least as far. */
  private ride({ next, range }: Ray, count: number): void {
    const { front, leaving, seen, arriving } = this;
    for (let i = 0; i < count; i++) {
      let waves = leaving[front[i]];
      for (let at = next[front[i]], left = range; at !== ABSENT && left > 0 && waves !== 0; at = next[at], left--) {
        waves &= ~seen[at] | arriving[at];
        this.reach(at, waves);
      }
    }
  }
}
