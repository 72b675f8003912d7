import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Pair } from "../../schemas/common.js";
import type { ChallengeAnswer, Tiling } from "../../schemas/tiling.js";
import { holds } from "../../src/notation/squares.js";
import { colourOfKind } from "../../src/notation/borders.js";
import { pointsUp } from "../../src/notation/triangles.js";
import { type Client, withOptions } from "../api.js";
import { keyOf, within } from "../grid/cells.js";
import { GridEditor } from "../grid/editor.js";
import type { GridGeometry } from "../grid/geometry.js";
import { drawLabel, drawPieces, traceBorders } from "../grid/pieces.js";
import type { Tool } from "../grid/sketch.js";
import { EditButton, SearchButton } from "../page/controls.js";
import { downloadBlob } from "../page/files.js";
import { useLast } from "../page/hooks.js";
import { Maker, NumberField, SeedField } from "../page/maker.js";
import { Panel } from "../page/panel.js";
import { checkAnswer } from "../page/picture-box.js";
import type { Tab } from "../page/tab.js";
import { toast } from "../page/toast.js";
import { useReading } from "../page/use-reading.js";
import { IndentNotice } from "../polyiamond/indent.js";
import type { TabState, VerdictText } from "../puzzle.js";
import { plural } from "../words.js";
import { type OutlineModel, readOutline, routeOf, specOf, writeModel } from "./model.js";
import { PiecePicker, usePieces } from "./pieces.js";
import { useTilings } from "./search.js";

/** A cutting file's cells have a side of this many millimetres, unless another is chosen. */
const USUAL_SCALE = 15;
const noPieces = { pieces: undefined, shapes: undefined };

export function TilingView({ tab }: { tab: Tab<OutlineModel> }): VNode {
  const reading = useReading(tab, readOutline, [tab.state.grid]);
  const { value, known, model } = reading;
  const { state } = tab;
  const cellCount = model?.cells.length ?? known?.cellCount ?? 0;
  const pieces = usePieces(state, cellCount);
  const asking = { path: routeOf(state, "tile"), options: { pieces: pieces.values } };
  const search = useTilings(state, asking, pieces, value !== undefined);
  const found = value && search.tiling?.map((piece) => ({ ...piece, cells: piece.cells.map(value.convert) }));
  const tiling = state.search ? found : model?.tiling;
  const stateOf = (changed: OutlineModel): TabState<OutlineModel> => ({
    text: writeModel(tab.state, changed),
    model: changed,
  });
  const write = (changed: OutlineModel, gesture: symbol): void => {
    reading.rewrite(stateOf(changed), gesture);
  };
  // A set that was guessed is kept once it is used, so that a link has it. With less effort, the tiling might not be found again.
  const used = { pieces: pieces.set.name, tiling: state.tiling, effort: state.effort };
  useLayoutEffect(() => {
    if (state.tiling === undefined) return;
    const drawn = document.querySelector("#tiling-panel :is(.drawing:not([hidden]) .borders, .placeholder)");
    const { top = 0, bottom = 1 } = drawn?.getBoundingClientRect() ?? {};
    if (bottom <= 0 || top >= innerHeight) drawn?.scrollIntoView({ block: "nearest" });
  }, [state.tiling]);

  const shown = useLast(model) ?? tab.puzzle.blank.model;
  const drawing = (
    <GridEditor
      reading={reading}
      spec={specOf(state)}
      cells={model?.cells}
      tools={toolsFor(tab, tiling, write)}
      legend={tiling && !state.search ? "The faded pieces are those of the last tiling." : undefined}
      draw={(cells, { geometry }) => drawOutline({ ...shown, cells, tiling }, !state.search, geometry)}
      describe={(cell, isOn) => describeCell(cell, isOn, { ...shown, tiling }, !state.grid)}
      redrawn={(cells, by) => {
        const carry = (some: readonly Pair[]): Pair[] => within(some, cells, by);
        const { optional, laid } = tab.state.model ?? shown;
        // A piece that loses a cell is no longer pinned.
        const whole = laid.filter((piece) => carry(piece).length === piece.length);
        return stateOf({ cells, optional: carry(optional), laid: whole.map(carry) });
      }}
    />
  );

  const setChallenge = async (client: Client, { seed }: Record<string, string>): Promise<void> => {
    if (model === undefined) throw new Error("The outline is too large, or has not been read.");
    const request = {
      path: routeOf(state, "challenge"),
      options: { ...asking.options, seed },
      body: writeModel(state, { ...model, laid: [] }),
    };
    const { placed, reason } = await client.ask<ChallengeAnswer>(request);
    if (placed === null) throw new Error(reason?.detail ?? "No tiling was found in the time.");
    const changed = { cells: model.cells, optional: model.optional, laid: placed.map(({ cells }) => cells) };
    tab.replace({ ...stateOf(changed), pieces: used.pieces, seed: Number(seed) });
    toast(`With ${plural(placed.length, "piece")} pinned, there is one tiling.`);
  };
  const downloadCut = async (client: Client, { scale }: Record<string, string>): Promise<void> => {
    await checkAnswer(client, search.answer);
    downloadBlob(await client.picture(withOptions(search.answer, { view: "cut", scale }), "svg"), "cut.svg");
  };
  const puzzle = withOptions(asking, { view: "puzzle" });
  const gridChip = (label: string, grid?: "square"): VNode => (
    <EditButton
      change={grid === state.grid ? {} : { ...noPieces, grid }}
      class="chip"
      aria-pressed={grid === state.grid}
    >
      {label}
    </EditButton>
  );
  return (
    <Panel
      reading={reading}
      verdict={value && describeOutline(value.cellCount, state.grid ?? "triangle", model)}
      pictures={value && { shown: search.tiling ? search.answer : puzzle, puzzle, answer: search.answer }}
      requests={[asking]}
      searchRequest={search.request}
      drawing={drawing}
      controls={
        <div class="grids row" role="group" aria-label="The grid">
          {gridChip("Triangles")}
          {gridChip("Squares", "square")}
          {reading.status === "refused" && (
            <p class="hint">The text was read as {state.grid ? "squares" : "triangles"}. Is it for the other grid?</p>
          )}
        </div>
      }
    >
      {!state.grid && <IndentNotice text={state.text} />}
      <PiecePicker tab={tab} set={pieces.set} cellCount={cellCount} />
      <div class="actions row">
        <SearchButton change={{ search: "tile", ...used }}>Find a tiling</SearchButton>
        <SearchButton change={{ search: "count", ...used }}>Count the tilings</SearchButton>
      </div>
      {search.box}
      <div class="stack divided">
        <Maker tab={tab} what="challenge" make={setChallenge}>
          <SeedField seed={state.seed} />
          <button>Set a challenge</button>
        </Maker>
        <Maker tab={tab} what="cutting file" make={downloadCut}>
          <NumberField label="Side in mm" name="scale" range={[1, 100]} value={state.scale ?? USUAL_SCALE} isDecimal />
          <button>Download a cutting file</button>
        </Maker>
      </div>
    </Panel>
  );
}

