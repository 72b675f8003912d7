// Rules out suppositions, each of one number on one square, until propagation settles a number. This is known as
// singleton consistency, or shaving.
import { ABSENT } from "../../board/word-index.js";
import { COSTS } from "../costs.js";
import type { Gap, Position } from "./position.js";
import { Propagation } from "./propagation.js";

type Placement = [number: number, square: number];

/**
 * A supposition forces some numbers. Then it leaves an empty square with no number, a missing number with no square,
 * a placed number that the path cannot pass through, or a gap with no route.
 */
export interface Refutation {
  supposed: Placement;
  forced: Placement[];
  failure: { square: number } | { number: number } | { stranded: number } | { gap: Gap; hasRoutes: boolean };
}

export interface Shaved {
  refutations: Refutation[];
  settled: Placement[];
}

/** For a hint, this many ways to settle a number are compared. */
const COMPARED_COUNT = 12;

/** With `isForPerson`, this looks further, for few suppositions that fail soon. */
export function shave(position: Position, isForPerson: boolean): Shaved | undefined {
  const { budget } = position.puzzle;
  const propagation = new Propagation(position);
  propagation.run();
  const choices = listChoices(position, propagation);
  if (isForPerson) {
    const found: Shaved[] = [];
    for (const wrong of choices) {
      if (found.length === COMPARED_COUNT || budget.isSpent || wrong.length > (found.at(0)?.refutations.length ?? 3))
        break;
      const shaved = refuteAll(position, wrong);
      if (shaved) found.push(shaved);
    }
    const lengthOf = ({ refutations }: Shaved): number =>
      refutations.reduce((sum, { forced }) => sum + 3 + forced.length, 0);
    if (found.length > 0) return found.reduce((best, other) => (lengthOf(other) < lengthOf(best) ? other : best));
  }
  // Each supposition that is ruled out may help to rule out another, so they are all tried again until none is.
  const placements = [...new Map(choices.flat().map((placement) => [String(placement), placement])).values()];
  const refutations: Refutation[] = [];
  for (let known = -1; known < refutations.length;) {
    known = refutations.length;
    for (const placement of placements) {
      if (budget.isSpent) return undefined;
      const refutation = refute(propagation, placement);
      if (refutation === undefined) continue;
      refutations.push(refutation);
      const settled = propagation.listSettled();
      if (settled.length > 0)
        return isForPerson ? withoutNeedless(position, { refutations, settled }) : { refutations, settled };
    }
  }
  return undefined;
}

/** Lists the wrong squares of each missing number, and the wrong numbers of each empty square, the shortest lists first. */
function listChoices({ puzzle, squareOf }: Position, { candidates }: Propagation): Placement[][] {
  const { solution, budget } = puzzle;
  const lists = Array.from({ length: 2 * solution.length }, (): Placement[] => []);
  for (let number = 0; number < solution.length; number++) {
    for (let square = 0; square < solution.length && squareOf[number] === ABSENT; square++) {
      if (square === solution[number] || !candidates.has(number, square)) continue;
      lists[number].push([number, square]);
      lists[solution.length + square].push([number, square]);
    }
  }
  budget.spend((COSTS.rulePerSquare * solution.length ** 2) / 8);
  return lists.filter(({ length }) => length > 0).sort((a, b) => a.length - b.length);
}

/** Tries one supposition. If that fails, it is forbidden, and the consequences are drawn. */
function refute(propagation: Propagation, supposed: Placement): Refutation | undefined {
  const { candidates } = propagation;
  if (!candidates.has(...supposed)) return undefined;
  const { trailLength } = candidates;
  candidates.place(...supposed);
  const holds = propagation.run();
  const { blocked } = propagation;
  const { conflictSquare: square, conflictNumber: number } = candidates;
  // The square or the number at fault may have been settled before it failed.
  const forced = (holds ? [] : propagation.listSettled()).filter(
    (placement) => ![supposed[0], number].includes(placement[0]) && placement[1] !== square,
  );
  candidates.undoTo(trailLength);
  if (holds) return undefined;
  candidates.forbid(...supposed);
  propagation.run();
  const stranded = square === supposed[1] ? supposed[0] : propagation.position.numberOn[square];
  const failure = blocked ?? (square === ABSENT ? { number } : stranded === ABSENT ? { square } : { stranded });
  return { supposed, forced, failure };
}

/** Rules out these suppositions in turn, and gives up at one that holds. */
function refuteAll(position: Position, placements: readonly Placement[]): Shaved | undefined {
  const propagation = new Propagation(position);
  propagation.run();
  const refutations: Refutation[] = [];
  for (const placement of placements) {
    if (!propagation.candidates.has(...placement)) continue;
    const refutation = refute(propagation, placement);
    if (refutation === undefined) return undefined;
    refutations.push(refutation);
    const settled = propagation.listSettled();
    if (settled.length > 0) return { refutations, settled };
  }
  return undefined;
}

function withoutNeedless(position: Position, shaved: Shaved): Shaved {
  let best = shaved;
  for (const { supposed } of shaved.refutations.toReversed()) {
    const others = best.refutations.map((refutation) => refutation.supposed).filter((other) => other !== supposed);
    if (!position.puzzle.budget.isSpent) best = refuteAll(position, others) ?? best;
  }
  return best;
}
