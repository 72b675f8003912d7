import type { Position, Warning } from "../../schemas/common.js";
import type { Problem } from "../../schemas/problem.js";
import { find, html, patch } from "../dom.js";
import type { TabState, Edit } from "../puzzle.js";
import { plural } from "../words.js";
import { isTooLong, hasHiddenFile } from "./files.js";
import { describeProblem, describeWarning } from "./messages.js";

const MIN_ROWS = 6;
const MAX_ROWS = 13;
/** Typing after a pause longer than this starts a new step in the undo history. */
const TYPING_PAUSE_MS = 2000;
/** A monospaced character is about this wide, as a fraction of the font size. */
const CHARACTER_WIDTH = 0.602;

/** Shows and edits the puzzle as text, with the service's warnings below it. */
export class TextBox {
  private readonly area: HTMLTextAreaElement;
  private readonly warnings: HTMLElement;
  private readonly problem: HTMLElement;

  constructor(root: HTMLElement, edit: Edit, replace: Edit, open: (file: File) => void) {
    const area = find(root, "textarea", HTMLTextAreaElement);
    this.area = area;
    this.warnings = find(root, ".warnings", HTMLElement);
    this.problem = find(root, ".problem", HTMLElement);
    const unselected = (): string[] => [area.value.slice(0, area.selectionStart), area.value.slice(area.selectionEnd)];
    const chooseChange = (): Edit => (unselected().join("").trim() === "" ? replace : edit);

    let [change, typing, typedAt] = [edit, Symbol(), 0];
    area.addEventListener("blur", () => {
      typing = Symbol();
    });
    area.addEventListener("beforeinput", ({ inputType, timeStamp }) => {
      change = chooseChange();
      const isPaste = inputType.startsWith("insertFrom");
      if (isPaste || change === replace || timeStamp - typedAt > TYPING_PAUSE_MS) typing = Symbol();
      typedAt = isPaste ? -Infinity : timeStamp;
    });
    area.addEventListener("input", () => {
      change({ text: area.value }, typing);
    });
    area.addEventListener("paste", (event) => {
      const pasted = event.clipboardData?.getData("text/plain") ?? "";
      if (!isTooLong(pasted)) return;
      // The box would freeze the page while it laid this out.
      event.preventDefault();
      chooseChange()({ text: unselected().join(pasted) });
    });

    const picker = find(root, ".file", HTMLInputElement);
    find(root, ".open", HTMLElement).addEventListener("click", () => {
      picker.click();
    });
    picker.addEventListener("change", () => {
      const file = picker.files?.item(0);
      if (file) open(file);
      picker.value = "";
    });
  }

  show(state: TabState): void {
    const { area } = this;
    const { text } = state;
    if (area.value !== text) {
      // The caret goes to the end of the change, as it does after a text field's own undo.
      const caret = endOfChange(area.value, text);
      area.value = text;
      if (document.activeElement === area) area.setSelectionRange(caret, caret);
    }
    area.rows = Math.min(Math.max(text.split("\n", MAX_ROWS).length, MIN_ROWS), MAX_ROWS);
    area.placeholder = emptyBoxHint(state);
  }

  /** On a narrow screen the verdict is far from the text, so the stylesheet shows the problem here too. */
  showFaults(warnings: readonly Warning[], problem: Problem | undefined): void {
    const notice = (warning: Warning): HTMLElement =>
      html("p", { class: "notice" }, html("strong", {}, "Warning. "), describeWarning(warning));
    patch(this.warnings, ...warnings.map(notice));
    patch(this.problem, problem !== undefined && describeProblem(problem));
    this.area.setAttribute("aria-invalid", String(problem !== undefined));
  }

  /** Selects the character at a position. The service counts code points, but a selection counts UTF-16 units. */
  select({ line, column }: Position): void {
    const { area } = this;
    const lines = area.value.split("\n");
    const characters = Array.from(lines.at(line - 1) ?? "");
    const start = [...lines.slice(0, line - 1), characters.slice(0, column - 1).join("")].join("\n").length;
    // An empty cell has no character of its own, and the separator after it must stay.
    const selected = characters.at(column - 1)?.replace(/[,;|\t]/, "") ?? "";
    area.setSelectionRange(start, start + selected.length);
    area.focus({ preventScroll: true });
    // No browser scrolls to a selection that a script has made.
    const { lineHeight, fontSize } = getComputedStyle(area);
    area.scrollTo(
      column * CHARACTER_WIDTH * parseFloat(fontSize) - area.clientWidth / 2,
      line * parseFloat(lineHeight) - area.clientHeight / 2,
    );
    area.scrollIntoView({ block: "nearest" });
  }
}

function endOfChange(old: string, text: string): number {
  const shorter = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < shorter && text[head] === old[head]) head++;
  while (head + tail < shorter && text.at(-1 - tail) === old.at(-1 - tail)) tail++;
  return text.length - tail;
}

function emptyBoxHint(state: TabState): string {
  const { file, lostFile } = state;
  if (file !== undefined && hasHiddenFile(state))
    return `${file.name}, ${plural(file.size, "byte")},\nis too long to show. All of it is sent.`;
  return lostFile === undefined ? "Type, paste or drop a file." : `${lostFile}\nwas too long to keep. Open it again.`;
}
