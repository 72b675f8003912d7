/** Returns a whole number that is at least 0 and less than `bound`. */
export type Random = (bound: number) => number;

/** A seed must give the same numbers on any machine and in every release, because people keep mountains' seeds. */
export function seededRandom(seed: number): Random {
  let state = seed | 0;
  return (bound) => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 1) % bound;
  };
}
