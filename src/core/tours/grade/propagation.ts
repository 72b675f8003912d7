// The solver's propagation, with one more thing that a practised solver sees at once: a square that every route across
// a gap uses is closed to all other numbers. It can also find the few such facts from which a step follows.
import { ABSENT } from "../../board/word-index.js";
import { Candidates } from "../clues/candidates.js";
import { findRoute, type Gap, listGaps, type Position } from "./position.js";

/** A person would not try more squares than this to see whether a route exists. */
const MAX_ROUTE_TRIES = 400;

/** A square has only these two `moves`, or else is needed by a `gap`. */
export type Fact = { square: number } & ({ moves: [number, number] } | { gap: Gap });

export class Propagation {
  readonly candidates: Candidates;
  /** These are the facts that were used, by their keys. They are kept only if `allows` was given. */
  readonly facts = new Map<string, Fact>();
  /** After a conflict, this may name a gap that has no route. */
  blockedGap: Gap | undefined;

  constructor(
    private readonly position: Position,
    private readonly allows?: (key: string) => boolean,
  ) {
    const { graph, budget, closed } = position.puzzle;
    this.candidates = new Candidates(graph, position.squareOf, budget, closed);
    if (allows) this.candidates.mayForce = (square, first, second) => this.use({ square, moves: [first, second] });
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
    this.blockedGap = undefined;
    for (let before = -1; before !== candidates.trailLength;) {
      if (!candidates.propagate(mostSettled)) return false;
      if (candidates.settledCount > mostSettled) return true;
      before = candidates.trailLength;
      this.blockedGap = listGaps(this.position.puzzle, candidates.squareOf).find((gap) => !this.reserveSquares(gap));
      if (this.blockedGap) return false;
    }
    return true;
  }

  /** Closes the squares that every route across a gap uses. It returns false if there is no route. */
  private reserveSquares(gap: Gap): boolean {
    const { candidates } = this;
    const avoiding = (avoided: number): ReturnType<typeof findRoute> => {
      const allows = (number: number, square: number): boolean => square !== avoided && candidates.has(number, square);
      return findRoute(this.position.puzzle, candidates.squareOf, gap, allows, MAX_ROUTE_TRIES);
    };
    const route = avoiding(ABSENT);
    let common = Array.isArray(route) ? route : [];
    for (let square = common.pop(); square !== undefined; square = common.pop()) {
      const other = avoiding(square);
      if (Array.isArray(other)) common = common.filter((shared) => other.includes(shared));
      else if (other === "none" && this.use({ square, gap })) candidates.restrict(square, gap.first, gap.last);
    }
    return route !== "none";
  }

  private use(fact: Fact): boolean {
    if (this.allows === undefined) return true;
    const key = `${fact.square} ${"gap" in fact ? "gap" : "moves"}`;
    if (!this.allows(key)) return false;
    this.facts.set(key, fact);
    return true;
  }
}
