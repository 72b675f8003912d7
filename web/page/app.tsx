import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Address } from "./address.js";
import { useChanges } from "./hooks.js";

/** The tabs follow the ARIA pattern: their list is one tab stop, and the arrow keys move within it. */
export function App({ address, views }: { address: Address; views: VNode[] }): VNode {
  useChanges(address);
  const { tabs, current, error } = address;
  const selected = useRef<HTMLButtonElement>(null);
  // The focus follows the choice, unless it is on something that is still on the page.
  useLayoutEffect(() => {
    if (document.activeElement?.matches("[role=tab], [hidden] *")) selected.current?.focus();
  }, [current]);
  const onKeyDown = (event: KeyboardEvent): void => {
    const index = tabs.indexOf(current);
    const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
    if (target === undefined || event.altKey) return;
    event.preventDefault();
    address.goTo(tabs[(target + tabs.length) % tabs.length]);
  };
  return (
    <>
      <header class="row">
        <h1 class="row">
          <img src="web/icon.svg" alt="" width="28" height="28" />
          gridwalk
        </h1>
        <div id="tabs" role="tablist" aria-label="Puzzle" onKeyDown={onKeyDown}>
          {tabs.map((tab) => (
            <button
              type="button"
              role="tab"
              id={`${tab.puzzle.name}-tab`}
              ref={tab === current ? selected : undefined}
              aria-controls={`${tab.puzzle.name}-panel`}
              aria-selected={tab === current}
              tabIndex={tab === current ? 0 : -1}
              onClick={() => {
                address.goTo(tab);
              }}
            >
              {tab.puzzle.title}
            </button>
          ))}
        </div>
        <a href="docs/">API reference</a>
      </header>
      <main>
        {error !== undefined && (
          <p id="link-error" class="notice error" role="alert">
            {error}
          </p>
        )}
        {/* Hidden tabs are drawn too, so that each has its drawing even if the service stops before it is opened. */}
        {tabs.map(({ puzzle: { name } }, i) => (
          <section role="tabpanel" id={`${name}-panel`} aria-labelledby={`${name}-tab`} hidden={tabs[i] !== current}>
            {views[i]}
          </section>
        ))}
      </main>
    </>
  );
}
