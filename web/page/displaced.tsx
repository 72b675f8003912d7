import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { readDisplaced, writeDisplaced } from "./displaced-store.js";
import { type StoredStep, toStoredStep } from "./storage.js";
import type { Tab } from "./tab.js";

/** Offers back the drawings that were displaced, the last first. */
export function Displaced({ tab }: { tab: Tab }): VNode | null {
  const { puzzle, state } = tab;
  // A drawing that was forgotten can be taken back until the tab's text changes.
  const [forgotten, setForgotten] = useState<{ step?: StoredStep; text?: string }>({});
  const undoable = forgotten.text === state.text ? forgotten.step : undefined;
  const { length } = readDisplaced(puzzle).steps;
  if (length === 0 && undoable === undefined) return null;
  const button = (label: string, act: (steps: StoredStep[]) => void): VNode => {
    const onClick = ({ detail }: MouseEvent): void => {
      // The second click of a double click would act on the next drawing.
      if (detail > 1) return;
      const kept = readDisplaced(puzzle);
      setForgotten({});
      act(kept.steps);
      writeDisplaced(puzzle, kept);
    };
    return (
      <button type="button" onClick={onClick}>
        {label}
      </button>
    );
  };
  return (
    <div class="displaced notice row">
      <span>
        {undoable && "A drawing was forgotten. "}
        {length === 1 && "Another drawing took the place of yours."}
        {length > 1 && `Other drawings took the place of ${length} of yours.`}
      </span>
      {undoable && button("Keep it after all", (steps) => steps.push(undoable))}
      {length > 0 &&
        button(length > 1 ? "Bring back the last" : "Bring it back", (steps) => {
          const last = steps.pop();
          if (last) tab.record(toStoredStep(last));
        })}
      {length > 0 &&
        button("Forget it", (steps) => {
          setForgotten({ step: steps.pop(), text: state.text });
        })}
    </div>
  );
}
