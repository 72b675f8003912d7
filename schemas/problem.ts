import Type, { type Static } from "typebox";
import { closed } from "./common.js";

/** Every error that gridwalk reports. Codes and statuses are fixed; titles are free to change. */
export const problemTable = {
  invalid_json: { status: 400, title: "The JSON does not parse" },
  line_breaks_lost: { status: 400, title: "The line breaks were lost on the way" },
  invalid_request: { status: 400, title: "The request breaks its schema" },
  not_found: { status: 404, title: "No such route" },
  method_not_allowed: { status: 405, title: "The route takes another method" },
  upload_timeout: { status: 408, title: "The body came too slowly" },
  too_large: { status: 413, title: "A limit was passed" },
  unsupported_media_type: { status: 415, title: "The body is wrapped or encoded" },
  empty_input: { status: 422, title: "There is nothing to solve" },
  unexpected_character: { status: 422, title: "A character does not belong in the drawing" },
  invalid_board: { status: 422, title: "The board cannot be read" },
  not_on_board: { status: 422, title: "The square is not on the board" },
  not_a_polyiamond: { status: 422, title: "The shape is in several pieces" },
  no_summit: { status: 422, title: "The mountain has no summit" },
  several_summits: { status: 422, title: "The mountain has several summits" },
  stray_mark: { status: 422, title: "A slash lies on no face" },
  // Not 503, which curl and proxies would retry.
  timeout: { status: 422, title: "The solve took too long" },
  internal_error: { status: 500, title: "gridwalk failed" },
  busy: { status: 503, title: "The service has no room" },
} as const;
export type ProblemCode = keyof typeof problemTable;

export const Problem = Type.Object(
  {
    title: Type.String(),
    status: Type.Integer(),
    code: Type.Unsafe<ProblemCode>(Type.String({ enum: Object.keys(problemTable) })),
    detail: Type.String({ description: "What is wrong, and what to do." }),
    line: Type.Optional(Type.Integer({ minimum: 1 })),
    column: Type.Optional(Type.Integer({ minimum: 1 })),
    pointer: Type.Optional(Type.String({ description: "A JSON pointer (RFC 6901) into the body." })),
    requestId: Type.String({ description: "The `reqId` of this request in the log." }),
  },
  { ...closed, description: "A problem document (RFC 9457)." },
);
export type Problem = Static<typeof Problem>;

/** The failures of a route, by status. */
export const bodilessProblems = { 400: Problem, 422: Problem, 500: Problem, 503: Problem };
export const problems = { ...bodilessProblems, 408: Problem, 413: Problem, 415: Problem };
