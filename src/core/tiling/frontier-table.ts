// Merges the equal frontiers of a count of tilings, and adds their counts exactly at any size.

/** A count is kept as limbs in this base, lowest first. A limb times a weight of up to 30, plus a limb, is still exact. */
const LIMB_BITS = 48;
const LIMB_BASE = 2 ** LIMB_BITS;

/** A hash table with linear probing, from keys of `words` words to counts. Entries stay in the order of insertion. */
export class FrontierTable {
  size = 0;
  limbs = 1;
  keys: Int32Array = new Int32Array(0);
  private counts: Float64Array = new Float64Array(0);
  /**
   * A slot is 0 if it is empty. Otherwise its low bits hold an entry's index plus one, and its high bits hold those of the
   * key's hash, so that a collision seldom has to read the key. At most three quarters of `slotCount` are full.
   */
  private slots: Int32Array = new Int32Array(0);
  private slotCount = 0;

  constructor(private readonly words: number) {
    this.rehash(16);
  }

  /** Gives a key the count 1. */
  startWith(key: Int32Array): this {
    const entry = this.entryOf(key);
    this.counts[entry * this.limbs] = 1;
    return this;
  }

  /** Adds up the counts of all the entries. */
  total(): bigint {
    const used = this.counts.subarray(0, this.size * this.limbs);
    return used.reduce((sum, limb, at) => sum + (BigInt(limb) << BigInt(LIMB_BITS * (at % this.limbs))), 0n);
  }

  /** Adds the count of an entry of `source`, times `weight`, to the count of `key`, and says whether that key is new. */
  add(key: Int32Array, source: FrontierTable, sourceEntry: number, weight: number): boolean {
    const { size } = this;
    const entry = this.entryOf(key);
    const sourceLimbs = source.limbs;
    for (let limb = 0, carry = 0; limb < sourceLimbs || carry > 0; limb++) {
      if (limb === this.limbs) this.addLimb();
      const at = entry * this.limbs + limb;
      const term = limb < sourceLimbs ? weight * source.counts[sourceEntry * sourceLimbs + limb] : 0;
      const sum = this.counts[at] + term + carry;
      carry = sum < LIMB_BASE ? 0 : Math.floor(sum / LIMB_BASE);
      this.counts[at] = sum - carry * LIMB_BASE;
    }
    return entry === size;
  }

  /** Finds a key's entry, or makes one with the count 0. */
  private entryOf(key: Int32Array): number {
    const { words, keys, slots } = this;
    const mask = this.slotCount - 1;
    const hash = hashOf(key, 0, words);
    let slot = hash & mask;
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const held = slots[slot];
      if (((held ^ hash) & ~mask) !== 0) continue;
      const entry = (held & mask) - 1;
      let word = 0;
      while (word < words && keys[entry * words + word] === key[word]) word++;
      if (word === words) return entry;
    }
    const entry = this.size++;
    slots[slot] = (hash & ~mask) | this.size;
    if (this.size * words > keys.length) this.keys = this.enlarge(keys, Int32Array, this.size * words);
    if (this.size * this.limbs > this.counts.length)
      this.counts = this.enlarge(this.counts, Float64Array, this.size * this.limbs);
    for (let word = 0; word < words; word++) this.keys[entry * words + word] = key[word];
    if (4 * this.size >= 3 * this.slotCount) this.rehash(2 * this.slotCount);
    return entry;
  }

  /** Gives every count one more limb. The counts move last first, so that none is overwritten before it has moved. */
  private addLimb(): void {
    const limbs = this.limbs++;
    this.counts = this.enlarge(this.counts, Float64Array, this.size * this.limbs);
    const { counts } = this;
    for (let entry = this.size - 1; entry >= 0; entry--) {
      counts[entry * this.limbs + limbs] = 0;
      for (let limb = limbs - 1; limb >= 0; limb--) counts[entry * this.limbs + limb] = counts[entry * limbs + limb];
    }
  }

  private rehash(slotCount: number): void {
    this.slots = this.enlarge(this.slots, Int32Array, slotCount).fill(0, 0, slotCount);
    this.slotCount = slotCount;
    const { slots } = this;
    const mask = slotCount - 1;
    for (let entry = 0; entry < this.size; entry++) {
      const hash = hashOf(this.keys, entry * this.words, this.words);
      let slot = hash & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = (hash & ~mask) | (entry + 1);
    }
  }

  /** Returns the array, or a copy of it if it is shorter than `length`. */
  private enlarge<List extends Int32Array | Float64Array>(
    array: List,
    Type: new (length: number) => List,
    length: number,
  ): List {
    if (array.length >= length) return array;
    const larger = new Type(Math.max(length, 2 * array.length));
    larger.set(array);
    return larger;
  }
}

function hashOf(keys: Int32Array, at: number, words: number): number {
  let hash = 0;
  for (let word = 0; word < words; word++) {
    hash = Math.imul(hash ^ keys[at + word], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash, 0x85ebca6b);
  return hash ^ (hash >>> 16);
}
