import type { Static } from "typebox";
import * as Type from "typebox";
import { answerOf, Clue, optionsOf, Pair, viewOption } from "./common.js";
import { choice, count, defaulted, flag, listOf, nullable } from "./fields.js";
import { searchOptions } from "./search.js";

const textForms = ["fen", "algebraic", "table", "diagram", "pairs", "size", "numbered"] as const;
export type TextForm = (typeof textForms)[number];

export const boardOptions = {
  input: Type.Optional(choice(textForms, "Read text as this form, whatever it looks like.")),
  marks: Type.Optional(
    Type.String({
      minLength: 1,
      maxLength: 100,
      description:
        "Read a diagram in which these characters are the squares, such as x or 01. On a numbered board, they are the squares with no number.",
    }),
  ),
  spaced: Type.Optional(
    Type.Boolean({ description: "Whether the spaces between the signs of a diagram only separate its cells." }),
  ),
};

const INCLUDE_BOARD = "the squares as they were read (cells), or the board as FEN (fen)";
export const includeBoard = Type.Optional(
  listOf(Type.Enum(["cells", "fen"], { type: "string" }), `Add ${INCLUDE_BOARD}. It may be repeated.`),
);

export const Leaper = Type.Object({
  m: Type.Integer({ minimum: 0, description: "The shorter side of the leap." }),
  n: Type.Integer({ minimum: 1, description: "The longer side." }),
  name: nullable(Type.String(), "The customary name, or null if it has none."),
  betza: nullable(Type.String(), "The letter in Betza's notation, or null if it has none."),
});
export type Leaper = Static<typeof Leaper>;

export const PieceLeap = Type.Object({
  ...Leaper.properties,
  range: nullable(
    Type.Integer({ minimum: 1 }),
    "How often the leap is repeated in a line: 1 for a leap, or null for no limit. A rider stops at the first place with no square.",
  ),
  directions: Type.Optional(
    listOf(Pair, "Where it is not the whole leap: the ways that it goes, as [right, forward]."),
  ),
  lame: Type.Optional(Type.Boolean({ description: "Where true, a place with no square on the way blocks the leap." })),
});
export type PieceLeap = Static<typeof PieceLeap>;

export const PIECE =
  "m,n, a name such as knight, Betza's notation such as FC, R4 or fsW, or several of those joined by +";
const PieceLeaps = listOf(PieceLeap, "The piece as it was read, shortest leap first.");

const PieceName = Type.String({
  description: "The name that the request gave or used, or else its customary name, or its parts joined by +.",
});
export const captures = flag("Count the moves that only capture, such as a pawn's diagonals.");

/** What both reach and compare say of a piece. */
const pieceOnBoard = {
  name: PieceName,
  covers: Type.Boolean({ description: "The piece can get from any square to every other." }),
  regionCount: count("Largest sets of squares in which the piece can go from any to any other."),
  deadCount: count("Squares with no move out. Each is a region."),
  colourBound: Type.Boolean({ description: "Every leap has m + n even." }),
  oneWay: Type.Boolean({ description: "Some move on this board cannot be taken straight back." }),
  leaps: PieceLeaps,
};

export const BoardSummary = Type.Object(
  {
    squareCount: count("Distinct squares."),
    width: count("Of the bounding box."),
    height: count("Of the bounding box."),
    form: Type.Enum(["json", ...textForms]),
    yAxis: Type.Enum(["up", "down"], { description: "The way y grows when the board is drawn." }),
    squares: Type.Optional(listOf(Pair, "With `include=cells`: ordered by y, then x.")),
    clues: Type.Optional(listOf(Clue, "With `include=cells`: the numbers on a numbered board, in order.")),
    fen: Type.Optional(
      Type.String({ description: "With `include=fen`: the empty board as it is pictured, with * for no square." }),
    ),
  },
  { description: "How the input was read." },
);
export type BoardSummary = Static<typeof BoardSummary>;

/** These fields end an answer about one piece. */
export const pieceAndBoard = { name: PieceName, leaps: PieceLeaps, board: BoardSummary };

export const LeaperOptions = optionsOf({
  limit: defaulted(
    Type.Integer({ minimum: 1, maximum: 10_000, description: "End the search at this many leapers." }),
    20,
  ),
  include: includeBoard,
  ...boardOptions,
});

export const LeaperAnswer = answerOf({
  leaper: nullable(Leaper, "The first of `leapers`, or null where none covers the board."),
  leapers: listOf(Leaper, "Ordered by m² + n², then by m."),
  limitReached: Type.Boolean({ description: "The search ended at `limit`. When false, the list is complete." }),
  board: BoardSummary,
});
export type LeaperAnswer = Static<typeof LeaperAnswer>;

