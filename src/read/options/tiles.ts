// The pieces of a tiling: sets and shapes by name, and shapes of one's own.
import { closest } from "fastest-levenshtein";
import type { CatalogAnswer } from "../../../schemas/shapes.js";
import type { OwnPiece } from "../../../schemas/tiling.js";
import { listMarks } from "../../core/bit-rows.js";
import { badOption, type GridwalkError, type Remedy } from "../../core/errors.js";
import { checkTriangleCount, namedShapes, solveCatalog, solveIdentify } from "../../core/shapes/service.js";
import { IMAGE_COUNT, listImages, ROTATION_COUNT, trianglesOf } from "../../core/shapes/shape.js";
import type { PieceKind } from "../../core/tiling/pieces.js";
import type { Part } from "../../core/tiling/parts.js";
import { type PieceSet, pieceSets } from "../../notation/piece-sets.js";
import { listed, quote } from "../../notation/words.js";
import type { StarMap } from "../map/map.js";
import { withExcerpts } from "../text/source.js";

const MAX_PIECE_TRIANGLES = 50;
const MAX_PARTS = 10_000;

export const setNames = pieceSets.map(({ name }) => name);

const shapesOfSets = new Map<PieceSet, CatalogAnswer["shapes"]>();

/** `isOfSet` marks a kind that was not named itself, and so can be left out. */
export type NamedKind = PieceKind & { isOfSet?: boolean };

function kindsOfSet(set: PieceSet, copies: number): NamedKind[] {
  const shapes = shapesOfSets.get(set) ?? solveCatalog({ ...set, holes: "any", offset: 0, limit: Infinity }).shapes;
  shapesOfSets.set(set, shapes);
  const flips = set.kind === "free";
  return shapes.map(({ name, map }) => ({ name, triangles: trianglesOf(map), copies, flips, isOfSet: true }));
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
  const set = pieceSets.find(({ name }) => name === word);
  if (set !== undefined) return kindsOfSet(set, copies);
  const shape = Object.entries(namedShapes).find(([name]) => name.toLowerCase() === word);
  if (shape !== undefined) return [{ name: shape[0], triangles: trianglesOf(shape[1]), copies, flips: true }];
  const nearest = closest(word.slice(0, 32), [...setNames, ...Object.keys(namedShapes)]);
  const remedy = ["Correct the option ", { option: "pieces" }, ". To name several, repeat it."];
  throw refuse(`no set or shape has that name. The nearest is ${nearest}`, remedy);
}

/**
 * Takes the shapes that have no copies out of the sets. If no other pieces are given, it picks the largest standard set
 * that has from `least` to `most` triangles.
 */
export function chooseKinds(given: readonly NamedKind[], least: number, most: number): PieceKind[] {
  const shapesOf = ({ triangles, flips }: PieceKind): string[] =>
    listImages(triangles, flips ? IMAGE_COUNT : ROTATION_COUNT).map(String);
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

  const sets = pieceSets.map((set) => {
    const pieceCount = leftOut.size === 0 ? set.pieceCount : keep(kindsOfSet(set, 1)).length;
    return { set, area: pieceCount * set.triangles };
  });
  const best = sets
    .filter(({ area }) => area > 0 && area >= least && area <= most)
    .sort((a, b) => b.area - a.area)
    .at(0);
  if (best !== undefined) return keep(kindsOfSet(best.set, 1));
  const wanted =
    least === most ? `${most} triangles as the outline does` : `from ${least} to ${most} triangles, as the tray takes`;
  const areas = sets.map(({ set, area }) => `${set.name} ${area}`);
  const detail = `No pieces are named, and no set has ${wanted}: they have ${listed(areas, "and")}.`;
  throw badOption("pieces", detail, ["Name some with the option ", { option: "pieces" }, "."]);
}

export function readOwnKind(
  { map, source }: StarMap,
  { name, copies = 1, flips = true }: Omit<OwnPiece, "map">,
): PieceKind {
  checkTriangleCount("A piece", map, MAX_PIECE_TRIANGLES);
  const identity = withExcerpts(source, () => solveIdentify(map));
  const triangles = listMarks(map);
  return { name: name ?? identity.name, triangles, copies: copies === "any" ? Infinity : copies, flips };
}

export function readPart(value: string): Part {
  const [index, count] = /^\s*(\d{1,9})\/(\d{1,9})\s*$/.exec(value)?.slice(1).map(Number) ?? [0, 0];
  if (index >= 1 && index <= count && count <= MAX_PARTS) return { index, count };
  throw badOption(
    "part",
    `A part is written as 3/100, counts from 1, and is one of at most ${MAX_PARTS}. It cannot be ${quote(value)}.`,
  );
}
