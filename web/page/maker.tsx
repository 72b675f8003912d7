// What a form needs in order to have the service make a puzzle or a file.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Client } from "../api.js";
import { Field } from "./controls.js";
import { bodyOf } from "./files.js";
import { describeError } from "./messages.js";
import type { Tab } from "./tab.js";

export const MAX_SEED = 2 ** 32 - 1;

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] % 1_000_000;
}

interface MakerProps {
  tab: Tab;
  /** This completes "Making a …". */
  what: string;
  /** Gets the values of the form's fields and of the button that was pressed. What it throws is shown. */
  make: (client: Client, values: Record<string, string>) => Promise<void>;
  children: ComponentChildren;
}

/** Shows its progress, with a button to stop. An edit of the text or the pieces stops it too, so that it never overwrites one. */
export function Maker({ tab, what, make, children }: MakerProps): VNode {
  const [running, setRunning] = useState<AbortController | undefined>(undefined);
  const [failure, setFailure] = useState("");
  const stop = (): void => {
    running?.abort();
    setRunning(undefined);
    setFailure("");
  };
  const { text, piece, closed, grid, pieces, shapes } = tab.state;
  useLayoutEffect(stop, [text, piece, closed, grid, pieces, shapes]);
  const submit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const values = Object.fromEntries(new FormData(event.target as HTMLFormElement, event.submitter));
    stop();
    const controller = new AbortController();
    setRunning(controller);
    try {
      await make(new Client(bodyOf(tab.state), controller.signal), values as Record<string, string>);
    } catch (error) {
      if (!controller.signal.aborted) setFailure(`There is no ${what}. ${describeError(error)}`);
    }
    if (!controller.signal.aborted) setRunning(undefined);
  };
  return (
    <form class="maker row" onSubmit={(event) => void submit(event)}>
      {children}
      <div class="making row" role="status">
        {running && <span class="searching row">Making a {what}…</span>}
        {running && (
          <button type="button" onClick={stop}>
            Stop
          </button>
        )}
        {failure && <p class="notice error">{failure}</p>}
      </div>
    </form>
  );
}

interface NumberProps {
  label: string;
  name: string;
  range: [min: number, max: number];
  /** The field shows this until it is typed in, and again whenever this changes. */
  value: number | undefined;
  isDecimal?: boolean;
}

export function NumberField({ label, name, range: [min, max], value, isDecimal }: NumberProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current) input.current.value = String(value ?? "");
  }, [value]);
  return (
    <Field label={label}>
      <input ref={input} type="number" name={name} min={min} max={max} step={isDecimal ? "any" : 1} required />
    </Field>
  );
}

/** Shows the seed that the text was made from, or else one to start with. */
export function SeedField({ seed }: { seed: number | undefined }): VNode {
  const [first] = useState(randomSeed);
  return <NumberField label="Seed" name="seed" range={[0, MAX_SEED]} value={seed ?? first} />;
}
