// The part of frontier dynamic programming that counts of tours and of tilings share: it merges equal frontiers, and adds
// their counts exactly at any size.

/** A count is kept as limbs in this base, lowest first. A limb times a weight of up to 30, plus a limb, is still exact. */
const LIMB_BITS = 48;
const LIMB_BASE = 2 ** LIMB_BITS;

/** A hash table with linear probing, from keys of `words` words to counts. Entries stay in the order of insertion. */
export class FrontierTable {
  size = 0;
  keys: Int32Array;
  private counts: Float64Array;
  /**
   * A slot is 0 if it is empty. Otherwise its low bits hold an entry's index plus one, and its high bits hold those of the
   * key's hash, so that a collision seldom has to read the key. At most three quarters of the slots are full.
   */
  private slots: Int32Array;

  /** The table grows as it needs to. `expectedSize` and `limbs` only save it some copying. */
  constructor(
    private readonly words: number,
    expectedSize = 8,
    public limbs = 1,
  ) {
    const capacity = 4 * expectedSize + 1;
    this.keys = new Int32Array(capacity * words);
    this.counts = new Float64Array(capacity * limbs);
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * expectedSize + 2)));
  }

  /** Makes a table in which one key has the count 1. */
  static startingWith(key: Int32Array): FrontierTable {
    const table = new FrontierTable(key.length);
    table.counts[table.entryOf(key)] = 1;
    return table;
  }

  /** This is the memory in use. The system gives none to the parts of an array that are never written. */
  get bytes(): number {
    return this.size * (4 * this.words + 8 * this.limbs) + this.slots.byteLength;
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

  /** Frees the slots, after which the table can only be read. */
  seal(): void {
    this.slots = new Int32Array(0);
  }

  /** Gives the rest of the memory back at the next garbage collection, even if the table is still referred to. */
  free(): void {
    this.keys = new Int32Array(0);
    this.counts = new Float64Array(0);
  }

  /** Finds a key's entry, or makes one with the count 0. */
  private entryOf(key: Int32Array): number {
    const { words, keys, slots } = this;
    const mask = slots.length - 1;
    const hash = hashOf(key, 0, words);
    let slot = hash & mask;
    for (let held = slots[slot]; held !== 0; held = slots[(slot = (slot + 1) & mask)]) {
      if (((held ^ hash) & ~mask) !== 0) continue;
      const entry = (held & mask) - 1;
      let word = 0;
      while (word < words && keys[entry * words + word] === key[word]) word++;
      if (word === words) return entry;
    }
    const entry = this.size++;
    slots[slot] = (hash & ~mask) | this.size;
    for (let word = 0; word < words; word++) keys[entry * words + word] = key[word];
    if (this.size * words === keys.length) this.addEntries();
    if (4 * this.size >= 3 * slots.length) this.addSlots();
    return entry;
  }

  private addEntries(): void {
    const { keys, counts } = this;
    (this.keys = new Int32Array(2 * keys.length)).set(keys);
    (this.counts = new Float64Array(2 * counts.length)).set(counts);
  }

  private addLimb(): void {
    const { counts, limbs } = this;
    this.counts = new Float64Array((counts.length / limbs) * ++this.limbs);
    for (let entry = 0; entry < this.size; entry++)
      for (let limb = 0; limb < limbs; limb++) this.counts[entry * this.limbs + limb] = counts[entry * limbs + limb];
  }

  private addSlots(): void {
    const slots = (this.slots = new Int32Array(2 * this.slots.length));
    const mask = slots.length - 1;
    for (let entry = 0; entry < this.size; entry++) {
      const hash = hashOf(this.keys, entry * this.words, this.words);
      let slot = hash & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = (hash & ~mask) | (entry + 1);
    }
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
