import type { Static } from "typebox";
import * as Type from "typebox";
import {
  BoardValue,
  Cells,
  closed,
  codeOf,
  commonOptions,
  count,
  defaulted,
  envelope,
  Lines,
  nullable,
  Pair,
  SquareList,
  Text,
  viewOption,
} from "./common.js";
import { Exists, largeCount, searchOptions, seed } from "./search.js";

/** Gives the fields that may stand beside an outline. Triangles count from 1, and squares may have any coordinates. */
function besideOutline(cells: typeof Cells): {
  pieces: Type.TOptional<Type.TArray<Type.TUnsafe<OwnPiece>>>;
  placed: Type.TOptional<Type.TArray<Type.TUnsafe<{ cells: Pair[]; name?: string | null; kind?: number }>>>;
} {
  const copies = Type.Union([Type.Integer({ minimum: 0, maximum: 1e9 }), Type.Enum(["any"], { type: "string" })], {
    description: "By default 1. With 0, the shape is left out of the sets that are named.",
  });
  const ownPiece = Type.Object(
    {
      map: Type.Union([Text, Lines, cells]),
      name: Type.Optional(nullable(Type.String({ minLength: 1, maxLength: 100 }))),
      copies: Type.Optional(copies),
      flips: Type.Optional(Type.Boolean({ description: "Whether it may be turned over. By default it may." })),
    },
    { ...closed, title: '{"map": SHAPE}' },
  );
  const laidPiece = Type.Object(
    { cells, name: Type.Optional(nullable(Type.String())), kind: Type.Optional(Type.Integer()) },
    { ...closed, title: '{"cells": …}' },
  );
  const description = "Pieces that are laid already, such as those of an earlier answer. Only their cells are read.";
  return {
    pieces: Type.Optional(Type.Array(Type.Unsafe<OwnPiece>(ownPiece), { description: "Shapes of your own." })),
    placed: Type.Optional(Type.Array(Type.Unsafe(laidPiece), { description })),
  };
}

export interface OwnPiece {
  map: string | string[] | Pair[];
  name?: string | null;
  copies?: number | "any";
  flips?: boolean;
}

const SIGNS = "? may stay empty and a group of one digit is a piece that is laid already";
const Squares = Type.Array(Pair, { title: "cells" });
const [besideTriangles, besideSquares] = [Cells, Squares].map(besideOutline);
const titled = (field: string): Type.TObjectOptions => ({ ...closed, title: `{"${field}": …, "pieces": …}` });

export const TileBody = Type.Union(
  [
    Type.Object({ map: Type.Union([Text, Lines, Cells]), ...besideTriangles }, titled("map")),
    Type.Object({ cells: Cells, ...besideTriangles }, titled("cells")),
    Lines,
    Text,
    Cells,
  ],
  { description: `The outline as any star map, in which ${SIGNS}.` },
);

/** This takes all that `TileBody` does, so it also serves where the grid is not yet known. */
export const OutlineBody = Type.Union(
  [
    Type.Object({ map: BoardValue, ...besideSquares }, titled("map")),
    Type.Object({ cells: Squares, ...besideSquares }, titled("cells")),
    Type.Object({ board: BoardValue, ...besideSquares }, titled("board")),
    Type.Object({ squares: SquareList, ...besideSquares }, titled("squares")),
    ...BoardValue.anyOf,
  ],
  { description: `The outline as any board, or as a drawing in # or *, in which ${SIGNS}.` },
);

const outlineOptions = {
  pieces: Type.Optional(
    Type.Array(Type.String(), {
      maxItems: 200,
      description:
        "A set such as hexiamonds or pentominoes, or a shape such as sphinx or domino, with :4 or :any for copies, or :0 to leave it out of the sets. Repeat it for more. By default, the set with the outline's area.",
    }),
  ),
  grid: Type.Optional(
    Type.Enum(["triangle", "square"], {
      type: "string",
      description:
        "The shape of a cell. A route has its own. Elsewhere it is square by default if a piece is a polyomino, or the outline is a size, FEN or drawn in #.",
    }),
  ),
};

