import type { Static } from "typebox";
import * as Type from "typebox";
import { closed, Clue, codeOf, count, defaulted, envelope, nullable, Pair, viewOption } from "./common.js";
import { boardOptions, BoardSummary, captures, includeBoard, PIECE, PieceLeaps, PieceName } from "./leaper.js";
import { Exists, largeCount, searchOptions, seed } from "./search.js";

const tourOptions = {
  leap: defaulted(
    Type.Array(Type.String(), { minItems: 1, maxItems: 1000, description: `The piece, but no rider: ${PIECE}.` }),
    ["knight"],
  ),
  captures,
  closed: defaulted(Type.Boolean({ description: "The last square must be one move from the first." }), false),
  from: Type.Optional(Type.String({ description: "The first square: x,y or algebraic." })),
  to: Type.Optional(Type.String({ description: "The last square of an open tour." })),
};

export const TourOptions = Type.Object(
  {
    ...tourOptions,
    limit: defaulted(
      Type.Integer({
        minimum: 1,
        maximum: 1000,
        description: "Above 1, list up to this many tours. 2 shows whether a puzzle has one solution.",
      }),
      1,
    ),
    ...searchOptions,
    include: includeBoard,
    view: viewOption("answer", "puzzle"),
    ...boardOptions,
  },
  closed,
);

const TourReason = Type.Object({
  code: codeOf([
    "too_few_squares",
    "disconnected",
    "dead_ends",
    "colour_imbalance",
    "cut_square",
    "too_few_moves",
    "forced_moves",
    "separate_loops",
    "clues_too_far",
    "exhausted",
  ]),
  detail: Type.String(),
  squares: Type.Optional(
    Type.Array(Pair, {
      description:
        "The squares at fault, if any are: the first 100,000, by y and then x. Two clues are in the order of the tour.",
    }),
  ),
  confined: Type.Optional(
    Type.Array(Pair, {
      description: "With `separate_loops`: some squares that have moves to only as many others, if that is the cause.",
    }),
  ),
});

const tourFound = {
  exists: Exists,
  reason: nullable(TourReason, "Why there is no tour, where `exists` is false."),
  tour: nullable(Type.Array(Pair), "Each square once, in order."),
};

export const TourAnswer = Type.Object({
  ...tourFound,
  tours: Type.Optional(
    Type.Array(Type.Array(Pair), {
      description: "With `limit` above 1: up to that many different tours, starting with `tour`.",
    }),
  ),
  tourCount: largeCount(
    "an open tour counts once for each direction that meets `from` and `to`, and a closed one once. With clues, each way to number the board counts.",
  ),
  clueCount: count("The numbers that stood on the board."),
  name: PieceName,
  leaps: PieceLeaps,
  board: BoardSummary,
  ...envelope,
});
export type TourAnswer = Static<typeof TourAnswer>;

const LEVELS = ["easy", "medium", "hard", "expert"] as const;
export type Level = (typeof LEVELS)[number];

const Grade = nullable(
  Type.Enum([...LEVELS], { type: "string" }),
  "The lowest level whose rules fill the puzzle in, if any does.",
);

export const CluesOptions = Type.Object(
  {
    ...tourOptions,
    seed,
    level: defaulted(
      Type.Enum([...LEVELS], { type: "string", description: "The grade that the puzzle is to have." }),
      "easy",
    ),
    symmetric: defaulted(
      Type.Boolean({ description: "Put the clues on squares that a half turn keeps, or else a reflection." }),
      false,
    ),
    atLeast: defaulted(Type.Integer({ minimum: 0, maximum: 400, description: "The fewest clues to give." }), 2),
    effort: searchOptions.effort,
    include: includeBoard,
    view: viewOption("puzzle", "answer"),
    ...boardOptions,
  },
  closed,
);

export const CluesAnswer = Type.Object({
  ...tourFound,
  clues: nullable(Type.Array(Clue), "The numbers to give, in order. They leave `tour` the only solution."),
  grade: Grade,
  minimal: Type.Boolean({ description: "It is proved that no other clue, or symmetric pair, can go at this level." }),
  name: PieceName,
  leaps: PieceLeaps,
  board: BoardSummary,
  ...envelope,
});
export type CluesAnswer = Static<typeof CluesAnswer>;

export const HintOptions = Type.Object(
  {
    leap: tourOptions.leap,
    captures,
    closed: tourOptions.closed,
    limit: defaulted(Type.Integer({ minimum: 1, maximum: 400, description: "Give up to this many steps." }), 1),
    effort: searchOptions.effort,
    include: includeBoard,
    ...boardOptions,
  },
  closed,
);

const Step = Type.Object({
  rule: codeOf(["next_to", "two_ways", "short_gap", "only_square", "only_number", "suppose"]),
  number: Type.Integer({ minimum: 1 }),
  square: Pair,
  detail: Type.String({ description: "The reason, which a person can check on the board." }),
});

export const HintAnswer = Type.Object({
  exists: Exists,
  reason: tourFound.reason,
  unique: nullable(
    Type.Boolean(),
    "The puzzle has just one solution. Only then is there a grade, a mistake or a step.",
  ),
  ambiguous: Type.Array(Pair, {
    description: "Where there are several solutions, the squares on which two of them differ.",
  }),
  grade: Grade,
  mistakes: Type.Array(Clue, {
    description: "The attempt's numbers that are not the solution's.",
  }),
  steps: Type.Array(Step, { description: "The next steps, from the clues and the right part of the attempt." }),
  name: PieceName,
  leaps: PieceLeaps,
  board: BoardSummary,
  ...envelope,
});
export type HintAnswer = Static<typeof HintAnswer>;
