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

/** Returns the items in a random order, by the Fisher-Yates shuffle. */
export function shuffled<Item>(items: Iterable<Item>, random: Random): Item[] {
  const order = Array.from(items);
  for (let last = order.length - 1; last > 0; last--) {
    const other = random(last + 1);
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}
