import { find } from "../dom.js";
import { LinkError, readLink } from "../link.js";
import type { Panel } from "./panel.js";
import type { Tabs } from "./tabs.js";

/** Browsers refuse a page that rewrites its address more often. */
const LEAST_GAP_MS = 350;

/**
 * The address bar. An entry that the page made is marked with its tab, and going back to it only selects that tab,
 * whose work may be newer than the entry's link. An entry with no mark is a link that somebody opened.
 */
export class Address {
  private readonly fault = find(document, "#link-fault", HTMLElement);
  private timer: number | undefined;
  private writtenAt = -Infinity;

  constructor(
    private readonly tabs: Tabs,
    private readonly panels: readonly Panel[],
  ) {
    addEventListener("popstate", () => {
      this.open(history.state !== null);
    });
  }

  /** With `hasWork` the tabs have their own work back, and the address only says which to show. */
  open(hasWork: boolean): void {
    const marked = (history.state as { puzzle?: string } | null)?.puzzle;
    try {
      const saved = readLink(location.hash);
      const panel = this.panelOf(saved?.puzzle ?? marked) ?? this.panels[0];
      if (saved !== undefined && !hasWork) panel.restore(saved);
      this.tabs.select(panel);
      this.write(location.hash === "" ? location.href : this.url);
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      clearTimeout(this.timer);
      this.tabs.select(this.tabs.current);
      this.fault.textContent = error.message;
      this.fault.hidden = false;
    }
  }

  goTo(panel: Panel): void {
    if (panel === this.tabs.current) return;
    this.write(this.url);
    this.tabs.select(panel);
    history.pushState({ puzzle: panel.puzzle.name }, "", this.url);
  }

  /** The current tab has changed. */
  follow(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(
      () => {
        this.write(this.url);
        this.writtenAt = performance.now();
      },
      Math.max(0, this.writtenAt + LEAST_GAP_MS - performance.now()),
    );
  }

  private get url(): string {
    return this.tabs.current.fragment ?? location.pathname + location.search;
  }

  private panelOf(name: string | undefined): Panel | undefined {
    return this.panels.find(({ puzzle }) => puzzle.name === name);
  }

  private write(url: string): void {
    clearTimeout(this.timer);
    this.fault.hidden = true;
    history.replaceState({ puzzle: this.tabs.current.puzzle.name }, "", url);
  }
}
