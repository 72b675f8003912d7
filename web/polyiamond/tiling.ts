import type { TileAnswer } from "../../schemas/polyiamond.js";
import { nounFor } from "../../src/notation/words.js";
import { type ApiRequest, withOptions } from "../api.js";
import { type Choices, MAX_TILINGS } from "../choices.js";
import { type Child, html } from "../dom.js";
import { editButton } from "../edit-button.js";
import { undecided } from "../page/verdict.js";
import type { Search, Verdict } from "../puzzle.js";
import { drawTiling } from "./draw.js";
import { setFor, formatSet } from "./set-picker.js";

/** The service lists tilings in a fixed order, so a longer list is requested only when the user steps that far. */
const limits = [1, 20, 200, MAX_TILINGS];

export function tilingSearch(choices: Choices, triangleCount: number): Search {
  const { search, effort, tiling: wanted = 1 } = choices;
  const set = setFor(choices, triangleCount);
  const counts = search === "count";
  const limit = limits.find((max) => max >= Math.max(wanted, counts ? 2 : 1)) ?? MAX_TILINGS;
  const listing = (max: number): ApiRequest => ({
    path: "polyiamond/tile",
    options: { pieces: set.name, effort, limit: max === 1 ? undefined : max },
  });
  return {
    request: counts ? withOptions(listing(limit), { count: true }) : listing(limit),
    progressLabel: counts ? "Counting the tilings…" : `Looking for ${wanted === 1 ? "a tiling" : "more tilings"}…`,
    read: (answer: TileAnswer) => {
      const { exists, tilings, distinctCount, warnings } = answer;
      const number = Math.max(1, Math.min(wanted, tilings.length));
      const isCutShort = tilings.length < limit && warnings.some(({ code }) => code === "effort_spent");
      const isWhole = tilings.length < limit && !isCutShort;
      const total = isWhole ? tilings.length : distinctCount;
      const step = (label: string, to: number, isPossible: boolean): Child =>
        editButton(label, { search, effort, tiling: isPossible ? to : wanted }, { "aria-disabled": !isPossible });
      const hasNext = number < tilings.length || (tilings.length === limit && limit < MAX_TILINGS);
      const stepper = html(
        "div",
        { class: "stepper row" },
        step("Previous", number - 1, number > 1),
        html("span", { "aria-live": "polite" }, `Tiling ${number}${total ? ` of ${grouped(total)}` : ""}`),
        step("Next", number + 1, hasNext),
      );
      const isUnfinished = isCutShort && number === tilings.length;
      return {
        verdict: tilingVerdict(answer, `the ${formatSet(set)}`, set.pieceCount, isUnfinished),
        body: [tilings.length > 0 && stepper],
        pictureRequest: listing(number),
        isUndecided: exists === null || distinctCount === null || isUnfinished,
        overlay: tilings.length > 0 ? (geometry) => drawTiling(tilings[number - 1], geometry) : undefined,
      };
    },
  };
}

function grouped(count: string | number): string {
  return BigInt(count).toLocaleString("en");
}

function tilingVerdict(answer: TileAnswer, set: string, pieceCount: number, isUnfinished: boolean): Verdict {
  const { exists, reason, tilings, tilingCount, distinctCount } = answer;
  if (exists === null) return undecided("tiling");
  if (!exists) return { tone: "no", headline: `No tiling by ${set}`, summary: reason?.detail ?? "" };
  if (tilingCount && distinctCount) {
    return {
      tone: "yes",
      headline: `${grouped(distinctCount)} distinct ${nounFor(Number(distinctCount), "tiling")}`,
      summary: `${grouped(tilingCount)} in all, with those that are another one turned or mirrored.`,
    };
  }
  const used = tilings.at(0)?.length ?? pieceCount;
  const notes = [
    used < pieceCount ? `This one takes ${used} of ${set}.` : `It takes all of ${set}.`,
    ...(distinctCount === null ? ["The count was not finished in the time."] : []),
    ...(isUnfinished && distinctCount !== null ? ["No more were found in the time."] : []),
  ];
  return { tone: "yes", headline: "The outline has a tiling", summary: notes.join(" ") };
}
