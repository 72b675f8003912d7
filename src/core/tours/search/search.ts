import type { Budget } from "../../budget.js";
import { seededRandom } from "../../random.js";
import type { Graph } from "../../graph/graph.js";
import { ArticulationFinder } from "./articulation.js";
import { COSTS } from "../costs.js";
import { Flow } from "./flow.js";
import type { Obstacle } from "./obstacles.js";
import { INCLUDED, Propagator, UNDECIDED } from "./propagation.js";

/** Restarts are geometric: the first comes after this many conflicts, and each interval is longer by a constant factor. */
const FIRST_RESTART_CONFLICTS = 20;
const RESTART_GROWTH = 1.3;
// In a count, the tests that scan the whole graph seldom repay their cost, so each level of the search must earn them. A
// test that prunes nothing uses up one credit, a test that prunes earns several, and every visit earns a little.
const CREDITS_PER_PRUNING = 6;
const CREDITS_PER_VISIT = 1 / 64;
/** Edges of equal rank are ordered by a random number below this. */
const TIE_BREAKS = 4;

/** Names the test that found that no Hamiltonian cycle agrees with the edges decided so far. */
type Conflict = "propagation" | "flow" | "articulation" | "disconnected";

/** A backtracking search for Hamiltonian cycles. Each decision includes an edge, and backtracking excludes it instead. */
export class Search {
  /** This estimates how far `visitCycles` has come, by taking the two branches of each decision to be of one size. */
  fractionVisited = 0;
  private readonly propagator: Propagator;
  private readonly flow: Flow;
  private readonly articulation: ArticulationFinder;
  /** A vertex's weight is one more than the number of conflicts found there. Weights outlast restarts. */
  private readonly weights: Float64Array;
  private readonly random = seededRandom(2);
  /** This stack has two numbers for each decision: the length of the trail before it, and the arc that it included. */
  private readonly decisions: number[] = [];
  /** This is the length of the trail after all that is forced without a decision, once that has been worked out. */
  private rootLength: number | undefined;
  private restartInterval = FIRST_RESTART_CONFLICTS;
  private conflictsLeft = FIRST_RESTART_CONFLICTS;

  constructor(
    private readonly graph: Graph,
    mates: Int32Array,
    private readonly budget: Budget,
  ) {
    this.propagator = new Propagator(graph, budget);
    this.flow = new Flow(this.propagator, mates, budget);
    this.articulation = new ArticulationFinder(graph);
    this.weights = new Float64Array(graph.size).fill(1);
  }

  /**
   * Returns a Hamiltonian cycle as each vertex's two mates, or the reason that there is none. If about `steps` steps are not
   * enough it returns nothing, and the next call carries on from there.
   */
  find(steps: number): Int32Array | Obstacle | undefined {
    const { budget, propagator } = this;
    const limit = budget.until(steps);
    const obstacle = this.pruneRoot();
    if (obstacle !== undefined || budget.isSpent) return obstacle;
    while (!propagator.isComplete) {
      if (budget.spent >= limit) return undefined;
      for (let isConsistent = this.decide() && !this.prune(); !isConsistent; isConsistent = !this.prune()) {
        // A test that ran out of budget reports a conflict that it has not proved.
        if (this.budget.isSpent) return undefined;
        this.weights[propagator.conflictVertex]++;
        this.conflictsLeft--;
        if (!this.backtrack()) return { code: "exhausted", squares: [] };
      }
      if (this.conflictsLeft <= 0 && !this.propagator.isComplete) this.restart();
    }
    return this.readMates();
  }

  /** Returns the cycle that was just found, as each vertex's two mates. */
  readMates(): Int32Array {
    return this.graph.targets.filter((_, arc) => this.propagator.states[arc] === INCLUDED);
  }

  /** Visits every node of the search tree, and pauses there to say whether it is a Hamiltonian cycle. */
  *visitCycles(): Generator<boolean, void> {
    const { propagator } = this;
    if (this.pruneRoot() !== undefined) return;
    propagator.undoTo(this.rootLength ?? 0);
    this.decisions.length = 0;
    const credits = new Float64Array(this.graph.size + 1).fill(CREDITS_PER_PRUNING);
    const passesTests = (): boolean => {
      if (!propagator.propagate()) return false;
      const level = propagator.includedCount;
      if (propagator.isComplete) return true;
      credits[level] += CREDITS_PER_VISIT;
      if (credits[level] < 1) return true;
      const hasPassed = !this.prune();
      credits[level] += hasPassed ? -1 : CREDITS_PER_PRUNING;
      return hasPassed;
    };
    /** This stack has the fraction of the tree that lies in the second branch of each decision. */
    const fractions: number[] = [];
    for (let isConsistent = true, fraction = 1; ;) {
      // The caller must stop here once the budget is spent, since the last conflict may then not be proved.
      yield isConsistent && propagator.isComplete;
      if (isConsistent && !propagator.isComplete) {
        fraction /= 2;
        fractions.push(fraction);
        isConsistent = this.decide() && passesTests();
        continue;
      }
      if (!isConsistent) this.weights[propagator.conflictVertex]++;
      this.fractionVisited += fraction;
      fraction = fractions.pop() ?? 0;
      if (!this.backtrack()) return;
      isConsistent = passesTests();
    }
  }

