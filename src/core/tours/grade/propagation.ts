// The solver's propagation, with what a practised solver sees in a gap that has few routes. Its route must take in the
// squares that no other number can reach, and a square that every such route uses is closed to all other numbers.
// This can also find the few facts from which a step follows.
import { ABSENT } from "../../board/word-index.js";
import { Candidates } from "../clues/candidates.js";
import { COSTS } from "../costs.js";
import { type Gap, listGaps, type Position, visitRoutes, type Way } from "./position.js";

/** A gap is passed over if listing its routes would take more than this many tries of a square. */
const MAX_ROUTE_TRIES = 2000;

/** A square has only these two `ways`. Or a gap's route must take in the `required` squares, and always uses the `reserved` ones. */
export type Fact = { square: number; ways: Way[] } | { gap: Gap; required: number[]; reserved: number[] };

export class Propagation {
  readonly candidates: Candidates;
  /** These are the facts that were used, by their keys. They are kept only if `allows` was given. */
  readonly facts = new Map<string, Fact>();
  /** After a conflict, this may name a gap that has no route, or has some that all miss a square which it must take in. */
  blocked: { gap: Gap; hasRoutes: boolean } | undefined;

  constructor(
    readonly position: Position,
    private readonly allows?: (key: string) => boolean,
  ) {
    const { graph, budget, closed } = position.puzzle;
    this.candidates = new Candidates(graph, position.squareOf, budget, closed);
    if (allows) this.candidates.mayForce = (square, ...ways) => this.use({ square, ways: position.asWays(ways) });
  }

  /** Finds the first number that propagation settles, with facts of which none can be left out. */
  static findSimplest(position: Position): Propagation | undefined {
    const attempt = (allows: (key: string) => boolean): Propagation | undefined => {
      const propagation = new Propagation(position, allows);
      propagation.run(position.placedCount);
      return propagation.listSettled().length > 0 ? propagation : undefined;
    };
    let best = attempt(() => false) ?? attempt(() => true);
    for (const needless of [...(best?.facts.keys() ?? [])].reverse()) {
      const facts = best?.facts;
      if (facts?.has(needless)) best = attempt((key) => key !== needless && facts.has(key)) ?? best;
    }
    return best;
  }

  /** Lists the numbers that are settled and not yet placed, each with its square. */
  listSettled(): [number: number, square: number][] {
    const settled: [number, number][] = [];
    this.candidates.squareOf.forEach((square, number) => {
      if (square !== ABSENT && this.position.squareOf[number] === ABSENT) settled.push([number, square]);
    });
    return settled;
  }

  /** Runs until nothing changes, or until more than `mostSettled` numbers are settled. It returns false on a conflict. */
  run(mostSettled = Infinity): boolean {
    const { candidates } = this;
    this.blocked = undefined;
    for (let before = -1; before !== candidates.trailLength;) {
      if (!candidates.propagate(mostSettled)) return false;
      if (candidates.settledCount > mostSettled) return true;
      before = candidates.trailLength;
      if (!listGaps(this.position.puzzle, candidates.squareOf).every((gap) => this.narrowToRoutes(gap))) return false;
    }
    return true;
  }

  /** Keeps only what agrees with some route across a gap. It returns false if there is no route. */
  private narrowToRoutes(gap: Gap): boolean {
    const { candidates } = this;
    const { first, last } = gap;
    const { puzzle } = this.position;
    const { size } = puzzle.graph;
    const required: number[] = [];
    for (let square = 0; square < size; square++) if (candidates.isWithin(square, first, last)) required.push(square);
    puzzle.budget.spend(COSTS.rulePerSquare * size);

    const used = new Set<number>();
    let reserved: readonly number[] | undefined;
    let hasRoutes = false;
    const visit = (route: readonly number[]): boolean => {
      hasRoutes = true;
      if (!required.every((square) => route.includes(square))) return false;
      route.forEach((square, i) => used.add((first + i) * size + square));
      reserved = (reserved ?? route).filter((square) => route.includes(square));
      return false;
    };
    const allows = (number: number, square: number): boolean => candidates.has(number, square);
    if (!visitRoutes(puzzle, candidates.squareOf, gap, allows, visit, MAX_ROUTE_TRIES)) return true;
    if (reserved === undefined) {
      this.blocked = { gap, hasRoutes };
      return false;
    }
    if (!this.use({ gap, required, reserved: reserved.filter((square) => !required.includes(square)) })) return true;
    for (const square of reserved) candidates.restrict(square, first, last);
    for (let number = first; number <= last; number++) {
      for (let square = 0; square < size; square++)
        if (candidates.has(number, square) && !used.has(number * size + square)) candidates.forbid(number, square);
    }
    puzzle.budget.spend((COSTS.rulePerSquare * size * (last - first + 1)) / 4);
    return true;
  }

  private use(fact: Fact): boolean {
    if (this.allows === undefined) return true;
    const key = "gap" in fact ? `gap ${fact.gap.first}` : `square ${fact.square}`;
    if (!this.allows(key)) return false;
    // A gap may be narrowed again, when what it has reserved counts as required. That is told as it first was.
    const earlier = this.facts.get(key);
    if ("gap" in fact && earlier && "gap" in earlier) {
      const required = fact.required.filter((square) => !earlier.reserved.includes(square));
      this.facts.set(key, { ...fact, required, reserved: [...new Set([...earlier.reserved, ...fact.reserved])] });
    } else this.facts.set(key, fact);
    return true;
  }
}
