// A star map given as its triangles, [x, y] from 1.
import type { Pair } from "../../../schemas/common.js";
import { LARGEST_BODY } from "../../../schemas/settings.js";
import type { BitRows } from "../../core/bit-rows.js";
import { GridwalkError, overLimit } from "../../core/errors.js";
import { plural } from "../../notation/words.js";
import type { Warnings } from "../warnings.js";

export function packCells(cells: readonly Pair[], warnings: Warnings): BitRows {
  const across = compressCoordinates(Int32Array.from(cells, ([x]) => x));
  const down = compressCoordinates(Int32Array.from(cells, ([, y]) => y));
  const rowStarts = new Int32Array(down.values.length + 1);
  cells.forEach((_, i) => {
    rowStarts[down.places[i] + 1] = Math.max(rowStarts[down.places[i] + 1], (across.places[i] >> 5) + 1);
  });
  for (let y = 1; y < rowStarts.length; y++) {
    rowStarts[y] += rowStarts[y - 1];
    if (rowStarts[y] * 32 <= LARGEST_BODY) continue;
    const detail = `As a star map, without its empty rows and columns, these cells would hold over ${LARGEST_BODY} characters.`;
    throw new GridwalkError("too_large", overLimit("characters", LARGEST_BODY, detail));
  }

  const words = new Int32Array(rowStarts[rowStarts.length - 1]);
  let markCount = 0;
  across.places.forEach((x, i) => {
    const word = rowStarts[down.places[i]] + (x >> 5);
    if ((words[word] & (1 << (x & 31))) === 0) markCount++;
    words[word] |= 1 << (x & 31);
  });
  if (markCount < cells.length) {
    warnings.add(
      "duplicate_squares",
      `Each triangle counts once: ${plural(cells.length - markCount, "repeat")} left out.`,
    );
  }
  return { words, rowStarts, markCount, origin: { line: 1, column: 1 }, axes: [across.values, down.values] };
}

/**
 * Shortens each long empty stretch of an axis to two or three places. The parity is kept, so every triangle
 * points as it did, and a gap of two lines lets the outside through just as a wider one does.
 * Returns each coordinate's place, and each place's coordinate.
 */
function compressCoordinates(coordinates: Int32Array): { places: Int32Array; values: Int32Array } {
  const placeOf = new Map<number, number>();
  const values: number[] = [];
  let last = 0;
  for (const value of coordinates.toSorted()) {
    if (value === last) continue;
    const gap = value - last - 1;
    for (let blank = gap < 4 ? gap : 2 + (gap % 2); blank > 0; blank--) values.push(value - blank);
    placeOf.set(value, values.length);
    values.push(value);
    last = value;
  }
  return { places: coordinates.map((value) => placeOf.get(value) ?? 0), values: Int32Array.from(values) };
}
