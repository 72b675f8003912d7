// Reads what a tiling is asked of: the grid, the outline, what is laid in it, and the pieces.
import type { Pair } from "../../../schemas/common.js";
import { type OwnPiece, TileBody } from "../../../schemas/tiling.js";
import { byReadingOrder } from "../../core/board/board.js";
import { badOption, GridwalkError, overLimit } from "../../core/errors.js";
import { type Grid, grids, listGroups } from "../../core/shapes/grid.js";
import { nameShape } from "../../core/shapes/names.js";
import { Inventory } from "../../core/tiling/inventory.js";
import { type PieceKind, listFamilies } from "../../core/tiling/pieces.js";
import { decode } from "../../notation/bytes.js";
import { listed, plural } from "../../notation/words.js";
import { type Content, outlineBody, readAttachment, starMapBody, tileBody } from "../body.js";
import { looksLikeJson, parseJson } from "../json/parse.js";
import { findBodyFault } from "../json/validate.js";
import { chooseKinds, readNamedKinds } from "../options/tiles.js";
import type { Attachment, ReadContext } from "../context.js";
import { Text } from "../text/text.js";
import { Warnings } from "../warnings.js";
import { looksSquare, readShape, type ReadShape, type ShapeInput } from "./shape.js";

export interface TileContent extends Pick<ReadShape, "cells" | "convert"> {
  grid: Grid;
  optional: Pair[];
  laid: Pair[][];
  kinds: PieceKind[];
}

/** A piece that is laid already. `fault` makes an error at its place, or at that of one of its cells. */
interface LaidPiece {
  cells: Pair[];
  fault: (cause: string, cell?: number) => GridwalkError;
}

const MAX_OUTLINE_CELLS = 1000;
const MAX_PIECE_CELLS = 50;
const MAX_KINDS = 200;
const NO_ANY_IN_TRAY =
  'An outline with ? is a tray, in which every piece is used. So give a number of copies, and not "any".';

/** The pieces are first those that the options name, and then those in the body and in files. */
export function readTileBody(
  body: Content<typeof outlineBody>,
  options: { pieces?: string[]; grid?: Grid["name"] },
  context: ReadContext,
): TileContent {
  const { attachments = [] } = context;
  const named = (options.pieces ?? []).flatMap(readNamedKinds);
  const { pieces = [] } = unwrap(body);
  const isSquare =
    named.some(({ grid }) => grid === grids.square) || attachments.some(({ bytes }) => looksSquare(decode(bytes)));
  const grid = grids[options.grid ?? (isSquare ? "square" : gridOf(body))];
  const stray = named.find((kind) => kind.grid !== grid)?.grid.name;
  if (stray !== undefined) {
    const route = stray === "square" ? "/polyomino" : "/polyiamond";
    const cause = `The grid is one of ${grid.name}s, and some pieces are made of ${stray}s. Pieces of the two grids cannot be mixed.`;
    throw badOption("pieces", cause, [
      "Correct the option ",
      { option: "pieces" },
      `. Over HTTP, ${stray}s are tiled under ${route}.`,
    ]);
  }
  const { outline, optional, laid } = readMarkedShape(body, grid, context);
  const { cells, convert } = outline;
  const inBody = pieces.map((piece, i) => {
    if (piece.copies === "any" && optional.length > 0) throw faultAt(`/pieces/${i}/copies`, NO_ANY_IN_TRAY);
    const at = `/pieces/${i}/map`;
    return within(`In the piece at ${at}:`, at, context, (own) => readOwnKind(piece.map, at, piece, grid, own));
  });
  const inFiles = attachments.map((file) => readPieceFile(file, grid, context));
  const kinds = chooseKinds(grid, [...named, ...inBody, ...inFiles], cells.length - optional.length, cells.length);
  if (optional.length > 0 && kinds.some(({ copies }) => copies === Infinity)) throw badOption("pieces", NO_ANY_IN_TRAY);
  if (kinds.length > MAX_KINDS) {
    const cause = `A tiling takes at most ${MAX_KINDS} kinds of piece, and this one has ${kinds.length}.`;
    throw new GridwalkError("too_large", overLimit("kinds", MAX_KINDS, cause));
  }
  return { grid, cells, convert, optional, laid: checkLaid(outline, laid, kinds), kinds };
}

