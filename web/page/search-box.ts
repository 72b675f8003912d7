import { Client, type ApiRequest, urlOf } from "../api.js";
import { MAX_EFFORT } from "../choices.js";
import { type Child, find, html, onAction, patch } from "../dom.js";
import { editButton } from "../edit-button.js";
import type { TabState, SearchResult, Outcome, SearchRequest } from "../puzzle.js";
import { haveSameAnswer, haveSameBody } from "./state.js";
import { PendingRequest, type Result } from "./pending-request.js";
import { bodyOf } from "./files.js";
import { describeFailure, describeVerdict } from "./verdict.js";

const EFFORT_STEP = 4;

interface Asked {
  state: TabState;
  search: SearchRequest;
}

/** Runs the search that a tab's state asks for, and shows its progress and its result. */
export class SearchBox {
  searchResult: SearchResult | undefined;
  private readonly status: HTMLElement;
  private readonly stop: HTMLElement;
  private readonly body: HTMLElement;
  private readonly pending: PendingRequest<unknown>;
  private asked: Asked | undefined;
  private result: Result<unknown> | undefined;
  /** This is the search's last answer. It stays if a longer run of the same search is stopped, or fails. */
  private lastAnswered: { asked: Asked; answer: unknown } | undefined;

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
    }, true);
    onAction(this.status, "retry", () => {
      this.start();
    });
  }

  get request(): ApiRequest | undefined {
    return this.searchResult?.request ?? this.asked?.search.request;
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
    this.asked = { state, search };
    const isSame = (other: Asked): boolean => urlOf(other.search.request) === urlOf(search.request);
    if (this.lastAnswered !== undefined && isSame(this.lastAnswered.asked)) {
      this.pending.cancel();
      this.result = { kind: "answered", value: this.lastAnswered.answer };
    } else if (!continues || !isSame(last)) {
      this.start();
    }
    this.show();
    if (!continues) this.bringIntoView();
    else if (last.state.tiling !== state.tiling) this.keepDrawingInView();
  }

  /** Scrolls to the drawing on a narrow screen, where the button that was pressed is far below it. */
  private bringIntoView(): void {
    if (!document.activeElement?.matches(".actions button") || getComputedStyle(this.element).order === "0") return;
    this.element.closest("[role=tabpanel]")?.querySelector(".drawing-card")?.scrollIntoView();
  }

  private keepDrawingInView(): void {
    const drawing = this.element
      .closest("[role=tabpanel]")
      ?.querySelector(".drawing:not([hidden]) .borders, .placeholder:not([hidden])");
    const { top = 0, bottom = 1 } = drawing?.getBoundingClientRect() ?? {};
    if (bottom <= 0 || top >= innerHeight) drawing?.scrollIntoView({ block: "nearest" });
  }

  private close(): void {
    this.pending.cancel();
    this.asked = undefined;
    this.result = undefined;
    this.lastAnswered = undefined;
    this.searchResult = undefined;
    if (this.element.contains(document.activeElement))
      this.element.parentElement?.querySelector<HTMLElement>(".actions button")?.focus();
    this.element.hidden = true;
    patch(this.body);
  }

  private start(): void {
    if (this.asked === undefined) return;
    const { state, search } = this.asked;
    this.result = undefined;
    this.pending.run((signal) => new Client(bodyOf(state), signal).ask(search.request), 0);
    this.show();
  }

  private show(): void {
    if (this.asked === undefined) return;
    const { state, search } = this.asked;
    const { result } = this;
    this.element.hidden = false;
    this.element.dataset.state = result?.kind ?? "waiting";
    if (result?.kind === "answered") this.lastAnswered = { asked: this.asked, answer: result.value };
    const { search: name, effort, tiling } = (result === undefined && this.lastAnswered?.asked.state) || {};
    patch(this.stop, editButton(result === undefined ? "Stop" : "Close", { search: name, effort, tiling }));
    // During a longer run of the same search the last result stays on the page, and so keeps the focus.
    if (result === undefined) {
      patch(this.status, html("h3", { class: "headline searching" }, search.progressLabel));
    } else if (result.kind === "answered") {
      this.searchResult = search.read(result.value);
      const { verdict, body, isUndecided = false } = this.searchResult;
      patch(this.status, ...describeVerdict(verdict), isUndecided && offerEffort(state));
      patch(this.body, ...body);
    } else {
      // More effort would meet the same timeout, so it is not offered again.
      const isSameQuestion = this.lastAnswered !== undefined && search.recovery === undefined;
      const kept = isSameQuestion ? this.lastAnswered?.asked.search.read(this.lastAnswered.answer) : undefined;
      this.searchResult = kept;
      patch(this.status, ...describeFailure(result.error, state.text));
      patch(this.body, ...(kept ? [...describeVerdict(kept.verdict), ...kept.body] : [search.recovery ?? false]));
    }
  }
}

function offerEffort({ search, tiling, effort = 1 }: TabState): Child {
  const more = Math.min(effort * EFFORT_STEP, MAX_EFFORT);
  return editButton(`Search ${EFFORT_STEP} times as long`, { search, tiling, effort: more });
}
