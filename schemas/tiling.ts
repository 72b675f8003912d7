import type { Static } from "typebox";
import * as Type from "typebox";
import {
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
  Text,
  viewOption,
} from "./common.js";
import { Exists, largeCount, searchOptions } from "./search.js";

const AnyStarMap = Type.Union([Text, Lines, Cells]);

export const OwnPiece = Type.Object(
  {
    map: AnyStarMap,
    name: Type.Optional(nullable(Type.String({ minLength: 1, maxLength: 100 }))),
    copies: Type.Optional(
      Type.Union([Type.Integer({ minimum: 0, maximum: 1e9 }), Type.Enum(["any"], { type: "string" })], {
        description: "By default 1. With 0, the shape is left out of the sets that are named.",
      }),
    ),
    flips: Type.Optional(Type.Boolean({ description: "Whether it may be turned over. By default it may." })),
  },
  { ...closed, title: '{"map": SHAPE}' },
);
export type OwnPiece = Static<typeof OwnPiece>;

const pieces = Type.Optional(Type.Array(OwnPiece, { description: "Shapes of your own." }));

const LaidPiece = Type.Object(
  { cells: Cells, name: Type.Optional(nullable(Type.String())), kind: Type.Optional(Type.Integer()) },
  { ...closed, title: '{"cells": …}' },
);
const placed = Type.Optional(
  Type.Array(LaidPiece, {
    description: "Pieces that are laid already, such as those of an earlier answer. Only their cells are read.",
  }),
);

export const TileBody = Type.Union(
  [
    Type.Object({ map: AnyStarMap, pieces, placed }, { ...closed, title: '{"map": …, "pieces": …}' }),
    Type.Object({ cells: Cells, pieces, placed }, { ...closed, title: '{"cells": …, "pieces": …}' }),
    Lines,
    Text,
    Cells,
  ],
  {
    description:
      "The outline as any star map, in which ? may stay empty and a group of one digit is a piece that is laid already.",
  },
);

export const TileOptions = Type.Object(
  {
    pieces: Type.Optional(
      Type.Array(Type.String(), {
        maxItems: 200,
        description:
          "A set such as hexiamonds, or a shape such as sphinx, with :4 or :any for copies, or :0 to leave it out of the sets. Repeat it for more. By default, the set with as many triangles as the outline.",
      }),
    ),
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
    "too_many_triangles",
    "sizes_do_not_add_up",
    "direction_imbalance",
    "piece_does_not_fit",
    "uncovered_triangle",
    "exhausted",
  ]),
  detail: Type.String(),
  piece: Type.Optional(Type.Array(Type.String(), { description: "The star map of a piece that fits nowhere." })),
});

export const TileAnswer = Type.Object({
  exists: Exists,
  reason: nullable(TileReason, "Why there is no tiling, where `exists` is false."),
  triangleCount: count("In the outline."),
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
});
export type TileAnswer = Static<typeof TileAnswer>;
