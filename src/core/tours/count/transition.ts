// Says what a frontier is, and how deciding one vertex changes it.
import { countBits, lowestBit } from "../../bits.js";
import type { FrontierTable } from "../../frontier-table.js";
import type { Level } from "./levels.js";

/** In a choice of edges, these stand for the far end of the vertex's own path, and for no edge at all. */
const [OWN_PATH, NO_EDGE] = [-1, -2];
/** A choice is three numbers: the two slots that it links, and 1 if it finishes every vertex. */
const CHOICE_SIZE = 3;
/** The choices are cached for up to 2 to this power patterns. */
const CACHE_BITS = 12;

/**
 * Packs a frontier into a key, with a few bits for the mate of each slot. The end of a path has the slot of its other end
 * as its mate. An untouched vertex, or a free slot, is its own mate. A finished vertex, which has both its edges, has `noMate`.
 *
 * Which slots are untouched, and which are finished, is the frontier's pattern. It is read a word at a time, as flags.
 * A key has at least two words, and most have no more. The inner loops take those two by name, which is much the quicker.
 */
export class KeyLayout {
  readonly noMate: number;
  /** In this key every slot is its own mate. */
  readonly start: Int32Array;
  readonly wordOf: Int32Array;
  readonly shiftOf: Int32Array;
  /** These have the top bit of every field, and the other bits. */
  private readonly top: number;
  private readonly rest: number;
  private readonly bits: number;

  constructor(readonly slotCount: number) {
    this.bits = slotCount < 16 ? 4 : 5;
    const perWord = Math.floor(32 / this.bits);
    this.noMate = (1 << this.bits) - 1;
    this.wordOf = Int32Array.from({ length: slotCount }, (_, slot) => slot / perWord);
    this.shiftOf = Int32Array.from({ length: slotCount }, (_, slot) => (slot % perWord) * this.bits);
    [this.top, this.rest] = this.bits === 4 ? [0x88888888 | 0, 0x77777777] : [0x21084210, 0x1ef7bdef];
    this.start = new Int32Array(Math.max(2, Math.ceil(slotCount / perWord)));
    for (let slot = 0; slot < slotCount; slot++) this.start[this.wordOf[slot]] |= slot << this.shiftOf[slot];
  }

  /** Gives the flags of a set of slots. Each is its field's top bit, moved down by the index of its word. */
  flagsOf(slots: number): number {
    let flags = 0;
    for (let slot = 0; slot < this.slotCount; slot++)
      flags |= ((slots >> slot) & 1) << (this.shiftOf[slot] + this.bits - 1 - this.wordOf[slot]);
    return flags;
  }

  slotsOf(flags: number): number {
    let slots = 0;
    for (let slot = 0; slot < this.slotCount; slot++)
      slots |= ((flags >>> (this.shiftOf[slot] + this.bits - 1 - this.wordOf[slot])) & 1) << slot;
    return slots;
  }

  /** Gives the flags of the fields of one word that are zero. A sum carries into a field's top bit unless the rest is zero. */
  zeroFlags(value: number, word: number): number {
    return ((~(((value & this.rest) + this.rest) | 0 | value) & this.top) >>> word) | 0;
  }

  /** Hashes a key's pattern at the slots that have these flags. */
  hashPattern(keys: Int32Array, at: number, flags: number): number {
    const { start } = this;
    let untouched = this.zeroFlags(keys[at] ^ start[0], 0) | this.zeroFlags(keys[at + 1] ^ start[1], 1);
    let finished = this.zeroFlags(~keys[at], 0) | this.zeroFlags(~keys[at + 1], 1);
    for (let word = 2; word < start.length; word++) {
      untouched |= this.zeroFlags(keys[at + word] ^ start[word], word);
      finished |= this.zeroFlags(~keys[at + word], word);
    }
    return hashOf(untouched & flags, finished & flags);
  }
}

/** Takes frontiers across a level. Which edges the vertex can take depends only on the pattern near it, so that is cached. */
export class Transition {
  private level!: Level;
  private watchedFlags = 0;
  /** The frontier that is being extended, without the vertex that is being decided. */
  private readonly key: Int32Array;
  /** A line of the cache has a pattern's two sets of flags, and where its choices start and end. */
  private readonly cache = new Int32Array(4 << CACHE_BITS);
  private readonly choices = new Int32Array(1 << 18);
  private choiceEnd = 0;

  constructor(private readonly layout: KeyLayout) {
    this.key = layout.start.slice();
  }

  begin(level: Level): void {
    this.level = level;
    this.watchedFlags = this.layout.flagsOf(level.watched | (1 << level.slot));
    this.clearCache();
  }

