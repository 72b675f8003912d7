// Buttons that say in an attribute what they change, so that `patch` can reuse them and one listener serves them all.
import type { Choices } from "./choices.js";
import { type Attributes, type Child, html, onAction } from "./dom.js";
import type { Edit } from "./puzzle.js";

export function editButton(label: Child, change: Choices, attributes: Attributes = {}): HTMLButtonElement {
  // As a list, since an object in JSON would lose the choices that are to be unset.
  return html("button", { type: "button", "data-edit": JSON.stringify(Object.entries(change)), ...attributes }, label);
}

export function onEditButtons(parent: Element, edit: Edit): void {
  onAction(parent, "edit", (json) => {
    const entries = JSON.parse(json) as [string, unknown][];
    edit(Object.fromEntries(entries.map(([name, value]) => [name, value ?? undefined])));
  });
}
