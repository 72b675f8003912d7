import type { Pair } from "../../schemas/common.js";
import type { IdentifyAnswer, PolyiamondAnswer } from "../../schemas/polyiamond.js";
import { pointsUp } from "../../src/notation/triangles.js";
import { type Client, orProblem } from "../api.js";
import { type Child, html, patch, svg } from "../dom.js";
import { boundsOf, drawRows, keyOf } from "../grid/cells.js";
import { GridEditor } from "../grid/editor.js";
import { type Lattice, triangleLattice } from "../grid/lattice.js";
import type { Draft, Edit, Outcome, View } from "../puzzle.js";
import { asText } from "../words.js";
import { describeShape, judgeShape } from "./details.js";

/** Past these, a triangle is too small to hit. */
const MOST_COLUMNS = 80;
const MOST_ROWS = 40;
/** The classes colour-0 and up in drawings.css. */
const COLOUR_COUNT = 7;

function fitMap(triangles: Pair[]): Lattice {
  const { maxX, maxY } = boundsOf(triangles);
  return triangleLattice(Math.min(Math.max(maxX + 2, 19), MOST_COLUMNS), Math.min(Math.max(maxY + 1, 9), MOST_ROWS));
}

export class PolyiamondView implements View {
  readonly drawing: HTMLElement;
  readonly details = html("div", { class: "stack" });
  private readonly editor: GridEditor;
  private pieceAt = new Map<string, number>();
  private holes: Pair[] = [];

  constructor(edit: Edit) {
    this.editor = new GridEditor({
      label: "The triangles. Arrow keys move, and Space turns a triangle on or off.",
      fit: fitMap,
      paint: this.paint.bind(this),
      describe: this.describe.bind(this),
      changed: (triangles, gesture) => {
        edit({ text: triangles.length === 0 ? "" : asText(drawRows(triangles, "*")) }, gesture);
      },
    });
    const hint = html("p", { class: "hint" }, "Click or drag triangles on and off. Each piece gets its own colour.");
    this.drawing = html("div", { class: "stack" }, this.editor.element, hint);
  }

  async solve(_draft: Draft, client: Client): Promise<Outcome> {
    const pictured = { path: "polyiamond" };
    const naming = { path: "polyiamond/identify" };
    const answer = await client.askWithCells<PolyiamondAnswer>(pictured);
    const identity = answer.polyiamond ? (await orProblem(client.ask<IdentifyAnswer>(naming))).answer : undefined;
    const { pieces = [], holes = [] } = answer;
    const { maxX, maxY } = boundsOf(pieces.flat());
    const editable = pieces.length > 0 && maxX <= MOST_COLUMNS && maxY <= MOST_ROWS;
    return {
      verdict: judgeShape(answer),
      warnings: answer.warnings,
      questions: identity === undefined ? [pictured] : [pictured, naming],
      pictured,
      cellCount: answer.triangleCount + holes.flat().length,
      editable,
      show: () => {
        patch(this.details, ...describeShape(answer, identity));
        if (editable) this.showCells(pieces, holes);
      },
    };
  }

  showEmpty(): void {
    this.showCells([], []);
  }

  withdraw(): void {
    this.pieceAt.clear();
    this.holes = [];
    this.editor.redraw();
  }

  private showCells(pieces: Pair[][], holes: Pair[][]): void {
    this.pieceAt = new Map(
      pieces.flatMap((piece, index) => piece.map((triangle) => [keyOf(triangle), index] as const)),
    );
    this.holes = holes.flat();
    this.editor.show(pieces.flat());
  }

  /** A triangle that the service has not yet seen has no colour. */
  private paint(triangles: Pair[], { outline, centre }: Lattice): Child[] {
    const outlines = new Map<string, string>();
    for (const triangle of triangles) {
      const piece = this.pieceAt.get(keyOf(triangle));
      const kind = piece === undefined ? "piece" : `piece colour-${piece % COLOUR_COUNT}`;
      outlines.set(kind, (outlines.get(kind) ?? "") + outline(triangle));
    }
    return [
      svg("path", { class: "hole", d: this.holes.map(outline).join("") }),
      svg("path", { class: "hole-dots", d: this.holes.map((hole) => `M${centre(hole).join(" ")}h0`).join("") }),
      ...Array.from(outlines, ([kind, d]) => svg("path", { class: kind, d })),
    ];
  }

  private describe(triangle: Pair, isOn: boolean): string {
    const key = keyOf(triangle);
    const piece = this.pieceAt.get(key);
    let state = this.holes.some((hole) => keyOf(hole) === key) ? "off, in a hole" : "off";
    if (isOn) state = piece === undefined ? "on" : `on, in piece ${piece + 1}`;
    return `Row ${triangle[1]}, column ${triangle[0]}, pointing ${pointsUp(triangle) ? "up" : "down"}, ${state}`;
  }
}
