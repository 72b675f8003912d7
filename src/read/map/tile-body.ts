import { type Pair, StarMapBody } from "../../../schemas/common.js";
import { cellAt, listMarks, positionOf } from "../../core/bit-rows.js";
import { badOption, GridwalkError, overLimit } from "../../core/errors.js";
import { checkTriangleCount } from "../../core/shapes/service.js";
import { Inventory } from "../../core/tiling/inventory.js";
import { sidesOf } from "../../core/tiling/outline.js";
import { type PieceKind, listFamilies } from "../../core/tiling/pieces.js";
import { listed, plural } from "../../notation/words.js";
import { checkBody, type Content, decodeBody, starMapBody, type tileBody } from "../body.js";
import { chooseKinds, type NamedKind, readOwnKind } from "../options/tiles.js";
import type { Attachment, ReadContext } from "../context.js";
import { Text } from "../text/text.js";
import { Warnings } from "../warnings.js";
import { outline } from "./drawing.js";
import { readStarMap, readStarMapValue } from "./map.js";

/** A piece that is laid already. `fault` makes an error at its place, or at that of one of its cells. */
interface LaidPiece {
  cells: Pair[];
  fault: (cause: string, cell?: number) => GridwalkError;
}

const MAX_KINDS = 200;
const NO_ANY_IN_TRAY =
  'An outline with ? is a tray, in which every piece is used. So give a number of copies, and not "any".';

/** Reads the outline in reading order, and the pieces: first the `named` ones, then those in the body and in files. */
export function readTileBody(
  body: Content<typeof tileBody>,
  named: readonly NamedKind[],
  maxTriangles: number,
  context: ReadContext,
): { cells: Pair[]; optional: Pair[]; laid: Pair[][]; kinds: PieceKind[] } {
  const { warnings, attachments = [] } = context;
  const value = body.kind === "text" ? body.text : body.value;
  const isBare = value instanceof Text || typeof value === "string" || Array.isArray(value);
  const [drawing, pointer] = isBare ? [value, ""] : "map" in value ? [value.map, "/map"] : [value.cells, "/cells"];
  const { pieces = [], placed = [] } = isBare ? {} : value;
  const { map, rows } = readStarMapValue(drawing, pointer, warnings, outline);
  checkTriangleCount("An outline", map, maxTriangles);
  const cells = listMarks(map).map(([x, y]) => cellAt(map, x, y));
  // Every sign of the drawing is one of the cells, and they are in the same order.
  const signs: string[] = rows?.content.match(/[*?1-9]/g) ?? [];
  const drawn = rows
    ? groupDigits(cells, signs).map((group): LaidPiece => {
        const [x, y] = group[0];
        return {
          cells: group,
          fault: (why) => rows.source.fault(positionOf(map, x - 1, y - 1), "invalid_request", why),
        };
      })
    : [];
  const given = placed.map((piece, i): LaidPiece => ({
    cells: piece.cells,
    fault: (cause, cell) => faultAt(`/placed/${i}${cell === undefined ? "" : `/cells/${cell}`}`, cause),
  }));
  const optional = cells.filter((_, i) => signs[i] === "?");
  const inBody = pieces.map((piece, i) => {
    if (piece.copies === "any" && optional.length > 0) throw faultAt(`/pieces/${i}/copies`, NO_ANY_IN_TRAY);
    const at = `/pieces/${i}/map`;
    return within(`In the piece at ${at}:`, at, warnings, (own) =>
      readOwnKind(readStarMapValue(piece.map, at, own), piece),
    );
  });
  const inFiles = attachments.map((file) => readPieceFile(file, context));
  const kinds = chooseKinds([...named, ...inBody, ...inFiles], cells.length - optional.length, cells.length);
  if (optional.length > 0 && kinds.some(({ copies }) => copies === Infinity)) throw badOption("pieces", NO_ANY_IN_TRAY);
  if (kinds.length > MAX_KINDS) {
    const cause = `A tiling takes at most ${MAX_KINDS} kinds of piece, and this one has ${kinds.length}.`;
    throw new GridwalkError("too_large", overLimit("kinds", MAX_KINDS, cause));
  }
  return { cells, optional, laid: checkLaid(cells, [...drawn, ...given], kinds), kinds };
}

function faultAt(pointer: string, cause: string): GridwalkError {
  return new GridwalkError("invalid_request", `At ${pointer}: ${cause}`, { pointer });
}

/** Finds each group of triangles that have one digit and are joined by edges. */
function groupDigits(cells: readonly Pair[], signs: readonly string[]): Pair[][] {
  const digitAt = new Map(signs.flatMap((sign, i) => (/\d/.test(sign) ? [[String(cells[i]), sign] as const] : [])));
  return cells.flatMap((first, i) => {
    if (!digitAt.delete(String(first))) return [];
    const group = [first];
    for (const cell of group) {
      const joined = sidesOf(cell).filter((side) => digitAt.get(String(side)) === signs[i]);
      for (const side of joined) digitAt.delete(String(side));
      group.push(...joined);
    }
    return [group];
  });
}

/** Refuses a laid piece that leaves the outline, overlaps another, or is no copy of the pieces. */
function checkLaid(cells: readonly Pair[], laid: readonly LaidPiece[], kinds: readonly PieceKind[]): Pair[][] {
  const inventory = new Inventory(laid.length > 0 ? listFamilies(kinds) : []);
  const [inside, taken] = [new Set(cells.map(String)), new Set<string>()];
  for (const piece of laid) {
    piece.cells.map(String).forEach((cell, i) => {
      if (!inside.has(cell)) throw piece.fault(`The triangle [${cell}] of a laid piece is not in the outline.`, i);
      if (taken.has(cell)) throw piece.fault(`The triangle [${cell}] is laid twice, and pieces may not overlap.`, i);
      taken.add(cell);
    });
    const copy = piece.cells.length === 0 ? "none" : inventory.take(piece.cells);
    const what = `This laid piece, of ${plural(piece.cells.length, "triangle")},`;
    if (copy === "none") {
      const sizes = [...new Set(kinds.map(({ triangles }) => triangles.length))].sort((a, b) => a - b).map(String);
      throw piece.fault(`${what} is not among the pieces. Those have ${listed(sizes, "or")} triangles.`);
    }
    if (copy === "none left") throw piece.fault(`${what} is one copy too many of its shape.`);
  }
  return laid.map((piece) => piece.cells);
}

function readPieceFile({ where, name, bytes }: Attachment, { maxSquares, warnings }: ReadContext): PieceKind {
  return within(`In ${where}:`, undefined, warnings, (own) => {
    const body = checkBody(
      decodeBody({ kind: "bytes", bytes, channel: "local" }, starMapBody, maxSquares),
      StarMapBody,
    );
    if (body.kind === "refused") throw body.error;
    for (const { code, detail } of body.warnings ?? []) own.add(code, detail);
    return readOwnKind(readStarMap(body as Content<typeof starMapBody>, own), { name });
  });
}

/** A request holds several maps, so each error and warning about a piece is prefixed with which piece it is. */
function within(
  where: string,
  pointer: string | undefined,
  warnings: Warnings,
  read: (own: Warnings) => PieceKind,
): PieceKind {
  const own = new Warnings();
  try {
    const kind = read(own);
    for (const { code, detail } of own.list) warnings.add(code, `${where} ${detail}`);
    return kind;
  } catch (error) {
    if (!(error instanceof GridwalkError)) throw error;
    const place = pointer === undefined ? error.place : { ...error.place, pointer };
    throw GridwalkError.from({ ...error.refusal, cause: `${where} ${error.refusal.cause}`, place });
  }
}
