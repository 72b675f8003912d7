import type { TileAnswer } from "../../schemas/polyiamond.js";
import { nounFor } from "../../src/notation/words.js";
import { type Question, withEffort, withOption } from "../api.js";
import { type Choices, MOST_TILINGS } from "../choices.js";
import { type Child, html } from "../dom.js";
import { editButton } from "../edit-button.js";
import type { Search, Verdict } from "../puzzle.js";
import { paintTiling } from "./art.js";
import { setFor, spellSet } from "./set-picker.js";

/** A longer list starts as a shorter one does, so the list is lengthened only as far as somebody steps. */
const limits = [1, 20, 200, MOST_TILINGS];

export function tilingSearch(choices: Choices, triangleCount: number): Search {
  const { search, effort, tiling: wanted = 1 } = choices;
  const set = setFor(choices, triangleCount);
  const counts = search === "count";
  const limit = limits.find((most) => most >= Math.max(wanted, counts ? 2 : 1)) ?? MOST_TILINGS;
  const listing = (most: number): Question => {
    const question = withEffort(withOption({ path: "polyiamond/tile" }, "pieces", set.name), effort);
    return most === 1 ? question : withOption(question, "limit", String(most));
  };
  return {
    question: counts ? withOption(listing(limit), "count", "true") : listing(limit),
    doing: counts ? "Counting the tilings…" : `Looking for ${wanted === 1 ? "a tiling" : "more tilings"}…`,
    read: (answer: TileAnswer) => {
      const { exists, tilings, distinctCount, warnings } = answer;
      const number = Math.max(1, Math.min(wanted, tilings.length));
      const isCutShort = warnings.some(({ code }) => code === "effort_spent");
      const isWhole = tilings.length < limit && !isCutShort;
      const total = isWhole ? tilings.length : distinctCount;
      const step = (label: string, to: number, isPossible: boolean): Child =>
        editButton(label, { search, effort, tiling: isPossible ? to : wanted }, { "aria-disabled": !isPossible });
      const hasNext = number < tilings.length || (tilings.length === limit && limit < MOST_TILINGS);
      const stepper = html(
        "div",
        { class: "stepper" },
        step("Previous", number - 1, number > 1),
        html("span", { "aria-live": "polite" }, `Tiling ${number}${total ? ` of ${grouped(total)}` : ""}`),
        step("Next", number + 1, hasNext),
      );
      const isUnfinished = isCutShort && number === tilings.length;
      return {
        verdict: judgeTiling(answer, `the ${spellSet(set)}`, set.pieceCount, isUnfinished),
        body: [tilings.length > 0 && stepper],
        pictured: listing(number),
        isUndecided: exists === null || distinctCount === null || isUnfinished,
        overlay: tilings.length > 0 ? (lattice) => paintTiling(tilings[number - 1], lattice) : undefined,
      };
    },
  };
}

function grouped(count: string | number): string {
  return BigInt(count).toLocaleString("en");
}

function judgeTiling(answer: TileAnswer, set: string, pieceCount: number, isUnfinished: boolean): Verdict {
  const { exists, reason, tilings, tilingCount, distinctCount } = answer;
  if (exists === null) {
    return {
      tone: "plain",
      headline: "Undecided",
      summary: "No tiling was found in the time, and none was ruled out.",
    };
  }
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
