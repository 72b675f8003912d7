// An outline's text has * for a triangle, ? for one that may stay empty, and a digit for one of a pinned piece.
import type { Pair } from "../../schemas/common.js";
import { listBorders } from "../../src/notation/borders.js";
import { keyOf, writeRows } from "../grid/cells.js";
import { asText } from "../words.js";

export interface OutlineModel {
  cells: readonly Pair[];
  /** This has the sign of each triangle that is no star. */
  signs: ReadonlyMap<string, string>;
}

const isJson = (text: string): boolean => /^\s*[[{]/.test(text);
const signPattern = (text: string): RegExp => (isJson(text) ? /[*?]/g : /[*?1-9]/g);

/** Only the route that tiles reads ? and digits, so the others are sent stars. Titles and list numbers stay as they are. */
export function withStarsOnly(text: string): string {
  if (isJson(text)) return text.replaceAll("?", "*");
  return text.replace(
    /^( *(?:\d+[.)]|\(\d+\))(?= |$))?([ .*?1-9]*)$/gm,
    (_, number: string | undefined, row: string) => (number ?? "") + row.replace(/[?1-9]/g, "*"),
  );
}

/** A title comes before the map, so the last signs of the text are the triangles, in reading order. */
export function readSigns(text: string, triangles: readonly Pair[]): OutlineModel {
  const cells = triangles.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]);
  const signs = text.match(signPattern(text))?.slice(-cells.length) ?? [];
  return {
    cells,
    signs: new Map(signs.flatMap((sign, i) => (sign === "*" ? [] : [[keyOf(cells[i]), sign] as const]))),
  };
}

export function writeOutline({ cells, signs }: OutlineModel): string {
  return cells.length === 0 ? "" : asText(writeRows(cells, (cell) => signs.get(keyOf(cell)) ?? "*"));
}

export function withSign(
  { cells, signs }: OutlineModel,
  changed: readonly Pair[],
  sign: string | undefined,
): OutlineModel {
  const next = new Map(signs);
  for (const cell of changed) {
    if (sign === undefined) next.delete(keyOf(cell));
    else next.set(keyOf(cell), sign);
  }
  return { cells, signs: next };
}

export function cellsWith({ cells, signs }: OutlineModel, sign: string): Pair[] {
  return cells.filter((cell) => signs.get(keyOf(cell)) === sign);
}

/** Groups the pinned triangles by digit. Pieces that share a digit do not touch, so their borders come out right. */
export function listPinned(model: OutlineModel): { cells: Pair[] }[] {
  return Array.from("123456789", (digit) => ({ cells: cellsWith(model, digit) }));
}

/** Picks a digit for a piece that none of its pinned neighbours has, and that is unused if one is. */
export function freeDigit(model: OutlineModel, piece: readonly Pair[]): string | undefined {
  const pinned = listPinned(model);
  const touched = new Set(
    [...listBorders([...pinned, { cells: piece }])].flatMap((border) =>
      border.piece === pinned.length ? [border.other] : [],
    ),
  );
  const index = [pinned.findIndex(({ cells }) => cells.length === 0), pinned.findIndex((_, i) => !touched.has(i))].find(
    (i) => i !== -1,
  );
  return index === undefined ? undefined : String(index + 1);
}

/** Finds the pinned piece that has this triangle. */
export function pinnedAt(model: OutlineModel, first: Pair): Pair[] {
  const same = cellsWith(model, model.signs.get(keyOf(first)) ?? "").map((cell) => ({ cells: [cell] }));
  const borders = [...listBorders(same)];
  const found = new Set([same.findIndex(({ cells }) => keyOf(cells[0]) === keyOf(first))]);
  for (const index of found)
    for (const { piece, other } of borders) if (piece === index && other !== undefined) found.add(other);
  return [...found].flatMap((index) => same[index].cells);
}

/** Returns the indent that every row has, if it is odd and so turns every triangle over. */
export function oddIndentOf(text: string): number | undefined {
  const indents = Array.from(
    isJson(text) ? [] : text.matchAll(/^( *)[.*?1-9][ .*?1-9]*$/gm),
    ([, spaces]) => spaces.length,
  );
  const least = indents.reduce((a, b) => Math.min(a, b), Infinity);
  return least % 2 === 1 ? least : undefined;
}
