/** The numbers that steer the covering search. They change its time, and never its answer. */
export const tuning = {
  /** A board that fits in a square of this side takes the path for small boards. A row must fit in a word. */
  smallSide: 32,
  /** Up to this many squares, one ring of candidates takes them all in. */
  oneRingSquares: 1024,
  /** The squared length at which the first ring ends. */
  firstRing: 256,

  /** Words that once held a stranded square, and are remembered. */
  mostWitnesses: 16,
  /** Words searched for a stranded square before any flood. */
  firstLook: 8,
  /** Words flooded for each word searched for a stranded square: at first, and after each has found a failure. */
  floodShare: { atFirst: 8, afterFlood: 16, afterStranding: 1 / 8 },

  mostCuts: 8,
  /** A cut is made once failed floods have visited this many words, and this many more for each word of the board. */
  cutPrice: { fixed: 1024, perWord: 2 },
  /** The floods' worth of steps that a cut may spend without stopping a leap. */
  cutCredit: 2,
};

export type Tuning = typeof tuning;
