import type { ProgressListener } from "../src/core/budget.js";

const FIRST_SHOWN_MS = 1000;
const SHOWN_EVERY_MS = 200;
const CLEAR_LINE = "\r\x1b[K";

/** Runs `work`, and shows on standard error how far a long search has come, if that is a terminal. */
export function withProgressLine<Result>(work: (onProgress: ProgressListener) => Result): Result {
  const began = performance.now();
  let shownAt: number | undefined;
  const show: ProgressListener = (fraction) => {
    const now = performance.now();
    if (!process.stderr.isTTY || now < (shownAt ? shownAt + SHOWN_EVERY_MS : began + FIRST_SHOWN_MS)) return;
    shownAt = now;
    const seconds = (now - began) / 1000;
    const memory = `${Math.round(process.memoryUsage.rss() / 1e6)} MB in use`;
    const left = fraction > 0 ? `, about ${formatDuration((seconds * (1 - fraction)) / fraction)} left` : "";
    const done = `${(100 * fraction).toFixed(1)}% after ${formatDuration(seconds)}`;
    process.stderr.write(`${CLEAR_LINE}Searching: ${done}${left}, ${memory}`);
  };
  try {
    return work(show);
  } finally {
    if (shownAt !== undefined) process.stderr.write(CLEAR_LINE);
  }
}

/** Uses the largest unit of which there are at least two. */
function formatDuration(seconds: number): string {
  const units = { years: 31_557_600, days: 86_400, h: 3600, min: 60 };
  const [unit, length] = Object.entries(units).find(([, each]) => seconds >= 2 * each) ?? ["s", 1];
  return `${Math.round(seconds / length)} ${unit}`;
}
