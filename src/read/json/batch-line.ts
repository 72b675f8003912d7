import { findNodeAtLocation, parseTree } from "jsonc-parser";
import type { TSchema } from "typebox";
import type { BatchLine } from "../../../schemas/batch.js";
import { LARGEST_BODY } from "../../../schemas/settings.js";
import { GridwalkError, overLimit, type Refusal, type Remedy } from "../../core/errors.js";
import { decode } from "../../notation/bytes.js";
import type { NumberedLine } from "../text/lines.js";
import { Source } from "../text/source.js";
import { Text } from "../text/text.js";
import { parseJson } from "./parse.js";
import { findBodyFault } from "./validate.js";

const ONE_TO_A_LINE = "A batch has one whole JSON object on each line.";

/** What a line asks, or why it cannot be read. `id` is JSON, and is known even of some lines that are refused. */
export type ReadLine = { id?: string } & ({ request: BatchLine } | { refusal: Refusal });

export function readBatchLine({ number, bytes }: NumberedLine, schema: TSchema, maxSquares: number): ReadLine {
  if (bytes === undefined) {
    const explanation = overLimit("bytes", LARGEST_BODY, `A line holds at most ${LARGEST_BODY} bytes.`);
    return { refusal: { code: "too_large", ...explanation } };
  }
  const content = decode(bytes);
  let value: unknown;
  try {
    value = parseJson(new Text(content, new Source(content, "local")), maxSquares);
  } catch (error) {
    if (!(error instanceof GridwalkError)) throw error;
    const place = error.place && { ...error.place, line: number };
    const remedies = error.code === "invalid_json" ? [adviseOnSyntax(content)] : [];
    return { refusal: { ...error.refusal, place, remedies } };
  }
  const id = formatId(value, content);
  const error = findBodyFault(schema, value, "The line");
  if (error === undefined) {
    const request = value as BatchLine;
    // The body's own reader judges such a byte, which does no harm in a title.
    if (!content.includes("\ufffd") || !JSON.stringify([id, request.options]).includes("\ufffd"))
      return { id, request };
    return {
      id,
      refusal: { code: "invalid_request", cause: "A byte of the line is not UTF-8: save the file as UTF-8." },
    };
  }
  const remedies = Array.isArray(value) ? [[`${ONE_TO_A_LINE} jq -c '.[]' makes such lines from a list.`]] : [];
  return { id, refusal: { ...error.refusal, remedies } };
}

function adviseOnSyntax(content: string): Remedy {
  if (!/\}\s*\{/.test(content)) return [ONE_TO_A_LINE];
  return [`${ONE_TO_A_LINE} curl -d @FILE strips line breaks: send a file with --data-binary @FILE.`];
}

/** A number that a double may have rounded, such as a 64-bit key, is repeated as it was written. */
function formatId(value: unknown, content: string): string | undefined {
  const id = (value as { id?: unknown } | null)?.id;
  if (typeof id === "string" || Number.isSafeInteger(id)) return JSON.stringify(id);
  const tree = typeof id === "number" ? parseTree(content) : undefined;
  const node = tree && findNodeAtLocation(tree, ["id"]);
  return node && content.slice(node.offset, node.offset + node.length);
}
