import type { TileAnswer, Tiling } from "../../schemas/tiling.js";
import { nounFor } from "../../src/notation/words.js";
import { type ApiRequest, withOptions } from "../api.js";
import { type Choices, MAX_TILINGS } from "../choices.js";
import { type Child, html } from "../dom.js";
import { editButton } from "../edit-button.js";
import { undecided } from "../page/verdict.js";
import type { Handouts, Overlay, SearchRequest, VerdictText } from "../puzzle.js";
import { drawThumbnail } from "./draw.js";
import type { PieceSelection } from "./set-picker.js";

/** The service lists tilings in a fixed order, so a longer list is requested only when the user steps that far. */
const limits = [1, 20, 200, MAX_TILINGS];

/** What is known of one outline's tilings by one choice of pieces, so that stepping through them counts nothing twice. */
export interface Known {
  limit: number;
  counted?: Pick<TileAnswer, "tilingCount" | "distinctCount"> & { limit: number };
}

export function tilingHandouts({ values }: PieceSelection, effort?: number, offset = 0): Handouts {
  const request = { path: "polyiamond/tile", options: { pieces: values, effort } };
  return {
    puzzle: withOptions(request, { view: "puzzle" }),
    answer: withOptions(request, { offset: offset || undefined }),
  };
}

export function tilingSearch(
  choices: Choices,
  pieces: PieceSelection,
  known: Known,
  overlayOf: (tiling: Tiling) => Overlay,
): SearchRequest {
  const { search, effort, tiling: wanted = 1 } = choices;
  const counts = search === "count";
  const limit = limits.find((max) => max >= Math.max(wanted, known.limit, counts ? 2 : 1)) ?? MAX_TILINGS;
  const listing: ApiRequest = withOptions(tilingHandouts(pieces, effort).answer, {
    limit: limit === 1 ? undefined : limit,
  });
  const counting = withOptions(listing, { count: true });
  const asksCount = counts && (known.counted?.limit ?? limit) === limit;
  return {
    request: asksCount ? counting : listing,
    progressLabel: asksCount ? "Counting the tilings…" : `Looking for ${wanted === 1 ? "a tiling" : "more tilings"}…`,
    read: (listed: TileAnswer) => {
      known.limit = Math.max(known.limit, limit);
      if (listed.distinctCount)
        known.counted = { tilingCount: listed.tilingCount, distinctCount: listed.distinctCount, limit };
      const answer = counts ? { ...known.counted, ...listed } : listed;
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
      const handouts = tilingHandouts(pieces, effort, number - 1);
      const misfit = answer.reason?.piece;
      return {
        verdict: tilingVerdict(answer, pieces, isUnfinished),
        body: [
          tilings.length > 0 && stepper,
          misfit !== undefined && drawThumbnail(misfit, "The piece that fits nowhere"),
        ],
        request: counts ? counting : listing,
        pictureRequest: handouts.answer,
        handouts,
        isUndecided: exists === null || distinctCount === null || isUnfinished,
        overlay: tilings.length > 0 ? overlayOf(tilings[number - 1]) : undefined,
      };
    },
  };
}

function grouped(count: string | number): string {
  return BigInt(count).toLocaleString("en");
}

function tilingVerdict(answer: TileAnswer, { label, count }: PieceSelection, isUnfinished: boolean): VerdictText {
  const { exists, reason, tilings, tilingCount, distinctCount } = answer;
  if (exists === null) return undecided("tiling");
  if (!exists) return { tone: "no", headline: `No tiling by ${label}`, summary: reason?.detail ?? "" };
  if (tilingCount && distinctCount) {
    return {
      tone: "yes",
      headline: `${grouped(distinctCount)} distinct ${nounFor(Number(distinctCount), "tiling")}`,
      summary: `${grouped(tilingCount)} in all, with those that are another one turned or mirrored.`,
    };
  }
  const used = tilings.at(0)?.length ?? 0;
  const notes = [
    used === count ? `It takes all of ${label}.` : `This one takes ${used} of ${label}.`,
    ...(distinctCount === null ? ["The count was not finished in the time."] : []),
    ...(isUnfinished && distinctCount !== null ? ["No more were found in the time."] : []),
  ];
  return { tone: "yes", headline: "The outline has a tiling", summary: notes.join(" ") };
}
