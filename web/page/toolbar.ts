import { find, html } from "../dom.js";
import type { Draft, Puzzle } from "../puzzle.js";
import type { DraftHistory } from "./history.js";

export function draftOfExample({ text, piece }: Puzzle["examples"][number]): Draft {
  return { text, piece, isPieceLent: piece !== undefined, pieces: undefined };
}

/** Examples, Undo, Redo and Clear. */
export class Toolbar {
  private readonly menu: HTMLSelectElement;
  private readonly steppers: { button: HTMLElement; by: number }[];

  constructor(
    root: HTMLElement,
    private readonly puzzle: Puzzle,
    replace: (draft: Draft) => void,
    step: (by: number) => void,
  ) {
    const { examples, blank } = puzzle;
    const menu = (this.menu = find(root, ".examples", HTMLSelectElement));
    menu.append(...examples.map(({ title }, value) => html("option", { value }, title)));
    menu.addEventListener("change", () => {
      if (menu.value !== "") replace(draftOfExample(examples[Number(menu.value)]));
    });
    find(root, ".clear", HTMLElement).addEventListener("click", () => {
      replace(blank);
    });
    this.steppers = [
      { button: find(root, ".undo", HTMLElement), by: -1 },
      { button: find(root, ".redo", HTMLElement), by: 1 },
    ];
    for (const { button, by } of this.steppers) {
      button.addEventListener("click", () => {
        step(by);
      });
    }
  }

  show(history: DraftHistory): void {
    this.menu.selectedIndex = this.puzzle.examples.findIndex(({ text }) => text === history.current.text) + 1;
    for (const { button, by } of this.steppers) button.setAttribute("aria-disabled", String(!history.canStep(by)));
  }
}
