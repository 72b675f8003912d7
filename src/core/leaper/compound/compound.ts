// Finds the fewest leaps that together cover a board.
//
// Join every two squares by an edge, labelled with the leap between them. A set of leaps covers the board when their
// edges connect this graph, so this is the minimum labelling spanning tree problem, which is NP-hard (Chang and Leu,
// "The minimum labeling spanning trees", 1997). `findCompound` runs these methods in order:
//
// 1. The search in ../cover, in case one leap is enough.
// 2. A greedy algorithm, which repeatedly takes the label that merges the most regions. This gives an upper bound.
// 3. Branch and bound for two labels, then three, and so on, until it succeeds or reaches the greedy size.
// 4. Binary search over the same branch and bound, to replace long leaps by shorter ones.
import type { Budget } from "../../budget.js";
import type { Board } from "../../board/board.js";
import { findLeapers } from "../cover/cover.js";
import { type Leap, scaleLeap } from "../../piece/leap.js";
import { LeapGraph, type Partition } from "./leap-graph.js";

/**
 * The budget of one request. Its fraction for proving is enough for two leaps on 200 squares: one of the two has 100
 * edges or more, at most 199 labels do, and trying one takes under 150,000 steps. leap-graph.ts has the step costs.
 */
export const COMPOUND_STEPS = 50_000_000;
const budgetFractions = { proving: 4 / 5, shortening: 1 / 5 };

/** The labels that would merge some regions of a partition, ordered by greatest gain and then by shortest leap. */
interface Ranking {
  labels: number[];
  gains: number[];
}

export function findCompound(board: Board, budget: Budget): { leaps: Leap[]; minimal: boolean } {
  const single = findLeapers(board, 1);
  if (single.length === 1) return { leaps: single, minimal: true };

  const graph = new LeapGraph(board, budget);
  const unjoined = graph.join([]);
  const ranking = rank(graph, graph.leaps.keys(), unjoined);
  let best = chooseGreedily(graph, ranking);
  let minimal = true;

  const limitAfter = (fraction: number): number => budget.spent + fraction * budget.steps;
  const stepLimit = limitAfter(budgetFractions.proving);
  for (let size = 2; size < best.length && minimal; size++) {
    const found = branchAndBound(graph, unjoined, ranking, size, stepLimit);
    if (found === "gave up") minimal = false;
    else if (found !== "impossible") best = found;
  }
  const labels = withoutRedundant(graph, shorten(graph, best, limitAfter(budgetFractions.shortening)));
  const leaps = labels.map((label) => scaleLeap(graph.leaps[label], board.step));
  return { leaps, minimal: minimal || leaps.length === 2 };
}

function rank(graph: LeapGraph, labels: Iterable<number>, partition: Partition): Ranking {
  const byGain: (number[] | undefined)[] = [];
  for (const label of labels) {
    const gain = graph.gain(label, partition);
    byGain[gain] ??= [];
    byGain[gain].push(label);
  }
  const ranking: Ranking = { labels: [], gains: [] };
  for (let gain = byGain.length - 1; gain > 0; gain--) {
    for (const label of byGain[gain]?.sort((a, b) => a - b) ?? []) {
      ranking.labels.push(label);
      ranking.gains.push(gain);
    }
  }
  return ranking;
}

/** A lazy greedy algorithm: gains only fall, so a label is rechecked only when its last known gain is the best. */
function chooseGreedily(graph: LeapGraph, { labels, gains }: Ranking): number[] {
  const waiting = Array.from({ length: gains[0] + 1 }, (): number[] => []);
  labels.forEach((label, i) => waiting[gains[i]].push(label));
  const chosen: number[] = [];
  let partition = graph.join([]);
  for (let level = gains[0]; partition.mergesLeft > 0; level--) {
    for (const label of waiting[level].sort((a, b) => a - b)) {
      const gain = graph.gain(label, partition);
      if (gain < level) {
        waiting[gain].push(label);
      } else {
        chosen.push(label);
        partition = graph.join([label], partition);
      }
    }
  }
  return withoutRedundant(graph, chosen);
}

/** Sorts labels that cover the board, and drops each one that the others make unnecessary, longest first. */
function withoutRedundant(graph: LeapGraph, labels: number[]): number[] {
  let kept = labels.toSorted((a, b) => a - b);
  for (const label of kept.toReversed()) {
    const others = kept.filter((other) => other !== label);
    if (graph.join(others).mergesLeft === 0) kept = others;
  }
  return kept;
}

/**
 * Looks for at most `size` of the ranked labels that join `base` into one region. A branch takes one label and may then
 * use only those ranked after it. It is pruned when the best remaining gains add up to too few merges.
 */
function branchAndBound(
  graph: LeapGraph,
  base: Partition,
  ranking: Ranking,
  size: number,
  stepLimit: number,
): number[] | "impossible" | "gave up" {
  const path = [{ partition: base, ...ranking, next: 0 }];
  while (path.length > 0) {
    const node = path[path.length - 1];
    const picksLeft = size - path.length + 1;
    const bestGains = node.gains.slice(node.next, node.next + picksLeft);
    if (bestGains.reduce((sum, gain) => sum + gain, 0) < node.partition.mergesLeft) {
      path.pop();
      continue;
    }
    if (graph.budget.spent > stepLimit) return "gave up";
    const partition = graph.join([node.labels[node.next++]], node.partition);
    if (partition.mergesLeft === 0) return path.map(({ labels, next }) => labels[next - 1]);

    // The last label must make all the remaining merges, and no label can gain more than it does at this node.
    const leastGain = picksLeft === 2 ? partition.mergesLeft : 1;
    let end = node.next;
    while (end < node.gains.length && node.gains[end] >= leastGain) end++;
    const rest = node.labels.slice(node.next, end);
    if (graph.join(rest, partition).mergesLeft === 0)
      path.push({ partition, ...rank(graph, rest, partition), next: 0 });
  }
  return "impossible";
}

/** Keeps the board covered with no more labels, while minimizing the longest leap, then the next longest, and so on. */
function shorten(graph: LeapGraph, labels: number[], stepLimit: number): number[] {
  const { budget } = graph;
  const kept: number[] = [];
  let undecided = labels.toSorted((a, b) => a - b);
  while (undecided.length > 0 && budget.spent <= stepLimit) {
    const base = graph.join(kept);
    if (base.mergesLeft === 0) return kept;
    // Binary search for the longest label: none up to `low` was enough, and `undecided` is the best set so far.
    for (let low = -1; low + 1 < undecided[undecided.length - 1] && budget.spent <= stepLimit;) {
      const longest = (low + undecided[undecided.length - 1]) >> 1;
      const allowed = Array.from({ length: longest + 1 }, (_, label) => label);
      const connects = graph.join(allowed, base).mergesLeft === 0;
      const found = connects && branchAndBound(graph, base, rank(graph, allowed, base), undecided.length, stepLimit);
      if (Array.isArray(found)) undecided = found.sort((a, b) => a - b);
      else low = longest;
    }
    kept.push(...undecided.splice(-1));
  }
  return [...undecided, ...kept];
}
