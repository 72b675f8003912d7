// Finds the pieces and holes of a star map, by run-based connected-component labelling with union-find.
//
// A run is a maximal stretch of stars, or of blanks, in one row. Triangles side by side share an edge, so a run is
// connected. Two runs of the same kind in neighbouring rows are joined if the lower one has a down-pointing triangle
// under the upper one. The resulting sets of stars are the pieces, and the sets of blanks, apart from the one around
// the map, are the holes.
//
// The runs are never listed. The map is a bitmap, so the joins in 32 columns are found by a few bitwise operations. A
// run's number is the count of changes between star and blank that come before it, which is a population count.
import type { Pair, Position } from "../../../schemas/common.js";
import { type BitRows, cellAt, positionOf } from "../bit-rows.js";
import { countBits, lowestBit } from "../bits.js";
import { checkCellCount } from "../errors.js";
import { findRoot } from "../graph/union-find.js";

/** The root of the blanks around the map. */
const OUTSIDE = 0;

/** Runs are numbered in reading order, so stars have the odd numbers, and a region's root is its first run. */
export interface RunForest {
  parents: Int32Array;
  /** For each row, the number of the run of blanks before its first star. See also `onlyExtendsRunsAbove`. */
  firstRuns: Int32Array;
  /** The number of edges that have a star on both sides. */
  sharedEdgeCount: number;
}

export function findRegions(map: BitRows): RunForest {
  const { words, rowStarts } = map;
  const rowCount = rowStarts.length - 1;
  const firstRuns = new Int32Array(rowCount);
  const extendsAbove = new Uint8Array(rowCount);
  let lastRun = OUTSIDE;
  // A run of k stars has k − 1 inner edges.
  let sharedEdgeCount = map.markCount;
  for (let y = 0, changeCount = 0; y < rowCount; y++) {
    if (y > 0 && onlyExtendsRunsAbove(map, y)) {
      extendsAbove[y] = 1;
    } else {
      changeCount = countChanges(words, rowStarts[y], rowStarts[y + 1]);
      lastRun += changeCount;
    }
    firstRuns[y] = lastRun - changeCount;
    sharedEdgeCount += countEdgesAbove(map, y) - (changeCount >> 1);
  }

  const parents = new Int32Array(lastRun + 1);
  for (let run = 1; run < lastRun; run++) parents[run] = run;
  // The blanks at the end of one row and at the start of the next are one run, which is outside the map.
  for (let y = 0; y < rowCount; y++) parents[firstRuns[y]] = OUTSIDE;
  for (let y = 0; y <= rowCount; y++) {
    if (y < rowCount && extendsAbove[y] === 1) continue;
    linkRows(map, y, y === 0 ? OUTSIDE : firstRuns[y - 1], y === rowCount ? OUTSIDE : firstRuns[y], parents);
  }
  return { parents, firstRuns, sharedEdgeCount };
}

/** The triangles of each piece and of each hole, in reading order. The top-left triangle of the map is [1,1]. */
export type RegionCells = Record<"pieces" | "holes", Pair[][]>;

export function listCells(map: BitRows, { parents, firstRuns }: RunForest, maxCells: number): RegionCells {
  const cellsByRoot = new Map<number, Pair[]>();
  let cellCount = 0;
  for (let y = 0; y < firstRuns.length; y++) {
    if (map.rowStarts[y] === map.rowStarts[y + 1]) continue;
    let [run, start] = [firstRuns[y], 0];
    for (const end of listChanges(map, y)) {
      const root = findRoot(parents, run);
      if (root !== OUTSIDE) {
        cellCount += end - start;
        checkCellCount(cellCount, maxCells);
        const cells = cellsByRoot.get(root) ?? [];
        cellsByRoot.set(root, cells);
        for (let x = start; x < end; x++) cells.push(cellAt(map, x, y));
      }
      run++;
      start = end;
    }
  }
  const regions: RegionCells = { pieces: [], holes: [] };
  for (const [root, cells] of cellsByRoot) regions[root % 2 === 1 ? "pieces" : "holes"].push(cells);
  return regions;
}

/** Yields each column of row y whose bit differs from the one before it, which is where a new run starts. */
function* listChanges({ words, rowStarts }: BitRows, y: number): Generator<number> {
  const length = rowStarts[y + 1] - rowStarts[y];
  for (let i = 0, carry = 0; i <= length; i++) {
    const word = i < length ? words[rowStarts[y] + i] : 0;
    for (let changes = word ^ ((word << 1) | carry); changes !== 0; changes &= changes - 1)
      yield 32 * i + lowestBit(changes);
    carry = word >>> 31;
  }
}

