import { Client, ProblemError } from "../api.js";
import { choicesOf } from "../choices.js";
import { find, onAction, patch } from "../dom.js";
import { onEditButtons } from "../edit-button.js";
import { type Saved, writeLink } from "../link.js";
import type { TabState, Edit, Outcome, Puzzle, VerdictText, PuzzleView } from "../puzzle.js";
import { applyChange, haveSameAnswer, isBlank, isOnlySearch, resetChoices, skipsHistory } from "./state.js";
import { PendingRequest, type Result } from "./pending-request.js";
import { bodyOf, stateOfFile, hasHiddenFile, moveLongTextToFile } from "./files.js";
import { DisplacedWork } from "./displaced.js";
import { UndoHistory } from "./history.js";
import { SearchBox } from "./search-box.js";
import { PictureBox } from "./picture-box.js";
import { Share } from "./share.js";
import { Placeholder } from "./placeholder.js";
import { saveWork, loadWork } from "./storage.js";
import { TextBox } from "./text-box.js";
import { toast } from "./toast.js";
import { stateOfExample, Toolbar } from "./toolbar.js";
import { describeFailure, describeVerdict } from "./verdict.js";

/** Requests are debounced by this long, so that a burst of keys or a quick stroke makes only one. */
const DEBOUNCE_MS = 120;
const EMPTY_VERDICT: VerdictText = {
  tone: "plain",
  headline: "Nothing here yet",
  summary: "Draw, type, or pick an example.",
};

/** One tab of the page. Every change is applied to its state, and the whole tab is then redrawn from that state. */
export class Panel {
  readonly element: HTMLElement;
  private readonly history: UndoHistory;
  private readonly view: PuzzleView;
  private readonly toolbar: Toolbar;
  private readonly textBox: TextBox;
  private readonly searchBox: SearchBox;
  private readonly share: Share;
  private readonly pictureBox: PictureBox;
  private readonly placeholder: Placeholder;
  private readonly displaced: DisplacedWork;
  private readonly pending = new PendingRequest<Outcome>(this.showResult.bind(this));
  /** This is the state last sent to the service. It is undefined until the tab is started. */
  private asked: TabState | undefined;
  private outcome: Outcome | undefined;

  constructor(
    readonly puzzle: Puzzle,
    private readonly onChange: () => void,
  ) {
    const template = find(document, "#panel", HTMLTemplateElement);
    const root = find(document.importNode(template.content, true), "section", HTMLElement);
    this.element = root;
    this.history = loadWork(puzzle.name) ?? new UndoHistory([stateOfExample(puzzle.examples[0])]);
    saveWork(puzzle.name, this.history, false);
    this.view = puzzle.createView(this.edit);
    this.toolbar = new Toolbar(root, puzzle, this.replace, this.step.bind(this));
    this.textBox = new TextBox(root, this.edit, this.replace, (file) => void this.open(file));
    this.searchBox = new SearchBox(this.child(".search"), this.showSearchResult.bind(this));
    this.share = new Share(root, puzzle.name);
    this.pictureBox = new PictureBox(root, this.edit);
    this.placeholder = new Placeholder(this.child(".placeholder"));
    this.displaced = new DisplacedWork(root, puzzle, this.record.bind(this));
    this.child(".question").append(puzzle.heading);
    this.child(".forms").append(puzzle.forms);
    this.child(".drawing").append(this.view.drawing);
    this.child(".details").prepend(this.view.details);
    this.child(".controls").append(this.view.controls ?? "");
    onEditButtons(root, this.edit);
    onAction(this.child(".verdict"), "retry", () => {
      this.ask(0);
    });
    onAction(this.child(".verdict"), "place", (place) => {
      const [line, column] = place.split(",").map(Number);
      this.textBox.select({ line, column });
    });
  }

  /** Returns the fragment of the tab's link, or undefined if the text is too long for a link. */
  get fragment(): string | undefined {
    const state = this.history.current;
    return hasHiddenFile(state) ? undefined : writeLink({ ...state, puzzle: this.puzzle.name });
  }

  start(): void {
    this.view.show(this.puzzle.blank);
    this.refresh(0);
  }

  /** Opens a link as a new step, and keeps the earlier work to offer it back. */
  restore(saved: Saved): void {
    if (writeLink(saved) === this.fragment) return;
    this.displaced.keep(this.history.current, saved.text);
    this.record(moveLongTextToFile({ text: saved.text, ...choicesOf(saved) }));
  }

