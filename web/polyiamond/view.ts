import type { Pair } from "../../schemas/common.js";
import type { IdentifyAnswer, PolyiamondAnswer } from "../../schemas/polyiamond.js";
import { pointsUp } from "../../src/notation/triangles.js";
import { type Client, orProblem } from "../api.js";
import { html, patch } from "../dom.js";
import { diagramLimits, writeRows, keyOf } from "../grid/cells.js";
import { drawingHint, GridEditor } from "../grid/editor.js";
import { triangleGeometry } from "../grid/geometry.js";
import { isEditable, type GridSpec } from "../grid/viewport.js";
import type { TabState, Edit, Outcome, Overlay, View } from "../puzzle.js";
import { asText } from "../words.js";
import { drawShape, type Regions } from "./draw.js";
import { describeShape, shapeVerdict } from "./details.js";
import { SetPicker } from "./set-picker.js";
import { tilingSearch } from "./tiling.js";

export type Triangles = readonly Pair[];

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
const UNKNOWN: Regions = { pieces: [], holes: [] };

export class PolyiamondView implements View<Triangles> {
  readonly drawing: HTMLElement;
  readonly details: HTMLElement;
  private readonly facts = html("div", { class: "stack" });
  private readonly editor: GridEditor;
  private readonly picker: SetPicker;
  private state: TabState<Triangles> = { text: "" };
  private triangleCount = 0;
  private regions = UNKNOWN;
  private overlay: Overlay | undefined;

  constructor(edit: Edit<Triangles>) {
    this.picker = new SetPicker(edit);
    this.editor = new GridEditor({
      label: "The triangles. Arrow keys move, and Space turns a triangle on or off.",
      spec,
      draw: (triangles, { geometry }) => this.overlay?.(geometry) ?? drawShape(triangles, this.regions, geometry),
      describe: this.describe.bind(this),
      changed: (model, gesture, by) => {
        if (keyOf(by) !== "0,0") this.regions = UNKNOWN;
        edit({ text: model.length === 0 ? "" : asText(writeRows(model, "*")), model }, gesture);
      },
    });
    const hint = drawingHint("triangles", "Separate pieces are numbered.");
    const caption = html("div", { class: "caption row" }, hint, this.editor.fitButton);
    this.drawing = html("div", { class: "stack triangular" }, this.editor.element, caption);
    this.details = html("div", { class: "stack" }, this.facts, this.picker.element);
  }

  show(state: TabState<Triangles>): void {
    this.state = state;
    this.triangleCount = state.model?.length ?? this.triangleCount;
    if (this.editor.show(state.model)) this.regions = UNKNOWN;
    this.picker.show(state, this.triangleCount);
    this.editor.redraw();
  }

  async solve(_state: TabState<Triangles>, client: Client): Promise<Outcome<Triangles>> {
    const pictureRequest = { path: "polyiamond" };
    const naming = { path: "polyiamond/identify" };
    const answer = await client.askWithCells<PolyiamondAnswer>(pictureRequest);
    const identity = answer.polyiamond ? (await orProblem(client.ask<IdentifyAnswer>(naming))).answer : undefined;
    const { pieces = [], holes = [], triangleCount } = answer;
    const editable = pieces.length > 0 && isEditable(spec, pieces.flat());
    return {
      verdict: shapeVerdict(answer),
      warnings: answer.warnings,
      requests: identity === undefined ? [pictureRequest] : [pictureRequest, naming],
      pictureRequest,
      cellCount: triangleCount + holes.flat().length,
      model: editable ? pieces.flat() : undefined,
      show: () => {
        patch(this.facts, ...describeShape(answer, identity));
        this.triangleCount = triangleCount;
        this.regions = editable ? { pieces, holes } : UNKNOWN;
        this.show(this.state);
      },
      search: (choices) =>
        choices.search === "tile" || choices.search === "count" ? tilingSearch(choices, triangleCount) : undefined,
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

  private describe(triangle: Pair, isOn: boolean): string {
    const holdsIt = (cells: Pair[]): boolean => cells.some((cell) => keyOf(cell) === keyOf(triangle));
    const piece = this.regions.pieces.findIndex(holdsIt);
    let state = this.regions.holes.some(holdsIt) ? "off, in a hole" : "off";
    if (isOn) state = piece === -1 ? "on" : `on, in piece ${piece + 1}`;
    return `Row ${triangle[1]}, column ${triangle[0]}, pointing ${pointsUp(triangle) ? "up" : "down"}, ${state}`;
  }
}