/** Returns the position in the text of the first triangle of a run. */
export function positionOfRun(map: BitRows, { firstRuns }: RunForest, run: number): Position {
  const firstRun = firstRuns[firstRuns.findLastIndex((first) => first < run)];
  // Empty rows just before the run's own row have the same first run, so the search may pass through them.
  for (let y = firstRuns.indexOf(firstRun); ; y++) {
    let number = firstRun;
    for (const x of listChanges(map, y)) {
      number++;
      if (number === run) return positionOf(map, x, y);
    }
  }
}

function countChanges(words: Int32Array, first: number, end: number): number {
  let count = 0;
  let carry = 0;
  for (let index = first; index < end; index++) {
    count += countBits(words[index] ^ ((words[index] << 1) | carry));
    carry = words[index] >>> 31;
  }
  return count + carry;
}

function pointingDown(y: number): number {
  return y % 2 === 1 ? 0x55555555 : ~0x55555555;
}

/** Joins the runs of row y to those above. The rows beyond the top and the bottom are empty. */
function linkRows(
  { words, rowStarts }: BitRows,
  y: number,
  firstUpper: number,
  firstLower: number,
  parents: Int32Array,
): void {
  const start = rowStarts[y];
  const upperLength = y === 0 ? 0 : start - rowStarts[y - 1];
  const lowerLength = y + 1 === rowStarts.length ? 0 : rowStarts[y + 1] - start;
  const down = pointingDown(y);
  let upperRun = firstUpper;
  let lowerRun = firstLower;
  for (let i = 0, upperCarry = 0, lowerCarry = 0; i < upperLength || i < lowerLength; i++) {
    const upper = i < upperLength ? words[start - upperLength + i] : 0;
    const lower = i < lowerLength ? words[start + i] : 0;
    const upperChanges = upper ^ ((upper << 1) | upperCarry);
    const lowerChanges = lower ^ ((lower << 1) | lowerCarry);
    const changes = upperChanges | lowerChanges;
    // If neither row has changed since the last down-pointing triangle, the same two runs are already joined.
    const mayBeNew = changes | (changes << 1) | 3;
    for (let links = ~(upper ^ lower) & down & mayBeNew; links !== 0; links &= links - 1) {
      const upToLink = links ^ (links - 1);
      const one = findRoot(parents, upperRun + countBits(upperChanges & upToLink));
      // A lower run's links come one after another, so its parent is still a root.
      const run = lowerRun + countBits(lowerChanges & upToLink);
      const other = parents[run];
      // The lesser root becomes the parent of the greater. Arithmetic avoids a branch that is often mispredicted.
      const excess = (one - other) & ((other - one) >> 31);
      parents[other + excess] = one - excess;
      parents[run] = one - excess;
    }
    upperRun += countBits(upperChanges);
    lowerRun += countBits(lowerChanges);
    upperCarry = upper >>> 31;
    lowerCarry = lower >>> 31;
  }
}

/**
 * A fast path: if a row equals the one above and has no run of a single triangle, each of its runs is joined to the one
 * above it and to no other. So the row can reuse the run numbers of the row above.
 */
function onlyExtendsRunsAbove({ words, rowStarts }: BitRows, y: number): boolean {
  const length = rowStarts[y + 1] - rowStarts[y];
  if (length !== rowStarts[y] - rowStarts[y - 1]) return false;
  for (let i = 0, index = rowStarts[y]; i < length; i++, index++) {
    const word = words[index];
    const toTheLeft = (word << 1) | (i > 0 ? words[index - 1] >>> 31 : 0);
    const toTheRight = (word >>> 1) | (i + 1 < length ? words[index + 1] << 31 : 0);
    if (word !== words[index - length] || ((word ^ toTheLeft) & (word ^ toTheRight)) !== 0) return false;
  }
  return true;
}

/** Counts the down-pointing stars of row y that have a star above them. */
function countEdgesAbove({ words, rowStarts }: BitRows, y: number): number {
  if (y === 0) return 0;
  const down = pointingDown(y);
  const upper = rowStarts[y - 1];
  const lower = rowStarts[y];
  const length = Math.min(lower - upper, rowStarts[y + 1] - lower);
  let edges = 0;
  for (let i = 0; i < length; i++) edges += countBits(words[upper + i] & words[lower + i] & down);
  return edges;
}
