import { descent } from "./descent/puzzle.js";
import { find } from "./dom.js";
import { leaper } from "./leaper/puzzle.js";
import { LinkError, readLink } from "./link.js";
import { acceptDrops } from "./page/files.js";
import { Panel } from "./page/panel.js";
import { Tabs } from "./page/tabs.js";
import { polyiamond } from "./polyiamond/puzzle.js";

const linkFault = find(document, "#link-fault", HTMLElement);
const panels = [leaper, polyiamond, descent].map((puzzle) => new Panel(puzzle, keepAddress));
find(document, "main", HTMLElement).append(...panels.map(({ element }) => element));
const tabs = new Tabs(find(document, "#tabs", HTMLElement), panels, keepAddress);

/** The address follows the screen, so that a reload or a bookmark keeps the drawing. */
function keepAddress(): void {
  linkFault.hidden = true;
  history.replaceState(null, "", tabs.current.fragment ?? location.pathname + location.search);
}

function openAddress(): void {
  linkFault.hidden = true;
  let panel = tabs.current;
  try {
    const saved = readLink(location.hash);
    if (saved !== undefined) {
      const { puzzle: name, ...draft } = saved;
      panel = panels.find(({ puzzle }) => puzzle.name === name) ?? panel;
      panel.restore(draft);
    }
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    linkFault.textContent = error.message;
    linkFault.hidden = false;
  }
  tabs.select(panel);
}

addEventListener("hashchange", openAddress);
addEventListener("keydown", (event) => {
  const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === "z";
  // A text field has its own undo.
  if (!isUndo || (event.target instanceof Element && event.target.matches("textarea, [type=text]"))) return;
  event.preventDefault();
  tabs.current.undo();
});
acceptDrops((file) => void tabs.current.open(file));
openAddress();
