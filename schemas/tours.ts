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

export const CluesOptions = Type.Object(
  {
    ...tourOptions,
    seed,
    level: defaulted(
      Type.Enum(["easy", "hard"], {
        type: "string",
        description: "An easy puzzle needs no trial and error, and a hard one may.",
      }),
      "easy",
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
  minimal: Type.Boolean({ description: "It is proved that no other clue can go at this level." }),
  name: PieceName,
  leaps: PieceLeaps,
  board: BoardSummary,
  ...envelope,
});
export type CluesAnswer = Static<typeof CluesAnswer>;
