import { find, html, onAction } from "../dom.js";
import type { TabState, Puzzle } from "../puzzle.js";
import type { UndoHistory } from "./history.js";

export function stateOfExample({ text, piece }: Puzzle["examples"][number]): TabState {
  return { text, piece, isPieceLent: piece !== undefined, pieces: undefined, shapes: undefined };
}

/** The toolbar holds the menu of examples and the Undo, Redo and Clear buttons. */
export class Toolbar {
  private readonly menu: HTMLSelectElement;

  constructor(
    private readonly root: HTMLElement,
    private readonly puzzle: Puzzle,
    replace: (state: TabState) => void,
    step: (by: number) => void,
  ) {
    const { examples, blank } = puzzle;
    const menu = find(root, ".examples", HTMLSelectElement);
    this.menu = menu;
    menu.append(...examples.map(({ title }, value) => html("option", { value }, title)));
    menu.addEventListener("change", () => {
      if (menu.value !== "") replace(stateOfExample(examples[Number(menu.value)]));
    });
    find(root, ".clear", HTMLElement).addEventListener("click", () => {
      replace(blank);
    });
    onAction(root, "history", (by) => {
      step(Number(by));
    });
  }

  show(history: UndoHistory): void {
    this.menu.selectedIndex = this.puzzle.examples.findIndex(({ text }) => text === history.current.text) + 1;
    for (const button of this.root.querySelectorAll<HTMLElement>("[data-history]"))
      button.setAttribute("aria-disabled", String(!history.canStep(Number(button.dataset.history))));
  }
}
