import type { Budget } from "../../budget.js";
import type { Random } from "../../random.js";
import { ABSENT } from "../../board/word-index.js";
import type { Graph } from "../../graph/graph.js";
import { COSTS } from "../costs.js";
import type { Candidates } from "./candidates.js";

/** Restarts are geometric: the first comes after this many conflicts, and each interval is longer by a constant factor. */
const FIRST_RESTART_CONFLICTS = 30;
const RESTART_GROWTH = 1.2;

/** A backtracking search for the tours that fit some clues. Each decision puts a number on a square, or forbids it there. */
export class ClueSearch {
  /** This is set once every tour has been met. It stays false if the budget is spent first. */
  isFinished = false;
  /** A weight is one more than the number of conflicts found at that square or number. Weights outlast restarts. */
  private readonly squareWeights: Float64Array;
  private readonly numberWeights: Float64Array;

  /** At least one number must be settled in `candidates`, for the tours to grow from. */
  constructor(
    private readonly graph: Graph,
    private readonly candidates: Candidates,
    private readonly random: Random,
    private readonly budget: Budget,
  ) {
    this.squareWeights = new Float64Array(graph.size).fill(1);
    this.numberWeights = new Float64Array(graph.size).fill(1);
  }

  /** Yields each tour in an array that is then reused. Restarts find the first sooner, but may meet a tour again. */
  *tours(restarts: boolean): Generator<Int32Array> {
    const { candidates } = this;
    const decisions: { trailLength: number; number: number; square: number }[] = [];
    let interval = restarts ? FIRST_RESTART_CONFLICTS : Infinity;
    for (let conflictsLeft = interval; !this.budget.isSpent;) {
      if (!candidates.propagate()) {
        if (candidates.conflictSquare !== ABSENT) this.squareWeights[candidates.conflictSquare]++;
        else this.numberWeights[candidates.conflictNumber]++;
        conflictsLeft--;
      } else if (candidates.settledCount === this.graph.size) {
        yield candidates.squareOf;
      } else if (conflictsLeft <= 0 && decisions.length > 0) {
        candidates.undoTo(decisions.splice(0)[0].trailLength);
        interval *= RESTART_GROWTH;
        conflictsLeft = interval;
        continue;
      } else {
        const [number, square] = this.choose();
        decisions.push({ trailLength: candidates.trailLength, number, square });
        candidates.place(number, square);
        continue;
      }
      const last = decisions.pop();
      this.isFinished = last === undefined;
      if (last === undefined) return;
      candidates.undoTo(last.trailLength);
      candidates.forbid(last.number, last.square);
    }
  }

  /**
   * Chooses a number next to a settled one, by the dom/wdeg heuristic: the one with the fewest squares for its weight and
   * theirs. It tries first the square with the fewest free neighbours, which is Warnsdorff's rule.
   */
  private choose(): [number: number, square: number] {
    const { candidates, random } = this;
    const { squareOf } = candidates;
    const { starts, targets, size } = this.graph;
    let [chosen, chosenFrom, highest] = [0, 0, 0];
    for (let number = 0; number < size; number++) {
      const before = number > 0 ? squareOf[number - 1] : ABSENT;
      const from = before === ABSENT && number + 1 < size ? squareOf[number + 1] : before;
      if (squareOf[number] !== ABSENT || from === ABSENT) continue;
      let [count, weight] = [0, 0];
      for (let arc = starts[from]; arc < starts[from + 1]; arc++) {
        if (!candidates.has(number, targets[arc])) continue;
        count++;
        weight += this.squareWeights[targets[arc]];
      }
      const priority = (this.numberWeights[number] + weight / count + random(64) / 64) / count;
      if (priority > highest) [chosen, chosenFrom, highest] = [number, from, priority];
    }
    let [best, least] = [0, Infinity];
    for (let arc = starts[chosenFrom]; arc < starts[chosenFrom + 1]; arc++) {
      if (!candidates.has(chosen, targets[arc])) continue;
      const rank = this.countFreeNeighbours(targets[arc]) + random(64) / 48;
      if (rank < least) [best, least] = [targets[arc], rank];
    }
    this.budget.spend(COSTS.choosePerSquare * size);
    return [chosen, best];
  }

  private countFreeNeighbours(square: number): number {
    const { starts, targets } = this.graph;
    let count = 0;
    for (let arc = starts[square]; arc < starts[square + 1]; arc++)
      if (this.candidates.numberOn[targets[arc]] === ABSENT) count++;
    return count;
  }
}