export const ReachOptions = optionsOf({
  leap: Type.Array(Type.String(), {
    minItems: 1,
    maxItems: 1000,
    description: `The piece: ${PIECE}. Repeating it joins them too.`,
  }),
  captures,
  from: Type.Optional(
    Type.String({ description: "The start: x,y or algebraic. By default the least y, then the least x." }),
  ),
  to: Type.Optional(Type.String({ description: "Find a shortest path to this square: x,y or algebraic." })),
  include: Type.Optional(
    Type.Array(Type.Enum(["distances", "regions", "moves", "cells", "fen"], { type: "string" }), {
      description: `Add the moves to each square reached (distances), the squares of each region (regions), the moves between squares (moves), ${INCLUDE_BOARD}.`,
    }),
  ),
  view: viewOption("answer", "moves"),
  ...boardOptions,
});

const Distance = Type.Unsafe<[x: number, y: number, moves: number]>(
  Type.Array(Type.Integer(), { minItems: 3, maxItems: 3, title: "[x, y, moves]" }),
);

const Move = Type.Array(Pair, { minItems: 2, maxItems: 2, title: "[from, to]" });

export const ReachAnswer = answerOf({
  ...pieceOnBoard,
  from: Pair,
  reachedCount: count("Squares reached, `from` included."),
  maxMoves: count("Moves to the farthest square reached."),
  path: Type.Optional(
    nullable(Type.Array(Pair), "With `to`: a shortest path with both ends, or null if there is none."),
  ),
  distances: Type.Optional(listOf(Distance, "With `include=distances`: by y, then x.")),
  regions: Type.Optional(listOf(Type.Array(Pair), "With `include=regions`: the largest first, each by y and then x.")),
  moves: Type.Optional(listOf(Move, "With `include=moves`: every single leap from one square to another.")),
  board: BoardSummary,
});
export type ReachAnswer = Static<typeof ReachAnswer>;

export const CompoundOptions = optionsOf({ include: includeBoard, ...boardOptions });

export const CompoundAnswer = answerOf({
  leaps: Type.Array(Leaper, { minItems: 1, description: "Leaps that together cover the board, shortest first." }),
  minimal: Type.Boolean({ description: "It is proved that no fewer leaps will do." }),
  board: BoardSummary,
});
export type CompoundAnswer = Static<typeof CompoundAnswer>;

export const CompareOptions = optionsOf({
  piece: defaulted(
    Type.Array(Type.String(), { minItems: 1, maxItems: 32, description: `A piece: ${PIECE}. Repeat it for each.` }),
    ["wazir", "ferz", "dabbaba", "alfil", "knight", "camel", "zebra", "giraffe", "king", "bishop", "rook", "queen"],
  ),
  captures,
  include: includeBoard,
  ...boardOptions,
});

export const ComparedPiece = Type.Object({
  ...pieceOnBoard,
  mobility: Type.Object(
    { min: count("On the worst square."), mean: Type.Number(), max: count("On the best square.") },
    { description: "How many squares are one move away." },
  ),
  diameter: count("The most moves from one square to another of its region, or 0 where no region has two squares."),
  farthest: nullable(
    Type.Array(Pair, { minItems: 2, maxItems: 2 }),
    "The second square is that far from the first. Null where no region has two squares.",
  ),
});
export type ComparedPiece = Static<typeof ComparedPiece>;

export const CompareAnswer = answerOf({
  pieces: listOf(ComparedPiece, "In the order given."),
  board: BoardSummary,
});
export type CompareAnswer = Static<typeof CompareAnswer>;

export const MendOptions = optionsOf({
  leap: ReachOptions.properties.leap,
  captures,
  effort: searchOptions.effort,
  include: includeBoard,
  ...boardOptions,
});

export const MendAnswer = answerOf({
  added: nullable(
    Type.Array(Pair),
    "The squares to add, by y and then x. It is empty if the piece covers the board already, and null if no squares would do.",
  ),
  minimal: Type.Boolean({
    description:
      "It is proved that no fewer squares will do. Otherwise a warning says whether more `effort` would prove it, and still no added square can be dropped.",
  }),
  fen: Type.Optional(nullable(Type.String(), "With `include=fen`: the mended board, or null if no squares would do.")),
  regionCount: count("The piece's regions before the board is mended."),
  ...pieceAndBoard,
});
export type MendAnswer = Static<typeof MendAnswer>;