export const TileOptions = Type.Object(
  {
    ...outlineOptions,
    limit: defaulted(Type.Integer({ minimum: 1, maximum: 1000, description: "List up to this many tilings." }), 1),
    offset: defaulted(Type.Integer({ minimum: 0, maximum: 999, description: "Pass over this many tilings first." }), 0),
    ...searchOptions,
    part: Type.Optional(Type.String({ description: "With count, do only this part of it, such as 3/100." })),
    view: viewOption("answer", "puzzle", "cut"),
    ...commonOptions,
  },
  closed,
);
export type TileOptions = Static<typeof TileOptions>;

export const ChallengeOptions = Type.Object(
  {
    ...outlineOptions,
    seed,
    atLeast: defaulted(Type.Integer({ minimum: 0, maximum: 1000, description: "The fewest pieces to lay." }), 0),
    effort: searchOptions.effort,
    view: viewOption("puzzle", "answer", "cut"),
    ...commonOptions,
  },
  closed,
);

export const Tiling = Type.Array(
  Type.Object({
    name: nullable(Type.String()),
    kind: Type.Integer({ minimum: 1, description: "The same for every copy of one shape." }),
    cells: Type.Array(Pair),
  }),
  {
    description: "Its pieces, with their cells on the grid as read.",
  },
);
export type Tiling = Static<typeof Tiling>;

const TileReason = Type.Object({
  code: codeOf([
    "too_few_triangles",
    "too_few_squares",
    "too_many_triangles",
    "too_many_squares",
    "sizes_do_not_add_up",
    "direction_imbalance",
    "colour_imbalance",
    "piece_does_not_fit",
    "uncovered_triangle",
    "uncovered_square",
    "exhausted",
  ]),
  detail: Type.String(),
  piece: Type.Optional(Type.Array(Type.String(), { description: "The map of a piece that fits nowhere." })),
});

const tilingFound = {
  exists: Exists,
  reason: nullable(TileReason, "Why there is no tiling, where `exists` is false."),
};

const tilingsFound = {
  tilings: Type.Array(Tiling, { description: "Up to `limit`, no two the same under a symmetry." }),
  tilingCount: largeCount("every tiling. Copies of a shape are not told apart."),
  distinctCount: largeCount(
    "those that a symmetry of the outline turns into each other count as one. Null for a `part`.",
  ),
  part: Type.Optional(
    Type.Object(
      {
        index: count("Which part this is, from 1."),
        count: count("How many parts there are."),
        question: Type.String({
          description:
            "A digest of the outline, the pieces and the way that the count is split. Parts add up only if theirs are the same.",
        }),
      },
      { description: "With `part`: the part that was counted." },
    ),
  ),
  ...envelope,
};

export const TileAnswer = Type.Object({ ...tilingFound, triangleCount: count("In the outline."), ...tilingsFound });
export type TileAnswer = Static<typeof TileAnswer>;

export const PolyominoTileAnswer = Type.Object({
  ...tilingFound,
  squareCount: count("In the outline."),
  ...tilingsFound,
});
export type PolyominoTileAnswer = Static<typeof PolyominoTileAnswer>;

export const ChallengeAnswer = Type.Object({
  ...tilingFound,
  tiling: nullable(Tiling, "The solution."),
  placed: nullable(
    Tiling,
    "The pieces of `tiling` to lay, with any that were laid already. They leave it the only tiling.",
  ),
  minimal: Type.Boolean({ description: "It is proved that no fewer pieces of this tiling will do." }),
  ...envelope,
});
export type ChallengeAnswer = Static<typeof ChallengeAnswer>;

export const OutlineOptions = Type.Object({ grid: outlineOptions.grid, ...commonOptions }, closed);

export const OutlineAnswer = Type.Object({
  cells: Type.Array(Pair, { description: "Every cell, on the grid as read." }),
  optional: Type.Array(Pair, { description: "The cells that may stay empty." }),
  placed: Type.Array(Type.Object({ cells: Type.Array(Pair) }), { description: "The pieces that are laid already." }),
  yAxis: Type.Enum(["up", "down"], { type: "string", description: "The way in which y grows." }),
  ...envelope,
});
export type OutlineAnswer = Static<typeof OutlineAnswer>;
