import type { Static } from "typebox";
import * as Type from "typebox";
import {
  Cells,
  closed,
  codeOf,
  commonOptions,
  viewOption,
  count,
  defaulted,
  envelope,
  Lines,
  nullable,
  Pair,
  Position,
  Text,
} from "./common.js";
import { Exists, largeCount, searchOptions } from "./search.js";

export const PolyiamondOptions = Type.Object(
  {
    include: Type.Optional(
      Type.Enum(["cells"], { type: "string", description: "List the triangles of each piece and hole." }),
    ),
    ...commonOptions,
  },
  closed,
);
export type PolyiamondOptions = Static<typeof PolyiamondOptions>;

const CellGroups = Type.Array(Type.Array(Pair), {
  description: "With `include=cells`: on the grid as read, top-left [1,1], all in reading order.",
});

export const PolyiamondAnswer = Type.Object({
  simplyConnected: Type.Boolean({ description: "One piece and no hole." }),
  polyiamond: Type.Boolean({ description: "One piece." }),
  triangleCount: count("Stars in the map."),
  pieceCount: count("Groups of triangles joined by edges."),
  holeCount: count("Groups of empty triangles, joined by edges, that do not reach the outside."),
  perimeter: count("Edges with a triangle on one side only."),
  firstHole: nullable(Position, "The first triangle in a hole, in reading order."),
  firstDetached: nullable(Position, "The first triangle outside the first piece, in reading order."),
  pieces: Type.Optional(CellGroups),
  holes: Type.Optional(CellGroups),
  ...envelope,
});
export type PolyiamondAnswer = Static<typeof PolyiamondAnswer>;

const ShapeName = nullable(Type.String(), "Every shape of up to six triangles has one.");

export const IdentifyOptions = Type.Object(commonOptions, closed);
export type IdentifyOptions = Static<typeof IdentifyOptions>;

export const IdentifyAnswer = Type.Object({
  name: ShapeName,
  canonical: Type.Array(Type.String(), { description: "A star map, the same for every rotation and reflection." }),
  triangleCount: count("Stars in the map."),
  symmetryCount: count("How many of the 12 rotations and reflections leave the shape as it is."),
  chiral: Type.Boolean({ description: "No rotation turns the shape into its mirror image." }),
  ...envelope,
});
export type IdentifyAnswer = Static<typeof IdentifyAnswer>;

export const CatalogOptions = Type.Object(
  {
    triangles: Type.Integer({ minimum: 1, maximum: 14, description: "The size of the shapes." }),
    kind: defaulted(
      Type.Enum(["free", "one-sided", "fixed"], {
        type: "string",
        description: "Shapes are the same when turned or flipped (free), turned (one-sided) or only moved (fixed).",
      }),
      "free",
    ),
    holes: defaulted(
      Type.Enum(["any", "none", "some"], {
        type: "string",
        description: "Keep shapes by whether they have a hole.",
      }),
      "any",
    ),
    offset: defaulted(Type.Integer({ minimum: 0, maximum: 1e9, description: "Pass over this many shapes." }), 0),
    limit: defaulted(Type.Integer({ minimum: 1, maximum: 1000, description: "List at most this many shapes." }), 100),
    ...commonOptions,
  },
  closed,
);
export type CatalogOptions = Static<typeof CatalogOptions>;

export const CatalogAnswer = Type.Object({
  shapeCount: count("All shapes of this size and kind, on every page."),
  shapes: Type.Array(Type.Object({ map: Type.Array(Type.String()), name: ShapeName }), {
    description: "This page, in an order that holds within a release.",
  }),
  ...envelope,
});
export type CatalogAnswer = Static<typeof CatalogAnswer>;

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
    view: viewOption("answer"),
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
