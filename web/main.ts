// The playground is a page of plain DOM code that uses only the service's public API. It has a tab for each puzzle.
// A Panel (page/panel.ts) runs a tab: it holds one TabState, applies every edit to it, stores it, sends its text to the
// service, and redraws the tab. What differs between puzzles is behind the Puzzle and PuzzleView interfaces (puzzle.ts),
// which leaper/, polyiamond/ and descent/ implement. The first two share the cell editor in grid/.
import { descent } from "./descent/puzzle.js";
import { find } from "./dom.js";
import { leaper } from "./leaper/puzzle.js";
import { Address } from "./page/address.js";
import { acceptDrops } from "./page/files.js";
import { Panel } from "./page/panel.js";
import { hasOwnWork } from "./page/storage.js";
import { Tabs } from "./page/tabs.js";
import { polyiamond } from "./polyiamond/puzzle.js";
import type { Puzzle } from "./puzzle.js";

const puzzles: Puzzle[] = [leaper, polyiamond, descent];
// A reload can lose `history.state`, so the navigation type is what tells a reload from a link that was just opened.
// This must be decided before the panels are made, because they store their work at once.
const [{ type }] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
const isReturn = type !== "navigate" && puzzles.every(({ name }) => hasOwnWork(name));
const panels = puzzles.map(
  (puzzle) =>
    new Panel(puzzle, () => {
      address.follow();
    }),
);
find(document, "main", HTMLElement).append(...panels.map(({ element }) => element));
const tabs = new Tabs(find(document, "#tabs", HTMLElement), panels, (panel) => {
  address.goTo(panel);
});
const address = new Address(tabs, panels);
address.open(isReturn);
// Hidden tabs have their texts read too, so that each has its drawing even if the service stops before it is opened.
for (const panel of panels) panel.start();

// The browser's undo in a text field would be a second history, so its keys and menu are redirected to the tab's.
addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (event.altKey || !((key === "z" && (event.ctrlKey || event.metaKey)) || (key === "y" && event.ctrlKey))) return;
  event.preventDefault();
  tabs.current.step(key === "y" || event.shiftKey ? 1 : -1);
});
addEventListener("beforeinput", (event) => {
  if (!event.inputType.startsWith("history")) return;
  event.preventDefault();
  tabs.current.step(event.inputType === "historyRedo" ? 1 : -1);
});
// A page restored from the back/forward cache has missed any work stored since, so it is loaded afresh.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) location.reload();
});
acceptDrops((file) => void tabs.current.open(file));
