// The pieces and holes of a star map, by one pass of union-find over its runs of stars and of blanks.
//
// Triangles side by side always share an edge, so a run is connected. Two runs of one kind in neighbouring rows are
// joined where the lower has a down-pointing triangle under the upper: always if they overlap by two columns, and by
// parity if they overlap by one. The sets of stars are then the pieces, and the sets of blanks other than the outside
// are the holes. Only two rows of runs are held at a time.
import type { BitRows } from "../../bit-rows.js";
import { countBits, lowestBit } from "../../bits.js";
import { findRoot } from "../../union-find.js";

/** The label of the blanks around the map. */
export const OUTSIDE = 0;

const UNLABELLED = -1;
const FAR_RIGHT = 0x3fffffff;

/** The pieces, the holes and the outside of a star map, as disjoint sets of labels. */
export interface Regions {
  /** Labels are given in reading order, so a region's root is the label of its first triangle. */
  parents: Int32Array;
  /** For each label, the bit offset of the triangle that it was made for. */
  firstBits: Uint32Array;
  /** Edges with a star on both sides. */
  sharedEdgeCount: number;
}

/** Told of each run that lies between a row's first and last star, in reading order. `end` is exclusive. */
export type RunVisitor = (y: number, start: number, end: number, label: number) => void;

/**
 * A row as runs that alternate, blanks first. The first and last runs are the blanks beyond the row's ends, which
 * belong to the outside, so stars have the odd places.
 */
class Runs {
  readonly ends: Int32Array;
  readonly labels: Int32Array;
  count = 1;

  constructor(longestRow: number) {
    this.ends = new Int32Array(longestRow + 2);
    this.labels = new Int32Array(longestRow + 2);
    this.ends[0] = FAR_RIGHT;
  }

  /** A run ends wherever a bit differs from the one before it. */
  read(words: Int32Array, first: number, end: number): void {
    const { ends } = this;
    let count = 0;
    let carry = 0;
    for (let index = first; index < end; index++) {
      const word = words[index];
      const left = (index - first) * 32;
      for (let changes = word ^ ((word << 1) | carry); changes !== 0; changes &= changes - 1) {
        ends[count++] = left + lowestBit(changes);
      }
      carry = word >>> 31;
    }
    if (carry === 1) ends[count++] = (end - first) * 32;
    ends[count++] = FAR_RIGHT;
    this.count = count;
  }
}

export function findRegions(map: BitRows, visit?: RunVisitor): Regions {
  const { words, rowStarts } = map;
  const rowCount = rowStarts.length - 1;
  let longest = 0;
  for (let y = 0; y < rowCount; y++) longest = Math.max(longest, rowStarts[y + 1] - rowStarts[y]);

  let parents: Int32Array = new Int32Array(16);
  let firstBits: Uint32Array = new Uint32Array(16);
  let labelCount = 1;
  let sharedEdgeCount = 0;
  let spare = new Runs(longest * 32);
  let row = new Runs(longest * 32);

  // The pass ends on an empty row, which opens the bottom row's blanks to the outside.
  for (let y = 0; y <= rowCount; y++) {
    if (y === 0 || y === rowCount || !onlyExtendsRunsAbove(map, y)) {
      const above = row;
      row = spare;
      spare = above;
      row.read(words, rowStarts[y], rowStarts[Math.min(y + 1, rowCount)]);
      if (labelCount + row.count > parents.length) {
        // Pages never written cost nothing, so growing by a large factor saves copies for free.
        const capacity = Math.min(16 * (labelCount + row.count), 2 * map.markCount + row.count + 1);
        parents = copyInto(new Int32Array(capacity), parents, labelCount);
        firstBits = copyInto(new Uint32Array(capacity), firstBits, labelCount);
      }
      labelCount = labelRow(row, above, y, rowStarts[y] * 32, labelCount, parents, firstBits);
    }
    if (y < rowCount) sharedEdgeCount += countEdgesAbove(map, y) - (row.count >> 1);
    if (visit !== undefined) {
      for (let run = 1; run + 1 < row.count; run++) visit(y, row.ends[run - 1], row.ends[run], row.labels[run]);
    }
  }
  // A run of k stars has k − 1 inner edges: the runs were subtracted above.
  return { parents: parents.subarray(0, labelCount), firstBits, sharedEdgeCount: sharedEdgeCount + map.markCount };
}

function copyInto<Values extends Int32Array | Uint32Array>(larger: Values, values: Values, count: number): Values {
  larger.set(values.subarray(0, count));
  return larger;
}

/** Gives each run the label of the runs above that it joins, or a new one. Returns the new count of labels. */
function labelRow(
  { ends, labels, count }: Runs,
  { ends: upperEnds, labels: upperLabels }: Runs,
  y: number,
  rowBit: number,
  firstNewLabel: number,
  parents: Int32Array,
  firstBits: Uint32Array,
): number {
  let nextLabel = firstNewLabel;
  let upper = 0;
  let x = -2;
  for (let run = 0; run < count; run++) {
    const start = x;
    const end = ends[run];
    let label = run === 0 || run === count - 1 ? OUTSIDE : UNLABELLED;
    while (x < end) {
      const upperEnd = upperEnds[upper];
      const stop = upperEnd < end ? upperEnd : end;
      const firstDown = x + (~(x + y) & 1);
      if (((upper ^ run) & 1) === 0 && firstDown < stop && upperLabels[upper] !== label) {
        const root = findRoot(parents, upperLabels[upper]);
        if (label === UNLABELLED) label = root;
        else if (root > label) parents[root] = label;
        else label = parents[label] = root;
      }
      if (upperEnd <= end) upper++;
      x = stop;
    }
    if (label === UNLABELLED) {
      label = nextLabel++;
      parents[label] = label;
      firstBits[label] = rowBit + start;
    }
    labels[run] = label;
  }
  return nextLabel;
}

/** A row that repeats the one above, with no run of a single triangle, joins each run to its twin and changes no label. */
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
  const pointingDown = y % 2 === 1 ? 0x55555555 : ~0x55555555;
  const upper = rowStarts[y - 1];
  const lower = rowStarts[y];
  const length = Math.min(lower - upper, rowStarts[y + 1] - lower);
  let edges = 0;
  for (let i = 0; i < length; i++) edges += countBits(words[upper + i] & words[lower + i] & pointingDown);
  return edges;
}
