import { Client, type Question } from "../api.js";
import { find, html, onAction, patch } from "../dom.js";
import { writeLink } from "../link.js";
import type { Draft, Edit, Puzzle, View } from "../puzzle.js";
import { bodyOf, draftOfFile, isUnshown, save, shortened } from "./files.js";
import { DraftHistory } from "./history.js";
import { Inquiry, type Result } from "./inquiry.js";
import { Share } from "./share.js";
import { showStandIn } from "./stand-in.js";
import { TextBox } from "./text-box.js";
import { toast } from "./toast.js";
import { describeFailure, describeVerdict } from "./verdict.js";

/** Long enough to make one request of a burst of keys or a quick stroke. */
const PAUSE_MS = 120;

/** One tab: it holds the draft, and keeps the drawing, the text and the answer in step with it. */
export class Panel {
  readonly element: HTMLElement;
  private readonly view: View;
  private readonly textBox: TextBox;
  private readonly share: Share;
  private readonly inquiry: Inquiry;
  private history: DraftHistory;
  private pictured: Question | undefined;
  private isStarted = false;
  private isEdited = false;

  constructor(
    readonly puzzle: Puzzle,
    private readonly onSettledEdit: () => void,
  ) {
    const template = find(document, "#panel", HTMLTemplateElement);
    this.element = find(document.importNode(template.content, true), "section", HTMLElement);
    const edit: Edit = (change, gesture) => {
      const file = change.text === undefined ? this.history.current.file : undefined;
      this.change({ ...this.history.current, ...change, file }, gesture);
    };
    this.history = new DraftHistory(puzzle.examples[0]);
    this.view = puzzle.createView(edit);
    this.textBox = new TextBox(this.element, edit, (file) => void this.open(file));
    this.share = new Share(this.element, [{ path: puzzle.name }]);
    this.inquiry = new Inquiry(this.view, (result) => {
      this.show(result);
    });
    this.part(".question").append(puzzle.question);
    this.part(".forms").append(puzzle.forms);
    this.part(".drawing").append(this.view.drawing);
    this.part(".details").append(this.view.details);
    this.listen();
  }

  /** The link's fragment, unless the text is too long for one. */
  get fragment(): string | undefined {
    const draft = this.history.current;
    return isUnshown(draft) ? undefined : writeLink({ ...draft, puzzle: this.puzzle.name });
  }

  /** A tab asks nothing until it is first shown. */
  start(): void {
    if (this.isStarted) return;
    this.isStarted = true;
    this.view.showEmpty();
    this.refresh(0);
  }

  restore(draft: Draft): void {
    if (this.isStarted) this.change(draft);
    else this.history = new DraftHistory(shortened(draft));
  }

  undo(): void {
    this.history.undo();
    this.isEdited = true;
    this.refresh(0);
  }

  async open(file: File): Promise<void> {
    try {
      this.change(await draftOfFile(file));
    } catch {
      toast(`${file.name} cannot be read.`);
    }
  }

  private part(selector: string): HTMLElement {
    return find(this.element, selector, HTMLElement);
  }

  private listen(): void {
    const { examples, blank } = this.puzzle;
    const menu = find(this.element, ".examples", HTMLSelectElement);
    menu.append(...examples.map(({ title }, value) => html("option", { value }, title)));
    menu.addEventListener("change", () => {
      if (menu.value !== "") this.change(examples[Number(menu.value)]);
    });
    this.part(".undo").addEventListener("click", () => {
      this.undo();
    });
    this.part(".clear").addEventListener("click", () => {
      this.change({ text: blank });
    });
    this.part(".download").addEventListener("click", () => void this.download());
    onAction(this.part(".verdict"), "retry", () => {
      this.refresh(0);
    });
    onAction(this.part(".verdict"), "place", (place) => {
      const [line, column] = place.split(",").map(Number);
      this.textBox.select({ line, column });
    });
  }

  private change(draft: Draft, gesture?: symbol): void {
    this.history.record(shortened(draft), gesture);
    this.isEdited = true;
    this.refresh(gesture === undefined ? 0 : PAUSE_MS);
  }

  private refresh(delayMs: number): void {
    const draft = this.history.current;
    const example = this.puzzle.examples.findIndex(({ text }) => text === draft.text);
    find(this.element, ".examples", HTMLSelectElement).selectedIndex = example + 1;
    this.part(".undo").setAttribute("aria-disabled", String(!this.history.canUndo));
    this.element.dataset.state = "waiting";
    this.textBox.show(draft);
    this.view.adopt?.(draft);
    this.share.showDraft(bodyOf(draft), this.fragment);
    this.inquiry.ask(draft, delayMs);
  }

  private show(result: Result): void {
    const outcome = result.state === "answered" ? result.outcome : undefined;
    const verdict = this.part(".verdict");
    if (result.state === "answered") {
      const { headline, summary } = result.outcome.verdict;
      result.outcome.show();
      patch(verdict, ...describeVerdict(result.outcome.verdict));
      if (!result.outcome.editable) showStandIn(this.part(".stand-in"), result.standIn, `${headline}. ${summary}`);
    } else if (result.state === "empty") {
      this.view.showEmpty();
      patch(
        verdict,
        ...describeVerdict({ tone: "plain", headline: "Nothing here yet", summary: "Draw, type, or pick an example." }),
      );
    } else {
      this.view.withdraw();
      patch(verdict, ...describeFailure(result.error, this.history.current.text));
    }
    // After a failure, whichever of the two was there stays.
    if (!("error" in result)) {
      this.part(".drawing").hidden = outcome?.editable === false;
      this.part(".stand-in").hidden = outcome?.editable !== false;
    }
    this.pictured = outcome?.pictured;
    this.part(".details").hidden = outcome === undefined;
    this.part(".download").setAttribute("aria-disabled", String(outcome === undefined));
    this.textBox.showWarnings(outcome?.warnings ?? []);
    this.textBox.markInvalid(result.state === "refused");
    this.share.showQuestions(outcome?.questions ?? [{ path: this.puzzle.name }]);
    this.element.dataset.state = result.state;
    if (this.isEdited) this.onSettledEdit();
    this.isEdited = false;
  }

  private async download(): Promise<void> {
    if (this.pictured === undefined) return;
    try {
      save(await new Client(bodyOf(this.history.current)).picture(this.pictured), `${this.puzzle.name}.svg`);
    } catch (error) {
      toast(`The service gave no picture. ${(error as Error).message}`);
    }
  }
}