function toolsFor(
  tab: Tab<OutlineModel>,
  tiling: Tiling | undefined,
  write: (model: OutlineModel, gesture: symbol) => void,
): Tool[] {
  const current = (): OutlineModel => tab.state.model ?? tab.puzzle.blank.model;
  // A drag marks cells with ? if its first had none, and otherwise takes the marks away.
  const paint: Tool["press"] = (first, gesture) => {
    const adds = !holds(current().optional, first);
    const drag = (crossed: Pair[]): void => {
      const { cells, optional, laid } = current();
      const keys = new Set(optional.map(keyOf));
      const marked = cells.filter((cell) => (holds(crossed, cell) ? adds : keys.has(keyOf(cell))));
      if (marked.length !== optional.length) write({ cells, optional: marked, laid }, gesture);
    };
    drag([first]);
    return drag;
  };
  const pin: Tool["press"] = (cell, gesture): undefined => {
    const model = current();
    const others = model.laid.filter((cells) => !holds(cells, cell));
    const piece = tiling?.find(({ cells }) => holds(cells, cell));
    if (others.length < model.laid.length) write({ ...model, laid: others, tiling }, gesture);
    else if (piece) write({ ...model, laid: [...others, piece.cells], tiling }, gesture);
    else toast("Find a tiling first, and then press one of its pieces.");
  };
  return [
    { label: "Draw" },
    { label: "May stay empty", hint: "Press the cells that need not be covered.", press: paint },
    { label: "Pin a piece", hint: "Press a piece of a tiling to keep it, or to free it.", press: pin },
  ];
}

function drawOutline(
  { cells, optional, laid, tiling = [] }: OutlineModel,
  isFaded: boolean,
  geometry: GridGeometry,
): VNode {
  const { outline, centre } = geometry;
  const covered = new Set([...tiling.flatMap((piece) => piece.cells), ...laid.flat()].map(keyOf));
  const empty = optional.filter((cell) => !covered.has(keyOf(cell)));
  const pinned = laid.map((piece) => ({ cells: piece }));
  const pieces = tiling.map((piece) => ({ cells: piece.cells, colour: colourOfKind(piece.kind), number: piece.kind }));
  return (
    <>
      <path class="cells" d={outline(cells)} />
      <g class="optional">
        <path d={outline(empty)} />
        {empty.map((cell) => drawLabel("?", centre(cell)))}
      </g>
      {pieces.length > 0 && <g class={isFaded ? "faded" : undefined}>{drawPieces(pieces, geometry)}</g>}
      {laid.length > 0 && (
        <g class="pinned">
          <path d={outline(laid.flat())} />
          <path d={traceBorders(pinned, geometry)} />
        </g>
      )}
    </>
  );
}

function describeCell(
  cell: Pair,
  isOn: boolean,
  { optional, laid, tiling }: OutlineModel,
  isTriangle: boolean,
): string {
  const piece = tiling?.find(({ cells }) => holds(cells, cell));
  const notes = [
    isTriangle && `pointing ${pointsUp(cell) ? "up" : "down"}`,
    isOn ? "on" : "off",
    piece && `in ${piece.name ?? `piece ${piece.kind}`}`,
    holds(optional, cell) && "may stay empty",
    holds(laid.flat(), cell) && "pinned",
  ];
  return `Row ${cell[1]}, column ${cell[0]}, ${notes.filter(Boolean).join(", ")}`;
}

function describeOutline(cellCount: number, cellName: string, model: OutlineModel | undefined): VerdictText {
  const { optional = [], laid = [] } = model ?? {};
  const notes = [
    optional.length > 0
      ? `${optional.length} may stay empty, and every piece must be used.`
      : "Pieces may be left over.",
    ...(laid.length > 0 ? [`${plural(laid.length, "piece")} ${laid.length === 1 ? "is" : "are"} pinned.`] : []),
  ];
  return {
    tone: "plain",
    headline: `${optional.length > 0 ? "A tray" : "An outline"} of ${plural(cellCount, cellName)}`,
    summary: notes.join(" "),
  };
}
