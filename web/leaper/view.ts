import type { Pair } from "../../schemas/common.js";
import type { ReachAnswer } from "../../schemas/leaper.js";
import type { Problem } from "../../schemas/problem.js";
import type { Client } from "../api.js";
import { html, patch } from "../dom.js";
import { keyOf, moved } from "../grid/cells.js";
import { drawingHint, GridEditor } from "../grid/editor.js";
import type { TabState, Edit, Outcome, Overlay, View } from "../puzzle.js";
import { plural } from "../words.js";
import { markersOf, drawBoard, drawReach } from "./draw.js";
import { gridSpecFor } from "./grid-spec.js";
import { type Form, formOf, writeBoard, writeSquare } from "./board-text.js";
import { comparison } from "./compare.js";
import { boardVerdict, PiecePicker } from "./details.js";
import { examples } from "./examples.js";
import { offerSigns } from "./signs.js";
import { analyseBoard } from "./analysis.js";
import { tourSearch } from "./tour.js";

/** On a larger board the markers are hidden during a stroke, because redrawing them would make it lag. */
const MAX_MARKED_WHILE_DRAWING = 150;

export interface BoardModel {
  squares: readonly Pair[];
  form: Form;
  /** This is true if the text was written from the grid, so that its signs are not ambiguous. */
  isDrawn: boolean;
}

export class LeaperView implements View<BoardModel> {
  readonly drawing: HTMLElement;
  readonly details: HTMLElement;
  readonly controls = html("div");
  private readonly editor: GridEditor;
  private readonly picker: PiecePicker;
  private readonly drawTool = html("input", { type: "radio", name: "tool", checked: "" });
  private readonly legend = new Text();
  private state: TabState<BoardModel> = { text: "" };
  private form: Form = "diagram";
  private reach: ReachAnswer | undefined;
  private overlay: Overlay | undefined;

  constructor(private readonly edit: Edit<BoardModel>) {
    this.picker = new PiecePicker(edit);
    const setStart = (square: Pair, isOn: boolean): void => {
      if (isOn) edit({ from: keyOf(square) });
    };
    this.editor = new GridEditor({
      label: "The board. Arrow keys move, and Space turns a square on or off.",
      spec: gridSpecFor(this.form),
      draw: (squares, viewport) => [
        ...drawBoard(squares, viewport, this.form),
        ...(this.overlay?.(viewport.geometry) ??
          (this.reach && drawReach(squares, this.reach, viewport.geometry)) ??
          []),
      ],
      describe: this.describe.bind(this),
      tool: () => (this.drawTool.checked ? undefined : setStart),
      changed: this.rewrite.bind(this),
    });
    const tools = html(
      "div",
      { class: "tools", role: "radiogroup", "aria-label": "What a click does" },
      html("label", {}, this.drawTool, "Draw squares"),
      html("label", {}, html("input", { type: "radio", name: "tool" }), "Set the start"),
    );
    const hint = drawingHint("squares", this.legend);
    const caption = html("div", { class: "caption row" }, tools, hint, this.editor.fitButton);
    this.drawing = html("div", { class: "stack" }, this.editor.element, caption);
    this.details = this.picker.element;
  }

  show(state: TabState<BoardModel>): void {
    this.state = state;
    const { model } = state;
    this.form = model?.form ?? this.form;
    if (this.editor.show(model?.squares, gridSpecFor(this.form))) this.reach = undefined;
    if (model?.squares.length === 0) this.drawTool.checked = true;
    if (model?.isDrawn) patch(this.controls);
    this.picker.showChoices(state);
    this.editor.redraw();
  }

  async solve(state: TabState<BoardModel>, client: Client): Promise<Outcome<BoardModel>> {
    const analysis = await analyseBoard(state, client);
    const { answer, editable, requests, pictureRequest } = analysis;
    const { squares = [], form, squareCount } = answer.board;
    const isOwnText = state.model?.isDrawn === true || examples.some(({ text }) => text === state.text);
    return {
      verdict: boardVerdict(analysis),
      warnings: answer.warnings,
      requests,
      pictureRequest,
      cellCount: squareCount,
      model: editable ? { squares, form: formOf(answer.board), isDrawn: false } : undefined,
      show: () => {
        this.picker.showAnalysis(analysis);
        const isAmbiguous = state.marks !== undefined || (form === "diagram" && !isOwnText);
        patch(this.controls, ...(isAmbiguous ? offerSigns(state, true) : []));
        this.reach = editable ? analysis.reach.answer : undefined;
        this.editor.redraw();
      },
      search: (choices) => {
        if (choices.search === "compare") return comparison(analysis, choices);
        return choices.search === "tour" || choices.search === "closed" ? tourSearch(analysis, choices) : undefined;
      },
    };
  }

  clearAnswer(problem?: Problem): void {
    const isAmbiguous = this.state.marks !== undefined || problem?.option === "marks";
    patch(this.controls, ...(isAmbiguous ? offerSigns(this.state, false) : []));
    this.reach = undefined;
    this.editor.redraw();
  }

  showOverlay(overlay: Overlay | undefined): void {
    this.legend.data = overlay === undefined ? "Numbers count moves from the start." : "";
    if (overlay === this.overlay) return;
    this.overlay = overlay;
    this.editor.redraw();
  }

  private rewrite(squares: readonly Pair[], gesture: symbol, by: Pair): void {
    const { form, state } = this;
    const start = state.model?.squares.find((square) => keyOf(square) === state.from);
    if (keyOf(by) !== "0,0" || squares.length > MAX_MARKED_WHILE_DRAWING) this.reach = undefined;
    const [text, from] = [writeBoard(squares, form), start && keyOf(moved(start, by))];
    this.edit({ text, from, marks: undefined, model: { squares, form, isDrawn: true } }, gesture);
  }

  private describe(square: Pair, isOn: boolean): string {
    const { minX, minY } = gridSpecFor(this.form).limits;
    if (square[0] < minX || square[1] < minY) return "Beyond the edge, off";
    const marker = isOn && this.reach !== undefined ? markersOf(this.reach).get(keyOf(square))?.label : undefined;
    const said =
      marker === "×" ? "no move" : /\d/.test(marker ?? "") ? plural(Number(marker), "move") : `region ${marker ?? ""}`;
    return `${writeSquare(square, this.form)}, ${isOn ? "on" : "off"}${marker === undefined ? "" : `, ${said}`}`;
  }
}
