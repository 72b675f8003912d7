import type { Static, TOptional, TProperties, TSchema } from "typebox";
import * as Type from "typebox";
import { choice, closed, codeOf, defaulted, flag, listOf } from "./fields.js";

/** Options as an operation gets them, where those with a default are always there. */
export type Filled<Options extends { properties: Record<string, TSchema> }> = Static<Options> & {
  [
    Name in keyof Options["properties"] as Options["properties"][Name] extends { default: unknown } ? Name : never
  ]: Static<Options["properties"][Name]>;
};

export const Position = Type.Object(
  { line: Type.Integer({ minimum: 1 }), column: Type.Integer({ minimum: 1 }) },
  { description: "Counted from 1 in the text as it was sent; in a JSON `map`, within that map." },
);
export type Position = Static<typeof Position>;

export const MAX_COORDINATE = 1e9;
export const Coordinate = Type.Integer({ minimum: -MAX_COORDINATE, maximum: MAX_COORDINATE });

// An array of fixed length, since Type.Tuple emits an `items` that OpenAPI 3.1 forbids.
export const Pair = Type.Unsafe<[x: number, y: number]>(
  Type.Array(Coordinate, { minItems: 2, maxItems: 2, title: "[x, y]" }),
);
export type Pair = Static<typeof Pair>;

export const Clue = Type.Unsafe<[x: number, y: number, number: number]>(
  Type.Array(Coordinate, { minItems: 3, maxItems: 3, title: "[x, y, number]" }),
);
export type Clue = Static<typeof Clue>;

export const Warning = Type.Object({
  code: codeOf([
    "duplicate_squares",
    "columns_ignored",
    "spaced_diagram",
    "blank_lines_dropped",
    "title_dropped",
    "odd_indent",
    "no_line_break",
    "pocket_dropped",
    "one_square",
    "read_as_finished",
    "numbered_from_zero",
    "zeros_are_squares",
    "numbers_ignored",
    "signs_inferred",
    "moves_ignored",
    "limit_reached",
    "level_not_reached",
    "effort_spent",
    "memory_spent",
  ]),
  detail: Type.String(),
});
export type Warning = Static<typeof Warning>;

export const Timing = Type.Object({
  parseMs: Type.Number({ description: "Decoding, validating and reading the body." }),
  solveMs: Type.Number({ description: "The solver alone." }),
  totalMs: Type.Number({ description: "From the body's last byte to the finished result, any wait included." }),
});
export type Timing = Static<typeof Timing>;

/** The fields that every answer holds beside its solution. */
export const envelope = {
  warnings: listOf(
    Warning,
    "What was assumed or passed over. Empty for clean input. Text ends with them, and a picture shows them too.",
  ),
  timing: Timing,
};
export interface Envelope {
  warnings: Warning[];
  timing: Timing;
}
export type Solution<Answer> = Omit<Answer, keyof Envelope>;

export function answerOf<Fields extends TProperties>(solution: Fields): Type.TObject<Fields & typeof envelope> {
  return Type.Object({ ...solution, ...envelope });
}

export const Format = choice(
  ["json", "text", "svg", "png", "pdf"],
  "The answer's form. Over HTTP it outranks the Accept header.",
);
export type Format = Static<typeof Format>;

export const Paper = choice(
  ["a4", "letter", "fit"],
  "A PDF's paper, with margins of 10 mm, or with fit a page of the picture's own size.",
);
export type Paper = Static<typeof Paper>;

export const MAX_TITLE_LENGTH = 200;

/** The options that every operation takes. All but `format` apply only to a picture. */
export const commonOptions = {
  format: Type.Optional(Format),
  title: Type.Optional(
    Type.String({
      maxLength: MAX_TITLE_LENGTH,
      description: "A picture's heading. An empty one leaves out the caption too.",
    }),
  ),
  caption: Type.Optional(
    Type.String({
      maxLength: 1000,
      description: "In a picture, this replaces the rules and the key. It may be empty.",
    }),
  ),
  scale: Type.Optional(
    Type.Number({
      minimum: 1,
      maximum: 100,
      description:
        "In a picture, the side of a square or triangle, or the height of a map's character, in millimetres. It is kept or refused.",
    }),
  ),
  ink: flag(
    "Draw in black on white, without the colours of squares. Only a tiling puzzle's grid and laid pieces are grey.",
  ),
  paper: defaulted(Paper, "a4"),
};