  /** Prunes once before the first decision. A conflict at this point is a short proof that there is no tour. */
  private pruneRoot(): Obstacle | undefined {
    if (this.rootLength !== undefined) return undefined;
    const { propagator } = this;
    if (!propagator.propagate()) return { code: "forced_moves", squares: [propagator.conflictVertex] };
    const conflict = this.prune();
    this.rootLength = propagator.trailLength;
    if (conflict === undefined || this.budget.isSpent) return undefined;
    if (conflict !== "disconnected") return { code: "exhausted", squares: [] };
    // The edges that remain do not join the vertices that were reached to the others. The smaller set is the one to show.
    const { times } = this.articulation;
    const vertices = Array.from(times.keys());
    const reached = vertices.filter((vertex) => times[vertex] !== 0);
    const squares = 2 * reached.length <= times.length ? reached : vertices.filter((vertex) => times[vertex] === 0);
    return { code: "separate_loops", squares };
  }

  /** Runs the tests, cheapest first, until one finds a conflict or they decide no more edges. */
  private prune(): Conflict | undefined {
    const { propagator, flow } = this;
    for (let filteredLength = -1; ;) {
      if (!propagator.propagate()) return "propagation";
      if (propagator.isComplete) return undefined;
      const point = this.articulation.find(propagator.states);
      this.budget.spend(this.graph.targets.length);
      if (point === "disconnected") return point;
      if (point !== undefined) {
        propagator.conflictVertex = point;
        return "articulation";
      }
      if (propagator.trailLength === filteredLength) return undefined;
      if (!flow.repair()) return "flow";
      const before = propagator.trailLength;
      if (!flow.filterEdges()) return "propagation";
      filteredLength = propagator.trailLength;
      if (filteredLength === before) return undefined;
    }
  }

  /**
   * Includes one edge, and returns false on a conflict. The vertex is chosen by the dom/wdeg heuristic, as the one with the
   * fewest possible edges for its weight, and the end of a path counts double. Among its edges, those that the flow uses
   * and those to neighbours with few possible edges rank first.
   */
  private decide(): boolean {
    const { propagator, weights, random, flow } = this;
    const { possibleDegrees, includedDegrees, states, reverseArcs } = propagator;
    const { size, starts, targets } = this.graph;
    let vertex = 0;
    let highest = 0;
    for (let i = 0, at = random(size); i < size; i++, at = at + 1 < size ? at + 1 : 0) {
      if (includedDegrees[at] === 2) continue;
      const priority = (weights[at] * (1 + includedDegrees[at])) / (possibleDegrees[at] - 1);
      if (priority <= highest) continue;
      highest = priority;
      vertex = at;
    }
    let best = 0;
    let least = Infinity;
    for (let arc = starts[vertex]; arc < starts[vertex + 1]; arc++) {
      if (states[arc] !== UNDECIDED) continue;
      const units = flow.units[arc] + flow.units[reverseArcs[arc]];
      const rank = TIE_BREAKS * (possibleDegrees[targets[arc]] - units) + random(TIE_BREAKS);
      if (rank >= least) continue;
      least = rank;
      best = arc;
    }
    this.budget.spend(COSTS.branchPerVertex * size + starts[vertex + 1] - starts[vertex]);
    this.decisions.push(propagator.trailLength, best);
    return propagator.include(best);
  }

  /** Undoes the last decision and excludes its edge, or returns false if no decision is left. */
  private backtrack(): boolean {
    const arc = this.decisions.pop();
    if (arc === undefined) return false;
    this.propagator.undoTo(this.decisions.pop() ?? 0);
    this.propagator.exclude(arc);
    return true;
  }

  /** Undoes every decision. Edges that were excluded before the first one stay excluded, since that much is proved. */
  private restart(): void {
    if (this.decisions.length > 0) this.propagator.undoTo(this.decisions[0]);
    this.decisions.length = 0;
    this.restartInterval *= RESTART_GROWTH;
    this.conflictsLeft = this.restartInterval;
  }
}
