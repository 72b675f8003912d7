import type { Position } from "../../schemas/common.js";
import type { Limit, ProblemCode } from "../../schemas/problem.js";

/** Where a fault lies: in a text, in a JSON value, or in a text within a JSON value. */
export type Place = Position | { pointer: string } | (Position & { pointer: string });

/** The part of the line at fault that is worth showing, cut in two at the fault. */
export interface Excerpt {
  before: string;
  after: string;
}

/** An option that a remedy mentions, with the value to give it where there is just one. */
export interface OptionMention {
  option: string;
  value?: string | number | boolean;
}

/**
 * A sentence that says how to ask differently. Its options are kept apart from its words, so that each front end can
 * write them as its users do: as a query option, a flag or a field. See `detailOf` in src/render/messages.ts.
 */
export type Remedy = readonly (string | OptionMention)[];

export interface Explanation {
  /** What is wrong, and how to mend the input if that is at fault. It names no option, setting or tool. */
  cause: string;
  /** Each of these is enough by itself. */
  remedies?: readonly Remedy[];
  limit?: Limit;
  /** The limit is on what is listed or drawn, so the same question is answered as plain JSON. */
  isAboutOutput?: boolean;
}

/** A GridwalkError as plain data, which can pass between threads. */
export interface Refusal extends Explanation {
  code: ProblemCode;
  place?: Place;
  excerpt?: Excerpt;
}

/** A failure that the caller can understand and mend. Any other exception is gridwalk's own fault. */
export class GridwalkError extends Error {
  override readonly name = "GridwalkError";
  readonly refusal: Refusal;
  /** The option that is at fault, or whose setting is the remedy. */
  readonly option?: string;
  /** The limit that was passed. */
  readonly limit?: Limit;

  constructor(
    readonly code: ProblemCode,
    why: string | Explanation,
    readonly place?: Place,
    readonly excerpt?: Excerpt,
  ) {
    const explanation = typeof why === "string" ? { cause: why } : why;
    super(explanation.cause);
    this.refusal = { ...explanation, code, place, excerpt };
    this.option = optionOf(explanation);
    this.limit = explanation.limit;
  }

  static from(refusal: Refusal): GridwalkError {
    return new GridwalkError(refusal.code, refusal, refusal.place, refusal.excerpt);
  }
}

/** A setting has a value that cannot be used. The message names it. */
export class SettingError extends Error {
  override readonly name = "SettingError";
}

/** The first option that the remedies mention. */
export function optionOf({ remedies = [] }: Explanation): string | undefined {
  return remedies.flat().find((part) => typeof part !== "string")?.option;
}

/** The error for a wrong value of an option. Without other remedies, it asks the caller to correct that value. */
export function badOption(option: string, cause: string, ...remedies: Remedy[]): GridwalkError {
  return new GridwalkError("invalid_request", {
    cause,
    remedies: remedies.length > 0 ? remedies : [["Correct the option ", { option }, "."]],
  });
}

/** Explains that a limit with no setting was passed. */
export function overLimit(name: Limit["name"], value: number, cause: string, ...remedies: Remedy[]): Explanation {
  return { cause, remedies, limit: { name, value, setting: null } };
}

export function checkCellCount(cellCount: number, limit: number): void {
  if (cellCount <= limit) return;
  const cause = `At most ${limit} cells are listed or drawn, and this needs more.`;
  throw new GridwalkError("too_large", { ...overLimit("cells", limit, cause), isAboutOutput: true });
}