/** An operation's own options come before those that all have. */
export function optionsOf<Own extends TProperties>(own: Own): Type.TObject<Own & typeof commonOptions> {
  return Type.Object({ ...own, ...commonOptions }, closed);
}

const views = {
  puzzle: "the puzzle, which gives nothing away, even in its markup",
  answer: "the answer",
  cut: "with a scale, a file for a laser cutter",
  moves: "a star on the start, and a dot on each square that is one move away",
};
export type View = keyof typeof views;

/** The option of the operations that have several pictures. The first is the default. */
export function viewOption<const Name extends View>(
  ...names: Name[]
): TOptional<Type.TUnsafe<Name>> & { default: Name } {
  const description = `What the picture shows: ${names.map((name) => views[name]).join("; or ")}.`;
  return defaulted(Type.Unsafe<Name>(choice(names, description)), names[0] as never);
}

export const Lines = Type.Array(Type.String(), { title: "lines of text" });

export const Text = Type.String({ title: "text" });

const maps = [
  Type.Object({ map: Type.Union([Text, Lines]) }, { ...closed, title: '{"map": …}' }),
  Lines,
  Text,
] as const;
const MAPS = "A string is read as a text file is. A list of rows is the exact grid: no row of it is dropped.";

export const MapBody = Type.Union([...maps], { description: MAPS });

const Cell = Type.Unsafe<Pair>(
  Type.Array(Type.Integer({ minimum: 1, maximum: MAX_COORDINATE }), { minItems: 2, maxItems: 2, title: "[x, y]" }),
);
export const Cells = Type.Array(Cell, { title: "cells" });

export const StarMapBody = Type.Union(
  [...maps, Cells, Type.Object({ cells: Cells }, { ...closed, title: '{"cells": …}' })],
  {
    description: `${MAPS} Cells count from [1,1], which points up.`,
  },
);

const Matrix = Type.Array(Type.Array(Coordinate, { minItems: 3, title: "a row of three or more numbers" }), {
  title: "equal rows of 1 and 0, or of a tour's numbers",
});

const grids = [
  Matrix,
  Type.Array(Type.Array(Type.Boolean(), { minItems: 1, title: "a row of true and false" }), {
    title: "rows of true and false",
  }),
  Type.Array(
    Type.Array(Type.String({ description: "One character, or none." }), { minItems: 1, title: "a row of characters" }),
    { title: "rows of characters" },
  ),
  Type.Array(
    Type.Array(Type.Union([Coordinate, Type.String(), Type.Null()]), {
      minItems: 3,
      title: "a row of three or more numbers and signs",
    }),
    { title: "rows of numbers and signs" },
  ),
] as const;

const squareLists = [
  Type.Array(Pair, { title: "pairs" }),
  Type.Array(Coordinate, { title: "x, y, x, y, …" }),
  Type.Array(Type.Object({ x: Coordinate, y: Coordinate }, { ...closed, title: '{"x": …, "y": …}' }), {
    title: "objects",
  }),
] as const;

export const SquareList = Type.Union([...squareLists]);
export const BoardValue = Type.Union([Text, Lines, ...squareLists, ...grids]);

const clues = Type.Optional(listOf(Clue, "Numbers that a tour must put on these squares."));

export const BoardBody = Type.Union(
  [
    ...squareLists,
    ...grids,
    Lines,
    Text,
    Type.Object({ squares: SquareList, clues }, { ...closed, title: '{"squares": …}' }),
    Type.Object({ board: BoardValue, clues }, { ...closed, title: '{"board": "TEXT"}' }),
    Type.Object({ tour: SquareList }, { ...closed, title: '{"tour": …}' }),
  ],
  { description: "The squares of a board in any order, or the board in any text form." },
);
export type BoardBody = Static<typeof BoardBody>;

export const PuzzleBody = Type.Union(
  [
    ...BoardBody.anyOf.filter((form) => !("properties" in form && "board" in form.properties)),
    Type.Object(
      { board: BoardValue, clues, attempt: Type.Optional(BoardValue) },
      { ...closed, title: '{"board": "TEXT"}' },
    ),
  ] as unknown as [Type.TUnsafe<BoardBody | { board: Static<typeof BoardValue>; attempt: Static<typeof BoardValue> }>],
  {
    description:
      "A numbered board. Beside `board`, `attempt` is the solver's work so far, as a text or rows of the same shape.",
  },
);