  step(by: number): void {
    if (!this.history.canStep(by)) return;
    this.history.step(by);
    this.changed(0);
  }

  async open(file: File): Promise<void> {
    try {
      this.replace(await stateOfFile(file));
    } catch {
      toast(`${file.name} cannot be read.`);
    }
  }

  private readonly edit: Edit = (change, gesture) => {
    const state = applyChange(this.history.current, change);
    if (skipsHistory(change)) this.history.amend(state);
    else this.history.record(state, gesture);
    this.changed(gesture === undefined ? 0 : DEBOUNCE_MS, !isOnlySearch(change));
  };

  /** Applies an edit that brings a different puzzle, and so drops the choices tied to the old one. */
  private readonly replace: Edit = (change, gesture) => {
    this.edit({ ...resetChoices(this.history.current), ...change }, gesture);
  };

  private record(state: TabState): void {
    this.history.record(state);
    this.changed(0);
  }

  private child(selector: string): HTMLElement {
    return find(this.element, selector, HTMLElement);
  }

  private changed(delayMs: number, isNewWork = true): void {
    saveWork(this.puzzle.name, this.history, isNewWork);
    if (this.asked !== undefined) this.refresh(delayMs);
    this.onChange();
  }

  private refresh(delayMs: number): void {
    const state = this.history.current;
    this.toolbar.show(this.history);
    this.textBox.show(state);
    this.share.showState(bodyOf(state), this.fragment);
    this.pictureBox.showState(state);
    if (this.asked === undefined || !haveSameAnswer(state, this.asked)) this.ask(delayMs);
    else this.showState();
  }

  private ask(delayMs: number): void {
    const state = this.history.current;
    this.asked = state;
    if (isBlank(state)) {
      this.pending.cancel();
      this.showResult({ kind: "empty" });
      return;
    }
    this.outcome = undefined;
    this.element.dataset.state = "waiting";
    if (state.hidden) patch(this.child(".verdict"));
    this.showState();
    this.pending.run((signal) => this.view.solve(state, new Client(bodyOf(state), signal)), delayMs);
  }

  private showState(): void {
    const { outcome } = this;
    const { current } = this.history;
    const model = current.model ?? (isBlank(current) ? this.puzzle.blank.model : outcome?.model);
    this.history.amend({ model });
    // Until it is known whether the new text can be edited by hand, the drawing or placeholder on show stays.
    if (model !== undefined || outcome !== undefined) {
      this.child(".drawing").hidden = model === undefined;
      this.child(".placeholder").hidden = model !== undefined;
    }
    this.view.show(this.history.current);
    this.searchBox.follow(current, outcome);
    this.showSearchResult();
  }

  private showResult(result: Result<Outcome> | { kind: "empty" }): void {
    const outcome = result.kind === "answered" ? result.value : undefined;
    this.outcome = outcome;
    const error = "error" in result ? result.error : undefined;
    const problem = error instanceof ProblemError ? error.problem : undefined;
    this.showState();
    if (outcome === undefined) this.view.clearAnswer(problem);
    else outcome.show();
    patch(
      this.child(".verdict"),
      ...(error === undefined
        ? describeVerdict(outcome?.verdict ?? EMPTY_VERDICT)
        : describeFailure(error, this.history.current.text)),
    );
    this.child(".details").hidden = outcome === undefined;
    this.textBox.showFaults(outcome?.warnings ?? [], result.kind === "refused" ? problem : undefined);
    if (outcome === undefined) this.share.showRequests([{ path: this.puzzle.name }]);
    this.element.dataset.state = result.kind;
  }

  /** A search's result replaces the main answer on the drawing, in the downloads and in the curl command. */
  private showSearchResult(): void {
    const { searchResult, request } = this.searchBox;
    const { outcome } = this;
    this.view.showOverlay?.(searchResult?.overlay);
    this.pictureBox.showSource(outcome && (searchResult ?? outcome));
    if (outcome === undefined) return;
    this.share.showRequests(outcome.requests, request);
    const { verdict, pictureRequest } = searchResult?.isUndecided ? outcome : (searchResult ?? outcome);
    if (outcome.model === undefined)
      this.placeholder.show(
        pictureRequest,
        bodyOf(this.history.current),
        outcome.cellCount,
        `${verdict.headline}. ${verdict.summary}`,
      );
  }
}
