import type { Budget } from "../../budget.js";
import { seededRandom } from "../../random.js";
import type { Graph } from "../move-graph.js";
import { Choices, OPEN, TAKEN } from "./choices.js";
import { CutFinder } from "./cut-vertex.js";
import { Flow } from "./flow.js";
import type { Obstacle } from "./obstacles.js";

/** Failures before the first restart. Each later one waits a little longer. */
const FIRST_PATIENCE = 20;
const PATIENCE_GROWTH = 1.3;
/** In a count, the costly tests are made where they have been cutting at least one branch in this many. */
const TESTS_PER_CUT = 6;

type Failure = "forced" | "flow" | "cut" | "apart";

/** A complete search for cycles through every vertex. It takes an edge, and on coming back, bars it. */
export class Search {
  /** How many branches each test has cut. */
  readonly failures: Record<Failure, number> = { forced: 0, flow: 0, cut: 0, apart: 0 };

  private readonly choices: Choices;
  private readonly flow: Flow;
  private readonly cuts: CutFinder;
  /** By vertex: one more than the failures that showed there. The search turns to those first. */
  private readonly weights: Float64Array;
  private readonly random = seededRandom(2);
  /** For each edge taken by choice: the depth before it, and the edge. */
  private readonly decisions: number[] = [];
  /** The depth of what is forced before any choice, once that is known. */
  private rootDepth: number | undefined;
  private patience = FIRST_PATIENCE;
  private failuresLeft = FIRST_PATIENCE;

  constructor(
    private readonly graph: Graph,
    mates: Int32Array,
    private readonly budget: Budget,
  ) {
    this.choices = new Choices(graph, budget);
    this.flow = new Flow(this.choices, mates, budget);
    this.cuts = new CutFinder(graph);
    this.weights = new Float64Array(graph.size).fill(1);
  }

  /** Searches on for so many steps. It gives a cycle as each vertex's two mates, or why there is none, or neither. */
  find(steps: number): Int32Array | Obstacle | undefined {
    const { budget, choices, decisions } = this;
    const limit = budget.until(steps);
    const obstacle = this.settleRoot();
    if (obstacle !== undefined || budget.isSpent) return obstacle;
    while (!choices.isComplete) {
      if (budget.spent >= limit) return undefined;
      for (let holds = this.decide() && this.test() === undefined; !holds; holds = this.test() === undefined) {
        // A test that was cut short has proved nothing.
        if (this.budget.isSpent) return undefined;
        this.weights[choices.culprit]++;
        this.failuresLeft--;
        if (!this.backtrack()) return { code: "exhausted", squares: [] };
      }
      if (this.failuresLeft > 0 || this.choices.isComplete) continue;
      // What was barred before the first decision stays barred, since that is proved.
      if (decisions.length > 0) choices.undoTo(decisions[0]);
      decisions.length = 0;
      this.failuresLeft = this.patience *= PATIENCE_GROWTH;
    }
    return this.listMates();
  }

  /** The number of cycles, or undefined if the budget is spent up to `limit` first. */
  count(limit: number): number | undefined {
    const { budget, choices } = this;
    if (this.settleRoot() !== undefined) return 0;
    choices.undoTo(this.rootDepth ?? 0);
    this.decisions.length = 0;
    /** By the number of edges taken. */
    const credits = new Float64Array(this.graph.size + 1).fill(TESTS_PER_CUT);
    const holds = (): boolean => {
      if (!choices.settle()) return false;
      const level = choices.takenCount;
      if (choices.isComplete || (credits[level] += 1 / 64) < 1) return true;
      const hasPassed = this.test() === undefined;
      credits[level] += hasPassed ? -1 : TESTS_PER_CUT;
      return hasPassed;
    };
    let count = 0;
    for (let isAlive = true; budget.spent < limit;) {
      if (isAlive && !choices.isComplete) {
        isAlive = this.decide() && holds();
        continue;
      }
      if (isAlive) count++;
      else this.weights[choices.culprit]++;
      if (!this.backtrack()) return count;
      isAlive = holds();
    }
    return undefined;
  }

  /** Draws the conclusions that need no choice, once. If they contradict each other, that is a short proof. */
  private settleRoot(): Obstacle | undefined {
    if (this.rootDepth !== undefined) return undefined;
    const { choices } = this;
    if (!choices.settle()) return { code: "forced_moves", squares: [choices.culprit] };
    const failure = this.test();
    this.rootDepth = choices.depth;
    if (failure === undefined || this.budget.isSpent) return undefined;
    if (failure !== "apart") return { code: "exhausted", squares: [] };
    const vertices = Array.from(this.cuts.times.keys());
    const met = vertices.filter((vertex) => this.cuts.times[vertex] !== 0);
    return {
      code: "separate_loops",
      squares: 2 * met.length <= vertices.length ? met : vertices.filter((vertex) => this.cuts.times[vertex] === 0),
    };
  }

  private test(): Failure | undefined {
    const failure = this.findFailure();
    if (failure !== undefined) this.failures[failure]++;
    return failure;
  }

  private findFailure(): Failure | undefined {
    const { choices, flow } = this;
    for (let depth = -1; ;) {
      if (!choices.settle()) return "forced";
      if (choices.isComplete) return undefined;
      const cut = this.cuts.find(choices.states);
      this.budget.spend(this.graph.targets.length);
      if (cut === "apart") return cut;
      if (cut !== undefined) {
        choices.culprit = cut;
        return "cut";
      }
      if (choices.depth === depth) return undefined;
      if (!flow.repair()) return "flow";
      const before = choices.depth;
      if (!flow.fixEdges()) return "forced";
      if ((depth = choices.depth) === before) return undefined;
    }
  }

  /** At the vertex with the fewest edges to spare for its weight, takes an edge that the flow uses, to a tight neighbour. */
  private decide(): boolean {
    const { choices, weights, random } = this;
    const { leftCounts, takenCounts, states, twins } = choices;
    const { size, starts, targets } = this.graph;
    let vertex = 0;
    let tightest = 0;
    for (let i = 0, at = random(size); i < size; i++, at = at + 1 < size ? at + 1 : 0) {
      if (takenCounts[at] === 2) continue;
      const tightness = (weights[at] * (1 + takenCounts[at])) / (leftCounts[at] - 1);
      if (tightness <= tightest) continue;
      tightest = tightness;
      vertex = at;
    }
    let best = 0;
    let least = Infinity;
    for (let edge = starts[vertex]; edge < starts[vertex + 1]; edge++) {
      if (states[edge] !== OPEN) continue;
      const cost =
        4 * leftCounts[targets[edge]] - 4 * (this.flow.units[edge] + this.flow.units[twins[edge]]) + random(4);
      if (cost >= least) continue;
      least = cost;
      best = edge;
    }
    this.budget.spend(size / 2 + starts[vertex + 1] - starts[vertex]);
    this.decisions.push(choices.depth, best);
    return choices.take(best);
  }

  /** Undoes the last decision, and bars its edge. False if there is none left. */
  private backtrack(): boolean {
    const edge = this.decisions.pop();
    if (edge === undefined) return false;
    this.choices.undoTo(this.decisions.pop() ?? 0);
    this.choices.bar(edge);
    return true;
  }

  private listMates(): Int32Array {
    return this.graph.targets.filter((_, edge) => this.choices.states[edge] === TAKEN);
  }
}
