import type { Static } from "typebox";
import * as Type from "typebox";
import { codeOf, nullable } from "./fields.js";

/** Every error that gridwalk reports, with its status and its meaning. Codes and statuses are fixed. */
const errors = {
  invalid_json: [400, "The body starts like JSON and does not parse."],
  line_breaks_lost: [400, "A file seems to have been sent with `curl -d`, which strips its line breaks."],
  invalid_request: [
    400,
    "A field or option is missing, unknown, repeated, of the wrong type or out of range. Nothing is coerced.",
  ],
  not_found: [404, "There is no such route."],
  method_not_allowed: [405, "The route takes another method. The reply has `Allow`, and a curl line that works."],
  upload_timeout: [408, "The body came too slowly."],
  too_large: [413, "A limit was passed, and `limit` names it."],
  unsupported_media_type: [415, "The body is multipart or compressed."],
  expectation_failed: [417, "The `Expect` header is not `100-continue`."],
  empty_input: [422, "There is no square, star or slash."],
  unexpected_character: [422, "A drawing holds a character that does not belong in it."],
  invalid_board: [422, "A board's text has any other fault, or there is an odd count of numbers."],
  not_on_board: [422, "`from` or `to` is not a square of the board."],
  not_a_polyiamond: [422, "A shape to identify, or a piece of triangles to tile with, is in several pieces."],
  not_a_polyomino: [422, "A piece of squares to tile with is in several pieces."],
  no_summit: [422, "A mountain must have one summit, and this has none."],
  several_summits: [422, "A mountain must have one summit, and this has more."],
  stray_mark: [422, "A slash of a mountain lies on no face."],
  timeout: [422, "The solve took too long. The status is not 503, which curl and proxies would retry."],
  internal_error: [500, "The fault is gridwalk's. The log has it in full, under the `requestId`."],
  busy: [503, "The queue, or the memory budget for bodies and answers, is full. The reply has `Retry-After`."],
} as const;
export type ProblemCode = keyof typeof errors;
type Status = (typeof errors)[ProblemCode][0];

export const problemStatuses = mapErrors((status) => status);

function mapErrors<Value>(valueOf: (status: Status, meaning: string) => Value): Record<ProblemCode, Value> {
  const entries = Object.entries(errors).map(([code, [status, meaning]]) => [code, valueOf(status, meaning)]);
  return Object.fromEntries(entries) as Record<ProblemCode, Value>;
}

/** Here and not from node:http, which the command and the library do not load. */
export const statusPhrases: Record<Status, string> = {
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

export const Problem = Type.Object(
  {
    title: Type.String({ description: "The status phrase." }),
    status: Type.Integer(),
    code: codeOf(mapErrors((status, meaning) => `Status ${status}. ${meaning}`)),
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
