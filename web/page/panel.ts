import { Client, Refusal } from "../api.js";
import { choicesOf } from "../choices.js";
import { find, onAction, patch } from "../dom.js";
import { onEditButtons } from "../edit-button.js";
import { type Saved, writeLink } from "../link.js";
import type { Draft, Edit, Outcome, Puzzle, Verdict, View } from "../puzzle.js";
import { applied, haveSameAnswer, isBlank, leaving, onlyAsks } from "./drafts.js";
import { Errand, type Result } from "./errand.js";
import { bodyOf, draftOfFile, isUnshown, shortened } from "./files.js";
import { DraftHistory } from "./history.js";
import { SearchBox } from "./search-box.js";
import { Share } from "./share.js";
import { fetchStandIn, showStandIn } from "./stand-in.js";
import { keepWork, loadWork } from "./storage.js";
import { TextBox } from "./text-box.js";
import { toast } from "./toast.js";
import { draftOfExample, Toolbar } from "./toolbar.js";
import { describeFailure, describeVerdict } from "./verdict.js";

/** Long enough to make one request of a burst of keys or a quick stroke. */
const PAUSE_MS = 120;
const NOTHING: Verdict = { tone: "plain", headline: "Nothing here yet", summary: "Draw, type, or pick an example." };

interface Answer {
  outcome: Outcome;
  standIn: Blob | undefined;
}

/** One tab. Every change goes to its draft, and everything on the tab is then drawn from that. */
export class Panel {
  readonly element: HTMLElement;
  private readonly history: DraftHistory;
  private readonly view: View;
  private readonly toolbar: Toolbar;
  private readonly textBox: TextBox;
  private readonly searchBox: SearchBox;
  private readonly share: Share;
  private readonly errand = new Errand<Answer>(this.showResult.bind(this));
  /** The draft last put to the service, and its answer once it has come. A tab asks nothing until it is first shown. */
  private asked: Draft | undefined;
  private answer: Answer | undefined;

  constructor(
    readonly puzzle: Puzzle,
    private readonly onChange: () => void,
  ) {
    const template = find(document, "#panel", HTMLTemplateElement);
    const root = (this.element = find(document.importNode(template.content, true), "section", HTMLElement));
    this.history = loadWork(puzzle.name) ?? new DraftHistory([draftOfExample(puzzle.examples[0])]);
    keepWork(puzzle.name, this.history, false);
    this.view = puzzle.createView(this.edit);
    this.toolbar = new Toolbar(root, puzzle, this.replace, this.step.bind(this));
    this.textBox = new TextBox(root, this.edit, this.replace, (file) => void this.open(file));
    this.searchBox = new SearchBox(this.part(".search"), this.showFinding.bind(this));
    this.share = new Share(root, puzzle.name);
    this.part(".question").append(puzzle.question);
    this.part(".forms").append(puzzle.forms);
    this.part(".drawing").append(this.view.drawing);
    this.part(".details").prepend(this.view.details);
    this.part(".controls").append(this.view.controls ?? "");
    onEditButtons(root, this.edit);
    onAction(this.part(".verdict"), "retry", () => {
      this.ask(0);
    });
    onAction(this.part(".verdict"), "place", (place) => {
      const [line, column] = place.split(",").map(Number);
      this.textBox.select({ line, column });
    });
  }

  /** The link's fragment, unless the text is too long for one. */
  get fragment(): string | undefined {
    const draft = this.history.current;
    return isUnshown(draft) ? undefined : writeLink({ ...draft, puzzle: this.puzzle.name });
  }

  start(): void {
    if (this.asked !== undefined) return;
    this.view.show(this.puzzle.blank);
    this.refresh(0);
  }

  /** What was here before is one Undo away. */
  restore(saved: Saved): void {
    if (writeLink(saved) === this.fragment) return;
    this.history.record(shortened({ text: saved.text, ...choicesOf(saved) }));
    this.changed(0);
  }

  step(by: number): void {
    if (!this.history.canStep(by)) return;
    this.history.step(by);
    this.changed(0);
  }

