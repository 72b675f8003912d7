import type { Pair } from "../../schemas/common.js";
import type { IdentifyAnswer, PolyiamondAnswer } from "../../schemas/polyiamond.js";
import { pointsUp } from "../../src/notation/triangles.js";
import { type Client, orProblem } from "../api.js";
import { html, patch } from "../dom.js";
import { drawnLimits, drawRows, keyOf } from "../grid/cells.js";
import { drawingHint, GridEditor } from "../grid/editor.js";
import { triangleLattice } from "../grid/lattice.js";
import { holds, type Paper } from "../grid/sheet.js";
import type { Draft, Edit, Outcome, Overlay, View } from "../puzzle.js";
import { asText } from "../words.js";
import { paintShape, type Regions } from "./art.js";
import { describeShape, judgeShape } from "./details.js";
import { SetPicker } from "./set-picker.js";
import { tilingSearch } from "./tiling.js";

export type Triangles = readonly Pair[];

const paper: Paper = {
  latticeAt: triangleLattice,
  least: [19, 9],
  most: [80, 40],
  margin: [2, 1],
  limits: drawnLimits,
  shiftFor: ({ minX, minY }) => {
    // A move by an odd number of places would turn every triangle over.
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
  private draft: Draft<Triangles> = { text: "" };
  private triangleCount = 0;
  private regions = UNKNOWN;
  private overlay: Overlay | undefined;

  constructor(edit: Edit<Triangles>) {
    this.picker = new SetPicker(edit);
    this.editor = new GridEditor({
      label: "The triangles. Arrow keys move, and Space turns a triangle on or off.",
      paper,
      paint: (triangles, { lattice }) => this.overlay?.(lattice) ?? paintShape(triangles, this.regions, lattice),
      describe: this.describe.bind(this),
      changed: (sketch, gesture, by) => {
        if (keyOf(by) !== "0,0") this.regions = UNKNOWN;
        edit({ text: sketch.length === 0 ? "" : asText(drawRows(sketch, "*")), sketch }, gesture);
      },
    });
    const hint = drawingHint("triangles", "Separate pieces are numbered.");
    const caption = html("div", { class: "caption" }, hint, this.editor.fitButton);
    this.drawing = html("div", { class: "stack triangular" }, this.editor.element, caption);
    this.details = html("div", { class: "stack" }, this.facts, this.picker.element);
  }

  show(draft: Draft<Triangles>): void {
    this.draft = draft;
    this.triangleCount = draft.sketch?.length ?? this.triangleCount;
    if (this.editor.show(draft.sketch)) this.regions = UNKNOWN;
    this.picker.show(draft, this.triangleCount);
    this.editor.redraw();
  }

  async solve(_draft: Draft<Triangles>, client: Client): Promise<Outcome<Triangles>> {
    const pictured = { path: "polyiamond" };
    const naming = { path: "polyiamond/identify" };
    const answer = await client.askWithCells<PolyiamondAnswer>(pictured);
    const identity = answer.polyiamond ? (await orProblem(client.ask<IdentifyAnswer>(naming))).answer : undefined;
    const { pieces = [], holes = [], triangleCount } = answer;
    const editable = pieces.length > 0 && holds(paper, pieces.flat());
    return {
      verdict: judgeShape(answer),
      warnings: answer.warnings,
      questions: identity === undefined ? [pictured] : [pictured, naming],
      pictured,
      cellCount: triangleCount + holes.flat().length,
      sketch: editable ? pieces.flat() : undefined,
      show: () => {
        patch(this.facts, ...describeShape(answer, identity));
        this.triangleCount = triangleCount;
        this.regions = editable ? { pieces, holes } : UNKNOWN;
        this.show(this.draft);
      },
      search: (choices) =>
        choices.search === "tile" || choices.search === "count" ? tilingSearch(choices, triangleCount) : undefined,
    };
  }

  withdraw(): void {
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
