import type { ProblemCode } from "../../schemas/problem.js";

/** Each error in a few words. */
export const problemHeadlines: Record<ProblemCode, string> = {
  invalid_json: "The JSON does not parse",
  line_breaks_lost: "The line breaks were lost on the way",
  invalid_request: "The request breaks its schema",
  not_found: "No such route",
  method_not_allowed: "The route takes another method",
  upload_timeout: "The body came too slowly",
  too_large: "A limit was passed",
  unsupported_media_type: "The body is wrapped or encoded",
  expectation_failed: "The Expect header is unknown",
  empty_input: "There is nothing to solve",
  unexpected_character: "A character does not belong in the drawing",
  invalid_board: "The board cannot be read",
  not_on_board: "The square is not on the board",
  not_a_polyiamond: "The shape is in several pieces",
  not_a_polyomino: "The shape is in several pieces",
  no_summit: "The mountain has no summit",
  several_summits: "The mountain has several summits",
  stray_mark: "A slash lies on no face",
  timeout: "The solve took too long",
  internal_error: "gridwalk failed",
  busy: "The service is busy",
};
