import type { Static, TNull, TOptional, TSchema, TUnion } from "typebox";
import * as Type from "typebox";

/** Closes a request's schema: an unknown field is an error, never dropped. Answers stay open, since they may gain fields. */
export const closed = { additionalProperties: false };

export function nullable<T extends TSchema>(schema: T, description?: string): TUnion<[T, TNull]> {
  return Type.Union([schema, Type.Null()], description === undefined ? {} : { description });
}

/** An option that may be left out, and then has this value. */
export function defaulted<T extends TSchema>(schema: T, value: Static<T>): TOptional<T> & { default: Static<T> } {
  return Object.assign(Type.Optional(schema) as TOptional<T>, { default: value });
}

/** Options as an operation gets them, where those with a default are always there. */
export type Filled<Options extends { properties: Record<string, TSchema> }> = Static<Options> & {
  [
    Name in keyof Options["properties"] as Options["properties"][Name] extends { default: unknown } ? Name : never
  ]: Static<Options["properties"][Name]>;
};

/** One of today's codes. Later releases may add more, so the published schema forbids none. */
export function codeOf<const Code extends string>(codes: readonly Code[]): Type.TUnsafe<Code> {
  return Type.Unsafe<Code>(Type.String({ description: "Later releases may add codes.", examples: [...codes] }));
}

export function count(description: string): Type.TInteger {
  return Type.Integer({ minimum: 0, description });
}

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
  warnings: Type.Array(Warning, { description: "What was assumed or passed over. Empty for clean input." }),
  timing: Timing,
};
export interface Envelope {
  warnings: Warning[];
  timing: Timing;
}
export type Solution<Answer> = Omit<Answer, keyof Envelope>;

export const Format = Type.Enum(["json", "text", "svg", "png", "pdf"], {
  type: "string",
  description: "The answer's form. Over HTTP it outranks the Accept header.",
});
export type Format = Static<typeof Format>;

export const Paper = Type.Enum(["a4", "letter", "fit"], {
  type: "string",
  description: "A PDF's paper, with margins of 10 mm, or with fit a page of the picture's own size.",
});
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
      description: "In a picture, the side of a square, triangle or character, in millimetres.",
    }),
  ),
  ink: defaulted(Type.Boolean({ description: "Draw the picture in black on white, for a printer." }), false),
  paper: defaulted(Paper, "a4"),
};

const views = {
  puzzle: "the puzzle, which gives nothing away",
  answer: "the answer",
  cut: "with a scale, a file for a laser cutter",
  moves: "the squares that are one move away",
};
export type View = keyof typeof views;

/** The option of the operations that have several pictures. The first is the default. */
export function viewOption<const Name extends View>(
  ...names: Name[]
): TOptional<Type.TUnsafe<Name>> & { default: Name } {
  const description = `What the picture shows: ${names.map((name) => views[name]).join("; or ")}.`;
  return defaulted(Type.Unsafe<Name>(Type.Enum(names, { type: "string", description })), names[0] as never);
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

const clues = Type.Optional(Type.Array(Clue, { description: "Numbers that a tour must put on these squares." }));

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
