import type { Budget } from "../../budget.js";
import { colourGraph } from "../search/obstacles.js";
import { NONE, type TwoFactor } from "./two-factor.js";

const UNREACHABLE = 0x3fffffff;
/** A global relabelling is due after the number of pushes reaches the number of vertices divided by this. */
const VERTICES_PER_PUSH = 8;

/**
 * Completes a 2-factor of a bipartite graph by Goldberg and Tarjan's push-relabel method. For a long leap on a large board,
 * the greedy start leaves many deficient vertices far apart, and a search from each would cross the board. Here they share
 * one set of distance labels. In a push, a deficient vertex of colour 0 takes an edge to its neighbour with the lowest
 * label, which drops another mate if it has two. The method stops early if some deficient vertex has no augmenting path.
 */
export function pushRelabel(factor: TwoFactor, budget: Budget): void {
  const { mates, graph } = factor;
  const { size, starts, targets } = graph;
  const { colours } = colourGraph(graph);
  if (colours === undefined) return;
  /** The label of a vertex of colour 1 is a lower bound on the pushes that would follow if it were given an edge. */
  const labels = new Int32Array(size);
  const queue = new Int32Array(size);

  function relabelGlobally(): void {
    labels.fill(UNREACHABLE);
    let end = 0;
    const visit = (vertex: number, label: number): void => {
      if (vertex === NONE || labels[vertex] !== UNREACHABLE) return;
      labels[vertex] = label;
      queue[end++] = vertex;
    };
    for (let vertex = 0; vertex < size; vertex++)
      if (colours?.[vertex] === 1 && mates[2 * vertex + 1] === NONE) visit(vertex, 0);
    for (let head = 0; head < end; head++) {
      const vertex = queue[head];
      for (let arc = starts[vertex]; arc < starts[vertex + 1]; arc++) {
        const first = mates[2 * targets[arc]];
        const second = mates[2 * targets[arc] + 1];
        if (first === vertex || second === vertex) continue;
        visit(first, labels[vertex] + 1);
        visit(second, labels[vertex] + 1);
      }
    }
    budget.spend(targets.length);
  }

  /** Returns the neighbour with the lowest label, among those that are not mates of this vertex. */
  function nearest(vertex: number): number {
    let best = NONE;
    for (let arc = starts[vertex]; arc < starts[vertex + 1]; arc++) {
      const other = targets[arc];
      if (other === mates[2 * vertex] || other === mates[2 * vertex + 1]) continue;
      if (best === NONE || labels[other] < labels[best]) best = other;
    }
    budget.spend(starts[vertex + 1] - starts[vertex]);
    return best;
  }

  function distanceOf(vertex: number): number {
    const best = nearest(vertex);
    return best === NONE ? UNREACHABLE : labels[best];
  }

  let deficient: number[] = [];
  for (let slot = 0; slot < mates.length; slot++)
    if (mates[slot] === NONE && colours[slot >> 1] === 0) deficient.push(slot >> 1);
  for (let pushesLeft = 0; deficient.length > 0 && !budget.isSpent; pushesLeft -= deficient.length) {
    if (pushesLeft <= 0) {
      relabelGlobally();
      pushesLeft = size / VERTICES_PER_PUSH;
    }
    const next: number[] = [];
    for (const vertex of deficient) {
      const other = nearest(vertex);
      if (other === NONE || labels[other] >= UNREACHABLE) return;
      const [first, second] = [mates[2 * other], mates[2 * other + 1]];
      if (second === NONE) {
        factor.link(vertex, other);
        continue;
      }
      const [dropped, kept] = distanceOf(first) <= distanceOf(second) ? [first, second] : [second, first];
      factor.unlink(other, dropped);
      factor.link(vertex, other);
      labels[other] = Math.max(labels[other], 1 + Math.min(distanceOf(kept), distanceOf(vertex)));
      next.push(dropped);
    }
    deficient = next;
  }
}
