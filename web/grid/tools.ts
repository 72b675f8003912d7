import { html } from "../dom.js";
import type { Tool } from "./editor.js";

/** Radio buttons that say what a press on the grid does. The first draws, and has no tool of its own. */
export class ToolPicker {
  readonly element: HTMLElement;
  private readonly radios: HTMLInputElement[];

  constructor(
    group: string,
    private readonly tools: [label: string, tool?: Tool][],
  ) {
    this.radios = tools.map((_, i) => html("input", { type: "radio", name: group, checked: i === 0 ? "" : undefined }));
    const labels = tools.map(([label], i) => html("label", {}, this.radios[i], label));
    this.element = html("div", { class: "tools", role: "radiogroup", "aria-label": "What a click does" }, ...labels);
  }

  get tool(): Tool | undefined {
    return this.tools[this.radios.findIndex(({ checked }) => checked)][1];
  }

  reset(): void {
    this.radios[0].checked = true;
  }
}
