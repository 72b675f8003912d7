// Works out from the order alone, for all frontiers at once, where each vertex's state is kept and what must be checked.
import { lowestBit } from "../../bits.js";
import { type Graph, neighboursOf } from "../../graph/graph.js";

/** A slot is the place of a vertex's state in a key. There are at most this many, so that a key has at most five words. */
const MAX_SLOTS = 30;
const NO_SLOT = -1;

/** This holds what is needed to decide one vertex. The sets of slots describe the frontier after that. */
export interface Level {
  /** The vertex gives up this slot, and a new neighbour may take it at once. */
  slot: number;
  /** These are the vertex's undecided neighbours. */
  neighbours: number;
  /** Once no vertex is beyond the frontier, the cycle may close, if that finishes all these slots. */
  slotsToClose?: number;
  /**
   * These undecided vertices may run short of edges: they are at or next to the neighbours, and fewer than two of their
   * own edges lead beyond the frontier. Each has three numbers: its slot as a set, which is empty if it has no slot yet,
   * the slots of its neighbours, and the number of its edges that lead beyond the frontier.
   */
  atRisk: Int32Array;
  /** These are all the slots that the fields above mention. The others need not be read. */
  watched: number;
}

/** A vertex takes the lowest free slot when it or a neighbour is first decided. The levels stop if the slots run out. */
export function* listLevels(graph: Graph, order: Int32Array): Generator<Level, undefined> {
  const slotOf = new Int32Array(graph.size).fill(NO_SLOT);
  const isDecided = new Uint8Array(graph.size);
  const neighbourSlots = new Int32Array(graph.size);
  const edgesBeyond = slotOf.map((_, vertex) => graph.starts[vertex + 1] - graph.starts[vertex]);
  const withFewEdgesBeyond = new Set<number>();
  let used = 0;
  let beyondCount = graph.size;
  const takeSlot = (vertex: number): boolean => {
    if (slotOf[vertex] !== NO_SLOT) return true;
    const slot = lowestBit(~used);
    slotOf[vertex] = slot;
    used |= 1 << slot;
    beyondCount--;
    for (const other of neighboursOf(graph, vertex)) {
      neighbourSlots[other] |= 1 << slot;
      if (--edgesBeyond[other] < 2 && isDecided[other] === 0) withFewEdgesBeyond.add(other);
    }
    return slot < MAX_SLOTS;
  };

  for (const vertex of order) {
    if (!takeSlot(vertex)) return;
    const slot = slotOf[vertex];
    const later = neighboursOf(graph, vertex).filter((other) => isDecided[other] === 0);
    isDecided[vertex] = 1;
    withFewEdgesBeyond.delete(vertex);
    used &= ~(1 << slot);
    for (const other of later) neighbourSlots[other] &= ~(1 << slot);
    if (!later.every(takeSlot)) return;

    const neighbours = neighbourSlots[vertex];
    const slotsToClose = beyondCount === 0 ? used : undefined;
    const atRisk: number[] = [];
    let watched = slotsToClose ?? neighbours;
    for (const other of withFewEdgesBeyond) {
      const own = slotOf[other] === NO_SLOT ? 0 : 1 << slotOf[other];
      if (((own | neighbourSlots[other]) & neighbours) === 0) continue;
      atRisk.push(own, neighbourSlots[other], edgesBeyond[other]);
      watched |= own | neighbourSlots[other];
    }
    yield { slot, neighbours, slotsToClose, atRisk: Int32Array.from(atRisk), watched };
  }
}
