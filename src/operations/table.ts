import { descent } from "./descent.js";
import { compound, leaper, reach } from "./leaper.js";
import type { Operation } from "./operation.js";
import { catalog, identify, polyiamond } from "./polyiamond.js";

/** Every operation, in the order that help lists them. */
export const operations: readonly Operation[] = [leaper, polyiamond, descent, reach, compound, identify, catalog];

export function operationNamed(name: string): Operation {
  const operation = operations.find((candidate) => candidate.name === name);
  if (operation === undefined) throw new Error(`No operation is named ${name}`);
  return operation;
}
