import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Position, Warning } from "../../schemas/common.js";
import type { Problem } from "../../schemas/problem.js";
import type { TabState } from "../puzzle.js";
import { plural } from "../words.js";
import { asTyped } from "./controls.js";
import { isTooLong, hasHiddenFile } from "./files.js";
import { describeProblem, describeWarning } from "./messages.js";
import type { Tab } from "./tab.js";

const MIN_ROWS = 6;
const MAX_ROWS = 13;
/** Typing after a pause longer than this starts a new step in the undo history. */
const TYPING_PAUSE_MS = 2000;
/** A monospaced character is about this wide, as a fraction of the font size. */
const CHARACTER_WIDTH = 0.602;

/** A run of typing is one step to undo. `at` is the time of its last key, and `method` is how the tab takes the text. */
interface Typing {
  gesture: symbol;
  at: number;
  method: "edit" | "replace";
}

interface Props {
  tab: Tab;
  area: RefObject<HTMLTextAreaElement | null>;
  warnings?: readonly Warning[];
  problem?: Problem;
}

/** Shows and edits the puzzle as text. On a narrow screen the verdict is far away, so the stylesheet shows the problem here too. */
export function TextBox({ tab, area, warnings = [], problem }: Props): VNode {
  const { text } = tab.state;
  const picker = useRef<HTMLInputElement>(null);
  const typing = useRef<Typing>({ gesture: Symbol(), at: 0, method: "edit" }).current;
  useLayoutEffect(() => {
    const box = area.current;
    if (box === null || box.value === text) return;
    // The caret goes to the end of the change, as it does after a text field's own undo.
    const caret = endOfChange(box.value, text);
    box.value = text;
    if (document.activeElement === box) box.setSelectionRange(caret, caret);
  });
  return (
    <div class="card text-card stack">
      <div class="card-head row">
        <h3>Text</h3>
        <button class="open quiet" type="button" onClick={() => picker.current?.click()}>
          Open a file
        </button>
        <input
          ref={picker}
          class="file"
          type="file"
          hidden
          onChange={({ currentTarget: input }) => {
            const file = input.files?.item(0);
            if (file) void tab.open(file);
            input.value = "";
          }}
        />
      </div>
      <p class="problem notice error" aria-hidden="true">
        {problem && describeProblem(problem)}
      </p>
      <textarea
        ref={area}
        aria-label="The puzzle as text"
        aria-invalid={problem !== undefined}
        wrap="off"
        {...asTyped}
        rows={Math.max(text.split("\n", MAX_ROWS).length, MIN_ROWS)}
        placeholder={emptyBoxHint(tab.state)}
        onBlur={() => {
          typing.at = -Infinity;
        }}
        onBeforeInput={({ currentTarget, inputType, timeStamp }) => {
          typing.method = methodFor(currentTarget);
          const isPaste = inputType.startsWith("insertFrom");
          if (isPaste || typing.method === "replace" || timeStamp - typing.at > TYPING_PAUSE_MS)
            typing.gesture = Symbol();
          typing.at = isPaste ? -Infinity : timeStamp;
        }}
        onInput={({ currentTarget }) => {
          tab[typing.method]({ text: currentTarget.value }, typing.gesture);
        }}
        onPaste={(event) => {
          const pasted = event.clipboardData?.getData("text/plain") ?? "";
          if (!isTooLong(pasted)) return;
          // The box would freeze the page while it laid this out.
          event.preventDefault();
          tab[methodFor(event.currentTarget)]({ text: unselected(event.currentTarget).join(pasted) });
        }}
      />
      <div class="warnings stack" aria-live="polite">
        {warnings.map((warning) => (
          <p class="notice">
            <strong>Warning. </strong>
            {describeWarning(warning)}
          </p>
        ))}
      </div>
      <p class="hint">{tab.puzzle.forms}</p>
    </div>
  );
}

function unselected({ value, selectionStart, selectionEnd }: HTMLTextAreaElement): string[] {
  return [value.slice(0, selectionStart), value.slice(selectionEnd)];
}

/** What is typed over the whole text is another puzzle. */
function methodFor(area: HTMLTextAreaElement): Typing["method"] {
  return unselected(area).join("").trim() === "" ? "replace" : "edit";
}

/** The service counts code points, but a selection counts UTF-16 units. */
export function selectCharacter(area: HTMLTextAreaElement | null, { line, column }: Position): void {
  if (area === null) return;
  const lines = area.value.split("\n");
  const characters = Array.from(lines.at(line - 1) ?? "");
  const start = [...lines.slice(0, line - 1), characters.slice(0, column - 1).join("")].join("\n").length;
  // An empty cell has no character of its own, and the separator after it must stay.
  const selected = characters.at(column - 1)?.replace(/[,;|\t]/, "") ?? "";
  area.setSelectionRange(start, start + selected.length);
  area.focus({ preventScroll: true });
  // No browser scrolls to a selection that a script has made.
  const { lineHeight, fontSize } = getComputedStyle(area);
  area.scrollTo(
    column * CHARACTER_WIDTH * parseFloat(fontSize) - area.clientWidth / 2,
    line * parseFloat(lineHeight) - area.clientHeight / 2,
  );
  area.scrollIntoView({ block: "nearest" });
}

function endOfChange(old: string, text: string): number {
  const shorter = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < shorter && text[head] === old[head]) head++;
  while (head + tail < shorter && text.at(-1 - tail) === old.at(-1 - tail)) tail++;
  return text.length - tail;
}

function emptyBoxHint(state: TabState): string {
  const { file, lostFile } = state;
  if (file !== undefined && hasHiddenFile(state))
    return `${file.name}, ${plural(file.size, "byte")},\nis too long to show, or to keep over a reload.\nAll of it is sent. Undo brings back what was here.`;
  return lostFile === undefined ? "Type, paste or drop a file." : `${lostFile}\nwas too long to keep. Open it again.`;
}
