import type { Format } from "../schemas/common.js";
import type * as Mountains from "../schemas/descent.js";
import type * as Leapers from "../schemas/leaper.js";
import type * as Shapes from "../schemas/shapes.js";
import type * as Tilings from "../schemas/tiling.js";
import type * as Tours from "../schemas/tours.js";
import { call, type InputOf, type OptionsOf } from "./operations/call.js";
import { loadWriter, type Output, type Writer } from "./operations/formats.js";
import type { AnswerOf } from "./operations/operation.js";
import type { Job } from "./operations/run.js";
import { type OperationName, operationNamed, type OperationNamed } from "./operations/table.js";
import type { boardBody, mapBody, outlineBody, puzzleBody, starMapBody } from "./read/body.js";
import { readMaxSquares, readSetting } from "./runtime/settings.js";

export type { Clue, Pair, Position, Timing, Warning } from "../schemas/common.js";
export type { DescentAnswer, Face, MountainAnswer } from "../schemas/descent.js";
export type {
  CompareAnswer,
  ComparedPiece,
  CompoundAnswer,
  Leaper,
  LeaperAnswer,
  MendAnswer,
  PieceLeap,
  ReachAnswer,
} from "../schemas/leaper.js";
export type { CatalogAnswer, IdentifyAnswer, PolyiamondAnswer } from "../schemas/shapes.js";
export type { ChallengeAnswer, OutlineAnswer, PolyominoTileAnswer, TileAnswer, Tiling } from "../schemas/tiling.js";
export type { Limit, ProblemCode } from "../schemas/problem.js";
export type { CluesAnswer, HintAnswer, TourAnswer } from "../schemas/tours.js";
export { GridwalkError } from "./core/errors.js";

/** A file's text or bytes in any form, or the value of a JSON body. */
export type BoardInput = InputOf<typeof boardBody>;
export type MapInput = InputOf<typeof mapBody>;
export type StarMapInput = InputOf<typeof starMapBody>;

export type LeaperOptions = OptionsOf<typeof Leapers.LeaperOptions>;
export type ReachOptions = OptionsOf<typeof Leapers.ReachOptions>;
export type CompareOptions = OptionsOf<typeof Leapers.CompareOptions>;
export type CompoundOptions = OptionsOf<typeof Leapers.CompoundOptions>;
export type MendOptions = OptionsOf<typeof Leapers.MendOptions>;
export type TourOptions = OptionsOf<typeof Tours.TourOptions>;
export type CluesOptions = OptionsOf<typeof Tours.CluesOptions>;
export type HintInput = InputOf<typeof puzzleBody>;
export type HintOptions = OptionsOf<typeof Tours.HintOptions>;
export type PolyiamondOptions = OptionsOf<typeof Shapes.PolyiamondOptions>;
export type TileInput = InputOf<typeof outlineBody>;
export type TileOptions = OptionsOf<typeof Tilings.TileOptions>;
export type ChallengeOptions = OptionsOf<typeof Tilings.ChallengeOptions>;
export type OutlineOptions = OptionsOf<typeof Tilings.OutlineOptions>;
export type CatalogOptions = OptionsOf<typeof Shapes.CatalogOptions>;
export type MountainOptions = OptionsOf<typeof Mountains.MountainOptions>;

/**
 * An answer in which a test of `exists` narrows the other fields: those named as `Found` are not null where it is true, and
 * `reason` is not null where it is false.
 */
export type Narrowed<Answer extends { exists: boolean | null; reason: unknown }, Found extends keyof Answer = never> =
  | (Answer & { exists: true } & { [Field in Found]: NonNullable<Answer[Field]> })
  | (Answer & { exists: false; reason: NonNullable<Answer["reason"]> })
  | (Answer & { exists: null });

export type { OperationName };
/** An operation's input and options. One that has no body takes `undefined`, and options that are all optional may be left out. */
export type RenderArguments<Name extends OperationName, Options = OptionsOf<OperationNamed<Name>["options"]>> = [
  input: InputOf<OperationNamed<Name>["body"]>,
  ...(Partial<Options> extends Options ? [options?: Options] : [options: Options]),
];

/** The (m,n)-leapers that can reach every square of a board. */
export function solveLeaper(board: BoardInput, options: LeaperOptions = {}): Leapers.LeaperAnswer {
  return ask("leaper", board, options);
}

/** Where one piece can go on a board. */
export function solveReach(board: BoardInput, options: ReachOptions): Leapers.ReachAnswer {
  return ask("reach", board, options);
}

/** Pieces side by side on a board: their regions, mobility and diameter. */
export function comparePieces(board: BoardInput, options: CompareOptions = {}): Leapers.CompareAnswer {
  return ask("compare", board, options);
}

/** The fewest leaps that together cover a board. */
export function solveCompound(board: BoardInput, options: CompoundOptions = {}): Leapers.CompoundAnswer {
  return ask("compound", board, options);
}

/** The fewest squares to add to a board so that a piece covers it. */
export function mendBoard(board: BoardInput, options: MendOptions): Leapers.MendAnswer {
  return ask("mend", board, options);
}

