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
// A reload can lose the mark on its entry, so it is known by its type. This is asked before the panels store their work.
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

// A text field's own undo would be a second history, so its keys and its menu both lead to the tab's.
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
// A page that the browser kept frozen knows nothing of what was drawn in this window since.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) location.reload();
});
acceptDrops((file) => void tabs.current.open(file));
