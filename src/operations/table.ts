import { GridwalkError } from "../core/errors.js";
import { listed, quote } from "../notation/words.js";
import { catalog } from "./catalog.js";
import { clues } from "./clues.js";
import { compare } from "./compare.js";
import { compound } from "./compound.js";
import { descent } from "./descent.js";
import { identify } from "./identify.js";
import { leaper } from "./leaper.js";
import { mend } from "./mend.js";
import { mountain } from "./mountain.js";
import type { AnyOperation } from "./operation.js";
import { polyiamond } from "./polyiamond.js";
import { reach } from "./reach.js";
import { tile } from "./tile.js";
import { tour } from "./tour.js";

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
  identify,
  catalog,
  tile,
  mountain,
] as const;

/** Every operation, in the order that help lists them. */
export const operations: readonly AnyOperation[] = table;

export type OperationName = (typeof table)[number]["name"];
export type OperationNamed<Name extends OperationName> = Extract<(typeof table)[number], { name: Name }>;

export function operationNamed(name: unknown): AnyOperation {
  const operation = operations.find((candidate) => candidate.name === name);
  if (operation !== undefined) return operation;
  const names = listed(
    operations.map((known) => known.name),
    "or",
  );
  throw new GridwalkError("invalid_request", `The operation must be ${names}, not ${quote(String(name))}.`);
}
