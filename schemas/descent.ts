import * as Type from "typebox";
import type { Static } from "typebox";
import { closed, commonOptions, count, envelope, Position } from "./common.js";

const FaceNumber = Type.Integer({ minimum: 1, maximum: 4, description: "1 NW, 2 NE, 3 SW, 4 SE." });

export const Face = Type.Object({
  face: FaceNumber,
  direction: Type.Enum(["NW", "NE", "SW", "SE"]),
  steepCount: count("Steep steps, the summit's included."),
  length: count("All steps, the summit's included."),
  averageSteepness: Type.Number({ description: "steepCount ÷ length." }),
  route: Type.String({ description: "From the summit down: `/` is steep and `_` is flat." }),
});
export type Face = Static<typeof Face>;

export const DescentOptions = Type.Object(commonOptions, closed);
export type DescentOptions = Static<typeof DescentOptions>;

export const DescentAnswer = Type.Object({
  ...Face.properties,
  profile: Type.Array(Type.String(), { description: "The face from the side: top row first, foot on the left." }),
  ties: Type.Array(FaceNumber, { description: "The other faces that are exactly as steep, ascending." }),
  summit: Position,
  faces: Type.Array(Face, {
    minItems: 4,
    maxItems: 4,
    description: "Easiest first: the least steep, then the shorter, then the higher number.",
  }),
  ...envelope,
});
export type DescentAnswer = Static<typeof DescentAnswer>;
