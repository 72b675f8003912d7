import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import type { ApiRequest } from "../api.js";
import type { VerdictText } from "../puzzle.js";
import { EditButton, TabContext } from "./controls.js";
import { Displaced } from "./displaced.js";
import { bodyOf } from "./files.js";
import { useLast } from "./hooks.js";
import { PictureBox, type Pictures } from "./picture-box.js";
import { Placeholder } from "./placeholder.js";
import { CurlCommand, Link } from "./share.js";
import { resetChoices } from "./state.js";
import { stateOfExample, type Tab } from "./tab.js";
import { TextBox } from "./text-box.js";
import type { TabReading } from "./use-reading.js";
import { Failure, Verdict } from "./verdict.js";

const EMPTY: VerdictText = { tone: "plain", headline: "Nothing here yet", summary: "Draw, type, or pick an example." };

interface Props<Model> {
  reading: TabReading<Model>;
  /** The verdict and the pictures are undefined until the text has been read. */
  verdict: VerdictText | undefined;
  pictures: Pictures | undefined;
  /** The curl command is for one of these. A search's request is chosen when it starts. */
  requests: ApiRequest[];
  searchRequest?: ApiRequest;
  drawing: VNode;
  /** The children are shown while there is an answer, and the controls always. */
  children: ComponentChildren;
  controls?: ComponentChildren;
}

/** Lays out what every tab has. */
export function Panel<Model>({ reading, verdict, pictures, ...own }: Props<Model>): VNode {
  const { tab, status, value, model, known, error } = reading;
  const { state, puzzle } = tab;
  const area = useRef<HTMLTextAreaElement>(null);
  const failure = error !== undefined && <Failure asked={reading} text={state.text} area={area} />;
  // The last verdict, warnings and placeholder stay while the next answer is awaited, so that the page holds still.
  const said = useLast(failure || (status === "empty" ? <Verdict {...EMPTY} /> : verdict && <Verdict {...verdict} />));
  const problem = status === "refused" ? reading.problem : undefined;
  const faults = useLast(status === "waiting" ? undefined : { warnings: value?.warnings ?? [], problem });
  const description = `${verdict?.headline ?? ""}. ${verdict?.summary ?? ""}`;
  const uneditable = value &&
    pictures && { request: pictures.shown, body: bodyOf(state), cellCount: value.cellCount, description };
  const placeholder = useLast(model === undefined ? uneditable : null);
  return (
    <TabContext.Provider value={tab}>
      <div class="panel" data-state={status}>
        <h2 class="question">{puzzle.heading}</h2>
        <div class="column stack">
          <div class="card drawing-card stack">
            <Toolbar tab={tab} />
            <Displaced tab={tab} />
            <div class="drawing" hidden={Boolean(placeholder)}>
              {own.drawing}
            </div>
            {placeholder && <Placeholder {...placeholder} />}
          </div>
        </div>
        <div class="column stack">
          <div class="card answer-card stack">
            <div class="verdict" role="status">
              {said}
            </div>
            <div class="below-verdict stack">
              <div class="details stack" hidden={known === undefined}>
                {own.children}
              </div>
              <div class="controls stack">{own.controls}</div>
            </div>
          </div>
          <TextBox tab={tab} area={area} {...faults} />
        </div>
        <div class="card share">
          <CurlCommand requests={own.requests} search={own.searchRequest} body={bodyOf(state)} />
          <div class="stack">
            <Link fragment={tab.fragment} />
            <PictureBox tab={tab} pictures={pictures} />
          </div>
        </div>
      </div>
    </TabContext.Provider>
  );
}

function Toolbar({ tab }: { tab: Tab }): VNode {
  const { examples, blank } = tab.puzzle;
  const stepper = (label: string, by: number): VNode => (
    <button
      type="button"
      aria-disabled={!tab.history.canStep(by)}
      onClick={() => {
        tab.step(by);
      }}
    >
      {label}
    </button>
  );
  return (
    <div class="toolbar row">
      <select
        class="examples"
        aria-label="Examples"
        value={examples.findIndex(({ text }) => text === tab.state.text)}
        onChange={({ currentTarget: { selectedIndex } }) => {
          if (selectedIndex > 0) tab.replace(stateOfExample(examples[selectedIndex - 1]));
        }}
      >
        <option value={-1}>Examples…</option>
        {examples.map(({ title }, index) => (
          <option value={index}>{title}</option>
        ))}
      </select>
      {stepper("Undo", -1)}
      {stepper("Redo", 1)}
      <EditButton change={{ ...resetChoices(tab.state), ...blank }} class="clear">
        Clear
      </EditButton>
    </div>
  );
}
