import * as Type from "typebox";
import type { Static } from "typebox";
import { closed, commonOptions, count, defaulted, envelope, nullable, Pair } from "./common.js";

const textForms = ["fen", "algebraic", "table", "diagram", "pairs"] as const;
export type TextForm = (typeof textForms)[number];

const boardOptions = {
  input: Type.Optional(
    Type.Enum([...textForms], { type: "string", description: "Read text as this form, whatever it looks like." }),
  ),
  marks: Type.Optional(
    Type.String({
      minLength: 1,
      maxLength: 100,
      description: "Read a diagram in which these characters are the squares, such as x or 01.",
    }),
  ),
  ...commonOptions,
};

const includeCells = Type.Optional(
  Type.Enum(["cells"], { type: "string", description: "List the squares as they were read, in board.squares." }),
);

export const Leaper = Type.Object({
  m: Type.Integer({ minimum: 0, description: "The shorter side of the leap." }),
  n: Type.Integer({ minimum: 1, description: "The longer side." }),
  name: nullable(Type.String(), "The customary name."),
  betza: nullable(Type.String(), "The letter in Betza's notation."),
});
export type Leaper = Static<typeof Leaper>;

export const BoardSummary = Type.Object(
  {
    squareCount: count("Distinct squares."),
    width: count("Of the bounding box."),
    height: count("Of the bounding box."),
    form: Type.Enum(["json", ...textForms]),
    yAxis: Type.Enum(["up", "down"], { description: "The way y grows when the board is drawn." }),
    squares: Type.Optional(Type.Array(Pair, { description: "With `include=cells`: ordered by y, then x." })),
  },
  { description: "How the input was read." },
);
export type BoardSummary = Static<typeof BoardSummary>;

export const LeaperOptions = Type.Object(
  {
    limit: defaulted(
      Type.Integer({ minimum: 1, maximum: 10_000, description: "End the search at this many leapers." }),
      20,
    ),
    include: includeCells,
    ...boardOptions,
  },
  closed,
);
export type LeaperOptions = Static<typeof LeaperOptions>;

export const LeaperAnswer = Type.Object({
  leaper: nullable(Leaper, "The first of `leapers`, or null where none covers the board."),
  leapers: Type.Array(Leaper, { description: "Ordered by m² + n², then by m." }),
  limitReached: Type.Boolean({ description: "The search ended at `limit`. When false, the list is complete." }),
  board: BoardSummary,
  ...envelope,
});
export type LeaperAnswer = Static<typeof LeaperAnswer>;

export const ReachOptions = Type.Object(
  {
    leap: Type.Array(Type.String(), {
      minItems: 1,
      maxItems: 1000,
      description: "The piece: m,n, a name such as knight, or Betza letters such as FC. Repeat it for a compound.",
      examples: [["knight"]],
    }),
    from: Type.Optional(
      Type.String({ description: "The start: x,y or algebraic. By default the least y, then the least x." }),
    ),
    to: Type.Optional(Type.String({ description: "Find a shortest path to this square: x,y or algebraic." })),
    include: Type.Optional(
      Type.Array(Type.Enum(["distances", "cells"], { type: "string" }), {
        description: "List the moves to each square reached (distances), or the squares as they were read (cells).",
      }),
    ),
    ...boardOptions,
  },
  closed,
);
export type ReachOptions = Static<typeof ReachOptions>;

const Distance = Type.Unsafe<[x: number, y: number, moves: number]>(
  Type.Array(Type.Integer(), { minItems: 3, maxItems: 3, title: "[x, y, moves]" }),
);

export const ReachAnswer = Type.Object({
  covers: Type.Boolean({ description: "The piece can get from any square to every other." }),
  regionCount: count("Groups of squares that the piece cannot leave."),
  leaps: Type.Array(Leaper, { description: "The piece as it was read, shortest leap first." }),
  from: Pair,
  reachedCount: count("Squares reached, `from` included."),
  maxMoves: count("Moves to the farthest square reached."),
  path: Type.Optional(nullable(Type.Array(Pair), "With `to`: a shortest path with both ends, or null.")),
  distances: Type.Optional(Type.Array(Distance, { description: "With `include=distances`: by y, then x." })),
  board: BoardSummary,
  ...envelope,
});
export type ReachAnswer = Static<typeof ReachAnswer>;

export const CompoundOptions = Type.Object({ include: includeCells, ...boardOptions }, closed);
export type CompoundOptions = Static<typeof CompoundOptions>;

export const CompoundAnswer = Type.Object({
  leaps: Type.Array(Leaper, { minItems: 1, description: "Leaps that together cover the board, shortest first." }),
  minimal: Type.Boolean({ description: "It is proved that no fewer leaps will do." }),
  board: BoardSummary,
  ...envelope,
});
export type CompoundAnswer = Static<typeof CompoundAnswer>;
