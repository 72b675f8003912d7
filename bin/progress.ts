import type { ProgressListener } from "../src/core/budget.js";

const FIRST_SHOWN_MS = 1000;
const SHOWN_EVERY_MS = 200;
const CLEAR_LINE = "\r\x1b[K";

/** A line on standard error that shows how far a long search has come, if that is a terminal. */
export class ProgressLine {
  private readonly began = performance.now();
  private shownAt: number | undefined;

  readonly show: ProgressListener = (fraction) => {
    const now = performance.now();
    if (!process.stderr.isTTY || now < Math.max(this.began + FIRST_SHOWN_MS, (this.shownAt ?? 0) + SHOWN_EVERY_MS))
      return;
    this.shownAt = now;
    process.stderr.write(
      `${CLEAR_LINE}Searching: ${(100 * fraction).toFixed(1)}% after ${Math.floor((now - this.began) / 1000)} s`,
    );
  };

  clear(): void {
    if (this.shownAt !== undefined) process.stderr.write(CLEAR_LINE);
  }
}
