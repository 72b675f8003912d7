// The fewest leaps that together cover a board.
//
// Join every two squares by an edge, labelled with the leap between them. The answer is then a spanning tree with the
// fewest labels, which is NP-hard in general. A greedy cover comes first. Branch and bound then looks for a cover of two
// leaps, of three, and so on, until it finds one, reaches the greedy size or spends its budget. Last, the same search
// trades long leaps for shorter ones.
import type { Budget } from "../../budget.js";
import type { Board } from "../board/board.js";
import { findLeapers } from "../cover/search.js";
import type { Leap } from "../leap.js";
import { LeapGraph, type Partition } from "./leap-graph.js";

/**
 * The proof's share of these is enough for two leaps on 200 squares: the first of them has 100 edges or more, at most
 * 199 labels do, and trying one takes under 150,000 steps. The rest goes on finding shorter leaps.
 */
export const COMPOUND_STEPS = 50_000_000;
const PROOF_SHARE = 4 / 5;
const SHORTENING_SHARE = 1 / 5;

/** Labels that still add something to a partition: the greatest gain first, then the shortest leap. */
interface Ranking {
  labels: number[];
  gains: number[];
}

export function findCompound(board: Board, budget: Budget): { leaps: Leap[]; minimal: boolean } {
  const single = findLeapers(board, 1);
  if (single.length === 1) return { leaps: single, minimal: true };

  const graph = new LeapGraph(board, budget);
  const apart = graph.join([]);
  const ranking = rank(graph, graph.leaps.keys(), apart);
  let best = coverGreedily(graph, ranking);
  let minimal = true;

  const stepLimit = budget.spent + PROOF_SHARE * budget.steps;
  for (let size = 2; size < best.length && minimal; size++) {
    const found = searchCover(graph, apart, ranking, size, stepLimit);
    if (found === "gave up") minimal = false;
    else if (found !== "impossible") best = found;
  }
  const labels = withoutSpares(graph, shorten(graph, best));
  const leaps = labels.map((label) => board.toLeap(graph.leaps[label]));
  return { leaps, minimal: minimal || leaps.length === 2 };
}

function rank(graph: LeapGraph, labels: Iterable<number>, partition: Partition): Ranking {
  const byGain: (number[] | undefined)[] = [];
  for (const label of labels) (byGain[graph.gain(label, partition)] ??= []).push(label);
  const ranking: Ranking = { labels: [], gains: [] };
  for (let gain = byGain.length - 1; gain > 0; gain--) {
    for (const label of byGain[gain]?.sort((a, b) => a - b) ?? []) {
      ranking.labels.push(label);
      ranking.gains.push(gain);
    }
  }
  return ranking;
}

/** Takes the label that merges most, again and again. Gains only fall, so a label waits at its last known gain. */
function coverGreedily(graph: LeapGraph, { labels, gains }: Ranking): number[] {
  const waiting = Array.from({ length: gains[0] + 1 }, (): number[] => []);
  labels.forEach((label, i) => waiting[gains[i]].push(label));
  const chosen: number[] = [];
  let partition = graph.join([]);
  for (let level = gains[0]; partition.missing > 0; level--) {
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
  return withoutSpares(graph, chosen);
}

/** A cover in ascending order, less each label that the others can do without, the longest tried first. */
function withoutSpares(graph: LeapGraph, cover: number[]): number[] {
  let kept = cover.toSorted((a, b) => a - b);
  for (const label of kept.toReversed()) {
    const others = kept.filter((other) => other !== label);
    if (graph.join(others).missing === 0) kept = others;
  }
  return kept;
}

/**
 * Branch and bound: at most `size` of the ranked labels that complete `base`. A branch takes one label and may then use
 * only those ranked after it. It is cut when the best gains left cannot add up to the merges missing.
 */
function searchCover(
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
    if (bestGains.reduce((sum, gain) => sum + gain, 0) < node.partition.missing) {
      path.pop();
      continue;
    }
    if (graph.budget.spent > stepLimit) return "gave up";
    const partition = graph.join([node.labels[node.next++]], node.partition);
    if (partition.missing === 0) return path.map(({ labels, next }) => labels[next - 1]);

    // The last pick must make all the merges that are missing, and no label gains more than it did here.
    const leastGain = picksLeft === 2 ? partition.missing : 1;
    let end = node.next;
    while (end < node.gains.length && node.gains[end] >= leastGain) end++;
    const rest = node.labels.slice(node.next, end);
    if (graph.join(rest, partition).missing === 0) path.push({ partition, ...rank(graph, rest, partition), next: 0 });
  }
  return "impossible";
}

/** A cover no larger, whose longest leap is as short as can be found, then its next longest, and so on. */
function shorten(graph: LeapGraph, cover: number[]): number[] {
  const { budget } = graph;
  const stepLimit = budget.spent + SHORTENING_SHARE * budget.steps;
  const settled: number[] = [];
  let open = cover.toSorted((a, b) => a - b);
  while (open.length > 0 && budget.spent <= stepLimit) {
    const base = graph.join(settled);
    if (base.missing === 0) return settled;
    // Bisection on the longest label allowed: `low` and below will not do, and `open` is the best so far.
    for (let low = -1; low + 1 < open[open.length - 1] && budget.spent <= stepLimit;) {
      const longest = (low + open[open.length - 1]) >> 1;
      const allowed = Array.from({ length: longest + 1 }, (_, label) => label);
      const connects = graph.join(allowed, base).missing === 0;
      const found = connects && searchCover(graph, base, rank(graph, allowed, base), open.length, stepLimit);
      if (Array.isArray(found)) open = found.sort((a, b) => a - b);
      else low = longest;
    }
    settled.push(...open.splice(-1));
  }
  return [...open, ...settled];
}
