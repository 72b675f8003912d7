import { GridwalkError } from "../../core/errors.js";
import { listed, quote } from "../../notation/words.js";

const FACES = ["nw", "ne", "sw", "se"] as const;
const USUAL_STEPS = 6;
const CHOICE = 'Give the four routes "nw", "ne", "sw" and "se", or a "seed" for a random mountain.';

type Given = Partial<Record<(typeof FACES)[number], string>> & { seed?: number; steps?: number };

/** A mountain is asked for by its routes or by a seed, and never by both. */
export function readMountainOptions(options: Given): { routes: string[] } | { seed: number; steps: number } {
  const refuse = (detail: string): GridwalkError => new GridwalkError("invalid_request", detail);
  const { seed, steps } = options;
  const given = FACES.filter((face) => options[face] !== undefined);
  if (given.length === 0) {
    if (seed === undefined) throw refuse(CHOICE);
    return { seed, steps: steps ?? USUAL_STEPS };
  }
  if (seed !== undefined || steps !== undefined) {
    throw refuse(`The option "${seed === undefined ? "steps" : "seed"}" cannot go with "${given[0]}". ${CHOICE}`);
  }
  const missing = FACES.filter((face) => !given.includes(face));
  if (missing.length > 0) throw refuse(`The request lacks ${listed(missing.map(quote), "and")}. ${CHOICE}`);

  const routes = FACES.map((face) => {
    const route = options[face] ?? "";
    const stray = /[^/_]/u.exec(route);
    if (stray !== null) {
      const rule = "A route has / for a steep step and _ for a flat one.";
      throw refuse(`The option "${face}" has ${quote(stray[0])} at step ${stray.index + 1}. ${rule}`);
    }
    if (route.startsWith("/")) return route;
    throw refuse(`The option "${face}" must start with /, since a route starts at the summit, whose step is steep.`);
  });
  return { routes };
}
