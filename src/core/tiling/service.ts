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
// Burnside's lemma (symmetry.ts). Every tiling is checked before it is returned (inventory.ts).
// In test/tiling, schedule.test.js tests the schedule and its methods, and given.test.js laid pieces and trays.
import type { Pair, Solution } from "../../../schemas/common.js";
import type { TileAnswer, Tiling } from "../../../schemas/tiling.js";
import { Budget, type StopReason } from "../budget.js";
import { digestQuestion } from "./digest.js";
import { Given, listGaps } from "./given.js";
import { nameAndCheck } from "./inventory.js";
import { findShortfall, type Obstacle } from "./obstacles.js";
import { Outline } from "./outline.js";
import type { Part } from "./parts.js";
import { areaOf, copiesOf, type PieceKind, listFamilies } from "./pieces.js";
import { placePieces } from "./placements.js";
import { withoutPockets } from "./pockets.js";
import { type CountResult, type Findings, type Goal, type Resources, Schedule } from "./schedule.js";

export { TILING_STEPS } from "./costs.js";

export interface TilingQuestion extends Goal {
  cells: readonly Pair[];
  kinds: readonly PieceKind[];
  /** These cells may stay empty. If there are any, every piece must be used. */
  optional?: readonly Pair[];
  /** This many of the first tilings are left out of the answer. They count towards `limit`. */
  offset?: number;
  counting: boolean;
  /** Only a count has parts. */
  part?: Part;
}

export interface TilingResult {
  solution: Omit<Solution<TileAnswer>, "reason">;
  /** Why there is no tiling, if there is none. */
  obstacle?: Obstacle;
  /** The budget ran out with fewer than `limit` tilings listed, and there may be more. */
  isCutShort: boolean;
  /** Why a count that was asked for was not finished. */
  countStop?: StopReason;
}

type Found = Findings & Pick<TilingResult, "obstacle" | "isCutShort"> & { tilings: Tiling[] };

export function solveTiling(question: TilingQuestion, budget: Budget, resources: Resources = {}): TilingResult {
  const { cells, kinds, laid, optional, offset, counting, part } = question;
  const given = new Given(cells, laid, optional);
  const { exists, obstacle, tilings, isCutShort, count, distinctCount } = findTilings(
    question,
    given,
    budget,
    resources,
  );
  const digitsOf = (result?: CountResult): string | null => (typeof result === "bigint" ? String(result) : null);
  const solution = {
    exists,
    triangleCount: cells.length,
    tilings: tilings.slice(offset),
    ...(counting && { tilingCount: digitsOf(count), distinctCount: part ? null : digitsOf(distinctCount) }),
    ...(part && { part: { ...part, question: digestQuestion(cells, given, kinds, part.count) } }),
  };
  const countStop = [count, distinctCount].find((result) => typeof result === "string");
  return { solution, obstacle, isCutShort, countStop };
}

function findTilings(question: TilingQuestion, given: Given, budget: Budget, resources: Resources): Found {
  const { cells, kinds, optional, counting, part } = question;
  const outline = new Outline(cells);
  const pieces = listFamilies(kinds);
  const families = [...pieces, ...listGaps(given.isTray ? cells.length - areaOf(pieces) : 0)];
  const shortfall = findShortfall(outline, families, given);
  if (shortfall !== undefined) return noTiling(shortfall);
  const usesAll = areaOf(families) === cells.length;
  const { mirrors, misfits, canBeCovered, gapItem, ...placed } = placePieces(outline, families, usesAll, budget, given);
  if (usesAll && misfits.length > 0) return noTiling({ code: "piece_does_not_fit", kind: misfits[0] });
  if (canBeCovered.includes(0)) return noTiling({ code: "uncovered_triangle", cell: canBeCovered.indexOf(0) });
  const matrix = withoutPockets(placed.matrix, budget);
  if (matrix.weights.length === 0) return noTiling({ code: "exhausted" });

  // A symmetry permutes the cells, and a reflection also swaps the items of a piece's two chiralities.
  const allowsReflection = families.every((family) => copiesOf(family, 0) === copiesOf(family, 1));
  const group = outline
    .listSymmetries()
    .filter((symmetry) => given.isKeptBy(symmetry) && (!symmetry.reflects || allowsReflection))
    .map(({ images, reflects }) => mirrors.map((mirror, item) => images.at(item) ?? (reflects ? mirror : item)));
  const countBudget = new Budget(budget.steps, counting ? budget.report.bind(budget) : undefined);
  const schedule = new Schedule(matrix, group, families, question, budget, countBudget, resources);
  const findings = part ? schedule.countPart(part) : counting ? schedule.count() : schedule.list();
  if (findings.exists === false) return noTiling({ code: "exhausted" });

  const { lister } = schedule;
  const tilings = lister.cellsOfTilings(cells, gapItem).map((tiling) => nameAndCheck(tiling, cells, pieces, optional));
  return { ...findings, tilings, isCutShort: !lister.isDone };
}

function noTiling(obstacle: Obstacle): Found {
  return { exists: false, obstacle, tilings: [], isCutShort: false, count: 0n, distinctCount: 0n };
}
