// The pieces of a tiling: sets and shapes by name, and shapes of one's own.
import { closest } from "fastest-levenshtein";
import { badOption, type GridwalkError, type Remedy } from "../../core/errors.js";
import { type Grid, grids, rotationCountOf } from "../../core/shapes/grid.js";
import { namedShapes, solveCatalog } from "../../core/shapes/service.js";
import { cellsOfMap, listImages } from "../../core/shapes/shape.js";
import type { PieceKind } from "../../core/tiling/pieces.js";
import type { Part } from "../../core/tiling/parts.js";
import { type PieceSet, pieceSets } from "../../notation/piece-sets.js";
import { listed, quote } from "../../notation/words.js";

const MAX_PARTS = 10_000;

const shapes = Object.values(grids).flatMap((grid) =>
  Object.entries(namedShapes[grid.name]).map(([name, map]) => ({ name, grid, map })),
);

export const shapeNames = shapes.map(({ name }) => name);
export const setNames = pieceSets.map(({ name }) => name);

/** `isOfSet` marks a kind that was not named itself, and so can be left out. */
export type NamedKind = PieceKind & { isOfSet?: boolean };

function kindsOfSet(set: PieceSet, copies: number): NamedKind[] {
  const { size, kind } = set;
  const grid = grids[set.grid];
  const members = solveCatalog({ triangles: size, kind, holes: "any", offset: 0, limit: Infinity }, grid).shapes;
  return members.map(({ name, map }) => ({
    name,
    grid,
    cells: cellsOfMap(map),
    copies,
    flips: kind === "free",
    isOfSet: true,
  }));
}

/** One value of the `pieces` option, such as `hexiamonds`, `sphinx:4` or `diamond:any`. */
export function readNamedKinds(value: string): NamedKind[] {
  const refuse = (why: string, ...remedies: Remedy[]): GridwalkError =>
    badOption("pieces", `The pieces cannot be ${quote(value)}: ${why}.`, ...remedies);
  const [word, amount = "1", ...more] = value
    .toLowerCase()
    .split(":")
    .map((text) => text.trim());
  if (more.length > 0 || !/^(?:any|0|[1-9]\d{0,8})$/.test(amount))
    throw refuse("after a colon comes a number of copies, or any");
  const copies = amount === "any" ? Infinity : Number(amount);
  const isNamed = ({ name }: { name: string }): boolean =>
    name.toLowerCase().replaceAll(" ", "-") === word.replaceAll(" ", "-");
  const [set, shape] = [pieceSets.find(isNamed), shapes.find(isNamed)];
  if (set !== undefined) return kindsOfSet(set, copies);
  if (shape !== undefined)
    return [{ name: shape.name, grid: shape.grid, cells: cellsOfMap(shape.map), copies, flips: true }];
  const nearest = closest(word.slice(0, 32), [...setNames, ...shapeNames]);
  const remedy = ["Correct the option ", { option: "pieces" }, ". To name several, repeat it."];
  throw refuse(`no set or shape has that name. The nearest is ${nearest}`, remedy);
}

/**
 * Takes the shapes that have no copies out of the sets. If no other pieces are given, it picks the largest standard set
 * that has from `least` to `most` cells.
 */
export function chooseKinds(grid: Grid, given: readonly NamedKind[], least: number, most: number): PieceKind[] {
  const shapesOf = ({ cells, flips }: PieceKind): string[] =>
    listImages(grid, cells, flips ? undefined : rotationCountOf(grid)).map(String);
  const leftOut = new Set(given.filter(({ copies }) => copies === 0).flatMap(shapesOf));
  const keep = (kinds: readonly NamedKind[]): PieceKind[] =>
    kinds.filter(
      (kind) =>
        kind.copies > 0 && !(kind.isOfSet && leftOut.size > 0 && shapesOf(kind).some((shape) => leftOut.has(shape))),
    );
  if (given.some(({ copies }) => copies > 0)) {
    const kinds = keep(given);
    if (kinds.length === 0) throw badOption("pieces", "Every piece of the sets is left out.");
    return kinds;
  }

  const sets = pieceSets
    .filter((set) => set.grid === grid.name)
    .map((set) => {
      const pieceCount = leftOut.size === 0 ? set.pieceCount : keep(kindsOfSet(set, 1)).length;
      return { set, area: pieceCount * set.size };
    });
  const best = sets
    .filter(({ area }) => area > 0 && area >= least && area <= most)
    .sort((a, b) => b.area - a.area)
    .at(0);
  if (best !== undefined) return keep(kindsOfSet(best.set, 1));
  const wanted =
    least === most
      ? `${most} ${grid.name}s as the outline does`
      : `from ${least} to ${most} ${grid.name}s, as the tray takes`;
  const areas = sets.map(({ set, area }) => `${set.name} ${area}`);
  const detail = `No pieces are named, and no set has ${wanted}: they have ${listed(areas, "and")}.`;
  throw badOption("pieces", detail, ["Name some with the option ", { option: "pieces" }, "."]);
}

export function readPart(value: string): Part {
  const [index, count] = /^\s*(\d{1,9})\/(\d{1,9})\s*$/.exec(value)?.slice(1).map(Number) ?? [0, 0];
  if (index >= 1 && index <= count && count <= MAX_PARTS) return { index, count };
  throw badOption(
    "part",
    `A part is written as 3/100, counts from 1, and is one of at most ${MAX_PARTS}. It cannot be ${quote(value)}.`,
  );
}
