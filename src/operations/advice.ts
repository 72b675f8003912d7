import type { Refusal, Remedy } from "../core/errors.js";
import type { Sent } from "../read/body.js";
import { mayHaveLostLineBreaks, SEND_WITH_LINE_BREAKS } from "../read/text/line-breaks.js";
import type { Advice, AnyOperation, Medium } from "./operation.js";

/** Adds what the whole request suggests about a refusal, which the code that refused could not see. */
export function withAdvice(
  refusal: Refusal,
  operation: AnyOperation,
  options: Record<string, unknown>,
  medium: Medium,
  sent: Sent,
): Refusal {
  const own = operation.advise?.(refusal, options, sent) ?? [];
  const advice = [...own, ...adviseOnEffort(refusal, options), ...adviseOnFile(refusal, sent)];
  return {
    ...refusal,
    cause: [refusal.cause, ...advice.filter((item) => typeof item === "string")].join(" "),
    remedies: [
      ...(refusal.isAboutOutput ? [listNoCells([options.include ?? []].flat().length > 0, medium)] : []),
      ...(refusal.remedies ?? []),
      ...advice.filter((item) => typeof item !== "string"),
    ],
  };
}

/** JSON with no `include` has no limit on cells. */
function listNoCells(hasInclude: boolean, medium: Medium): Remedy {
  const useJson = [{ option: "format", value: "json" }, ", which has no such limit."];
  if (!hasInclude) return ["Use ", ...useJson];
  return ["Leave out ", { option: "include" }, ...(medium === "none" ? ["."] : [" and use ", ...useJson])];
}

/** Every long search has the option `effort`. */
function adviseOnEffort({ code }: Refusal, { effort }: { effort?: number }): Remedy[] {
  if (code !== "timeout" || effort === undefined) return [];
  const useCommand = ["The gridwalk command has no timeout."];
  return effort > 1 ? [["A lower ", { option: "effort" }, " ends the search sooner."], useCommand] : [useCommand];
}

function adviseOnFile({ code, limit, excerpt }: Refusal, { text }: Sent): Advice[] {
  const isBinary = text?.content.includes("\0");
  if (!isBinary && /^[^\s,;]*\ufffd/.test(excerpt?.after ?? ""))
    return ["A byte here is not UTF-8: save the file as UTF-8."];
  // A limit or an option has nothing to do with how the file was saved or sent, and lost line breaks have their advice.
  if (
    text === undefined ||
    limit !== undefined ||
    ["invalid_request", "not_on_board", "line_breaks_lost"].includes(code)
  )
    return [];
  const { source } = text;
  const advice: Advice[] = [];
  if (source.content.startsWith("PK\x03\x04")) {
    advice.push("This is a zip archive, such as an .xlsx file: save the sheet as CSV.");
  } else if (isBinary) {
    advice.push("This looks like a binary file, or UTF-16 with no byte-order mark: save it as UTF-8.");
  }
  if (source.channel === "form" && mayHaveLostLineBreaks(source)) advice.push([SEND_WITH_LINE_BREAKS]);
  return advice;
}
