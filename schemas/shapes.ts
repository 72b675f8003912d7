import type { Static } from "typebox";
import * as Type from "typebox";
import { closed, commonOptions, count, defaulted, envelope, nullable, Pair, Position } from "./common.js";

export const PolyiamondOptions = Type.Object(
  {
    include: Type.Optional(
      Type.Enum(["cells"], { type: "string", description: "List the triangles of each piece and hole." }),
    ),
    ...commonOptions,
  },
  closed,
);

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
