import type { BoardBody, Envelope, MapBody } from "../schemas/common.js";
import type { DescentAnswer } from "../schemas/descent.js";
import type * as Leapers from "../schemas/leaper.js";
import type * as Shapes from "../schemas/polyiamond.js";
import { descent } from "./operations/descent.js";
import { compound, leaper, reach } from "./operations/leaper.js";
import type { Operation } from "./operations/operation.js";
import { catalog, identify, polyiamond } from "./operations/polyiamond.js";
import { localJob, solveUnchecked } from "./operations/run.js";
import { validateOptions } from "./read/options/options.js";
import { readMaxSquares } from "./runtime/settings.js";

export { GridwalkError } from "./core/errors.js";
export type { Pair, Position, Timing, Warning } from "../schemas/common.js";
export type { DescentAnswer, Face } from "../schemas/descent.js";
export type { CompoundAnswer, Leaper, LeaperAnswer, ReachAnswer } from "../schemas/leaper.js";
export type { CatalogAnswer, IdentifyAnswer, PolyiamondAnswer } from "../schemas/polyiamond.js";
export type { ProblemCode } from "../schemas/problem.js";

/** A file's text or bytes in any form, or the value of a JSON body. */
export type BoardInput = string | Uint8Array | BoardBody | number[][];
export type MapInput = string | Uint8Array | MapBody;

export type LeaperOptions = Omit<Leapers.LeaperOptions, "format">;
export type ReachOptions = Omit<Leapers.ReachOptions, "format">;
export type CompoundOptions = Omit<Leapers.CompoundOptions, "format">;
export type PolyiamondOptions = Omit<Shapes.PolyiamondOptions, "format">;
export type CatalogOptions = Omit<Shapes.CatalogOptions, "format">;

/** The (m,n)-leapers that can reach every square of a board. */
export function solveLeaper(board: BoardInput, options: LeaperOptions = {}): Leapers.LeaperAnswer {
  return call(leaper, board, options);
}

/** Where one piece can go on a board. */
export function solveReach(board: BoardInput, options: ReachOptions): Leapers.ReachAnswer {
  return call(reach, board, options);
}

/** The fewest leaps that together cover a board. */
export function solveCompound(board: BoardInput, options: CompoundOptions = {}): Leapers.CompoundAnswer {
  return call(compound, board, options);
}

/** Whether a star map is one piece with no hole. */
export function solvePolyiamond(map: MapInput, options: PolyiamondOptions = {}): Shapes.PolyiamondAnswer {
  return call(polyiamond, map, options);
}

/** A polyiamond's name, canonical form and symmetry. */
export function identifyPolyiamond(map: MapInput): Shapes.IdentifyAnswer {
  return call(identify, map, {});
}

/** The polyiamonds of one size: their count, and a page of them. */
export function listPolyiamonds(options: CatalogOptions): Shapes.CatalogAnswer {
  return call(catalog, undefined, options);
}

/** The least steep face of a mountain. */
export function solveDescent(map: MapInput): DescentAnswer {
  return call(descent, map, {});
}

function call<Answer extends Envelope>(
  operation: Operation<unknown, object, unknown, Answer>,
  input: unknown,
  options: object,
): Answer {
  validateOptions(operation.options, options);
  const job = localJob(options, readMaxSquares(process.env));
  return solveUnchecked(operation, typeof input === "string" ? Buffer.from(input) : input, job).answer;
}
