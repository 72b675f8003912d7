// Merges the equal frontiers of one bucket, and adds up their counts. It is small enough to stay in the processor's cache.

/** A count is kept as limbs of this many bits, lowest first. Here they are added as doubles, and carried only at the end. */
export const LIMB_BITS = 30;

/** A hash table with linear probing. A caller writes a key just after the last entry's, and then calls `add`. */
export class MergeTable {
  size = 0;
  limbs = 0;
  keys = new Int32Array(0);
  sums = new Float64Array(0);
  /** A slot holds an entry's index plus one, or 0. At most half of the first `mask + 1` are full. */
  private slots = new Int32Array(0);
  private mask = 0;

  constructor(private readonly words: number) {}

  get bytes(): number {
    return (this.mask + 1) * (4 + 2 * this.words + 4 * this.limbs);
  }

  reset(expectedSize: number, limbs: number): void {
    this.size = 0;
    this.limbs = limbs;
    this.rehash(2 ** (33 - Math.clz32(expectedSize + 1)));
  }

  /** Adds the count that starts at `from` in `counts` to that of the key which was just written. */
  add(counts: Int32Array, from: number): void {
    const { words, keys, sums, slots, mask, limbs, size } = this;
    const at = size * words;
    let slot = hashOf(keys, at, words) & mask;
    for (let held = slots[slot]; held !== 0; held = slots[slot]) {
      const other = (held - 1) * words;
      let difference = (keys[other] ^ keys[at]) | (keys[other + 1] ^ keys[at + 1]);
      for (let word = 2; word < words; word++) difference |= keys[other + word] ^ keys[at + word];
      if (difference === 0) {
        for (let limb = 0, to = (held - 1) * limbs; limb < limbs; limb++) sums[to + limb] += counts[from + limb];
        return;
      }
      slot = (slot + 1) & mask;
    }
    for (let limb = 0, to = size * limbs; limb < limbs; limb++) sums[to + limb] = counts[from + limb];
    this.size = size + 1;
    slots[slot] = size + 1;
    if (2 * size + 2 > mask) this.rehash(2 * mask + 2);
  }

  private rehash(slotCount: number): void {
    const { words, limbs, size } = this;
    const room = slotCount / 2 + 1;
    if (this.slots.length < slotCount) this.slots = new Int32Array(slotCount);
    else this.slots.fill(0, 0, slotCount);
    if (this.keys.length < room * words) this.keys = copyInto(new Int32Array(room * words), this.keys);
    if (this.sums.length < room * limbs) this.sums = copyInto(new Float64Array(room * limbs), this.sums);
    this.mask = slotCount - 1;
    const { slots, keys, mask } = this;
    for (let entry = 0; entry < size; entry++) {
      let slot = hashOf(keys, entry * words, words) & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = entry + 1;
    }
  }
}

function copyInto<List extends Int32Array | Float64Array>(larger: List, list: List): List {
  larger.set(list);
  return larger;
}

function hashOf(keys: Int32Array, at: number, words: number): number {
  let hash = Math.imul(keys[at], 0x9e3779b1) ^ Math.imul(keys[at + 1], 0xc2b2ae35);
  for (let word = 2; word < words; word++) hash = Math.imul(hash ^ (hash >>> 15) ^ keys[at + word], 0x9e3779b1);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  return hash ^ (hash >>> 16);
}
