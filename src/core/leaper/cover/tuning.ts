/** The numbers that steer the covering search. They change its time, and never its answer. */
export const tuning = {
  /** A board that fits in a square of this side takes the path for small boards. A row must fit in a word. */
  smallSide: 32,
  /** A compact board up to this wide is swept by rows. On a wider one, a row costs too much when little of it changes. */
  widestSweep: 4096,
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
  /** A scout may cost this share of the last failed flood. */
  scoutShare: 1 / 4,

  /** A pattern is looked for once failed floods have made this many visits, and this many more for each square. */
  foldPrice: { fixed: 50_000, perSquare: 0.1 },
  /** A fold is asked only if it has at most this many places for each visit of the last failed flood. */
  placesPerVisit: 1,

  mostCuts: 8,
  /** A cut is made once failed floods have visited this many words, and this many more for each word of the board. */
  cutPrice: { fixed: 1024, perWord: 2 },
  /** The floods' worth of steps that a cut may spend without stopping a leap. */
  cutCredit: 2,
};

export type Tuning = typeof tuning;
