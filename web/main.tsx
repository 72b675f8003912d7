// The playground uses only the service's public API, and has a tab for each job. A Tab (page/tab.ts) holds one state, and
// applies every edit to it. Each folder beside page/, grid/ and board/ has the view that draws one tab from that state.
import { render, type VNode } from "preact";
import { descent } from "./descent/puzzle.js";
import { DescentView } from "./descent/view.js";
import { leaper } from "./leaper/puzzle.js";
import { LeaperView } from "./leaper/view.js";
import { numbers } from "./numbers/puzzle.js";
import { NumbersView } from "./numbers/view.js";
import { Address } from "./page/address.js";
import { App } from "./page/app.js";
import { acceptDrops } from "./page/files.js";
import { migrateStorage } from "./page/migration.js";
import { hasOwnWork } from "./page/storage.js";
import { Tab } from "./page/tab.js";
import { polyiamond } from "./polyiamond/puzzle.js";
import { PolyiamondView } from "./polyiamond/view.js";
import type { TabState } from "./puzzle.js";
import { tiling } from "./tiling/puzzle.js";
import { TilingView } from "./tiling/view.js";

await migrateStorage();
// A reload can lose `history.state`, so the navigation type is what tells a reload from a link that was just opened.
// This must be decided before the tabs are made, because they store their work at once.
const [{ type }] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
const isReturn =
  type !== "navigate" && [leaper, polyiamond, descent, numbers, tiling].every(({ name }) => hasOwnWork(name));
const tabs = [new Tab(leaper), new Tab(polyiamond), new Tab(descent), new Tab(numbers), new Tab(tiling)] as const;
const address = new Address(tabs);
await address.open(isReturn);

const sendTo = (tab: Tab) => (state: TabState<never>) => {
  tab.displaceWith(state);
  address.goTo(tab);
};
const views: VNode[] = [
  <LeaperView tab={tabs[0]} toNumbers={sendTo(tabs[3])} toTiling={sendTo(tabs[4])} />,
  <PolyiamondView tab={tabs[1]} toTiling={sendTo(tabs[4])} />,
  <DescentView tab={tabs[2]} />,
  <NumbersView tab={tabs[3]} />,
  <TilingView tab={tabs[4]} />,
];
render(<App address={address} views={views} />, document.getElementById("app") as HTMLElement);

// The text box and the drawing share the tab's history. Any other field keeps the browser's own undo.
const hasOwnUndo = (target: unknown): boolean =>
  target instanceof Element && target.matches(".field input:not([type=checkbox])");
addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const isUndo = (key === "z" && (event.ctrlKey || event.metaKey)) || (key === "y" && event.ctrlKey);
  if (!isUndo || event.altKey || hasOwnUndo(event.target)) return;
  event.preventDefault();
  address.current.step(key === "y" || event.shiftKey ? 1 : -1);
});
addEventListener("beforeinput", (event) => {
  if (!event.inputType.startsWith("history") || hasOwnUndo(event.target)) return;
  event.preventDefault();
  // Once a field has no more to undo, the browser goes on to the text box.
  if (!hasOwnUndo(document.activeElement)) address.current.step(event.inputType === "historyRedo" ? 1 : -1);
});
// A page restored from the back/forward cache has missed any work stored since, so it is loaded afresh.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) location.reload();
});
acceptDrops((file) => void address.current.open(file));