/** A tour that lands on every square of a board once, or why there is none. Numbers on the board are its clues. */
export function findTour(board: BoardInput, options: TourOptions = {}): Narrowed<Tours.TourAnswer, "tour"> {
  return ask("tour", board, options) as Narrowed<Tours.TourAnswer, "tour">;
}

/** A puzzle with one solution: a tour of a board, and the numbers to give. */
export function chooseClues(
  board: BoardInput,
  options: CluesOptions = {},
): Narrowed<Tours.CluesAnswer, "tour" | "clues" | "grade"> {
  return ask("clues", board, options) as Narrowed<Tours.CluesAnswer, "tour" | "clues" | "grade">;
}

/** A number puzzle's grade, the mistakes in an attempt at it, and the next steps. */
export function findHints(puzzle: HintInput, options: HintOptions = {}): Narrowed<Tours.HintAnswer> {
  return ask("hint", puzzle, options) as Narrowed<Tours.HintAnswer>;
}

/** Whether a star map is one piece with no hole. */
export function solvePolyiamond(map: StarMapInput, options: PolyiamondOptions = {}): Shapes.PolyiamondAnswer {
  return ask("polyiamond", map, options);
}

/** A polyiamond's name, canonical form and symmetry. */
export function identifyPolyiamond(map: StarMapInput): Shapes.IdentifyAnswer {
  return ask("identify", map, {});
}

/** The polyiamonds of one size: their count, and a page of them. */
export function listPolyiamonds(options: CatalogOptions): Shapes.CatalogAnswer {
  return ask("catalog", undefined, options);
}

/** Tilings of an outline, their count, or why there is none. On squares, the answer has `squareCount` for `triangleCount`. */
export function tileOutline(
  map: TileInput,
  options: TileOptions & { grid: "square" },
): Narrowed<Tilings.PolyominoTileAnswer>;
export function tileOutline(
  map: TileInput,
  options?: TileOptions,
): Narrowed<Tilings.TileAnswer & { squareCount?: number }>;
export function tileOutline(map: TileInput, options: TileOptions = {}): object {
  return ask("tile", map, options);
}

/** A tiling puzzle with one solution: a tiling of an outline, and the pieces to lay. */
export function chooseChallenge(
  map: TileInput,
  options: ChallengeOptions = {},
): Narrowed<Tilings.ChallengeAnswer, "tiling" | "placed"> {
  return ask("challenge", map, options) as Narrowed<Tilings.ChallengeAnswer, "tiling" | "placed">;
}

/** An outline as it is read: its cells, those that may stay empty, and its laid pieces. */
export function readOutline(map: TileInput, options: OutlineOptions = {}): Tilings.OutlineAnswer {
  return ask("outline", map, options);
}

/** The least steep face of a mountain. */
export function solveDescent(map: MapInput): Mountains.DescentAnswer {
  return ask("descent", map, {});
}

/** A mountain from its four routes or from a seed, with its solution. */
export function drawMountain(options: MountainOptions): Mountains.MountainAnswer {
  return ask("mountain", undefined, options);
}

/** An operation's answer in text, as `format=text` gives it. */
export function renderText<Name extends OperationName>(operation: Name, ...rest: RenderArguments<Name>): string {
  return render("text", operation, rest) as string;
}

/** An operation's picture, as an SVG document. */
export function renderSvg<Name extends OperationName>(operation: Name, ...rest: RenderArguments<Name>): string {
  return render("svg", operation, rest) as string;
}

/** An operation's picture, as the bytes of a PNG file. This needs Node. */
export async function renderPng<Name extends OperationName>(
  operation: Name,
  ...rest: RenderArguments<Name>
): Promise<Uint8Array> {
  return render("png", operation, rest, await loadWriter("png", process.env.GRIDWALK_FONTS)) as Uint8Array;
}

/** An operation's picture, as the bytes of a PDF file. This needs Node. */
export async function renderPdf<Name extends OperationName>(
  operation: Name,
  ...rest: RenderArguments<Name>
): Promise<Uint8Array> {
  return render("pdf", operation, rest, await loadWriter("pdf", process.env.GRIDWALK_FONTS)) as Uint8Array;
}

function ask<Name extends OperationName>(
  operation: Name,
  input: InputOf<OperationNamed<Name>["body"]>,
  options: OptionsOf<OperationNamed<Name>["options"]>,
): AnswerOf<OperationNamed<Name>["answer"]> {
  return call(operationNamed(operation), input, options, readLimits()).answer as never;
}

function render(format: Format, operation: string, [input, options = {}]: readonly unknown[], writer?: Writer): Output {
  return call(operationNamed(operation), input, options, readLimits(), format, writer).output;
}

function readLimits(): Pick<Job, "maxSquares" | "machine"> {
  return {
    maxSquares: readMaxSquares(process.env),
    machine: { memoryBytes: readSetting(process.env, "GRIDWALK_SEARCH_MEMORY_BYTES") },
  };
}
