import { GridwalkError } from "../core/errors.js";
import { listed, quote } from "../notation/words.js";
import { catalog } from "./shapes/catalog.js";
import { clues } from "./tours/clues.js";
import { compare } from "./leaper/compare.js";
import { compound } from "./leaper/compound.js";
import { descent } from "./descent/descent.js";
import { hint } from "./tours/hint.js";
import { identify } from "./shapes/identify.js";
import { leaper } from "./leaper/leaper.js";
import { mend } from "./leaper/mend.js";
import { mountain } from "./descent/mountain.js";
import type { AnyOperation } from "./operation.js";
import { polyiamond } from "./shapes/polyiamond.js";
import { reach } from "./leaper/reach.js";
import { challenge } from "./tiling/challenge.js";
import { outline } from "./tiling/outline.js";
import { tile } from "./tiling/tile.js";
import { tour } from "./tours/tour.js";

const table = [
  leaper,
  polyiamond,
  descent,
  reach,
  compare,
  compound,
  mend,
  tour,
  clues,
  hint,
  identify,
  catalog,
  tile,
  challenge,
  outline,
  mountain,
] as const;

/** Every operation, in the order that help lists them. */
export const operations: readonly AnyOperation[] = table;

/** These are the operations as the service has them, each with a path and a name of its own. */
export const routes = operations.flatMap((operation) => operation.routes ?? operation);

export type OperationName = (typeof table)[number]["name"];
export type OperationNamed<Name extends OperationName> = Extract<(typeof table)[number], { name: Name }>;

export function operationNamed(name: unknown): AnyOperation {
  const operation = operations.find((candidate) => candidate.name === name);
  if (operation !== undefined) return operation;
  const names = operations.map((known) => known.name);
  const cause = `The operation must be ${listed(names, "or")}, not ${quote(String(name))}.`;
  throw new GridwalkError("invalid_request", cause);
}
