import type { Position } from "../../../schemas/common.js";
import type { ProblemCode } from "../../../schemas/problem.js";
import { type Excerpt, type Explanation, GridwalkError } from "../../core/errors.js";

/** How a text came: as a file or a value, as an HTTP body, or as one that is labelled as a form, as curl labels it. */
export type Channel = "local" | "http" | "form";

/** Characters of a long line that are shown on each side of a fault. */
const EXCERPT_RADIUS = 50;

/** A whole text as it was sent. The lines and columns of errors refer to it. */
export class Source {
  constructor(
    readonly content: string,
    readonly channel: Channel,
    /** Its JSON pointer, or "" if it is the whole body. */
    readonly pointer = "",
  ) {}

  fault(position: Position, why: string | Explanation, code: ProblemCode): GridwalkError {
    const { pointer } = this;
    return new GridwalkError(code, why, { ...position, ...(pointer && { pointer }) }, this.excerptAt(position));
  }

  private excerptAt({ line, column }: Position): Excerpt {
    const { content } = this;
    let start = 0;
    for (let number = 1; number < line; number++) start = lineEnd(content, start) + 1;
    const end = lineEnd(content, start);
    let at = start;
    for (let number = 1; number < column && at < end; number++) at += (content.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
    return {
      before: at - start > EXCERPT_RADIUS ? `…${content.slice(at - EXCERPT_RADIUS, at)}` : content.slice(start, at),
      after: end - at > EXCERPT_RADIUS ? `${content.slice(at, at + EXCERPT_RADIUS)}…` : content.slice(at, end),
    };
  }
}

export function lineEnd(content: string, offset: number): number {
  const end = content.indexOf("\n", offset);
  return end === -1 ? content.length : end;
}

/** Runs a solver, and adds the excerpt and the JSON pointer to any error of its that has a line and a column. */
export function withExcerpts<Result>(source: Source | undefined, solve: () => Result): Result {
  try {
    return solve();
  } catch (error) {
    if (!(error instanceof GridwalkError) || error.place === undefined || !("line" in error.place)) throw error;
    throw source?.fault(error.place, error.refusal, error.code) ?? error;
  }
}
