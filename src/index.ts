import type { DescentAnswer } from "../schemas/descent.js";
import type * as Leapers from "../schemas/leaper.js";
import type * as Shapes from "../schemas/polyiamond.js";
import { call, type InputOf, type OptionsOf } from "./operations/call.js";
import { catalog } from "./operations/catalog.js";
import { compare } from "./operations/compare.js";
import { compound } from "./operations/compound.js";
import { descent } from "./operations/descent.js";
import { identify } from "./operations/identify.js";
import { leaper } from "./operations/leaper.js";
import { polyiamond } from "./operations/polyiamond.js";
import { reach } from "./operations/reach.js";
import { tile } from "./operations/tile.js";
import { tour } from "./operations/tour.js";
import type { boardBody, mapBody, starMapBody, tileBody } from "./read/body.js";
import { readMaxSquares } from "./runtime/settings.js";

export { GridwalkError } from "./core/errors.js";
export type { Pair, Position, Timing, Warning } from "../schemas/common.js";
export type { DescentAnswer, Face } from "../schemas/descent.js";
export type {
  CompareAnswer,
  ComparedPiece,
  CompoundAnswer,
  Leaper,
  LeaperAnswer,
  PieceLeap,
  ReachAnswer,
  TourAnswer,
} from "../schemas/leaper.js";
export type { CatalogAnswer, IdentifyAnswer, PolyiamondAnswer, TileAnswer, Tiling } from "../schemas/polyiamond.js";
export type { ProblemCode } from "../schemas/problem.js";

/** A file's text or bytes in any form, or the value of a JSON body. */
export type BoardInput = InputOf<typeof boardBody>;
export type MapInput = InputOf<typeof mapBody>;
export type StarMapInput = InputOf<typeof starMapBody>;

export type LeaperOptions = OptionsOf<typeof Leapers.LeaperOptions>;
export type ReachOptions = OptionsOf<typeof Leapers.ReachOptions>;
export type CompareOptions = OptionsOf<typeof Leapers.CompareOptions>;
export type CompoundOptions = OptionsOf<typeof Leapers.CompoundOptions>;
export type TourOptions = OptionsOf<typeof Leapers.TourOptions>;
export type PolyiamondOptions = OptionsOf<typeof Shapes.PolyiamondOptions>;
export type TileInput = InputOf<typeof tileBody>;
export type TileOptions = OptionsOf<typeof Shapes.TileOptions>;
export type CatalogOptions = OptionsOf<typeof Shapes.CatalogOptions>;

/** The (m,n)-leapers that can reach every square of a board. */
export function solveLeaper(board: BoardInput, options: LeaperOptions = {}): Leapers.LeaperAnswer {
  return call(leaper, board, options, maxSquares());
}

/** Where one piece can go on a board. */
export function solveReach(board: BoardInput, options: ReachOptions): Leapers.ReachAnswer {
  return call(reach, board, options, maxSquares());
}

/** Pieces side by side on a board: their regions, mobility and diameter. */
export function comparePieces(board: BoardInput, options: CompareOptions = {}): Leapers.CompareAnswer {
  return call(compare, board, options, maxSquares());
}

/** The fewest leaps that together cover a board. */
export function solveCompound(board: BoardInput, options: CompoundOptions = {}): Leapers.CompoundAnswer {
  return call(compound, board, options, maxSquares());
}

/** A tour that lands on every square of a board once, or why there is none. */
export function findTour(board: BoardInput, options: TourOptions = {}): Leapers.TourAnswer {
  return call(tour, board, options, maxSquares());
}

/** Whether a star map is one piece with no hole. */
export function solvePolyiamond(map: StarMapInput, options: PolyiamondOptions = {}): Shapes.PolyiamondAnswer {
  return call(polyiamond, map, options, maxSquares());
}

/** A polyiamond's name, canonical form and symmetry. */
export function identifyPolyiamond(map: StarMapInput): Shapes.IdentifyAnswer {
  return call(identify, map, {}, maxSquares());
}

/** The polyiamonds of one size: their count, and a page of them. */
export function listPolyiamonds(options: CatalogOptions): Shapes.CatalogAnswer {
  return call(catalog, undefined, options, maxSquares());
}

/** Tilings of an outline by polyiamonds, their count, or why there is none. */
export function tileOutline(map: TileInput, options: TileOptions = {}): Shapes.TileAnswer {
  return call(tile, map, options, maxSquares());
}

/** The least steep face of a mountain. */
export function solveDescent(map: MapInput): DescentAnswer {
  return call(descent, map, {}, maxSquares());
}

function maxSquares(): number {
  return readMaxSquares(process.env);
}
