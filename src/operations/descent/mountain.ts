import { MountainAnswer, MountainOptions } from "../../../schemas/descent.js";
import { randomRoutes, solveOwnMap } from "../../core/descent/service.js";
import { drawMap } from "../../notation/mountains.js";
import { readMountainOptions } from "../../read/options/mountain.js";
import { descentVerdict } from "../../render/descent/descent.js";
import { mountainPicture } from "../../render/descent/mountain.js";
import { defineOperation } from "../operation.js";

const MAX_LIGHT_ROUTE_LENGTH = 50;

export const mountain = defineOperation({
  name: "mountain",
  path: "/descent/mountain",
  summary: "Draw a mountain from its four routes, or a random one from a seed",
  notes:
    "Text shows the map alone, and so does the picture unless its view is the answer. The JSON also has the solution.",
  body: undefined,
  options: MountainOptions,
  answer: MountainAnswer,
  example: { options: { seed: "7" } },
  read: (_body, options) => readMountainOptions(options),
  isLight: (asked) =>
    "routes" in asked
      ? asked.routes.every(({ length }) => length <= MAX_LIGHT_ROUTE_LENGTH)
      : asked.steps <= MAX_LIGHT_ROUTE_LENGTH,
  solve: (asked) => {
    const routes = "routes" in asked ? asked.routes : randomRoutes(asked.seed, asked.steps);
    return { solution: solveOwnMap(drawMap(routes)), scene: null };
  },
  text: ({ map }) => map,
  picture: mountainPicture,
  verdict: ({ solution }) => ({ yes: true, line: descentVerdict(solution) }),
});