/** Reads the outline alone. Its laid pieces must lie in it, but may be of any shape. */
export function readOutline(
  body: Content<typeof outlineBody>,
  options: { grid?: Grid["name"] },
  context: ReadContext,
): Omit<TileContent, "kinds"> & Pick<ReadShape, "yAxis"> {
  const grid = grids[options.grid ?? gridOf(body)];
  const { outline, optional, laid } = readMarkedShape(body, grid, context);
  checkPlaces(outline, laid, grid);
  const { cells, convert, yAxis } = outline;
  return { grid, cells, convert, yAxis, optional, laid: laid.map((piece) => piece.cells) };
}

function gridOf(body: Content<typeof outlineBody>): Grid["name"] {
  const { drawing, pointer, pieces = [] } = unwrap(body);
  const isSquare =
    ["/board", "/squares"].includes(pointer) || [drawing, ...pieces.map(({ map }) => map)].some(looksSquare);
  return isSquare ? "square" : "triangle";
}

function readMarkedShape(
  body: Content<typeof outlineBody>,
  grid: Grid,
  context: ReadContext,
): { outline: ReadShape; optional: Pair[]; laid: LaidPiece[] } {
  const { drawing, pointer, placed = [] } = unwrap(body);
  if (grid === grids.triangle) checkForTriangles(body, context);

  const outline = readShape(drawing, pointer, { grid, what: "An outline", maxCells: MAX_OUTLINE_CELLS }, context);
  const { cells, signs, convert } = outline;
  const withSign = (sign: string): Pair[] => cells.filter((_, i) => signs[i] === sign);
  const drawn = Array.from("123456789")
    .flatMap((digit) => listGroups(grid, withSign(digit)))
    .sort(([a], [b]) => byReadingOrder(a, b))
    .map((group): LaidPiece => ({ cells: group, fault: (why) => outline.fault(group[0], "invalid_request", why) }));
  const given = placed.map((piece, i): LaidPiece => ({
    cells: piece.cells.map(convert),
    fault: (cause, cell) => faultAt(`/placed/${i}${cell === undefined ? "" : `/cells/${cell}`}`, cause),
  }));
  return { outline, optional: withSign("?"), laid: [...drawn, ...given] };
}

/** The body was let in as an outline on either grid, and a board has forms that a star map lacks. */
function checkForTriangles(body: Content<typeof outlineBody>, { maxSquares }: ReadContext): void {
  if (body.kind === "text" && looksLikeJson(body.text.content)) parseJson(body.text, maxSquares);
  const fault = body.kind === "json" ? findBodyFault(TileBody, body.value) : undefined;
  if (fault !== undefined) throw fault;
}

function unwrap(body: Content<typeof outlineBody>): {
  drawing: ShapeInput;
  pointer: string;
  pieces?: OwnPiece[];
  placed?: { cells: Pair[] }[];
} {
  const value = body.kind === "text" ? body.text : body.value;
  if (value instanceof Text || typeof value === "string" || Array.isArray(value))
    return { drawing: value, pointer: "" };
  const { pieces, placed, ...rest } = value;
  const [[field, drawing]] = Object.entries<ShapeInput>(rest);
  return { drawing, pointer: `/${field}`, pieces, placed };
}

