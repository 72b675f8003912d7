import { Client, type ApiRequest, urlOf } from "../api.js";
import { MAX_EFFORT } from "../choices.js";
import { type Child, find, html, onAction, patch } from "../dom.js";
import { editButton } from "../edit-button.js";
import type { TabState, SearchResult, Outcome, Search } from "../puzzle.js";
import { haveSameAnswer, haveSameBody } from "./state.js";
import { PendingRequest, NO_REPLY_MS, type Result } from "./pending-request.js";
import { bodyOf } from "./files.js";
import { fetchPlaceholder } from "./placeholder.js";
import { describeFailure, describeVerdict } from "./verdict.js";

const EFFORT_STEP = 4;
/** The page waits this long for each unit of effort, which is twice what one usually takes. */
const MS_PER_EFFORT = 10_000;
/** The wait is capped at an hour, because `setTimeout` would overflow at the highest efforts. */
const MAX_NO_REPLY_MS = 3_600_000;

interface Asked {
  state: TabState;
  outcome: Outcome;
  search: Search;
}

interface Reply {
  answer: unknown;
  placeholder: Blob | undefined;
}

/** Runs the search that a tab's state asks for, and shows its progress and its result. */
export class SearchBox {
  searchResult: SearchResult | undefined;
  private readonly status: HTMLElement;
  private readonly stop: HTMLElement;
  private readonly body: HTMLElement;
  private readonly pending: PendingRequest<Reply>;
  private asked: Asked | undefined;
  private result: Result<Reply> | undefined;
  /** This is the search's last answer. Stopping a longer run of the same search goes back to it. */
  private lastAnswered: { asked: Asked; result: Result<Reply> } | undefined;

  constructor(
    private readonly element: HTMLElement,
    private readonly onResult: () => void,
  ) {
    this.status = find(element, ".status", HTMLElement);
    this.stop = find(element, ".stop-search", HTMLElement);
    this.body = find(element, ".found", HTMLElement);
    this.pending = new PendingRequest((result) => {
      this.result = result;
      this.show();
      this.onResult();
    });
    onAction(this.status, "retry", () => {
      this.start();
    });
  }

  get request(): ApiRequest | undefined {
    return this.asked?.search.request;
  }

  get placeholder(): Blob | undefined {
    return this.result?.kind === "answered" ? this.result.value.placeholder : undefined;
  }

  /** Starts, keeps or ends the search to match the state. It waits for the main answer, which decides the piece. */
  follow(state: TabState, outcome: Outcome | undefined): void {
    const last = this.asked;
    // A comparison does not depend on the chosen piece, so choosing another does not end it.
    const isAlike = state.search === "compare" ? haveSameBody : haveSameAnswer;
    const continues = last !== undefined && last.state.search === state.search && isAlike(last.state, state);
    if (!continues) this.close();
    if (outcome === undefined) return;
    const search = outcome.search?.(state);
    if (search === undefined) {
      this.close();
      return;
    }
    this.asked = { state, outcome, search };
    const isSame = (other: Asked): boolean => urlOf(other.search.request) === urlOf(search.request);
    if (this.lastAnswered !== undefined && isSame(this.lastAnswered.asked)) {
      this.pending.cancel();
      this.result = this.lastAnswered.result;
    } else if (!continues || !isSame(last)) {
      this.start();
    }
    this.show();
    if (!continues) this.bringIntoView();
  }

  /** Scrolls to the drawing on a narrow screen, where the button that was pressed is far below it. */
  private bringIntoView(): void {
    if (!document.activeElement?.matches(".actions button") || getComputedStyle(this.element).order === "0") return;
    this.element.closest("[role=tabpanel]")?.querySelector(".drawing-card")?.scrollIntoView();
  }

  private close(): void {
    this.pending.cancel();
    this.asked = this.result = this.lastAnswered = this.searchResult = undefined;
    if (this.element.contains(document.activeElement))
      this.element.parentElement?.querySelector<HTMLElement>(".actions button")?.focus();
    this.element.hidden = true;
    patch(this.body);
  }

  private start(): void {
    if (this.asked === undefined) return;
    const { state, outcome, search } = this.asked;
    const ask = async (signal: AbortSignal): Promise<Reply> => {
      const client = new Client(bodyOf(state), signal);
      const answer = await client.ask(search.request);
      const { isUndecided, pictureRequest } = search.read(answer);
      return { answer, placeholder: isUndecided ? undefined : await fetchPlaceholder(outcome, pictureRequest, client) };
    };
    this.result = undefined;
    this.pending.run(ask, 0, Math.min(NO_REPLY_MS + (state.effort ?? 1) * MS_PER_EFFORT, MAX_NO_REPLY_MS));
    this.show();
  }

  private show(): void {
    if (this.asked === undefined) return;
    const { state, search } = this.asked;
    const { result } = this;
    this.element.hidden = false;
    this.element.dataset.state = result?.kind ?? "waiting";
    if (result?.kind === "answered") this.lastAnswered = { asked: this.asked, result };
    const { search: name, effort, tiling } = (result === undefined && this.lastAnswered?.asked.state) || {};
    patch(this.stop, editButton(result === undefined ? "Stop" : "Close", { search: name, effort, tiling }));
    // During a longer run of the same search the last result stays on the page, and so keeps the focus.
    if (result === undefined) {
      patch(this.status, html("h3", { class: "headline searching" }, search.progressLabel));
    } else if (result.kind === "answered") {
      const { verdict, body, isUndecided = false } = (this.searchResult = search.read(result.value.answer));
      patch(this.status, ...describeVerdict(verdict), isUndecided && offerEffort(state));
      patch(this.body, ...body);
    } else {
      this.searchResult = undefined;
      patch(this.status, ...describeFailure(result.error, state.text));
      patch(this.body, search.recovery ?? false);
    }
  }
}

function offerEffort({ search, tiling, effort = 1 }: TabState): Child {
  const more = Math.min(effort * EFFORT_STEP, MAX_EFFORT);
  return editButton(`Search ${EFFORT_STEP} times as long`, { search, tiling, effort: more });
}
