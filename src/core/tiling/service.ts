// Finds, counts or rules out the tilings of an outline by polyiamonds or polyominoes.
//
// A tiling is an exact cover (matrix.ts): the items are the outline's cells and the pieces, and
// each placement of a piece is an option. After some quick proofs that there is no tiling (obstacles.ts), three methods
// take turns, in the order that schedule.ts gives:
// - Knuth's Algorithm X ("Dancing Links", 2000), on bit sets, is the general method (algorithm-x.ts). Its count can be
//   split into parts and among threads (parts.ts).
// - Frontier dynamic programming counts narrow outlines, and many copies of a few shapes (frontier-count.ts).
// - Randomized restarts find a first tiling where a complete search could never finish (restarts.ts).
// Laid pieces and trays only change the options (given.ts).
// The outline's symmetries shorten the search by symmetry breaking, and give the number of distinct tilings by
// Burnside's lemma (symmetry.ts). Every tiling is checked before it is returned (inventory.ts).
// A challenge lays the fewest pieces of a tiling that leave it the only one (challenge.ts).
// In test/tiling, schedule.test.js tests the schedule and its methods, and given.test.js laid pieces and trays.
import type { Pair, Solution } from "../../../schemas/common.js";
import type { ChallengeAnswer, TileAnswer, Tiling } from "../../../schemas/tiling.js";
import { Budget, type ProgressListener, type StopReason } from "../budget.js";
import type { Grid } from "../shapes/grid.js";
import { seededRandom, shuffled } from "../random.js";
import { ForcingSetFinder } from "./challenge.js";
import { TILING_STEPS } from "./costs.js";
import { digestQuestion } from "./digest.js";
import { Given, listGaps, NOT_LAID } from "./given.js";
import { nameAndCheck } from "./inventory.js";
import { itemsOf, type Matrix, reorder } from "./matrix.js";
import { findShortfall, type Obstacle } from "./obstacles.js";
import { Outline } from "./outline.js";
import type { Part } from "./parts.js";
import { areaOf, copiesOf, type Family, type PieceKind, listFamilies } from "./pieces.js";
import { placePieces } from "./placements.js";
import { withoutPockets } from "./pockets.js";
import { type CountResult, type Findings, type Goal, Schedule } from "./schedule.js";

export { TILING_STEPS };

export interface TilingQuestion extends Goal {
  grid: Grid;
  /** The cells are in reading order. */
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
  solution: Omit<Solution<TileAnswer>, "reason" | "triangleCount">;
  /** Why there is no tiling, if there is none. */
  obstacle?: Obstacle;
  /** The budget ran out with fewer than `limit` tilings listed, and there may be more. */
  isCutShort: boolean;
  /** Why a count that was asked for was not finished. */
  countStop?: StopReason;
}

type Found = Findings & Pick<TilingResult, "obstacle" | "isCutShort"> & { tilings: Tiling[] };

export function solveTiling(question: TilingQuestion, budget: Budget, roundSteps?: number): TilingResult {
  const { cells, kinds, laid, optional, offset, counting, part } = question;
  const given = new Given(cells, laid, optional);
  const { exists, obstacle, tilings, isCutShort, count, distinctCount } = findTilings(
    question,
    given,
    budget,
    roundSteps,
  );
  const digitsOf = (result?: CountResult): string | null => (typeof result === "bigint" ? String(result) : null);
  const solution = {
    exists,
    tilings: tilings.slice(offset),
    ...(counting && { tilingCount: digitsOf(count), distinctCount: part ? null : digitsOf(distinctCount) }),
    ...(part && { part: { ...part, question: digestQuestion(cells, given, kinds, part.count) } }),
  };
  const countStop = [count, distinctCount].find((result) => typeof result === "string");
  return { solution, obstacle, isCutShort, countStop };
}

/** This is a question as an exact cover problem. */
interface Problem {
  outline: Outline;
  /** The families are the pieces, and then a tray's gaps. */
  pieces: Family[];
  families: Family[];
  matrix: Matrix;
  mirrors: Uint16Array;
  gapItem?: number;
}

function poseProblem({ grid, cells, kinds }: TilingQuestion, given: Given, budget: Budget): Problem | Obstacle {
  const outline = new Outline(grid, cells);
  const pieces = listFamilies(kinds);
  const families = [...pieces, ...listGaps(grid, given.isTray ? cells.length - areaOf(pieces) : 0)];
  const shortfall = findShortfall(outline, families, given);
  if (shortfall !== undefined) return shortfall;
  const usesAll = areaOf(families) === cells.length;
  const { mirrors, misfits, canBeCovered, gapItem, ...placed } = placePieces(outline, families, usesAll, budget, given);
  if (usesAll && misfits.length > 0) return { code: "piece_does_not_fit", kind: misfits[0] };
  if (canBeCovered.includes(0)) return { code: "uncovered_cell", cell: canBeCovered.indexOf(0) };
  const matrix = withoutPockets(placed.matrix, budget);
  return matrix.weights.length === 0 ? { code: "exhausted" } : { outline, pieces, families, matrix, mirrors, gapItem };
}

