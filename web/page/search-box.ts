import { Client, type Question, urlOf } from "../api.js";
import { MOST_EFFORT } from "../choices.js";
import { type Child, find, html, onAction, patch } from "../dom.js";
import { editButton } from "../edit-button.js";
import type { Draft, Finding, Outcome, Search } from "../puzzle.js";
import { haveSameAnswer, haveSameBody } from "./drafts.js";
import { Errand, PATIENCE_MS, type Result } from "./errand.js";
import { bodyOf } from "./files.js";
import { fetchStandIn } from "./stand-in.js";
import { describeFailure, describeVerdict } from "./verdict.js";

const EFFORT_STEP = 4;
/** Twice what a unit of effort usually takes. */
const MS_PER_EFFORT = 10_000;
/** An hour. A timer overflows long before the most effort is spent. */
const MOST_PATIENCE_MS = 3_600_000;

interface Asked {
  draft: Draft;
  outcome: Outcome;
  search: Search;
}

interface Reply {
  answer: unknown;
  standIn: Blob | undefined;
}

/** Runs the search that a draft asks for, and shows its progress and what it finds. */
export class SearchBox {
  finding: Finding | undefined;
  private readonly status: HTMLElement;
  private readonly stop: HTMLElement;
  private readonly body: HTMLElement;
  private readonly errand: Errand<Reply>;
  private asked: Asked | undefined;
  private result: Result<Reply> | undefined;
  /** The last finding of this search, to which Stop goes back from a longer one. */
  private settled: { asked: Asked; result: Result<Reply> } | undefined;

  constructor(
    private readonly element: HTMLElement,
    private readonly onFinding: () => void,
  ) {
    this.status = find(element, ".status", HTMLElement);
    this.stop = find(element, ".stop-search", HTMLElement);
    this.body = find(element, ".found", HTMLElement);
    this.errand = new Errand((result) => {
      this.result = result;
      this.show();
      this.onFinding();
    });
    onAction(this.status, "retry", () => {
      this.start();
    });
  }

  get question(): Question | undefined {
    return this.asked?.search.question;
  }

  get standIn(): Blob | undefined {
    return this.result?.state === "answered" ? this.result.value.standIn : undefined;
  }

  /** A search waits for the draft's own answer, which settles the piece. The same question is not put twice. */
  follow(draft: Draft, outcome: Outcome | undefined): void {
    const last = this.asked;
    // A comparison is the same whichever piece is in hand.
    const isAlike = draft.search === "compare" ? haveSameBody : haveSameAnswer;
    const goesOn = last !== undefined && last.draft.search === draft.search && isAlike(last.draft, draft);
    if (!goesOn) this.close();
    if (outcome === undefined) return;
    const search = outcome.search?.(draft);
    if (search === undefined) {
      this.close();
      return;
    }
    this.asked = { draft, outcome, search };
    const isSame = (other: Asked): boolean => urlOf(other.search.question) === urlOf(search.question);
    if (this.settled !== undefined && isSame(this.settled.asked)) {
      this.errand.cancel();
      this.result = this.settled.result;
    } else if (!goesOn || !isSame(last)) {
      this.start();
    }
    this.show();
    if (!goesOn) this.bringIntoView();
  }

  /** On a narrow screen the button that was pressed is far below the drawing. */
  private bringIntoView(): void {
    if (!document.activeElement?.matches(".jobs button") || getComputedStyle(this.element).order === "0") return;
    this.element.closest("[role=tabpanel]")?.querySelector(".drawing-card")?.scrollIntoView();
  }

  private close(): void {
    this.errand.cancel();
    this.asked = this.result = this.settled = this.finding = undefined;
    if (this.element.contains(document.activeElement))
      this.element.parentElement?.querySelector<HTMLElement>(".jobs button")?.focus();
    this.element.hidden = true;
    patch(this.body);
  }

  private start(): void {
    if (this.asked === undefined) return;
    const { draft, outcome, search } = this.asked;
    const ask = async (signal: AbortSignal): Promise<Reply> => {
      const client = new Client(bodyOf(draft), signal);
      const answer = await client.ask(search.question);
      const { isUndecided, pictured } = search.read(answer);
      return { answer, standIn: isUndecided ? undefined : await fetchStandIn(outcome, pictured, client) };
    };
    this.result = undefined;
    this.errand.run(ask, 0, Math.min(PATIENCE_MS + (draft.effort ?? 1) * MS_PER_EFFORT, MOST_PATIENCE_MS));
    this.show();
  }

  private show(): void {
    if (this.asked === undefined) return;
    const { draft, search } = this.asked;
    const { result } = this;
    this.element.hidden = false;
    this.element.dataset.state = result?.state ?? "waiting";
    if (result?.state === "answered") this.settled = { asked: this.asked, result };
    const { search: kind, effort, tiling } = (result === undefined && this.settled?.asked.draft) || {};
    patch(this.stop, editButton(result === undefined ? "Stop" : "Close", { search: kind, effort, tiling }));
    // While it looks for more of the same, the last finding stays, and so does the focus within it.
    if (result === undefined) {
      patch(this.status, html("h3", { class: "headline searching" }, search.doing));
    } else if (result.state === "answered") {
      const { verdict, body, isUndecided = false } = (this.finding = search.read(result.value.answer));
      patch(this.status, ...describeVerdict(verdict), isUndecided && offerEffort(draft));
      patch(this.body, ...body);
    } else {
      this.finding = undefined;
      patch(this.status, ...describeFailure(result.error, draft.text));
      patch(this.body, search.wayBack ?? false);
    }
  }
}

function offerEffort({ search, tiling, effort = 1 }: Draft): Child {
  const more = Math.min(effort * EFFORT_STEP, MOST_EFFORT);
  return editButton(`Search ${EFFORT_STEP} times as long`, { search, tiling, effort: more });
}
