import type { Static } from "typebox";
import * as Type from "typebox";
import { answerOf, Clue, optionsOf, Pair, viewOption } from "./common.js";
import { choice, codeOf, count, defaulted, flag, listOf, nullable } from "./fields.js";
import { boardOptions, captures, includeBoard, PIECE, pieceAndBoard } from "./leaper.js";
import { Exists, largeCount, searchOptions, seed } from "./search.js";

const tourOptions = {
  leap: defaulted(
    Type.Array(Type.String(), {
      minItems: 1,
      maxItems: 1000,
      description: `The piece: ${PIECE}. It may not ride, or have a one-way move on this board.`,
    }),
    ["knight"],
  ),
  captures,
  closed: flag("The last square must be one move from the first."),
  from: Type.Optional(Type.String({ description: "The first square: x,y or algebraic." })),
  to: Type.Optional(Type.String({ description: "The last square: x,y or algebraic. A closed tour takes none." })),
};

export const TourOptions = optionsOf({
  ...tourOptions,
  limit: defaulted(
    Type.Integer({
      minimum: 1,
      maximum: 1000,
      description:
        "Above 1, list up to this many tours, of 100,000 squares in all. 2 shows whether a puzzle has one solution.",
    }),
    1,
  ),
  ...searchOptions,
  include: includeBoard,
  view: viewOption("answer", "puzzle"),
  ...boardOptions,
});

const TourReason = Type.Object({
  code: codeOf({
    too_few_squares: "A closed tour needs three squares.",
    disconnected: "The piece cannot get from the largest region to these squares.",
    dead_ends: "More squares have only one move than there are free ends.",
    colour_imbalance:
      "The piece changes colour at every move, and the colours are too unequal, or an end or a clue is on the wrong one.",
    cut_square: "Without this square the board falls apart.",
    too_few_moves: "These squares need more moves than their neighbours can give.",
    forced_moves: "The moves of squares that have only two lead to a contradiction.",
    separate_loops: "Every way to give each square two moves makes several loops, as for a knight on 4 × 50.",
    clues_too_far: "These two successive clues, in order, are more moves apart than their numbers differ by.",
    exhausted: "A finished search found none.",
  }),
  detail: Type.String(),
  squares: Type.Optional(
    listOf(
      Pair,
      "The squares at fault, if any are: the first 100,000, by y and then x. Two clues are in the order of the tour.",
    ),
  ),
  confined: Type.Optional(
    listOf(Pair, "With `separate_loops`: some squares that have moves to only as many others, if that is the cause."),
  ),
});

const tourFound = {
  exists: Exists,
  reason: nullable(TourReason, "Why there is no tour, where `exists` is false."),
  tour: nullable(Type.Array(Pair), "Each square once, in order. Null unless `exists` is true."),
};

export const TourAnswer = answerOf({
  ...tourFound,
  tours: Type.Optional(
    listOf(
      Type.Array(Pair),
      "With `limit` above 1: up to that many different tours, starting with `tour`. A shorter list holds every tour, unless a warning says that the search stopped early.",
    ),
  ),
  tourCount: largeCount(
    "an open tour counts once for each direction that meets `from` and `to`, and a closed one once. With clues, each way to number the board counts.",
  ),
  clueCount: count("The numbers that stood on the board."),
  ...pieceAndBoard,
});
export type TourAnswer = Static<typeof TourAnswer>;

const LEVELS = ["easy", "medium", "hard", "expert"] as const;
export type Level = (typeof LEVELS)[number];

const Grade = nullable(
  Type.Enum([...LEVELS], { type: "string" }),
  "The lowest level whose rules, with those of easier levels, fill the puzzle in. Null if none does.",
);

export const CluesOptions = optionsOf({
  ...tourOptions,
  seed,
  level: defaulted(choice(LEVELS, "The grade that the puzzle is to have."), "easy"),
  symmetric: flag(
    "Put the clues on squares that a half turn of the board keeps, or else a reflection. A board with neither is refused.",
  ),
  atLeast: defaulted(
    Type.Integer({
      minimum: 0,
      maximum: 400,
      description: "The fewest clues to give. Those that it adds go into the longest gaps.",
    }),
    2,
  ),
  effort: searchOptions.effort,
  include: includeBoard,
  view: viewOption("puzzle", "answer"),
  ...boardOptions,
});

export const CluesAnswer = answerOf({
  ...tourFound,
  clues: nullable(
    Type.Array(Clue),
    "The numbers to give, in order, with the first and the last. They leave `tour` the only solution, and are null without one. Numbers on the board are obeyed, but need not stay as clues.",
  ),
  grade: Grade,
  minimal: Type.Boolean({ description: "It is proved that no other clue, or symmetric pair, can go at this level." }),
  ...pieceAndBoard,
});
export type CluesAnswer = Static<typeof CluesAnswer>;

export const HintOptions = optionsOf({
  leap: tourOptions.leap,
  captures,
  closed: tourOptions.closed,
  limit: defaulted(Type.Integer({ minimum: 1, maximum: 400, description: "Give up to this many steps." }), 1),
  effort: searchOptions.effort,
  include: includeBoard,
  ...boardOptions,
});

const Step = Type.Object({
  rule: codeOf({
    next_to: "Easy. This is the only empty square one move from the placed numbers before and after this one.",
    two_ways:
      "Medium. The square has just two ways in and out, and one is a placed number that lacks only this neighbour. A way is an empty square, or a placed number that lacks a neighbour. An open tour's ends must be placed.",
    short_gap: "Medium. The number is in a gap of two to four missing ones, and every route across puts it here.",
    only_square: "Hard. Propagation leaves the number one square.",
    only_number: "Hard. Propagation leaves the square one number.",
    suppose:
      "Expert. Propagation places it once some suppositions are ruled out. Each is one number on one square, from which propagation reaches a contradiction.",
  }),
  number: Type.Integer({ minimum: 1 }),
  square: Pair,
  detail: Type.String({ description: "The reason, which a person can check on the board." }),
});

export const HintAnswer = answerOf({
  exists: Exists,
  reason: tourFound.reason,
  unique: nullable(
    Type.Boolean(),
    "The puzzle has just one solution. Only then is there a grade, a mistake or a step. Null if undecided.",
  ),
  ambiguous: listOf(Pair, "Where there are several solutions, the squares on which two of them differ."),
  grade: Grade,
  mistakes: listOf(Clue, "The attempt's numbers that are not the solution's."),
  steps: listOf(Step, "The next steps, from the clues and the right part of the attempt."),
  ...pieceAndBoard,
});
export type HintAnswer = Static<typeof HintAnswer>;
