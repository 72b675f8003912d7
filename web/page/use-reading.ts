import { useLayoutEffect } from "preact/hooks";
import type { Warning } from "../../schemas/common.js";
import { listed } from "../../src/notation/words.js";
import { Client } from "../api.js";
import type { Reading, TabState } from "../puzzle.js";
import { bodyOf } from "./files.js";
import { useChanges, useLast } from "./hooks.js";
import { isBlank } from "./state.js";
import type { Tab } from "./tab.js";
import { toast } from "./toast.js";
import { type Asked, useRequest } from "./use-request.js";

export interface TabReading<Model, Value = Reading<Model>> extends Asked<Value> {
  tab: Tab<Model>;
  model: Model | undefined;
  /** This is the value, or the last one while the service has yet to say whether the text is good. */
  known?: Value;
  /** This is the value, or the last one while the next is awaited and no cell has moved. The drawing shows it. */
  drawn?: Value;
  /** Replaces the text by one that was written from the drawing, and says what that loses. */
  rewrite: (change: TabState<Model>, gesture?: symbol, isShifted?: boolean) => void;
}

const losses: Partial<Record<Warning["code"], string>> = { title_dropped: "title", columns_ignored: "extra columns" };

/** Draws the view again at each change of its tab, and has the service read the text, with these other `inputs`. */
export function useReading<Model, Value extends Reading<Model>>(
  tab: Tab<Model>,
  read: (state: TabState<Model>, client: Client) => Promise<Value>,
  inputs: readonly unknown[] = [],
): TabReading<Model, Value> {
  useChanges(tab);
  const { state, puzzle, delayMs } = tab;
  const ask = (signal: AbortSignal): Promise<Value> => read(state, new Client(bodyOf(state), signal));
  const asked = useRequest(isBlank(state) ? undefined : ask, [state.text, state.file, state.marks, ...inputs], {
    delayMs,
  });
  const { status, value } = asked;
  const model = state.model ?? (status === "empty" ? puzzle.blank.model : value?.model);
  // With its model kept, a step can be drawn on at once after Undo.
  useLayoutEffect(() => {
    if (tab.state === state && state.model !== model) tab.history.amend({ model });
  });
  const known = useLast(status === "refused" || status === "empty" ? null : value) ?? undefined;
  const knownShiftCount = useLast(value && (state.shiftCount ?? 0));
  const drawn = value ?? (status === "waiting" && knownShiftCount === (state.shiftCount ?? 0) ? known : undefined);
  const rewrite: TabReading<Model, Value>["rewrite"] = (change, gesture, isShifted = false) => {
    const { warnings = [], extras = [] } = value ?? {};
    const lost = [...warnings.flatMap(({ code }) => losses[code] ?? []), ...extras];
    if (lost.length > 0) toast(`Drawing left out the text's ${listed(lost, "and")}. Undo brings that back.`);
    tab.edit({ ...change, shiftCount: (tab.state.shiftCount ?? 0) + Number(isShifted) }, gesture);
  };
  return { ...asked, tab, model, known, drawn, rewrite };
}