  /**
   * Gives the vertex the edges that it lacks, in every way, for `count` entries that start at `from`. Each is a key and
   * then its count. It returns the number of successors.
   */
  extend(entries: Int32Array, from: number, count: number, entryWords: number, table: FrontierTable): number {
    const { layout, key, cache, choices, watchedFlags } = this;
    const { start, wordOf, shiftOf, noMate } = layout;
    const { slot } = this.level;
    const words = start.length;
    let successorCount = 0;
    for (let at = from, end = from + count * entryWords; at < end; at += entryWords) {
      const first = entries[at];
      const second = entries[at + 1];
      key[0] = first;
      key[1] = second;
      let untouched = layout.zeroFlags(first ^ start[0], 0) | layout.zeroFlags(second ^ start[1], 1);
      let finished = layout.zeroFlags(~first, 0) | layout.zeroFlags(~second, 1);
      for (let word = 2; word < words; word++) {
        const value = entries[at + word];
        key[word] = value;
        untouched |= layout.zeroFlags(value ^ start[word], word);
        finished |= layout.zeroFlags(~value, word);
      }
      untouched &= watchedFlags;
      finished &= watchedFlags;
      const line = 4 * (hashOf(untouched, finished) >>> (32 - CACHE_BITS));
      if (cache[line] !== untouched || cache[line + 1] !== finished || cache[line + 2] === 0)
        this.listChoices(line, untouched, finished);

      // If the vertex ends a path, the other end is made untouched, since extending that path is then the same as laying
      // a new one from there through the vertex.
      const mate = (key[wordOf[slot]] >>> shiftOf[slot]) & noMate;
      key[wordOf[slot]] ^= (mate ^ slot) << shiftOf[slot];
      if (mate !== noMate) key[wordOf[mate]] ^= (mate ^ slot) << shiftOf[mate];
      for (let choice = cache[line + 2], last = cache[line + 3]; choice < last; choice += CHOICE_SIZE) {
        const { keys } = table;
        const to = table.size * words;
        keys[to] = key[0];
        keys[to + 1] = key[1];
        for (let word = 2; word < words; word++) keys[to + word] = key[word];
        const b = choices[choice + 1];
        if (b !== NO_EDGE) {
          const a = choices[choice] === OWN_PATH ? mate : choices[choice];
          const endA = (key[wordOf[a]] >>> shiftOf[a]) & noMate;
          const endB = (key[wordOf[b]] >>> shiftOf[b]) & noMate;
          if (endA === b && choices[choice + 2] === 0) continue;
          keys[to + wordOf[a]] |= noMate << shiftOf[a];
          keys[to + wordOf[b]] |= noMate << shiftOf[b];
          if (endA !== b) {
            keys[to + wordOf[endA]] = (keys[to + wordOf[endA]] & ~(noMate << shiftOf[endA])) | (endB << shiftOf[endA]);
            keys[to + wordOf[endB]] = (keys[to + wordOf[endB]] & ~(noMate << shiftOf[endB])) | (endA << shiftOf[endB]);
          }
        }
        table.add(entries, at + words, 1);
        successorCount++;
      }
    }
    return successorCount;
  }

  /** Lists the choices that leave a pattern viable, in a line of the cache. */
  private listChoices(line: number, untouchedFlags: number, finishedFlags: number): void {
    const { layout, cache } = this;
    const { slot, neighbours, slotsToClose } = this.level;
    const [ownUntouched, ownFinished] = [untouchedFlags, finishedFlags].map((flags) => layout.slotsOf(flags));
    // The vertex's slot is free for a new neighbour.
    const [untouched, finished] = [ownUntouched | (1 << slot), ownFinished & ~(1 << slot)];
    const found: number[] = [];
    const tryEdges = (a: number, b: number): void => {
      const both = (a < 0 ? 0 : 1 << a) | (b < 0 ? 0 : 1 << b);
      const after = finished | (both & ~untouched);
      if (this.isViable(untouched & ~both, after)) found.push(a, b, Number(after === slotsToClose));
    };
    if (((ownFinished >> slot) & 1) === 1) tryEdges(NO_EDGE, NO_EDGE);
    else {
      for (let first = neighbours & ~finished; first !== 0; first &= first - 1) {
        if (((ownUntouched >> slot) & 1) === 0) tryEdges(OWN_PATH, lowestBit(first));
        else
          for (let rest = first & (first - 1); rest !== 0; rest &= rest - 1)
            tryEdges(lowestBit(first), lowestBit(rest));
      }
    }
    if (this.choiceEnd + found.length > this.choices.length) this.clearCache();
    this.choices.set(found, this.choiceEnd);
    cache.set([untouchedFlags, finishedFlags, this.choiceEnd, this.choiceEnd + found.length], line);
    this.choiceEnd += found.length;
  }

  /** Choices start at 1, so that 0 marks an empty line. */
  private clearCache(): void {
    this.cache.fill(0);
    this.choiceEnd = 1;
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
}

/** The top bits of this hash are the best. */
function hashOf(untouched: number, finished: number): number {
  const mixed = Math.imul(untouched, 0x9e3779b1) ^ Math.imul(finished, 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35);
}
