import type { Static } from "typebox";
import * as Type from "typebox";
import { codeOf, nullable } from "./fields.js";

/** Every error that gridwalk reports, with its status. Both are fixed. */
export const problemStatuses = {
  invalid_json: 400,
  line_breaks_lost: 400,
  invalid_request: 400,
  not_found: 404,
  method_not_allowed: 405,
  upload_timeout: 408,
  too_large: 413,
  unsupported_media_type: 415,
  expectation_failed: 417,
  empty_input: 422,
  unexpected_character: 422,
  invalid_board: 422,
  not_on_board: 422,
  not_a_polyiamond: 422,
  not_a_polyomino: 422,
  no_summit: 422,
  several_summits: 422,
  stray_mark: 422,
  // Not 503, which curl and proxies would retry.
  timeout: 422,
  internal_error: 500,
  busy: 503,
} as const;
export type ProblemCode = keyof typeof problemStatuses;

/** Here and not from node:http, which the command and the library do not load. */
export const statusPhrases: Record<(typeof problemStatuses)[ProblemCode], string> = {
  400: "Bad Request",
  404: "Not Found",
  405: "Method Not Allowed",
  408: "Request Timeout",
  413: "Payload Too Large",
  415: "Unsupported Media Type",
  417: "Expectation Failed",
  422: "Unprocessable Entity",
  500: "Internal Server Error",
  503: "Service Unavailable",
};

export const Limit = Type.Object(
  {
    name: codeOf([
      "squares",
      "triangles",
      "cells",
      "pixels",
      "millimetres",
      "scale",
      "labels",
      "moves",
      "kinds",
      "lines",
      "bytes",
      "headerBytes",
      "characters",
      "depth",
      "keys",
      "milliseconds",
    ]),
    value: Type.Number({ description: "The most that is allowed. Only a scale has a fraction." }),
    setting: nullable(Type.String(), "The environment variable that sets it, or null where it is fixed."),
  },
  { description: "The limit that was passed, with `too_large` and `timeout`." },
);
export type Limit = Static<typeof Limit>;

const Code = codeOf<ProblemCode>({
  invalid_json: "The body starts like JSON and does not parse.",
  line_breaks_lost: "A file seems to have been sent with `curl -d`, which strips its line breaks.",
  invalid_request: "A field or option is missing, unknown, repeated, mistyped or out of range. Nothing is coerced.",
  not_found: "There is no such route. The status is 404.",
  method_not_allowed: "The route takes another method. The status is 405, with `Allow` and a curl line that works.",
  upload_timeout: "The body came too slowly.",
  too_large: "A limit was passed, and `limit` names it.",
  unsupported_media_type: "The body is multipart or compressed.",
  expectation_failed: "The `Expect` header is not `100-continue`. The status is 417.",
  empty_input: "There is no square, star or slash.",
  unexpected_character: "A drawing holds a character that does not belong in it.",
  invalid_board: "A board's text has any other fault, or there is an odd count of numbers.",
  not_on_board: "`from` or `to` is not a square of the board.",
  not_a_polyiamond: "A shape to identify, or a piece of triangles to tile with, is in several pieces.",
  not_a_polyomino: "A piece of squares to tile with is in several pieces.",
  no_summit: "A mountain must have one summit, and this has none.",
  several_summits: "A mountain must have one summit, and this has more.",
  stray_mark: "A slash of a mountain lies on no face.",
  timeout: "The solve took too long. The status is not 503, which curl and proxies would retry.",
  internal_error: "The fault is gridwalk's. The log has it in full, under the `requestId`.",
  busy: "The queue, or the memory budget for bodies and answers, is full. The reply has `Retry-After`.",
});

export const Problem = Type.Object(
  {
    title: Type.String({ description: "The status phrase." }),
    status: Type.Integer(),
    code: Code,
    detail: Type.String({ description: "What is wrong, and what to do." }),
    cause: Type.String({
      description: "`detail` without its advice on options, settings and tools, for a program that words its own.",
    }),
    option: Type.Optional(Type.String({ description: "The option that is at fault, or whose setting is the remedy." })),
    limit: Type.Optional(Limit),
    line: Type.Optional(Type.Integer({ minimum: 1 })),
    column: Type.Optional(Type.Integer({ minimum: 1 })),
    pointer: Type.Optional(Type.String({ description: "A JSON pointer (RFC 6901) into the body." })),
    requestId: Type.String({ description: "The `reqId` of this request in the log." }),
  },
  {
    description:
      "A problem document (RFC 9457). If the fault has a place, it has `line` and `column`, `pointer`, or both.",
  },
);
export type Problem = Static<typeof Problem>;

/** The failures of a route, by status. */
export const bodilessProblems = { 400: Problem, 422: Problem, 500: Problem, 503: Problem };
export const problems = { ...bodilessProblems, 408: Problem, 413: Problem, 415: Problem };
