import type { Static } from "typebox";
import * as Type from "typebox";
import { answerOf, optionsOf, Pair, Position } from "./common.js";
import { choice, count, defaulted, listOf, nullable } from "./fields.js";

export const PolyiamondOptions = optionsOf({
  include: Type.Optional(choice(["cells"], "List the triangles of each piece and hole.")),
});

const CellGroups = listOf(
  Type.Array(Pair),
  "With `include=cells`: on the grid as read, top-left [1,1], all in reading order.",
);

export const PolyiamondAnswer = answerOf({
  simplyConnected: Type.Boolean({ description: "One piece and no hole. It is the first line of the text." }),
  polyiamond: Type.Boolean({ description: "One piece." }),
  triangleCount: count("Stars in the map."),
  pieceCount: count("Groups of triangles joined by edges."),
  holeCount: count(
    "Groups of empty triangles, joined by edges, that do not reach the outside. Touching it at a corner does not count.",
  ),
  perimeter: count("Edges with a triangle on one side only."),
  firstHole: nullable(Position, "The first triangle in a hole, in reading order, or null if there is none."),
  firstDetached: nullable(
    Position,
    "The first triangle outside the first piece, in reading order, or null if there is none.",
  ),
  pieces: Type.Optional(CellGroups),
  holes: Type.Optional(CellGroups),
});
export type PolyiamondAnswer = Static<typeof PolyiamondAnswer>;

const ShapeName = nullable(
  Type.String(),
  "For the 22 shapes of up to six triangles, the name in David Goodger's Polyform Puzzler. Otherwise null.",
);

export const IdentifyOptions = optionsOf({});

export const IdentifyAnswer = answerOf({
  name: ShapeName,
  canonical: listOf(
    Type.String(),
    "A star map as rows, the same for all 12 rotations and reflections. Use it as a key.",
  ),
  triangleCount: count("Stars in the map."),
  symmetryCount: count("How many of the 12 rotations and reflections leave the shape as it is."),
  chiral: Type.Boolean({ description: "No rotation turns the shape into its mirror image." }),
});
export type IdentifyAnswer = Static<typeof IdentifyAnswer>;

export const CatalogOptions = optionsOf({
  triangles: Type.Integer({ minimum: 1, maximum: 14, description: "The size of the shapes." }),
  kind: defaulted(
    choice(
      ["free", "one-sided", "fixed"],
      "Shapes are the same when turned or flipped (free), turned (one-sided) or only moved (fixed).",
    ),
    "free",
  ),
  holes: defaulted(choice(["any", "none", "some"], "Keep shapes by whether they have a hole."), "any"),
  offset: defaulted(Type.Integer({ minimum: 0, maximum: 1e9, description: "Pass over this many shapes." }), 0),
  limit: defaulted(Type.Integer({ minimum: 1, maximum: 1000, description: "List at most this many shapes." }), 100),
});
export type CatalogOptions = Static<typeof CatalogOptions>;

const Shape = Type.Object({ map: Type.Array(Type.String()), name: ShapeName });

export const CatalogAnswer = answerOf({
  shapeCount: count("All shapes of this size and kind, on every page."),
  shapes: listOf(Shape, "This page, in an order that holds within a release."),
});
export type CatalogAnswer = Static<typeof CatalogAnswer>;
