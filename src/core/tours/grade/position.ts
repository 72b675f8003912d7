import { ABSENT } from "../../board/word-index.js";
import type { Budget } from "../../budget.js";
import { type Graph, neighboursOf } from "../../graph/graph.js";
import { COSTS } from "../costs.js";

/** A puzzle with one solution. Numbers count from 0 here, and a closed tour is renumbered so that 0 is a clue. */
export interface Puzzle {
  graph: Graph;
  closed: boolean;
  /** This is the square of each number. It only tells the rules which placements are worth trying to rule out. */
  solution: Int32Array;
  budget: Budget;
}

/** The numbers from `first` to `last` are missing, and those on both sides are placed. */
export interface Gap {
  first: number;
  last: number;
}

/** A way in or out of a square is a neighbouring square, which a person knows by its number if it has one. */
export type Way = { square: number } | { number: number };

/** Holds the numbers that are placed so far. */
export class Position {
  readonly squareOf: Int32Array;
  readonly numberOn: Int32Array;
  placedCount = 0;

  constructor(
    readonly puzzle: Puzzle,
    clues: Int32Array,
  ) {
    this.squareOf = new Int32Array(clues.length).fill(ABSENT);
    this.numberOn = this.squareOf.slice();
    clues.forEach((square, number) => {
      if (square !== ABSENT) this.place(number, square);
    });
  }

  get isFull(): boolean {
    return this.placedCount === this.squareOf.length;
  }

  get isCutShort(): boolean {
    return !this.isFull && this.puzzle.budget.isSpent;
  }

  place(number: number, square: number): void {
    this.squareOf[number] = square;
    this.numberOn[square] = number;
    this.placedCount++;
  }

  asWays(squares: readonly number[]): Way[] {
    return squares.map((square) => (this.numberOn[square] === ABSENT ? { square } : { number: this.numberOn[square] }));
  }

  /** Lists the numbers before and after this one. In a closed tour, the first number follows the last. */
  besides(number: number): number[] {
    const { length } = this.squareOf;
    const both = [number - 1, number + 1];
    return this.puzzle.closed
      ? both.map((other) => (other + length) % length)
      : both.filter((other) => other >= 0 && other < length);
  }
}

export function listGaps({ closed }: Puzzle, squareOf: Int32Array): Gap[] {
  const gaps: Gap[] = [];
  for (let first = 1; first < squareOf.length; first++) {
    if (squareOf[first] !== ABSENT || squareOf[first - 1] === ABSENT) continue;
    let last = first;
    while (squareOf[last + 1] === ABSENT) last++;
    if (closed || last + 1 < squareOf.length) gaps.push({ first, last });
  }
  return gaps;
}

/**
 * Visits the routes across a gap, by depth-first search: different squares, one for each number, that `allows` accepts.
 * It returns false if it stopped early, because `visit` returned true or it had tried `mostTries` squares.
 */
export function visitRoutes(
  { graph, budget }: Puzzle,
  squareOf: Int32Array,
  { first, last }: Gap,
  allows: (number: number, square: number) => boolean,
  visit: (route: readonly number[]) => boolean,
  mostTries: number,
): boolean {
  const { starts, targets, size } = graph;
  const ends = neighboursOf(graph, squareOf[(last + 1) % size]);
  const route: number[] = [];
  let tries = 0;
  const extend = (from: number, number: number): boolean => {
    for (let arc = starts[from]; arc < starts[from + 1]; arc++) {
      const square = targets[arc];
      tries++;
      if (!allows(number, square) || route.includes(square) || (number === last && !ends.includes(square))) continue;
      route.push(square);
      if (tries > mostTries || (number === last ? visit(route) : !extend(square, number + 1))) return false;
      route.pop();
    }
    return true;
  };
  const isFinished = extend(squareOf[first - 1], first);
  budget.spend(COSTS.routePerTry * tries);
  return isFinished;
}
