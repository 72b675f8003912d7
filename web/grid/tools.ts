import type { Pair } from "../../schemas/common.js";
import { html } from "../dom.js";

/** A tool acts on a cell that is pressed and is on. It may return what to do with the cells that a drag then crosses. */
export type Tool = (cell: Pair, gesture: symbol) => Drag | undefined;
export type Drag = (crossed: Pair[]) => void;

/** Radio buttons that say what a press on the grid does. The first draws, and has no tool of its own. */
export class ToolPicker {
  readonly element: HTMLElement;
  /** This says how the chosen tool is used. The stylesheet then hides the hint on drawing. */
  readonly hint = new Text();
  private readonly radios: HTMLInputElement[];

  constructor(
    group: string,
    private readonly tools: [label: string, tool?: Tool, hint?: string][],
  ) {
    this.radios = tools.map((_, i) => html("input", { type: "radio", name: group, checked: i === 0 ? "" : undefined }));
    const labels = tools.map(([label], i) => html("label", {}, this.radios[i], label));
    this.element = html(
      "div",
      { class: "tools row", role: "radiogroup", "aria-label": "What a click does" },
      ...labels,
    );
    this.element.addEventListener("change", () => {
      this.hint.data = this.chosen[2] ?? "";
    });
  }

  get tool(): Tool | undefined {
    return this.chosen[1];
  }

  private get chosen(): ToolPicker["tools"][number] {
    return this.tools[this.radios.findIndex(({ checked }) => checked)];
  }

  reset(): void {
    this.radios[0].checked = true;
    this.hint.data = "";
  }
}
