import type { Position, Warning } from "../../schemas/common.js";
import { find, html, patch } from "../dom.js";
import type { Draft, Edit } from "../puzzle.js";
import { plural } from "../words.js";
import { isTooLong, isUnshown } from "./files.js";

const LEAST_ROWS = 6;
const MOST_ROWS = 13;

/** The puzzle as text, with the service's warnings about it. */
export class TextBox {
  private readonly area: HTMLTextAreaElement;
  private readonly warnings: HTMLElement;

  constructor(root: HTMLElement, edit: Edit, open: (file: File) => void) {
    const area = (this.area = find(root, "textarea", HTMLTextAreaElement));
    this.warnings = find(root, ".warnings", HTMLElement);

    let typing = Symbol();
    area.addEventListener("blur", () => (typing = Symbol()));
    area.addEventListener("input", () => {
      edit({ text: area.value }, typing);
    });
    area.addEventListener("paste", (event) => {
      const pasted = event.clipboardData?.getData("text/plain") ?? "";
      if (!isTooLong(pasted)) return;
      // The box would freeze the page while it laid this out.
      event.preventDefault();
      edit({ text: area.value.slice(0, area.selectionStart) + pasted + area.value.slice(area.selectionEnd) });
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

  show(draft: Draft): void {
    const { text, file } = draft;
    if (this.area.value !== text) this.area.value = text;
    this.area.rows = Math.min(Math.max(text.split("\n", MOST_ROWS).length, LEAST_ROWS), MOST_ROWS);
    this.area.placeholder =
      file !== undefined && isUnshown(draft)
        ? `${file.name}, ${plural(file.size, "byte")},\nis too long to show. All of it is sent.`
        : "Type, paste or drop a file.";
  }

  showWarnings(warnings: readonly Warning[]): void {
    patch(
      this.warnings,
      ...warnings.map(({ detail }) => html("p", { class: "notice" }, html("strong", {}, "Warning. "), detail)),
    );
  }

  markInvalid(isInvalid: boolean): void {
    this.area.setAttribute("aria-invalid", String(isInvalid));
  }

  /** The service counts columns in characters, and a selection counts UTF-16 units. */
  select({ line, column }: Position): void {
    const lines = this.area.value.split("\n");
    const characters = Array.from(lines.at(line - 1) ?? "");
    const start = [...lines.slice(0, line - 1), characters.slice(0, column - 1).join("")].join("\n").length;
    this.area.focus();
    this.area.setSelectionRange(start, start + (characters.at(column - 1)?.length ?? 0));
  }
}
