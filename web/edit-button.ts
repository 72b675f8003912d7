// These buttons hold their change in an attribute, so that `patch` can reuse them and one listener serves them all.
import type { Choices } from "./choices.js";
import { type Attributes, button, type Child, onAction } from "./dom.js";
import type { Edit } from "./puzzle.js";

export function editButton(
  label: Child,
  change: Choices & { text?: string },
  attributes: Attributes = {},
): HTMLButtonElement {
  // The change is stored as a list of entries, because a JSON object would drop the choices that are set to undefined.
  return button(label, { "data-edit": JSON.stringify(Object.entries(change)), ...attributes });
}

export function onEditButtons(parent: Element, edit: Edit): void {
  onAction(parent, "edit", (json) => {
    const entries = JSON.parse(json) as [string, unknown][];
    edit(Object.fromEntries(entries.map(([name, value]) => [name, value ?? undefined])));
  });
}
