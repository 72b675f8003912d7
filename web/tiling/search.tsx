// Lists tilings and counts them. The two are separate requests, so that a count never takes away the tiling on the screen.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { TileAnswer, Tiling } from "../../schemas/tiling.js";
import { nounFor } from "../../src/notation/words.js";
import { type ApiRequest, urlOf, withOptions } from "../api.js";
import { MAX_TILINGS } from "../choices.js";
import { drawThumbnail } from "../grid/pieces.js";
import { EditButton } from "../page/controls.js";
import { SearchBox, useSearch } from "../page/search.js";
import { isEffortSpent, undecided } from "../page/verdict.js";
import type { TabState, VerdictText } from "../puzzle.js";
import { specOf } from "./model.js";
import type { PieceSelection } from "./pieces.js";

/** The service lists tilings in a fixed order, so a longer list is requested only when the user steps that far. */
const limits = [1, 20, 200, MAX_TILINGS];

interface TilingSearch {
  /** This is the tiling on the screen, and `answer` gives its picture. */
  tiling?: Tiling;
  answer: ApiRequest;
  /** This is for the curl command. */
  request?: ApiRequest;
  box?: VNode;
}

/** `asking` is the request for one tiling. Nothing is sent before the outline `isRead`. */
export function useTilings(state: TabState, asking: ApiRequest, pieces: PieceSelection, isRead: boolean): TilingSearch {
  const { search, effort, tiling: wanted = 1 } = state;
  const isOpen = isRead && (search === "tile" || search === "count");
  const farthest = useMemo(() => ({ number: 1 }), [urlOf(asking), isOpen]);
  farthest.number = Math.max(farthest.number, wanted);
  const limit = limits.find((max) => max >= farthest.number) ?? MAX_TILINGS;
  const listing = withOptions(asking, { effort, limit: limit === 1 ? undefined : limit });
  const counting = search === "count" ? withOptions(asking, { effort, count: true }) : undefined;
  const list = useSearch<TileAnswer>(state, isOpen ? listing : undefined);
  const count = useSearch<TileAnswer>(state, isOpen ? counting : undefined);
  if (!isOpen) return { answer: asking };

  const [listed, counted] = [list.last?.answer, count.last?.answer];
  const { tilings = [] } = listed ?? {};
  const { limit: listedLimit = 1, effort: listedEffort } = list.last?.request.options ?? {};
  const number = Math.max(1, Math.min(wanted, tilings.length));
  const isShort = tilings.length < Number(listedLimit);
  const isCutShort = isShort && listed !== undefined && isEffortSpent(listed);
  const total = isShort && !isCutShort ? tilings.length : counted?.distinctCount;
  const hasMore = number < tilings.length || (!isShort && String(number) !== total);
  const isUnfinished = isCutShort && number === tilings.length;
  // A count may prove that there is no tiling, where the list could not.
  const found = listed?.exists === null && counted?.exists === false ? counted : listed;
  const misfit = found?.reason?.piece;
  const step = (label: string, to: number, isPossible: boolean): VNode => (
    <EditButton change={{ search, effort, tiling: isPossible ? to : wanted }} aria-disabled={!isPossible}>
      {label}
    </EditButton>
  );
  const isAboutCount = counting !== undefined && count.status !== "answered";
  const body = (
    <>
      {tilings.length > 0 && (
        <div class="stepper row">
          {step("Previous", number - 1, number > 1)}
          <span aria-live="polite">
            Tiling {grouped(number)}
            {total ? ` of ${grouped(total)}` : ""}
          </span>
          {step("Next", number + 1, hasMore && number < MAX_TILINGS)}
        </div>
      )}
      {hasMore && number === MAX_TILINGS && (
        <p class="hint">Only the first {grouped(MAX_TILINGS)} are listed. To see others, pin a piece.</p>
      )}
      {misfit && drawThumbnail(misfit, specOf(state).grid, "The piece that fits nowhere")}
    </>
  );
  const isUndecided = found?.exists === null || isUnfinished || (counted && isEffortSpent(counted));
  const box = (
    <SearchBox
      search={isAboutCount ? count : list}
      before={isAboutCount ? { search: "tile", effort, tiling: wanted } : undefined}
      progress={isAboutCount ? "Counting the tilings…" : `Looking for ${wanted === 1 ? "a tiling" : "more tilings"}…`}
      finding={found && { ...tilingVerdict(found, counted, pieces, isUnfinished), isUndecided, body }}
    />
  );
  const answer = withOptions(asking, { effort: listedEffort, offset: number - 1 || undefined });
  return { tiling: tilings.at(number - 1), answer, request: counting ?? listing, box };
}

function grouped(count: string | number): string {
  return BigInt(count).toLocaleString("en");
}

function tilingVerdict(
  { exists, reason, tilings }: TileAnswer,
  counted: TileAnswer | undefined,
  { label, set }: PieceSelection,
  isUnfinished: boolean,
): VerdictText {
  if (counted?.exists && counted.tilingCount && counted.distinctCount) {
    return {
      tone: "yes",
      headline: `${grouped(counted.distinctCount)} distinct ${nounFor(Number(counted.distinctCount), "tiling")}`,
      summary: `${grouped(counted.tilingCount)} in all, with those that are another one turned or mirrored.`,
    };
  }
  if (exists === null) return undecided("tiling");
  if (!exists) return { tone: "no", headline: `No tiling by ${label}`, summary: reason?.detail ?? "" };
  const used = tilings.at(0)?.length ?? 0;
  const notes = [
    used === set.pieceCount ? `It takes all of ${label}.` : `This one takes ${used} of ${label}.`,
    ...(counted ? ["The count was not finished."] : isUnfinished ? ["No more were found in the time."] : []),
  ];
  return { tone: "yes", headline: "The outline has a tiling", summary: notes.join(" ") };
}
