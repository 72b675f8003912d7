import { html } from "../dom.js";
import type { Panel } from "./panel.js";

/** The ARIA tabs pattern: one tab stop, and arrow keys within it. */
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
      const button = html(
        "button",
        { type: "button", role: "tab", id: `${name}-tab`, "aria-controls": `${name}-panel` },
        title,
      );
      panel.element.id = `${name}-panel`;
      panel.element.setAttribute("aria-labelledby", button.id);
      button.addEventListener("click", () => {
        onChoice(panel);
      });
      button.addEventListener("keydown", (event) => {
        const targets: Partial<Record<string, number>> = {
          ArrowLeft: index - 1,
          ArrowRight: index + 1,
          Home: 0,
          End: -1,
        };
        const target = targets[event.key];
        if (target === undefined || event.altKey) return;
        event.preventDefault();
        const next = this.buttons[(target + panels.length) % panels.length];
        next.focus();
        next.click();
      });
      return button;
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
    chosen.start();
  }
}