  async open(file: File): Promise<void> {
    try {
      this.replace(await draftOfFile(file));
    } catch {
      toast(`${file.name} cannot be read.`);
    }
  }

  private readonly edit: Edit = (change, gesture) => {
    const draft = applied(this.history.current, change);
    if (onlyAsks(change)) this.history.amend(draft);
    else this.history.record(draft, gesture);
    this.changed(gesture === undefined ? 0 : PAUSE_MS, !onlyAsks(change));
  };

  /** An edit that brings another puzzle, not a change to this one. */
  private readonly replace: Edit = (change, gesture) => {
    this.edit({ ...leaving(this.history.current), ...change }, gesture);
  };

  private part(selector: string): HTMLElement {
    return find(this.element, selector, HTMLElement);
  }

  private changed(delayMs: number, isNewWork = true): void {
    keepWork(this.puzzle.name, this.history, isNewWork);
    if (this.asked !== undefined) this.refresh(delayMs);
    this.onChange();
  }

  private refresh(delayMs: number): void {
    const draft = this.history.current;
    this.toolbar.show(this.history);
    this.textBox.show(draft);
    this.share.showDraft(bodyOf(draft), this.fragment);
    if (this.asked === undefined || !haveSameAnswer(draft, this.asked)) this.ask(delayMs);
    else this.showDraft();
  }

  private ask(delayMs: number): void {
    const draft = (this.asked = this.history.current);
    if (isBlank(draft)) {
      this.errand.cancel();
      this.showResult({ state: "empty" });
      return;
    }
    this.answer = undefined;
    this.element.dataset.state = "waiting";
    if (draft.hidden) patch(this.part(".verdict"));
    this.showDraft();
    this.errand.run(async (signal) => {
      const client = new Client(bodyOf(draft), signal);
      const outcome = await this.view.solve(draft, client);
      return { outcome, standIn: await fetchStandIn(outcome, outcome.pictured, client) };
    }, delayMs);
  }

  private showDraft(): void {
    const outcome = this.answer?.outcome;
    const { current } = this.history;
    const sketch = current.sketch ?? (isBlank(current) ? this.puzzle.blank.sketch : outcome?.sketch);
    this.history.amend({ sketch });
    // Until it is known which of the two fits the text, the one that was there stays.
    if (sketch !== undefined || outcome !== undefined) {
      this.part(".drawing").hidden = sketch === undefined;
      this.part(".stand-in").hidden = sketch !== undefined;
    }
    this.view.show(this.history.current);
    this.searchBox.follow(current, outcome);
    this.showFinding();
  }

  private showResult(result: Result<Answer> | { state: "empty" }): void {
    this.answer = result.state === "answered" ? result.value : undefined;
    const outcome = this.answer?.outcome;
    const error = "error" in result ? result.error : undefined;
    this.showDraft();
    if (outcome === undefined) this.view.withdraw(error instanceof Refusal ? error.problem : undefined);
    else outcome.show();
    patch(
      this.part(".verdict"),
      ...(error === undefined
        ? describeVerdict(outcome?.verdict ?? NOTHING)
        : describeFailure(error, this.history.current.text)),
    );
    this.part(".details").hidden = outcome === undefined;
    this.textBox.showWarnings(outcome?.warnings ?? []);
    this.textBox.markInvalid(result.state === "refused");
    if (outcome === undefined) this.share.showQuestions([{ path: this.puzzle.name }]);
    this.element.dataset.state = result.state;
  }

  /** What a search has found outranks the answer: on the drawing, in the pictures and in the curl command. */
  private showFinding(): void {
    const { finding, question, standIn } = this.searchBox;
    const { answer } = this;
    this.view.showOverlay?.(finding?.overlay);
    this.share.pictured = answer && (finding ?? answer.outcome).pictured;
    if (answer === undefined) return;
    const { questions, sketch } = answer.outcome;
    this.share.showQuestions(questions, question);
    const { headline, summary } = (finding ?? answer.outcome).verdict;
    if (sketch === undefined) showStandIn(this.part(".stand-in"), standIn ?? answer.standIn, `${headline}. ${summary}`);
  }
}
