// A search may take long, so it is sent only when the user presses its button, and can be stopped.
import type { ComponentChildren, VNode } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type ApiRequest, Client, urlOf } from "../api.js";
import { type Choices, MAX_EFFORT } from "../choices.js";
import type { Finding, TabState } from "../puzzle.js";
import { EditButton, TabContext } from "./controls.js";
import { bodyOf } from "./files.js";
import { noSearch } from "./state.js";
import { type Asked, useRequest } from "./use-request.js";
import { Failure, Verdict } from "./verdict.js";

const EFFORT_STEP = 4;

export interface Search<Answer> extends Asked<Answer> {
  /** This is the last answer to the same question, and what it was asked with. It stays if a longer run is stopped, or fails. */
  last?: { answer: Answer; request: ApiRequest; choices: Choices };
}

/** Sends the request, if there is one. Requests ask the same question if they differ only in their effort and limit. */
export function useSearch<Answer>(state: TabState, request: ApiRequest | undefined): Search<Answer> {
  const body = request?.body ?? bodyOf(state);
  const question =
    request && urlOf({ ...request, options: { ...request.options, effort: undefined, limit: undefined } });
  const kept = useMemo((): Pick<Search<Answer>, "last"> => ({}), [question, body]);
  const url = request && urlOf(request);
  const isKnown = kept.last !== undefined && urlOf(kept.last.request) === url;
  const ask = request && !isKnown ? (signal: AbortSignal) => new Client(body, signal).ask<Answer>(request) : undefined;
  const asked = useRequest(ask, [url, body], { mayTakeLong: true });
  const answer = isKnown ? kept.last?.answer : asked.value;
  if (request === undefined || answer === undefined) return { ...asked, last: kept.last };
  kept.last = { answer, request, choices: { search: state.search, effort: state.effort, tiling: state.tiling } };
  return { ...asked, status: "answered", value: answer, last: kept.last };
}

interface Props {
  search: Search<unknown>;
  /** This is shown while the search runs, such as "Looking for a tour…". */
  progress: string;
  /** This speaks of the last answer. */
  finding: Finding | undefined;
  /** Stop leaves these choices, if the search has had no answer. */
  before?: Choices;
  /** These are shown while there is no finding. */
  children?: ComponentChildren;
}

export function SearchBox({ search, progress, finding, before, children }: Props): VNode {
  const { status, last, error } = search;
  const state: TabState = useContext(TabContext)?.state ?? { text: "" };
  const box = useRef<HTMLDivElement>(null);
  const opener = useRef<HTMLElement | null | undefined>(null);
  useLayoutEffect(() => {
    const element = box.current;
    opener.current = element?.parentElement?.querySelector<HTMLElement>(".actions [aria-pressed=true]");
    // On a narrow screen, the button that was pressed is far below the drawing.
    if (element && document.activeElement?.matches(".actions button") && getComputedStyle(element).order !== "0")
      element.closest(".panel")?.querySelector(".drawing-card")?.scrollIntoView();
  }, [state.search]);
  // When the box closes, the focus goes back to the button that opened it.
  useLayoutEffect(() => {
    const element = box.current;
    return () => {
      if (element?.contains(document.activeElement)) opener.current?.focus({ preventScroll: true });
    };
  }, []);
  const longer = {
    search: state.search,
    tiling: state.tiling,
    effort: Math.min((state.effort ?? 1) * EFFORT_STEP, MAX_EFFORT),
  };
  return (
    <div ref={box} class="search stack divided" data-state={status}>
      <div class="search-head">
        <div class="status" role="status">
          {status === "waiting" && <h3 class="headline searching">{progress}</h3>}
          {error !== undefined && <Failure asked={search} text={state.text} />}
          {status === "answered" && finding && <Verdict {...finding} />}
          {status === "answered" && finding?.isUndecided && (
            <EditButton change={longer}>Search {EFFORT_STEP} times as long</EditButton>
          )}
        </div>
        <div class="stop-search">
          <EditButton change={{ ...noSearch, ...(status === "waiting" && (last?.choices ?? before)) }}>
            {status === "waiting" ? "Stop" : "Close"}
          </EditButton>
        </div>
      </div>
      <div class="found stack">
        {error !== undefined && finding && <Verdict {...finding} />}
        {finding ? finding.body : children}
      </div>
    </div>
  );
}
