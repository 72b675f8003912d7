import type { Static } from "typebox";
import * as Type from "typebox";
import { answerOf, optionsOf, Position, viewOption } from "./common.js";
import { count, listOf } from "./fields.js";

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

export const DescentOptions = optionsOf({});

const DescentSolution = Type.Object({
  ...Face.properties,
  profile: listOf(
    Type.String(),
    "The face from the side: top row first, foot on the left, rising a row after each `/`.",
  ),
  ties: listOf(FaceNumber, "The other faces that are exactly as steep, ascending."),
  summit: Type.Object(Position.properties, {
    description: "Its top-left character, counted from 1 in the map as it was sent.",
  }),
  faces: Type.Array(Face, {
    minItems: 4,
    maxItems: 4,
    description:
      "Easiest first: the least steep, then the shorter, then the higher number. The first one's fields are repeated beside this list.",
  }),
});

export const DescentAnswer = answerOf(DescentSolution.properties);
export type DescentAnswer = Static<typeof DescentAnswer>;

const MAX_STEPS = 1000;

function route(face: string): Type.TOptional<Type.TString> {
  const description = `The ${face} face from the summit down: / is steep and _ is flat. It starts with /, the summit's step.`;
  return Type.Optional(Type.String({ minLength: 1, maxLength: MAX_STEPS, description }));
}

export const MountainOptions = optionsOf({
  nw: route("NW"),
  ne: route("NE"),
  sw: route("SW"),
  se: route("SE"),
  seed: Type.Optional(
    Type.Integer({
      minimum: Number.MIN_SAFE_INTEGER,
      maximum: Number.MAX_SAFE_INTEGER,
      description:
        "In place of the routes: a random mountain with no tie for the easiest face, the same in every release.",
    }),
  ),
  steps: Type.Optional(
    Type.Integer({
      minimum: 2,
      maximum: MAX_STEPS,
      description:
        "With seed: the most steps on a face. By default 6. A face has at least half as many, and at least two.",
    }),
  ),
  view: viewOption("puzzle", "answer"),
});

export const MountainAnswer = answerOf({
  map: listOf(Type.String(), "Its rows, as /descent takes them."),
  solution: DescentSolution,
});
export type MountainAnswer = Static<typeof MountainAnswer>;
