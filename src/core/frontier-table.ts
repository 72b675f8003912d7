// Merges the equal frontiers of a count of tours or of tilings, and adds up their counts exactly at any size.

/** A count is kept as limbs of this many bits, lowest first. Here they are added as doubles, and carried only when read. */
export const LIMB_BITS = 30;
const LIMB_BASE = 2 ** LIMB_BITS;

/**
 * A hash table with linear probing, from keys of `words` words to counts. Entries stay in the order of insertion.
 * A caller writes a key just after the last entry's, and then calls `add`.
 */
export class FrontierTable {
  size = 0;
  keys = new Int32Array(0);
  private sums = new Float64Array(0);
  /** A slot holds an entry's index plus one, or 0. At most half of the first `mask + 1` are full. */
  private slots = new Int32Array(0);
  private mask = 0;

  constructor(
    private readonly words: number,
    public limbs = 1,
  ) {
    this.rehash(16);
  }

  get bytes(): number {
    return (this.mask + 1) * (4 + 2 * this.words + 4 * this.limbs);
  }

  reset(expectedSize: number, limbs: number): void {
    this.size = 0;
    this.limbs = limbs;
    this.rehash(2 ** (33 - Math.clz32(expectedSize + 1)));
  }

  /** Adds the count that starts at `from` in `counts`, times `weight`, to that of the key which was just written. */
  add(counts: Int32Array, from: number, weight: number): void {
    const { words, keys, sums, slots, mask, limbs, size } = this;
    const at = size * words;
    let slot = hashOf(keys, at, words) & mask;
    for (let held = slots[slot]; held !== 0; held = slots[slot]) {
      const other = (held - 1) * words;
      let difference = 0;
      for (let word = 0; word < words; word++) difference |= keys[other + word] ^ keys[at + word];
      if (difference === 0) {
        for (let limb = 0, to = (held - 1) * limbs; limb < limbs; limb++)
          sums[to + limb] += weight * counts[from + limb];
        return;
      }
      slot = (slot + 1) & mask;
    }
    for (let limb = 0, to = size * limbs; limb < limbs; limb++) sums[to + limb] = weight * counts[from + limb];
    this.size = size + 1;
    slots[slot] = size + 1;
    if (2 * size + 2 > mask) this.rehash(2 * mask + 2);
  }

  /** Writes an entry's count as `length` limbs, from `at` in `counts`. It may need one more than the table has. */
  read(entry: number, counts: Int32Array, at: number, length: number): void {
    const { sums, limbs } = this;
    for (let limb = 0, carry = 0; limb < length; limb++) {
      const sum = limb < limbs ? sums[entry * limbs + limb] + carry : carry;
      carry = Math.floor(sum * (1 / LIMB_BASE));
      counts[at + limb] = sum - carry * LIMB_BASE;
    }
  }

  /** Gives every count one more limb. */
  addLimb(): void {
    const { sums, limbs, size } = this;
    this.limbs = limbs + 1;
    this.sums = new Float64Array((sums.length / limbs) * this.limbs);
    for (let at = 0; at < size * limbs; at++) this.sums[at + Math.floor(at / limbs)] = sums[at];
  }

  /** Adds up the counts of all the entries. */
  total(): bigint {
    const used = this.sums.subarray(0, this.size * this.limbs);
    return used.reduce((sum, limb, at) => sum + (BigInt(limb) << BigInt(LIMB_BITS * (at % this.limbs))), 0n);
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
  let hash = 0;
  for (let word = 0; word < words; word++) hash = Math.imul(hash ^ keys[at + word], 0x9e3779b1) ^ (hash >>> 15);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  return hash ^ (hash >>> 16);
}
