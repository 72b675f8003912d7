import { type ButtonHTMLAttributes, type ComponentChildren, createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import type { TabState } from "../puzzle.js";
import type { Tab } from "./tab.js";

export const TabContext = createContext<Tab | undefined>(undefined);

/** Applies a change to the tab that it stands in. */
export function EditButton({ change, ...rest }: { change: Partial<TabState> } & ButtonHTMLAttributes): VNode {
  const tab = useContext(TabContext);
  return <button type="button" onClick={() => tab?.edit(change)} {...rest} />;
}

/** Starts a search, and shows whether it is the one that is open. */
export function SearchButton({ change, children }: { change: Partial<TabState>; children: string }): VNode {
  const isOpen = useContext(TabContext)?.state.search === change.search;
  return (
    <EditButton change={change} aria-pressed={isOpen}>
      {children}
    </EditButton>
  );
}

/** Opens a state on another tab. */
export type Send = (state: TabState<never>) => void;

export function SendButton({ to, state, label }: { to: Send; state?: TabState<never>; label: string }): VNode {
  const send = (): void => {
    if (state) to(state);
  };
  return (
    <button type="button" class="quiet" aria-disabled={!state} onClick={send}>
      {label}
    </button>
  );
}

export function Field({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <label class="field">
      {label}
      {children}
    </label>
  );
}

/** These attributes keep the browser from correcting what is typed. */
export const asTyped = { spellcheck: false, autocapitalize: "off", autocomplete: "off" } as const;
