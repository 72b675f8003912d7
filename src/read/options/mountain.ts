import { badOption, type Remedy } from "../../core/errors.js";
import { quote } from "../../notation/words.js";
import { USUAL_STEPS } from "../../notation/mountains.js";

const FACES = ["nw", "ne", "sw", "se"] as const;

type Given = Partial<Record<(typeof FACES)[number], string>> & { seed?: number; steps?: number };

/** A mountain is asked for by its routes or by a seed, and never by both. */
export function readMountainOptions(options: Given): { routes: string[] } | { seed: number; steps: number } {
  const { seed, steps } = options;
  const given = FACES.filter((face) => options[face] !== undefined);
  if (given.length === 0) {
    if (seed !== undefined) return { seed, steps: steps ?? USUAL_STEPS };
    const cause = "A mountain is drawn from a seed, or from the routes of its four faces.";
    throw badOption(
      "seed",
      cause,
      ["Give ", { option: "seed" }, " for a random one."],
      ["Or give ", ...mention(FACES), "."],
    );
  }
  const spare = (["seed", "steps"] as const).filter((option) => options[option] !== undefined);
  if (spare.length > 0) {
    const cause = "A mountain that is drawn from its routes has no seed or number of steps.";
    throw badOption(spare[0], cause, ["Leave out ", ...mention(spare), "."]);
  }
  const missing = FACES.filter((face) => !given.includes(face));
  if (missing.length > 0)
    throw badOption(missing[0], "Each of the four faces needs a route.", ["Give ", ...mention(missing), " too."]);

  const routes = FACES.map((option) => {
    const route = options[option] ?? "";
    const stray = /[^/_]/u.exec(route);
    if (stray !== null) {
      const rule = "A route has / for a steep step and _ for a flat one";
      throw badOption(option, `${rule}, and this one has ${quote(stray[0])} at step ${stray.index + 1}.`);
    }
    if (route.startsWith("/")) return route;
    throw badOption(option, "A route must start with /, since it starts at the summit, whose step is steep.");
  });
  return { routes };
}

function mention(options: readonly string[]): Remedy {
  return options.flatMap((option, i) => [i === 0 ? "" : i === options.length - 1 ? " and " : ", ", { option }]);
}
