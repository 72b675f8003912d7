/**
 * What each kind of work costs, in steps of the budget. A step is about the time that it takes to look at one arc of the
 * graph, so a loop that only scans arcs spends one step on each, and needs no entry here.
 *
 * To check the costs, divide `process.cpuUsage()` by `budget.spent` on boards that keep different methods busy. Each should
 * take 10 to 20 ns a step, or a few times that on a graph too large for the processor's cache. Changing a cost moves the
 * points at which the methods take turns, so it can change which tour is found.
 */
export const COSTS = {
  // Building a 2-factor.
  greedyPerArc: 2,
  augmentPerPathVertex: 8,
  randomWalkPerMove: 8,
  // Merging its cycles.
  listCyclesPerVertex: 2,
  listCyclesPerCycle: 16,
  patchPerAttempt: 12,
  // The backtracking search.
  setUpPerArc: 4,
  propagatePerVertex: 2,
  branchPerVertex: 0.5,
  flowFilterPerArc: 3,
  // Counting by frontiers.
  order: { perPrefix: 30, copyPerVertex: 0.03 },
  frontier: {
    setUpPerVertex: 600,
    perLevel: 1500,
    perFrontier: 3,
    perSuccessor: 2.2,
    perWordOrLimb: 0.45,
  },
  // Varying a tour.
  backbitePerMove: 20,
  backbitePerSquare: 0.1,
  // Solving from clues.
  candidateSetUpPerWord: 1,
  candidatePerWord: 0.25,
  revisePerSquare: 3,
  choosePerSquare: 2,
  // Applying the rules of grades and hints.
  rulePerSquare: 1,
  rulePerNumberTried: 16,
  routePerTry: 2,
} as const;
