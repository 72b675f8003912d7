// Keeps the work that a link took the place of, outside the limit of Undo, and offers it back.
import { button, find, html, onAction, patch } from "../dom.js";
import type { Puzzle, TabState } from "../puzzle.js";
import { readSteps, type StoredSteps, toStoredStep, writeSteps } from "./storage.js";

const MAX_KEPT = 10;

export class DisplacedWork {
  private readonly element: HTMLElement;
  private readonly key: string;

  constructor(
    root: HTMLElement,
    private readonly puzzle: Puzzle,
    bringBack: (state: TabState) => void,
  ) {
    this.element = find(root, ".displaced", HTMLElement);
    this.key = `gridwalk.displaced.v2.${puzzle.name}`;
    onAction(this.element, "displaced", (action) => {
      const kept = this.read();
      const last = kept.steps.pop();
      this.write(kept);
      if (last !== undefined && action === "back") bringBack(toStoredStep(last));
    });
    this.show();
  }

  keep(state: TabState, linkText: string): void {
    const { linkText: earlierLink, steps } = this.read();
    const notOwn = ["", linkText, earlierLink, this.puzzle.blank.text, ...this.puzzle.examples.map(({ text }) => text)];
    const others = steps.filter(({ text }) => text !== state.text);
    this.write({
      linkText,
      steps: notOwn.includes(state.text) ? steps : [...others, toStoredStep(state)].slice(-MAX_KEPT),
    });
  }

  private show(): void {
    const { length } = this.read().steps;
    this.element.hidden = length === 0;
    patch(
      this.element,
      html(
        "span",
        {},
        length > 1 ? `Links took the place of ${length} of your drawings.` : "A link took the place of your drawing.",
      ),
      button(length > 1 ? "Bring back the last" : "Bring it back", { "data-displaced": "back" }),
      button("Forget it", { "data-displaced": "forget" }),
    );
  }

  private read(): StoredSteps {
    return readSteps("localStorage", this.key) ?? { steps: [] };
  }

  private write(kept: StoredSteps): void {
    try {
      writeSteps("localStorage", this.key, kept);
    } catch {
      // storage.ts has told the user that this browser keeps nothing.
    }
    this.show();
  }
}
