/**
 * The numbers that steer the search for covering leapers. They affect its time, and never its answer.
 * Work is counted in visits. A visit is a flood fill making all the moves from one 32-bit word of the board.
 */
export const tuning = {
  /** A board no wider or taller than this goes to small-board.ts, where a row must fit in one word. */
  smallSide: 32,
  /** A compact board is filled by row scan up to `mostWidth`. Scanning `wordsPerVisit` words costs one visit. */
  rowScan: { mostWidth: 4096, wordsPerVisit: 4 },
  /** A board is transposed if a sample of its squares suggests that at most this fraction of the words would remain. */
  transpose: { samples: 128, mostFraction: 0.7 },
  /** The first round of candidates ends at this squared length, and each later limit is `growth` times as great. */
  rounds: { firstLimit: 256, growth: 4 },
  /** The arithmetic rules divide each axis into buckets to find gaps, and sample squares to find a central one. */
  arithmetic: { buckets: 64, samples: 1024 },

  /** The number of words that are remembered for having held an isolated square. */
  mostIsolatedWords: 16,
  /** The number of words that are searched for an isolated square before any flood fill. */
  firstWords: 8,
  /** The flood fill's visits for each word of that search, depending on which of the two last rejected a leap. */
  visitsPerWord: { atFirst: 8, afterFloodFill: 16, afterIsolated: 1 / 8 },
  /** The search for a small region may cost this fraction of the last failed flood fill. */
  smallRegionFraction: 1 / 4,

  /** A gap is measured once failed flood fills have cost this much, and again each time that their cost has doubled. */
  gap: { visitsPerWord: 2, pairsPerVisit: 64 },

  /** A period is sought once failed flood fills have cost `fixed` visits, plus `perSquare` for each square. */
  visitsBeforePeriod: { fixed: 50_000, perSquare: 0.1 },
  /** A period must repeat `leastRepeats` times across, and match `leastFit` times as many samples as the best does. */
  period: { longest: 256, leastRepeats: 4, samples: 512, leastFit: 0.92 },
  quotient: {
    /** The number of distances sampled. With fewer, more leaps would go on to a flood fill. */
    samples: 64,
    /** The graph is searched only if it has at most this many vertices for each visit of the last failed flood fill. */
    verticesPerVisit: 1,
    /** It gets `patience` searches, and more for each rejection. After those, it runs only one in `patience`. */
    patience: 32,
    searchesPerRejection: 2,
    mostCached: 50_000,
    /** Numbers up to this can be multiplied by any move on a board that has a period, and summed, within 2⁵³. */
    largestExact: 2 ** 32,
  },
};

export type Tuning = typeof tuning;
