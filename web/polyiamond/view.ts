import type { Pair } from "../../schemas/common.js";
import type { IdentifyAnswer, PolyiamondAnswer } from "../../schemas/shapes.js";
import type { Tiling } from "../../schemas/tiling.js";
import { pointsUp } from "../../src/notation/triangles.js";
import { type Client, orProblem } from "../api.js";
import { html, patch } from "../dom.js";
import { diagramLimits, keyOf, moved } from "../grid/cells.js";
import { GridEditor } from "../grid/editor.js";
import { triangleGeometry } from "../grid/geometry.js";
import { type Tool, ToolPicker } from "../grid/tools.js";
import { isEditable, type GridSpec } from "../grid/viewport.js";
import { toast } from "../page/toast.js";
import type { TabState, Edit, Outcome, Overlay, PuzzleView } from "../puzzle.js";
import { drawShape, drawSigns, drawTiling, type PiecesAndHoles } from "./draw.js";
import { describeIndent, describeShape, shapeVerdict } from "./details.js";
import {
  freeDigit,
  type OutlineModel,
  pinnedAt,
  readSigns,
  withSign,
  withStarsOnly,
  writeOutline,
} from "./outline-text.js";
import { type PieceSelection, SetPicker } from "./set-picker.js";
import { type Known, tilingHandouts, tilingSearch } from "./tiling.js";

const spec: GridSpec = {
  geometryAt: triangleGeometry,
  minSize: [19, 9],
  maxSize: [80, 40],
  margin: [2, 1],
  limits: diagramLimits,
  shiftFor: ({ minX, minY }) => {
    // The total shift must be even, because an odd one would turn every triangle upside down.
    const [across, down] = [Math.max(0, 1 - minX), Math.max(0, 1 - minY)];
    return [across + ((across + down) % 2), down];
  },
};
const UNKNOWN: PiecesAndHoles = { pieces: [], holes: [] };

export class PolyiamondView implements PuzzleView<OutlineModel> {
  readonly drawing: HTMLElement;
  readonly details: HTMLElement;
  private readonly facts = html("div", { class: "stack" });
  private readonly editor: GridEditor;
  private readonly picker: SetPicker;
  private state: TabState<OutlineModel> = { text: "" };
  /** This is the tiling that was last drawn, if one is on the screen. */
  private tiling: Tiling | undefined;
  private triangleCount = 0;
  private regions = UNKNOWN;
  private overlay: Overlay | undefined;

  constructor(private readonly edit: Edit<OutlineModel>) {
    this.picker = new SetPicker(edit);
    const tools = new ToolPicker("triangle-tool", [
      ["Draw triangles"],
      ["May stay empty", this.paint, "Press the triangles that need not be covered. "],
      ["Pin a piece", this.pin, "Press a piece of a tiling to keep it, or to free it. "],
    ]);
    this.editor = new GridEditor({
      label: "The triangles. Arrow keys move, and Space turns a triangle on or off.",
      spec,
      draw: (triangles, { geometry }) => {
        this.tiling = undefined;
        const drawn = this.overlay?.(geometry) ?? drawShape(triangles, this.regions, geometry);
        return [...drawn, ...(this.state.model ? drawSigns(this.state.model, this.coveredCells, geometry) : [])];
      },
      tools,
      describe: this.describe.bind(this),
      changed: (cells, gesture, by) => {
        if (keyOf(by) !== "0,0") this.regions = UNKNOWN;
        const signOf = (cell: Pair): string | undefined =>
          this.state.model?.signs.get(keyOf(moved(cell, [-by[0], -by[1]])));
        const signs = new Map(
          cells.flatMap((cell) => {
            const sign = signOf(cell);
            return sign === undefined ? [] : [[keyOf(cell), sign] as const];
          }),
        );
        this.write({ cells, signs }, gesture);
      },
    });
    const caption = this.editor.makeCaption("triangles", "Separate pieces are numbered.");
    this.drawing = html("div", { class: "stack triangular" }, this.editor.element, caption);
    this.details = html("div", { class: "stack" }, this.facts, this.picker.element);
  }

  show(state: TabState<OutlineModel>): void {
    this.state = state;
    this.triangleCount = state.model?.cells.length ?? this.triangleCount;
    if (this.editor.show(state.model?.cells)) this.regions = UNKNOWN;
    this.picker.show(state, this.triangleCount);
    this.editor.redraw();
  }

