import { LinkError, readLink } from "../link.js";
import { migrate } from "./migration.js";
import type { Tab } from "./tab.js";

/** Browsers throttle or reject a page that rewrites its address more often than this. */
const MIN_GAP_MS = 350;

/**
 * Says which tab is shown, and keeps the address bar in step with it. A history entry made by the page names its tab in
 * `history.state`, and going back to it only selects that tab, whose work may be newer. Any other entry is a link to be opened.
 */
export class Address extends EventTarget {
  current: Tab;
  /** This says why the link in the address cannot be opened. */
  error: string | undefined;
  private timer: number | undefined;
  private writtenAt = -Infinity;

  constructor(readonly tabs: readonly Tab[]) {
    super();
    this.current = tabs[0];
    addEventListener("popstate", () => void this.open(history.state !== null));
    for (const tab of tabs) tab.addEventListener("change", this.follow.bind(this));
  }

  /** Opens the current address. If `hasWork`, the tabs keep their work and the address only selects one of them. */
  async open(hasWork: boolean): Promise<void> {
    const marked = (history.state as { puzzle?: string } | null)?.puzzle;
    clearTimeout(this.timer);
    try {
      const link = readLink(location.hash);
      const saved = link?.isOld ? await migrate(link.puzzle, link) : link;
      const tab = this.tabs.find(({ puzzle }) => puzzle.name === (saved?.puzzle ?? marked)) ?? this.tabs[0];
      if (saved !== undefined && !hasWork) tab.restore(saved);
      this.show(tab);
      this.write(location.hash === "" ? location.href : this.url);
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      this.show(this.current, error.message);
    }
  }

  goTo(tab: Tab): void {
    if (tab === this.current) return;
    this.write(this.url);
    this.show(tab);
    history.pushState({ puzzle: tab.puzzle.name }, "", this.url);
  }

  private show(tab: Tab, error?: string): void {
    [this.current, this.error] = [tab, error];
    this.dispatchEvent(new Event("change"));
  }

  /** Schedules a rewrite of the address after a tab's state has changed. */
  private follow(): void {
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
    return this.current.fragment ?? location.pathname + location.search;
  }

  private write(url: string): void {
    clearTimeout(this.timer);
    if (this.error !== undefined) this.show(this.current);
    history.replaceState({ puzzle: this.current.puzzle.name }, "", url);
  }
}