function findTilings(question: TilingQuestion, given: Given, budget: Budget, roundSteps?: number): Found {
  const { cells, optional, counting, part } = question;
  const problem = poseProblem(question, given, budget);
  if ("code" in problem) return noTiling(problem);
  const { outline, pieces, families, matrix, mirrors, gapItem } = problem;

  // A symmetry permutes the cells, and a reflection also swaps the items of a piece's two chiralities.
  const allowsReflection = families.every((family) => copiesOf(family, 0) === copiesOf(family, 1));
  const group = outline
    .listSymmetries()
    .filter((symmetry) => given.isKeptBy(symmetry) && (!symmetry.reflects || allowsReflection))
    .map(({ images, reflects }) => mirrors.map((mirror, item) => images.at(item) ?? (reflects ? mirror : item)));
  const countBudget = new Budget(budget.steps, counting ? budget.report.bind(budget) : undefined, budget.resources);
  const schedule = new Schedule(matrix, group, families, question, budget, countBudget, roundSteps);
  const findings = part ? schedule.countPart(part) : counting ? schedule.count() : schedule.list();
  if (findings.exists === false) return noTiling({ code: "exhausted" });

  const { lister } = schedule;
  const tilings = lister.cellsOfTilings(cells, gapItem).map((tiling) => nameAndCheck(tiling, cells, pieces, optional));
  return { ...findings, tilings, isCutShort: !lister.isDone };
}

function noTiling(obstacle: Obstacle): Found {
  return { exists: false, obstacle, tilings: [], isCutShort: false, count: 0n, distinctCount: 0n };
}

export interface ChallengeResult {
  solution: Omit<Solution<ChallengeAnswer>, "reason">;
  obstacle?: Obstacle;
  /** The budget ran out before a tiling was found, or before its pieces were proved the fewest. */
  isCutShort: boolean;
}

/** Finding the tiling and choosing its pieces each have a budget of this many steps. */
export function setChallenge(
  question: TilingQuestion,
  { seed, atLeast, steps, onProgress }: { seed: number; atLeast: number; steps: number; onProgress?: ProgressListener },
): ChallengeResult {
  const { cells, laid, optional } = question;
  const [given, random] = [new Given(cells, laid, optional), seededRandom(seed)];
  const budget = new Budget(steps, onProgress);
  const none = { tiling: null, placed: null, minimal: false };
  const problem = poseProblem(question, given, budget);
  if ("code" in problem) return { solution: { exists: false, ...none }, obstacle: problem, isCutShort: false };

  // With no symmetry but the identity, any image of a tiling may be picked.
  const matrix = reorder(problem.matrix, shuffled(problem.matrix.weights.keys(), random));
  const identity = Uint16Array.from(matrix.capacities.keys());
  const goal = { limit: 1, laid, seed: random(2 ** 31) };
  const schedule = new Schedule(matrix, [identity], problem.families, goal, budget, new Budget(steps));
  // Restarts prefer tight fits, and so tend to the same few tilings. A plain search in the shuffled order has a turn first.
  schedule.lister.listBySearch(budget.until(TILING_STEPS / 20));
  const { exists } = schedule.list();
  const [options] = [...schedule.lister.found.values()] as (Int32Array | undefined)[];
  if (exists === false) return { solution: { exists, ...none }, obstacle: { code: "exhausted" }, isCutShort: false };
  if (options === undefined) return { solution: { exists: null, ...none }, isCutShort: true };

  const tiling = nameAndCheck(
    schedule.lister.cellsOfTilings(cells, problem.gapItem)[0],
    cells,
    problem.pieces,
    optional,
  );
  const isLoose = (option: number): boolean =>
    itemsOf(matrix, option).at(-1) !== problem.gapItem && given.laidOn[itemsOf(matrix, option)[0]] === NOT_LAID;
  const loose = shuffled(options.filter(isLoose), random);
  const rest = Array.from(options).filter((option) => !isLoose(option));
  const forcing = new ForcingSetFinder(matrix, loose, rest, new Budget(steps, onProgress)).find();
  const needless = loose.filter((option) => !forcing.laid.includes(option));
  const left = needless.slice(0, Math.max(0, tiling.length - atLeast));
  const leftCells = new Set(left.map((option) => String(cells[itemsOf(matrix, option)[0]])));
  const placed = tiling.filter((piece) => !piece.cells.some((cell) => leftCells.has(String(cell))));
  const minimal = forcing.minimal && left.length === needless.length;
  return { solution: { exists: true, tiling, placed, minimal }, isCutShort: !forcing.minimal };
}
