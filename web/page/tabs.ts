import { button } from "../dom.js";
import type { Panel } from "./panel.js";

/** Implements the ARIA tabs pattern: the list is one tab stop, and the arrow keys move within it. */
export class Tabs {
  current: Panel;
  private readonly buttons: HTMLButtonElement[];

  constructor(
    list: HTMLElement,
    private readonly panels: readonly Panel[],
    onChoice: (panel: Panel) => void,
  ) {
    this.current = panels[0];
    this.buttons = panels.map((panel, index) => {
      const { name, title } = panel.puzzle;
      const tab = button(title, { role: "tab", id: `${name}-tab`, "aria-controls": `${name}-panel` });
      panel.element.id = `${name}-panel`;
      panel.element.setAttribute("aria-labelledby", tab.id);
      tab.addEventListener("click", () => {
        onChoice(panel);
      });
      tab.addEventListener("keydown", (event) => {
        const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
        if (target === undefined || event.altKey) return;
        event.preventDefault();
        const next = this.buttons[(target + panels.length) % panels.length];
        next.focus();
        next.click();
      });
      return tab;
    });
    list.append(...this.buttons);
  }

  select(chosen: Panel): void {
    this.current = chosen;
    this.panels.forEach((panel, index) => {
      panel.element.hidden = panel !== chosen;
      this.buttons[index].setAttribute("aria-selected", String(panel === chosen));
      this.buttons[index].tabIndex = panel === chosen ? 0 : -1;
    });
  }
}
