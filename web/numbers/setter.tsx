import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { CluesAnswer } from "../../schemas/tours.js";
import type { Client, Options } from "../api.js";
import { type BoardModel, isChessForm, writeBoard, writeNumbered } from "../board/text.js";
import { levels } from "../choices.js";
import { range, toTopLeft } from "../grid/cells.js";
import { Field } from "../page/controls.js";
import { downloadBlob } from "../page/files.js";
import { Maker, MAX_SEED, NumberField, SeedField } from "../page/maker.js";
import type { Tab } from "../page/tab.js";
import { toast } from "../page/toast.js";
import { asText } from "../words.js";

const BOOKLET = { usualCount: 12, maxCount: 100 };

interface Props {
  tab: Tab<BoardModel>;
  model: BoardModel | undefined;
  /** These options say how one number follows another. */
  rules: Options;
  /** This unfolds the form. Only the user folds it again. */
  isOpen: boolean;
}

/** Sets a puzzle with one solution on the board that is drawn, or a booklet of them from successive seeds. */
export function Setter({ tab, model, rules, isOpen }: Props): VNode {
  const { state } = tab;
  const fold = useRef<HTMLDetailsElement>(null);
  const menu = useRef<HTMLSelectElement>(null);
  useLayoutEffect(() => {
    if (menu.current && state.level) menu.current.value = state.level;
    if (fold.current && isOpen) fold.current.open = true;
  }, [state.level, isOpen]);

  const make = async (client: Client, values: Record<string, string>): Promise<void> => {
    if (model === undefined) throw new Error("The board is too large, or has not been read.");
    const level = levels.find((name) => name === values.level);
    const squares = model.squares.map(toTopLeft(model.squares, isChessForm(model.form)));
    const [body, seed] = [writeBoard(squares, "diagram"), Number(values.seed)];
    const answer = await client.ask<CluesAnswer>({ path: "leaper/clues", options: { ...rules, seed, level }, body });
    if (answer.clues === null) throw new Error(answer.reason?.detail ?? "No tour was found in the time.");
    if (answer.grade !== level)
      toast(`The board did not allow that level, and the puzzle is ${answer.grade ?? "ungraded"}.`);
    if (values.action !== "booklet") {
      tab.replace({ text: writeNumbered(squares, "diagram", answer.clues), seed, level });
      return;
    }
    const { title, scale } = state;
    const lines = range(1, Number(values.count)).map((number) => {
      const options = { ...rules, level, scale, seed: (seed + number - 1) % (MAX_SEED + 1), title: `No. ${number}` };
      return JSON.stringify({ operation: "clues", body, options });
    });
    const request = { path: "batch", options: { format: "pdf", answers: true, title } as const, body: asText(lines) };
    downloadBlob(await client.picture(request, "pdf"), "booklet.pdf");
  };
  return (
    <details ref={fold} class="divided">
      <summary>Set a puzzle on this board</summary>
      <Maker tab={tab} what="puzzle" make={make}>
        <SeedField seed={state.seed} />
        <Field label="Level">
          <select ref={menu} name="level">
            {levels.map((name) => (
              <option>{name}</option>
            ))}
          </select>
        </Field>
        <button class="wide">Set a puzzle</button>
        <NumberField label="Puzzles" name="count" range={[1, BOOKLET.maxCount]} value={BOOKLET.usualCount} />
        <button name="action" value="booklet">
          Download a booklet
        </button>
      </Maker>
      <p class="hint">
        Only an expert puzzle needs trial and error. A booklet starts at this seed, has the answers at its end, and
        takes its title and scale from the picture's.
      </p>
    </details>
  );
}
