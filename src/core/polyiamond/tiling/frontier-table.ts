/** A count is a number while that is exact, which is quicker, and a bigint from 2^53 on. */
export type Count = number | bigint;

export function addCounts(a: Count, b: Count): Count {
  if (typeof a === "number" && typeof b === "number" && a + b <= Number.MAX_SAFE_INTEGER) return a + b;
  return BigInt(a) + BigInt(b);
}

export function multiplyCount(count: Count, weight: number): Count {
  if (weight === 1) return count;
  if (typeof count === "number" && count * weight <= Number.MAX_SAFE_INTEGER) return count * weight;
  return BigInt(count) * BigInt(weight);
}

/** A hash table with linear probing, from keys of `words` words to counts. Entries stay in the order of insertion. */
export class FrontierTable {
  keys: Int32Array;
  readonly counts: Count[] = [];
  /** Each slot holds an entry's index plus one, or 0 if it is empty. At most half are full. */
  private slots = new Int32Array(32);

  constructor(private readonly words: number) {
    this.keys = new Int32Array(16 * words);
  }

  /** Adds to a key's count, and says whether the key is new. */
  add(key: Int32Array, count: Count): boolean {
    const { words, counts } = this;
    if (2 * counts.length === this.slots.length) this.grow();
    const { keys, slots } = this;
    for (let slot = this.slotOf(key, 0); ; slot = (slot + 1) & (slots.length - 1)) {
      const entry = slots[slot] - 1;
      if (entry < 0) {
        for (let word = 0; word < words; word++) keys[counts.length * words + word] = key[word];
        slots[slot] = counts.push(count);
        return true;
      }
      let word = 0;
      while (word < words && keys[entry * words + word] === key[word]) word++;
      if (word < words) continue;
      counts[entry] = addCounts(counts[entry], count);
      return false;
    }
  }

  private slotOf(keys: Int32Array, at: number): number {
    let hash = 0;
    for (let word = 0; word < this.words; word++) {
      hash = Math.imul(hash ^ keys[at + word], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return Math.imul(hash, 0x85ebca6b) >>> (Math.clz32(this.slots.length) + 1);
  }

  private grow(): void {
    const keys = new Int32Array(2 * this.keys.length);
    keys.set(this.keys);
    this.keys = keys;
    const slots = (this.slots = new Int32Array(2 * this.slots.length));
    for (let entry = 0; entry < this.counts.length; entry++) {
      let slot = this.slotOf(keys, entry * this.words);
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = entry + 1;
    }
  }
}
