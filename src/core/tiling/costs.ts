// A step is about one operation on a 32-bit word in an inner loop, and takes some 4 ns. Work is counted in steps, never
// in time, so that a request has the same answer on any machine. The costs are estimates. To check one, run a request
// that spends its whole budget in that method: it should take about five seconds of CPU time at an effort of 1.

/** The budget at an effort of 1, and the length of one round of the schedule. */
export const TILING_STEPS = 1_200_000_000;

/** The steps that each unit of work costs. An entry is one item of one option, and a word belongs to a bit set. */
export const COSTS = {
  placements: { perTry: 8, perCell: 4 },
  symmetry: { breakingPerEntry: 4, perOrbit: 20, perOrbitEntry: 10, keyPerCellImage: 40 },
  searchSetUp: { perEntry: 1, perWord: 1 / 8, prefixPerWord: 1 },
  searchNode: { base: 30, perItem: 2, perWordCounted: 1, perOptionScored: 100, perEntryCompacted: 2 },
  searchPlacing: { perEntry: 6, perEntryAndWord: 1 / 2 },
  firstEmptyCellSetUp: { perItem: 1, perOrderAndCell: 1, perOrderAndEmptyCell: 4, perEntry: 3 },
  firstEmptyCellNode: { perGroup: 7, perUnindexedGroup: 40 },
  frontier: { setUpPerEntry: 8, perFrontier: 20, perOption: 1 / 2, perSuccessor: 90, perSuccessorWord: 6 },
  challenge: { perEntry: 8 },
  pockets: { perCell: 3 },
  restarts: { setUpPerEntry: 2 },
} as const;
