// Finds, counts or rules out the tilings of an outline by polyiamonds.
//
// A tiling is an exact cover (matrix.ts): the items are the outline's triangles, here called cells, and the pieces, and
// each placement of a piece is an option. After some quick proofs that there is no tiling (obstacles.ts), three methods
// take turns, in the order that schedule.ts gives:
// - Knuth's Algorithm X ("Dancing Links", 2000), on bit sets, is the general method (algorithm-x.ts). Its count can be
//   split into parts and among threads (parts.ts).
// - Frontier dynamic programming counts narrow outlines, and many copies of a few shapes (frontier-count.ts).
// - Randomized restarts find a first tiling where a complete search could never finish (restarts.ts).
// Laid pieces and trays only change the options (given.ts).
// The outline's symmetries shorten the search by symmetry breaking, and give the number of distinct tilings by
// Burnside's lemma (symmetry.ts). Every tiling is checked before it is returned (check.ts).
import type { Pair } from "../../../schemas/common.js";
import type { Tiling } from "../../../schemas/tiling.js";
import type { Budget, StopReason } from "../budget.js";
import { nameAndCheck } from "./check.js";
import { Given, listGaps } from "./given.js";
import { areaOf, findMisfit, findShortfall, type Obstacle } from "./obstacles.js";
import { Outline } from "./outline.js";
import { isOwnMirrorImage, type Kind, listFamilies } from "./pieces.js";
import { placePieces } from "./placements.js";
import { withoutPockets } from "./pockets.js";
import { type Goal, type Resources, Schedule } from "./schedule.js";

export { TILING_STEPS } from "./costs.js";

export interface TilingQuestion extends Goal {
  cells: readonly Pair[];
  kinds: readonly Kind[];
  /** These cells may stay empty. If there are any, every piece must be used. */
  optional?: readonly Pair[];
}

export interface TilingResult {
  /** This is null if the search stopped before a tiling was found or ruled out. */
  exists: boolean | null;
  obstacle?: Obstacle;
  tilings: Tiling[];
  /** The budget ran out with fewer than `limit` tilings listed, and there may be more. */
  isCutShort: boolean;
  count?: bigint;
  distinctCount?: bigint;
  /** Why a count that was asked for was not finished. */
  countStop?: StopReason;
}

export function findTilings(question: TilingQuestion, budget: Budget, resources: Resources = {}): TilingResult {
  const { cells, kinds, laid, optional, counting } = question;
  const outline = new Outline(cells);
  const given = new Given(cells, laid, optional);
  const pieces = listFamilies(kinds);
  const families = [...pieces, ...listGaps(given.isTray ? cells.length - areaOf(pieces) : 0)];
  const shortfall = findShortfall(outline, families, given);
  if (shortfall !== undefined) return noTiling(shortfall);
  const usesAll = areaOf(families) === cells.length;
  const placements = placePieces(outline, families, usesAll, budget, given);
  const misfit = findMisfit(placements, usesAll);
  if (misfit !== undefined) return noTiling(misfit);

  const matrix = withoutPockets(placements.matrix, budget);
  if (matrix.weights.length === 0) return noTiling({ code: "exhausted" });

  // A symmetry permutes the cells, and a reflection also swaps the items of a piece's two chiralities.
  const { mirrors, gapItem } = placements;
  const group = outline
    .listSymmetries()
    .filter((symmetry) => given.isKeptBy(symmetry) && (!symmetry.reflects || isOwnMirrorImage(families)))
    .map(({ images, reflects }) => mirrors.map((mirror, item) => images.at(item) ?? (reflects ? mirror : item)));
  const schedule = new Schedule(matrix, group, families, question, budget, resources);
  schedule.run();

  const { exists, lister } = schedule;
  if (exists === false) return noTiling({ code: "exhausted" });
  const tilings = lister.cellsOfTilings(cells, gapItem).map((tiling) => nameAndCheck(tiling, cells, pieces, optional));
  const results = counting ? [schedule.count, schedule.distinctCount] : [];
  const [count, distinctCount] = results.filter((result) => typeof result === "bigint");
  const countStop = results.find((result) => typeof result === "string");
  return { exists, tilings, isCutShort: !lister.isDone, count, distinctCount, countStop };
}

function noTiling(obstacle: Obstacle): TilingResult {
  return { exists: false, obstacle, tilings: [], isCutShort: false, count: 0n, distinctCount: 0n };
}
