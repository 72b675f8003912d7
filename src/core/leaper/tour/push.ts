import type { Budget } from "../../budget.js";
import { type Factor, NONE } from "./factor.js";
import { splitSides } from "./obstacles.js";

const FAR = 0x3fffffff;
/** Labels are measured afresh after a push for each so many vertices. */
const VERTICES_PER_PUSH = 8;

/**
 * Fills a factor by push and relabel (Goldberg and Tarjan), where moves change side. On a large diamond or disc the
 * greedy choice leaves hundreds of gaps far from those that could fill them, and a search for each would cross the board.
 * Here every gap on one side moves a step at a time, down shared estimates of the distance to a gap on the other.
 * It stops at the first gap that can reach none.
 */
export function pushGaps(factor: Factor, budget: Budget): void {
  const { mates, graph } = factor;
  const { size, starts, targets } = graph;
  const { sideOf } = splitSides(graph);
  if (sideOf === undefined) return;
  /** For a vertex of side 1: at most the pushes that would follow if it were given an edge. */
  const labels = new Int32Array(size);
  const queue = new Int32Array(size);

  function measure(): void {
    labels.fill(FAR);
    let end = 0;
    for (let vertex = 0; vertex < size; vertex++)
      if (sideOf?.[vertex] === 1 && mates[2 * vertex + 1] === NONE) labels[(queue[end++] = vertex)] = 0;
    for (let head = 0; head < end; head++) {
      const vertex = queue[head];
      for (let edge = starts[vertex]; edge < starts[vertex + 1]; edge++) {
        const first = mates[2 * targets[edge]];
        const second = mates[2 * targets[edge] + 1];
        if (first === vertex || second === vertex) continue;
        if (first !== NONE && labels[first] === FAR) labels[(queue[end++] = first)] = labels[vertex] + 1;
        if (second !== NONE && labels[second] === FAR) labels[(queue[end++] = second)] = labels[vertex] + 1;
      }
    }
    budget.spend(targets.length);
  }

  /** Of the neighbours that a vertex is not joined to, the one with the least label. */
  function nearest(vertex: number): number {
    let best = NONE;
    for (let edge = starts[vertex]; edge < starts[vertex + 1]; edge++) {
      const other = targets[edge];
      if (
        other !== mates[2 * vertex] &&
        other !== mates[2 * vertex + 1] &&
        (best === NONE || labels[other] < labels[best])
      )
        best = other;
    }
    budget.spend(starts[vertex + 1] - starts[vertex]);
    return best;
  }

  function distanceOf(vertex: number): number {
    const best = nearest(vertex);
    return best === NONE ? FAR : labels[best];
  }

  let gaps: number[] = [];
  for (let slot = 0; slot < mates.length; slot++)
    if (mates[slot] === NONE && sideOf[slot >> 1] === 0) gaps.push(slot >> 1);
  for (let pushesLeft = 0; gaps.length > 0 && !budget.isSpent; pushesLeft -= gaps.length) {
    if (pushesLeft <= 0) {
      measure();
      pushesLeft = size / VERTICES_PER_PUSH;
    }
    const moved: number[] = [];
    for (const needy of gaps) {
      const other = nearest(needy);
      if (other === NONE || labels[other] >= FAR) return;
      const [first, second] = [mates[2 * other], mates[2 * other + 1]];
      if (second === NONE) {
        factor.link(needy, other);
        continue;
      }
      const [loser, kept] = distanceOf(first) <= distanceOf(second) ? [first, second] : [second, first];
      factor.unlink(other, loser);
      factor.link(needy, other);
      labels[other] = Math.max(labels[other], 1 + Math.min(distanceOf(kept), distanceOf(needy)));
      moved.push(loser);
    }
    gaps = moved;
  }
}