function readOwnKind(
  value: ShapeInput,
  pointer: string,
  { name, copies = 1, flips = true }: Omit<OwnPiece, "map">,
  grid: Grid,
  context: ReadContext,
): PieceKind {
  const { cells, fault } = readShape(value, pointer, { grid, what: "A piece", maxCells: MAX_PIECE_CELLS }, context);
  const groups = listGroups(grid, cells);
  if (groups.length > 1) {
    const cause = `The map holds ${groups.length} pieces, and the second starts here. Join them by an edge, or give one.`;
    throw fault(groups[1][0], grid === grids.square ? "not_a_polyomino" : "not_a_polyiamond", cause);
  }
  return { name: name ?? nameShape(grid, cells), grid, cells, copies: copies === "any" ? Infinity : copies, flips };
}

function faultAt(pointer: string, cause: string): GridwalkError {
  return new GridwalkError("invalid_request", `At ${pointer}: ${cause}`, { pointer });
}

/** Refuses a laid piece that leaves the outline, overlaps another, or is not all in one piece. */
function checkPlaces({ cells, convert }: ReadShape, laid: readonly LaidPiece[], grid: Grid): void {
  const { name } = grid;
  const [inside, taken] = [new Set(cells.map(String)), new Set<string>()];
  for (const piece of laid) {
    piece.cells.forEach((cell, i) => {
      const named = `The ${name} [${String(convert(cell))}]`;
      if (!inside.has(String(cell))) throw piece.fault(`${named} of a laid piece is not in the outline.`, i);
      if (taken.has(String(cell))) throw piece.fault(`${named} is laid twice, and pieces may not overlap.`, i);
      taken.add(String(cell));
    });
    if (listGroups(grid, piece.cells).length !== 1)
      throw piece.fault(`A laid piece must be one group of ${name}s, joined by their edges.`);
  }
}

/** Refuses a laid piece that is out of place, or is no copy of the pieces. */
function checkLaid(outline: ReadShape, laid: readonly LaidPiece[], kinds: readonly PieceKind[]): Pair[][] {
  const inventory = new Inventory(laid.length > 0 ? listFamilies(kinds) : []);
  const { name } = kinds[0].grid;
  checkPlaces(outline, laid, kinds[0].grid);
  for (const piece of laid) {
    const copy = inventory.take(piece.cells);
    const what = `This laid piece, of ${plural(piece.cells.length, name)},`;
    if (copy === "none") {
      const sizes = [...new Set(kinds.map((kind) => kind.cells.length))].sort((a, b) => a - b).map(String);
      throw piece.fault(`${what} is not among the pieces. Those have ${listed(sizes, "or")} ${name}s.`);
    }
    if (copy === "none left") throw piece.fault(`${what} is one copy too many of its shape.`);
  }
  return laid.map((piece) => piece.cells);
}

function readPieceFile({ where, name, bytes }: Attachment, grid: Grid, context: ReadContext): PieceKind {
  return within(`In ${where}:`, undefined, context, (own) => {
    const type = grid === grids.square ? outlineBody : { ...tileBody, schema: starMapBody.schema };
    const { drawing, pointer, pieces, placed } = unwrap(readAttachment(bytes, type, own));
    if (pieces ?? placed)
      throw faultAt(pieces ? "/pieces" : "/placed", "A piece's file holds one shape, and nothing else.");
    return readOwnKind(drawing, pointer, { name }, grid, own);
  });
}

/** A request holds several maps, so each error and warning about a piece is prefixed with which piece it is. */
function within(
  where: string,
  pointer: string | undefined,
  context: ReadContext,
  read: (own: ReadContext) => PieceKind,
): PieceKind {
  const own = new Warnings();
  try {
    const kind = read({ ...context, warnings: own });
    for (const { code, detail } of own.list) context.warnings.add(code, `${where} ${detail}`);
    return kind;
  } catch (error) {
    if (!(error instanceof GridwalkError)) throw error;
    const place = pointer === undefined ? error.place : { ...error.place, pointer };
    throw GridwalkError.from({ ...error.refusal, cause: `${where} ${error.refusal.cause}`, place });
  }
}
