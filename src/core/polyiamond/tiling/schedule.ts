import type { Family } from "./pieces.js";
import type { Tiler } from "./tiler.js";

/** With at most this many pieces in a tiling, a complete search may well finish. */
const FEW_PIECES = 20;
/** An outline is narrow if its frontier never crosses more edges than this. */
const NARROW_WIDTH = 5;
/** With more pieces in a tiling than this for each kind, many partial tilings have the same frontier. */
const MANY_COPIES = 1.5;

/** Each turn may spend this fraction of what is left of the budget when it starts. */
const FRACTIONS = {
  listFewPieces: { restarts: 0.005, frontier: 0.7, search: 0.9 },
  listManyPieces: { restarts: 0.1, frontier: 0.1, search: 0.05 },
  count: { firstTiling: 0.5, whole: 0.85, part: 0.95, distinct: 0.8, listIfCounted: 0.7, listIfCountFailed: 0.05 },
  rest: 1,
};

/** Says which method runs when, and for how much. A turn that lists tilings is skipped once the list is complete. */
export function runSchedule(tiler: Tiler, families: readonly Family[], counting: boolean): void {
  const meanSize = families.reduce((sum, { size }) => sum + size, 0) / families.length;
  const pieceCount = tiler.matrix.cellCount / meanSize;
  const hasCopies = pieceCount > MANY_COPIES * families.flatMap(({ kinds }) => kinds).length;
  const isPart = tiler.goal.part !== undefined;
  // Each part of a frontier count costs nearly as much as the whole, so a narrow outline's parts use Algorithm X.
  const method = hasCopies || (!isPart && tiler.cellOrder.width <= NARROW_WIDTH) ? "frontier" : "algorithmX";

  if (isPart) {
    tiler.countTilings(method, FRACTIONS.count.part);
    tiler.listPart(method);
    return;
  }
  if (counting) {
    // A count of many pieces may well fail, and the answer should still say whether there is a tiling.
    if (pieceCount > FEW_PIECES) tiler.listByRestarts(FRACTIONS.count.firstTiling, true);
    tiler.countTilings(method, FRACTIONS.count.whole);
    tiler.countDistinct(method, FRACTIONS.count.distinct);
    tiler.listBySearch(tiler.count === undefined ? FRACTIONS.count.listIfCountFailed : FRACTIONS.count.listIfCounted);
  } else {
    const fractions = pieceCount > FEW_PIECES ? FRACTIONS.listManyPieces : FRACTIONS.listFewPieces;
    tiler.listByRestarts(fractions.restarts);
    if (method === "frontier") tiler.decideByFrontier(fractions.frontier);
    tiler.listBySearch(fractions.search);
  }
  tiler.listByRestarts(FRACTIONS.rest);
}
