import { find } from "../dom.js";
import { LinkError, readLink } from "../link.js";
import type { Panel } from "./panel.js";
import type { Tabs } from "./tabs.js";

/** Browsers throttle or reject a page that rewrites its address more often than this. */
const MIN_GAP_MS = 350;

/**
 * Keeps the address bar in step with the tabs. A history entry made by the page names its tab in `history.state`, and
 * going back to it only selects that tab, whose work may be newer. Any other entry is a link to be opened.
 */
export class Address {
  private readonly errorNotice = find(document, "#link-error", HTMLElement);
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

  /** Opens the current address. If `hasWork`, the tabs keep their work and the address only selects one of them. */
  open(hasWork: boolean): void {
    const marked = (history.state as { puzzle?: string } | null)?.puzzle;
    try {
      const saved = readLink(location.hash);
      const panel = this.panels.find(({ puzzle }) => puzzle.name === (saved?.puzzle ?? marked)) ?? this.panels[0];
      if (saved !== undefined && !hasWork) panel.restore(saved);
      this.tabs.select(panel);
      this.write(location.hash === "" ? location.href : this.url);
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      clearTimeout(this.timer);
      this.tabs.select(this.tabs.current);
      this.errorNotice.textContent = error.message;
      this.errorNotice.hidden = false;
    }
  }

  goTo(panel: Panel): void {
    if (panel === this.tabs.current) return;
    this.write(this.url);
    this.tabs.select(panel);
    history.pushState({ puzzle: panel.puzzle.name }, "", this.url);
  }

  /** Schedules a rewrite of the address after the current tab's state has changed. */
  follow(): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(
      () => {
        this.write(this.url);
        this.writtenAt = performance.now();
      },
      Math.max(0, this.writtenAt + MIN_GAP_MS - performance.now()),
    );
  }

  private get url(): string {
    return this.tabs.current.fragment ?? location.pathname + location.search;
  }

  private write(url: string): void {
    clearTimeout(this.timer);
    this.errorNotice.hidden = true;
    history.replaceState({ puzzle: this.tabs.current.puzzle.name }, "", url);
  }
}
