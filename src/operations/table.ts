import { catalog } from "./catalog.js";
import { compare } from "./compare.js";
import { compound } from "./compound.js";
import { descent } from "./descent.js";
import { identify } from "./identify.js";
import { leaper } from "./leaper.js";
import type { AnyOperation } from "./operation.js";
import { polyiamond } from "./polyiamond.js";
import { reach } from "./reach.js";
import { tile } from "./tile.js";
import { tour } from "./tour.js";

/** Every operation, in the order that help lists them. */
export const operations: readonly AnyOperation[] = [
  leaper,
  polyiamond,
  descent,
  reach,
  compare,
  compound,
  tour,
  identify,
  catalog,
  tile,
];

export function operationNamed(name: string): AnyOperation {
  const operation = operations.find((candidate) => candidate.name === name);
  if (operation === undefined) throw new Error(`No operation is named ${name}`);
  return operation;
}
