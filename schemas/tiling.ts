import type { Static } from "typebox";
import * as Type from "typebox";
import { answerOf, BoardValue, Cells, Lines, optionsOf, Pair, SquareList, Text, viewOption } from "./common.js";
import { choice, closed, codeOf, count, defaulted, listOf, nullable } from "./fields.js";
import { Exists, largeCount, searchOptions, seed } from "./search.js";

const Copies = Type.Union([Type.Integer({ minimum: 0, maximum: 1e9 }), Type.Enum(["any"], { type: "string" })], {
  description: "By default 1. With 0, the shape is left out of the sets that are named.",
});
const ownPiece = {
  name: Type.Optional(nullable(Type.String({ minLength: 1, maxLength: 100 }))),
  copies: Type.Optional(Copies),
  flips: Type.Optional(Type.Boolean({ description: "Whether it may be turned over. By default it may." })),
};
export type OwnPiece = { map: string | string[] | Pair[] } & Static<Type.TObject<typeof ownPiece>>;

const laidPiece = { name: Type.Optional(nullable(Type.String())), kind: Type.Optional(Type.Integer()) };
type LaidPiece = { cells: Pair[] } & Static<Type.TObject<typeof laidPiece>>;

/** Gives the fields that may stand beside an outline. Triangles count from 1, and squares may have any coordinates. */
function besideOutline(cells: typeof Cells): {
  pieces: Type.TOptional<Type.TArray<Type.TUnsafe<OwnPiece>>>;
  placed: Type.TOptional<Type.TArray<Type.TUnsafe<LaidPiece>>>;
} {
  const map = Type.Union([Text, Lines, cells]);
  const own = Type.Object({ map, ...ownPiece }, { ...closed, title: '{"map": SHAPE}' });
  const laid = Type.Object({ cells, ...laidPiece }, { ...closed, title: '{"cells": …}' });
  const description = "Pieces that are laid already, such as those of an earlier answer. Only their cells are read.";
  return {
    pieces: Type.Optional(listOf(Type.Unsafe<OwnPiece>(own), "Shapes of your own.")),
    placed: Type.Optional(listOf(Type.Unsafe<LaidPiece>(laid), description)),
  };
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
        "A set such as hexiamonds or pentominoes, which has one of each free shape, or a shape such as sphinx or L-tromino. Add :4 or :any for that many of each, or :0 to leave a shape out of the sets. The shapes of a one-sided set may not be turned over. Repeat it for more. By default, the set with the outline's area.",
    }),
  ),
  grid: Type.Optional(
    choice(
      ["triangle", "square"],
      "The shape of a cell. A route has its own. Elsewhere it is square by default if a piece is a polyomino, or the outline or a piece is a size, FEN, a spreadsheet or drawn in #.",
    ),
  ),
};

export const TileOptions = optionsOf({
  ...outlineOptions,
  limit: defaulted(Type.Integer({ minimum: 1, maximum: 1000, description: "List up to this many tilings." }), 1),
  offset: defaulted(Type.Integer({ minimum: 0, maximum: 999, description: "Pass over this many tilings first." }), 0),
  ...searchOptions,
  part: Type.Optional(Type.String({ description: "With count, do only this part of it, such as 3/100." })),
  view: viewOption("answer", "puzzle", "cut"),
});
export type TileOptions = Static<typeof TileOptions>;

export const ChallengeOptions = optionsOf({
  ...outlineOptions,
  seed,
  atLeast: defaulted(Type.Integer({ minimum: 0, maximum: 1000, description: "The fewest pieces to lay." }), 0),
  effort: searchOptions.effort,
  view: viewOption("puzzle", "answer", "cut"),
});

const TilingPiece = Type.Object({
  name: nullable(Type.String(), "Null for a shape that has no name."),
  kind: Type.Integer({ minimum: 1, description: "Numbers the shapes from 1, and gives the colour in a picture." }),
  cells: listOf(Pair, "On the grid as read, so a size or FEN counts its rows upward."),
});
export const Tiling = listOf(TilingPiece, "Its pieces. Every copy of one shape has the same `kind`.");
export type Tiling = Static<typeof Tiling>;

const TileReason = Type.Object({
  code: codeOf({
    too_few_triangles: "The pieces have fewer triangles than the outline.",
    too_few_squares: "The pieces have fewer squares than the outline.",
    too_many_triangles: "The pieces have more triangles than the tray.",
    too_many_squares: "The pieces have more squares than the tray.",
    sizes_do_not_add_up: "No choice of pieces has the area of the outline, or of one of its regions.",
    direction_imbalance: "The pieces cannot make up the difference between the triangles that point up and down.",
    colour_imbalance: "The pieces cannot make up the difference between the two colours of a chequered outline.",
    piece_does_not_fit: "Every piece is needed, and one fits nowhere. `piece` is its map.",
    uncovered_triangle: "No piece fits over some triangle.",
    uncovered_square: "No piece fits over some square.",
    exhausted: "A finished search found none.",
  }),
  detail: Type.String(),
  piece: Type.Optional(listOf(Type.String(), "The map of a piece that fits nowhere.")),
});

const tilingFound = {
  exists: Exists,
  reason: nullable(TileReason, "Why there is no tiling, where `exists` is false."),
};

const tilingsFound = {
  tilings: listOf(
    Tiling,
    "Up to `limit`, after the first `offset`, and no two the same under a symmetry. A list or count that the effort cut short has the warning `effort_spent`.",
  ),
  tilingCount: largeCount("every tiling. Copies of a shape are not told apart."),
  distinctCount: largeCount(
    "those that a rotation or reflection of the outline turns into each other count as one. A reflection counts only where the pieces, with their copies and `flips`, are their own mirror image as a set. Null for a `part`.",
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
};

export const TileAnswer = answerOf({ ...tilingFound, triangleCount: count("In the outline."), ...tilingsFound });
export type TileAnswer = Static<typeof TileAnswer>;

export const PolyominoTileAnswer = answerOf({ ...tilingFound, squareCount: count("In the outline."), ...tilingsFound });
export type PolyominoTileAnswer = Static<typeof PolyominoTileAnswer>;

export const ChallengeAnswer = answerOf({
  ...tilingFound,
  tiling: nullable(Tiling, "The solution. Null unless `exists` is true, as is `placed`."),
  placed: nullable(
    Tiling,
    "The pieces of `tiling` to lay, with any that were laid already. They leave it the only tiling.",
  ),
  minimal: Type.Boolean({ description: "It is proved that no fewer pieces of this tiling will do." }),
});
export type ChallengeAnswer = Static<typeof ChallengeAnswer>;

export const OutlineOptions = optionsOf({ grid: outlineOptions.grid });

export const OutlineAnswer = answerOf({
  cells: listOf(Pair, "Every cell, on the grid as read."),
  optional: listOf(Pair, "The cells that may stay empty."),
  placed: listOf(Type.Object({ cells: Type.Array(Pair) }), "The pieces that are laid already."),
  yAxis: choice(["up", "down"], "The way in which y grows."),
});
export type OutlineAnswer = Static<typeof OutlineAnswer>;
