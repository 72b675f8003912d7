// Says what a frontier is, and how deciding one vertex changes it.
import { countBits, lowestBit } from "../../bits.js";
import type { FrontierTable } from "../../graph/frontier-table.js";
import { COSTS } from "../costs.js";
import type { Level } from "./levels.js";

/** In a table larger than this, most lookups miss the processor's cache. */
const CACHE_BYTES = 8e6;

/**
 * Packs a frontier into a key, with a few bits for the mate of each slot. The end of a path has the slot of its other end
 * as its mate. An untouched vertex, or a free slot, is its own mate. A finished vertex, which has both its edges, has `noMate`.
 */
export class KeyLayout {
  readonly noMate: number;
  /** In this key every slot is its own mate. */
  readonly start: Int32Array;
  private readonly wordOf: Int32Array;
  private readonly shiftOf: Int32Array;

  constructor(readonly slotCount: number) {
    const bits = 32 - Math.clz32(slotCount);
    const perWord = Math.floor(32 / bits);
    this.noMate = (1 << bits) - 1;
    this.wordOf = Int32Array.from({ length: slotCount }, (_, slot) => slot / perWord);
    this.shiftOf = Int32Array.from({ length: slotCount }, (_, slot) => (slot % perWord) * bits);
    this.start = new Int32Array(Math.ceil(slotCount / perWord));
    for (let slot = 0; slot < slotCount; slot++) this.change(this.start, slot, 0, slot);
  }

  mateOf(key: Int32Array, slot: number): number {
    return (key[this.wordOf[slot]] >>> this.shiftOf[slot]) & this.noMate;
  }

  change(key: Int32Array, slot: number, from: number, to: number): void {
    key[this.wordOf[slot]] ^= (from ^ to) << this.shiftOf[slot];
  }
}

/** Takes the frontiers of `source` across one level, into `target`. */
export class Transition {
  /** These describe the frontier in hand, without the vertex that is being decided. The two numbers are sets of slots. */
  private readonly key: Int32Array;
  private readonly mates: Int32Array;
  private untouched = 0;
  private finished = 0;

  private readonly successor: Int32Array;
  private tryCount = 0;
  private successorCount = 0;

  constructor(
    private readonly layout: KeyLayout,
    private readonly level: Level,
    private readonly source: FrontierTable,
    private readonly target: FrontierTable,
  ) {
    this.key = layout.start.slice();
    this.successor = layout.start.slice();
    this.mates = new Int32Array(layout.slotCount);
  }

  /** Gives the vertex the edges that it lacks, in every way, for these entries of `source`. It returns the steps taken. */
  extend(begin: number, end: number): number {
    const { slot, neighbours } = this.level;
    this.tryCount = 0;
    this.successorCount = 0;
    for (let entry = begin; entry < end; entry++) {
      const mate = this.load(entry);
      const options = neighbours & ~this.finished;
      if (mate === this.layout.noMate) {
        if (this.isViable(this.untouched, this.finished)) this.add(this.key, entry);
      } else if (mate !== slot) {
        for (let rest = options; rest !== 0; rest &= rest - 1) this.link(entry, mate, lowestBit(rest));
      } else {
        for (let first = options; first !== 0; first &= first - 1)
          for (let rest = first & (first - 1); rest !== 0; rest &= rest - 1)
            this.link(entry, lowestBit(first), lowestBit(rest));
      }
    }
    const { perFrontier, perTry, perSuccessor, perWordOrLimb, perCacheMiss } = COSTS.frontier;
    const perLookup = perSuccessor + (this.target.bytes > CACHE_BYTES ? perCacheMiss : 0);
    const perAddition = perLookup + perWordOrLimb * (this.key.length + this.source.limbs);
    return perFrontier * (end - begin) + perTry * this.tryCount + perAddition * this.successorCount;
  }

  /**
   * Takes a frontier in hand, and returns the vertex's mate. If the vertex ends a path, the other end is made untouched,
   * since extending that path is then the same as laying a new one from there through the vertex.
   */
  private load(entry: number): number {
    const { layout, key, mates } = this;
    const { slot, watched } = this.level;
    const { keys } = this.source;
    for (let word = 0; word < key.length; word++) key[word] = keys[entry * key.length + word];
    const mate = layout.mateOf(key, slot);
    const endsPath = mate !== slot && mate !== layout.noMate;
    layout.change(key, slot, mate, slot);
    if (endsPath) layout.change(key, mate, slot, mate);
    let untouched = 0;
    let finished = 0;
    for (let rest = endsPath ? watched | (1 << mate) : watched; rest !== 0; rest &= rest - 1) {
      const other = lowestBit(rest);
      const otherMate = layout.mateOf(key, other);
      mates[other] = otherMate;
      untouched |= Number(otherMate === other) << other;
      finished |= Number(otherMate === layout.noMate) << other;
    }
    this.untouched = untouched;
    this.finished = finished;
    return mate;
  }

  /** Joins two slots through the vertex. If they are mates, or one and the same, that closes a cycle. */
  private link(entry: number, a: number, b: number): void {
    const { layout, key, successor, untouched } = this;
    const endA = this.mates[a];
    const endB = this.mates[b];
    const both = (1 << a) | (1 << b);
    const closes = endA === b;
    const finished = this.finished | (closes ? both : both & ~untouched);
    this.tryCount++;
    if (closes ? finished !== this.level.slotsToClose : !this.isViable(untouched & ~both, finished)) return;
    for (let word = 0; word < key.length; word++) successor[word] = key[word];
    if (endA !== a || closes) layout.change(successor, a, endA, layout.noMate);
    if (endB !== b) layout.change(successor, b, endB, layout.noMate);
    if (!closes) {
      layout.change(successor, endA, a, endB);
      layout.change(successor, endB, b, endA);
    }
    this.add(successor, entry);
  }

  /**
   * A frontier is dead if a vertex has fewer edges left than it lacks. One that has no edge to spare must use them all,
   * so the frontier is also dead if such vertices force more edges on a neighbour than that lacks.
   */
  private isViable(untouched: number, finished: number): boolean {
    const { atRisk } = this.level;
    let forcedOnce = 0;
    let forcedTwice = 0;
    for (let i = 0; i < atRisk.length; i += 3) {
      const own = atRisk[i];
      if ((own & finished) !== 0) continue;
      const open = atRisk[i + 1] & ~finished;
      const spare = countBits(open) + atRisk[i + 2] - ((own & ~untouched) === 0 ? 2 : 1);
      if (spare > 0) continue;
      if (spare < 0 || (open & (forcedTwice | (forcedOnce & ~untouched))) !== 0) return false;
      forcedTwice |= forcedOnce & open;
      forcedOnce |= open;
    }
    return true;
  }

  private add(key: Int32Array, entry: number): void {
    this.target.add(key, this.source, entry, 1);
    this.successorCount++;
  }
}
