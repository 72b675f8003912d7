import type { Static } from "typebox";
import * as Type from "typebox";
import { closed, commonOptions, count, envelope, Position, viewOption } from "./common.js";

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

const DescentSolution = Type.Object({
  ...Face.properties,
  profile: Type.Array(Type.String(), { description: "The face from the side: top row first, foot on the left." }),
  ties: Type.Array(FaceNumber, { description: "The other faces that are exactly as steep, ascending." }),
  summit: Position,
  faces: Type.Array(Face, {
    minItems: 4,
    maxItems: 4,
    description: "Easiest first: the least steep, then the shorter, then the higher number.",
  }),
});

export const DescentAnswer = Type.Object({ ...DescentSolution.properties, ...envelope });
export type DescentAnswer = Static<typeof DescentAnswer>;

const MAX_STEPS = 1000;

function route(face: string): Type.TOptional<Type.TString> {
  const description = `The ${face} face from the summit down: / is steep and _ is flat. It starts with /.`;
  return Type.Optional(Type.String({ minLength: 1, maxLength: MAX_STEPS, description }));
}

export const MountainOptions = Type.Object(
  {
    nw: route("NW"),
    ne: route("NE"),
    sw: route("SW"),
    se: route("SE"),
    seed: Type.Optional(
      Type.Integer({
        minimum: Number.MIN_SAFE_INTEGER,
        maximum: Number.MAX_SAFE_INTEGER,
        description: "In place of the routes: a random mountain with no tie, the same in every release.",
      }),
    ),
    steps: Type.Optional(
      Type.Integer({
        minimum: 2,
        maximum: MAX_STEPS,
        description: "With seed: the most steps on a face. By default 6.",
      }),
    ),
    view: viewOption("puzzle", "answer"),
    ...commonOptions,
  },
  closed,
);

export const MountainAnswer = Type.Object({
  map: Type.Array(Type.String(), { description: "Its rows, as /descent takes them." }),
  solution: DescentSolution,
  ...envelope,
});
export type MountainAnswer = Static<typeof MountainAnswer>;