  async solve(state: TabState<OutlineModel>, client: Client): Promise<Outcome<OutlineModel>> {
    const stars = withStarsOnly(state.text);
    const body = stars === state.text ? undefined : `${stars.replace(/\n$/, "")}\n`;
    const pictureRequest = { path: "polyiamond", body };
    const naming = { path: "polyiamond/identify", body };
    const answer = await client.askWithList<PolyiamondAnswer>(pictureRequest, "cells");
    const identity = answer.polyiamond ? (await orProblem(client.ask<IdentifyAnswer>(naming))).answer : undefined;
    const { pieces = [], holes = [], triangleCount } = answer;
    const editable = pieces.length > 0 && isEditable(spec, pieces.flat());
    const knownByPieces = new Map<string, Known>();
    const { picker } = this;
    const currentPieces = (): PieceSelection => picker.piecesFor(this.state, triangleCount);
    return {
      verdict: shapeVerdict(answer),
      warnings: answer.warnings,
      requests: identity === undefined ? [pictureRequest] : [pictureRequest, naming],
      pictureRequest,
      get handouts() {
        return tilingHandouts(currentPieces());
      },
      cellCount: triangleCount + holes.flat().length,
      model: editable ? readSigns(state.text, pieces.flat()) : undefined,
      show: () => {
        patch(this.facts, ...describeShape(answer, identity), describeIndent(state.text));
        this.triangleCount = triangleCount;
        this.regions = editable ? { pieces, holes } : UNKNOWN;
        this.show(this.state);
      },
      search: (choices) => {
        if (choices.search !== "tile" && choices.search !== "count") return undefined;
        const chosen = picker.piecesFor(choices, triangleCount);
        const known = knownByPieces.get(String(chosen.values)) ?? { limit: 1 };
        knownByPieces.set(String(chosen.values), known);
        return tilingSearch(choices, chosen, known, (tiling) => (geometry) => {
          this.tiling = tiling;
          return drawTiling(tiling, geometry);
        });
      },
    };
  }

  clearAnswer(): void {
    this.regions = UNKNOWN;
    this.editor.redraw();
  }

  showOverlay(overlay: Overlay | undefined): void {
    if (overlay === this.overlay) return;
    this.overlay = overlay;
    this.editor.redraw();
  }

  private get coveredCells(): Pair[] {
    return this.tiling?.flatMap(({ cells }) => cells) ?? [];
  }

  private write(model: OutlineModel, gesture: symbol, more: Partial<TabState<OutlineModel>> = {}): void {
    this.edit({ text: writeOutline(model), model, ...more }, gesture);
  }

  /** A drag marks triangles with ? if its first had none, and otherwise takes the marks away. Pinned ones are left alone. */
  private readonly paint: Tool = (first, gesture) => {
    const [from, to] = this.state.model?.signs.get(keyOf(first)) === "?" ? ["?", undefined] : [undefined, "?"];
    const drag = (crossed: Pair[]): void => {
      const { model } = this.state;
      const keys = new Set(crossed.map(keyOf));
      const changed =
        model?.cells.filter((cell) => keys.has(keyOf(cell)) && model.signs.get(keyOf(cell)) === from) ?? [];
      if (model !== undefined && changed.length > 0) this.write(withSign(model, changed, to), gesture);
    };
    drag([first]);
    return drag;
  };

  /** Pins the piece of the tiling that has this triangle, or frees a pinned one. The search goes on with that. */
  private readonly pin: Tool = (cell, gesture): undefined => {
    const { model, search } = this.state;
    if (model === undefined) return;
    const piece = this.tiling?.find(({ cells }) => cells.some((other) => keyOf(other) === keyOf(cell)))?.cells;
    if (/\d/.test(model.signs.get(keyOf(cell)) ?? ""))
      this.write(withSign(model, pinnedAt(model, cell), undefined), gesture, { search });
    else if (piece === undefined) toast("Find a tiling first, and then press one of its pieces.");
    else this.write(withSign(model, piece, freeDigit(model, piece)), gesture, { search });
  };

  private describe(triangle: Pair, isOn: boolean): string {
    const holdsIt = (cells: Pair[]): boolean => cells.some((cell) => keyOf(cell) === keyOf(triangle));
    const piece = this.regions.pieces.findIndex(holdsIt);
    let state = this.regions.holes.some(holdsIt) ? "off, in a hole" : "off";
    if (isOn) state = piece === -1 ? "on" : `on, in piece ${piece + 1}`;
    const sign = this.state.model?.signs.get(keyOf(triangle));
    if (sign !== undefined) state += sign === "?" ? ", may stay empty" : ", pinned";
    return `Row ${triangle[1]}, column ${triangle[0]}, pointing ${pointsUp(triangle) ? "up" : "down"}, ${state}`;
  }
}
