// Chooses the order in which frontier-count.ts decides the squares. A bad order can cost millions of times the work.
//
// The number of frontiers at one level is estimated as the product of the states that each vertex there can be in, and an
// order's cost is the sum of that over its levels. The candidates are straight sweeps, which suit a convex board, and the
// orders of a beam search over the move graph, which follow the bends of a ring or an L.
import type { Budget } from "../../budget.js";
import { seededRandom } from "../../random.js";
import type { Places } from "../../piece/move-graph.js";
import { type Graph, neighboursOf } from "../../graph/graph.js";
import { COSTS } from "../costs.js";

/** Each sweep sorts the squares by a·x + b·y. It runs either way, and takes each line in either direction. */
const SWEEPS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];
/** The beam is widened by this factor for as long as it takes few steps, both in all and for each estimated frontier. */
const BEAM = { growth: 4, maxSteps: 30_000_000, maxStepsPerFrontier: 0.005 };
/** A prefix is ranked as if it kept its present number of frontiers for this many more levels. */
const LOOKAHEAD_LEVELS = 20;
/** This has the logarithm to base 2 of each number of states that a vertex can be in. */
const BITS_OF_STATES = Float64Array.from({ length: 5 }, (_, states) => Math.log2(states));

interface VertexOrder {
  /** These are the squares, in order. */
  squares: Int32Array;
  /** These are the estimated numbers of frontiers before each square, and their sum. */
  estimates: Float64Array;
  cost: number;
}

/** For each vertex, this has the number of its neighbours that are decided, or DECIDED once it is itself. */
type Tally = Int32Array;
const DECIDED = -1;

/** The start of an order, with the squares that may follow it. Prefixes of the same squares have the same `hash`. */
interface Prefix {
  squares: number[];
  next: number[];
  hash: number;
  tally: Tally;
  /** This is the logarithm to base 2 of the estimated number of frontiers after the last square. */
  bits: number;
  cost: number;
}

export function chooseVertexOrder(graph: Graph, places: Places, budget: Budget): VertexOrder {
  const squareCount = places.xs.length;
  const inReadingOrder = Int32Array.from(places.xs.keys());
  let best = estimate(graph, inReadingOrder, budget);
  const consider = (squares: Int32Array): void => {
    const order = estimate(graph, squares, budget);
    if (order.cost < best.cost) best = order;
  };
  for (const squares of sweeps(places)) consider(squares);

  let steps = squareCount * (COSTS.order.perPrefix + COSTS.order.copyPerVertex * graph.size);
  for (let width = 1; steps < Math.min(BEAM.maxSteps, BEAM.maxStepsPerFrontier * best.cost); width *= BEAM.growth) {
    const before = budget.spent;
    const squares = searchBeam(graph, squareCount, width, budget);
    if (squares === undefined) break;
    consider(squares);
    steps = BEAM.growth * (budget.spent - before);
  }
  return best;
}

function* sweeps({ xs, ys }: Places): Generator<Int32Array> {
  for (const [a, b] of SWEEPS) {
    const along = a === 0 ? xs : ys;
    for (const sign of [1, -1]) {
      const squares = xs.map((_, square) => square);
      squares.sort((p, q) => a * (xs[p] - xs[q]) + b * (ys[p] - ys[q]) || sign * (along[p] - along[q]));
      yield squares;
      yield squares.toReversed();
    }
  }
}

function estimate(graph: Graph, squares: Int32Array, budget: Budget): VertexOrder {
  const tally = new Int32Array(graph.size);
  const estimates = new Float64Array(squares.length);
  let cost = 0;
  for (let i = 0, bits = 0; i < squares.length && cost < Infinity; i++) {
    estimates[i] = 2 ** bits;
    cost += estimates[i];
    bits += changeInBits(graph, tally, squares[i]);
    decide(graph, tally, squares[i]);
  }
  budget.spend(graph.targets.length);
  return { squares, estimates, cost };
}

/** Extends the `width` best prefixes by one square at a time. It returns nothing if that takes too many steps. */
function searchBeam(graph: Graph, squareCount: number, width: number, budget: Budget): Int32Array | undefined {
  const limit = budget.spent + BEAM.maxSteps;
  const random = seededRandom(1);
  const hashes = Int32Array.from({ length: squareCount }, () => random(2 ** 30));
  // The first square can be any at all. Each later one is on the frontier.
  const tally = new Int32Array(graph.size);
  let beam: Prefix[] = [{ squares: [], next: [...hashes.keys()], hash: 0, tally, bits: 0, cost: 0 }];
  for (let length = 0; length < squareCount; length++) {
    const extensions = new Map<number, { parent: Prefix; square: number; bits: number; cost: number; rank: number }>();
    for (const parent of beam) {
      for (const square of parent.next) {
        const hash = parent.hash ^ hashes[square];
        const bits = parent.bits + changeInBits(graph, parent.tally, square);
        const frontierCount = 2 ** bits;
        const cost = parent.cost + frontierCount;
        const rank = cost + LOOKAHEAD_LEVELS * frontierCount;
        if (rank < (extensions.get(hash)?.rank ?? Infinity)) extensions.set(hash, { parent, square, bits, cost, rank });
      }
      budget.spend(COSTS.order.perPrefix * parent.next.length + COSTS.order.copyPerVertex * graph.size);
    }
    if (budget.spent > limit || extensions.size === 0) return undefined;
    const kept = [...extensions].sort(([, a], [, b]) => a.rank - b.rank).slice(0, width);
    beam = kept.map(([hash, { parent, square, bits, cost }]) => {
      const tally = parent.tally.slice();
      const next = length === 0 ? [] : parent.next.filter((other) => other !== square);
      for (const other of neighboursOf(graph, square)) if (tally[other] === 0 && other < squareCount) next.push(other);
      decide(graph, tally, square);
      return { squares: parent.squares.concat(square), next, hash, tally, bits, cost };
    });
  }
  return Int32Array.from(beam[0].squares);
}

function decide({ starts, targets }: Graph, tally: Tally, square: number): void {
  tally[square] = DECIDED;
  for (let arc = starts[square]; arc < starts[square + 1]; arc++)
    if (tally[targets[arc]] !== DECIDED) tally[targets[arc]]++;
}

function changeInBits({ starts, targets }: Graph, tally: Tally, square: number): number {
  let change = -bitsOf(tally[square], starts[square + 1] - starts[square]);
  for (let arc = starts[square]; arc < starts[square + 1]; arc++) {
    const other = targets[arc];
    const degree = starts[other + 1] - starts[other];
    if (tally[other] !== DECIDED) change += bitsOf(tally[other] + 1, degree) - bitsOf(tally[other], degree);
  }
  return change;
}

/**
 * A vertex can be untouched only if two of its edges are left, and finished only if two are decided. Being the end of a
 * path counts as two states, since the other end can be in several places.
 */
function bitsOf(decided: number, degree: number): number {
  const left = degree - decided;
  if (decided === 0 || left === 0) return 0;
  return BITS_OF_STATES[2 + Number(left >= 2) + Number(decided >= 2)];
}
