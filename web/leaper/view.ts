import type { Pair } from "../../schemas/common.js";
import type { ReachAnswer } from "../../schemas/leaper.js";
import type { Problem } from "../../schemas/problem.js";
import type { Client } from "../api.js";
import { html, patch } from "../dom.js";
import { keyOf, moved } from "../grid/cells.js";
import { drawingHint, GridEditor } from "../grid/editor.js";
import type { Draft, Edit, Outcome, Overlay, View } from "../puzzle.js";
import { plural } from "../words.js";
import { markSquares, paintBoard, paintReach } from "./board-art.js";
import { paperFor } from "./board-paper.js";
import { type Form, writeBoard, writeSquare } from "./board-text.js";
import { comparison } from "./compare.js";
import { judgeBoard, PiecePicker } from "./details.js";
import { examples } from "./examples.js";
import { offerSigns } from "./signs.js";
import { surveyBoard } from "./survey.js";
import { tourSearch } from "./tour.js";

/** Past this many squares, repainting the marks at each step of a stroke would make it lag. */
const MOST_MARKED_WHILE_DRAWING = 150;

export interface BoardSketch {
  squares: readonly Pair[];
  form: Form;
  /** The text was written from the grid, so its signs are in no doubt. */
  isDrawn: boolean;
}

export class LeaperView implements View<BoardSketch> {
  readonly drawing: HTMLElement;
  readonly details: HTMLElement;
  readonly controls = html("div");
  private readonly editor: GridEditor;
  private readonly picker: PiecePicker;
  private readonly drawTool = html("input", { type: "radio", name: "tool", checked: "" });
  private readonly legend = new Text();
  private draft: Draft<BoardSketch> = { text: "" };
  private form: Form = "diagram";
  private reach: ReachAnswer | undefined;
  private overlay: Overlay | undefined;

  constructor(private readonly edit: Edit<BoardSketch>) {
    this.picker = new PiecePicker(edit);
    const setStart = (square: Pair, isOn: boolean): void => {
      if (isOn) edit({ from: keyOf(square) });
    };
    this.editor = new GridEditor({
      label: "The board. Arrow keys move, and Space turns a square on or off.",
      paper: paperFor(this.form),
      paint: (squares, sheet) => [
        ...paintBoard(squares, sheet, this.form),
        ...(this.overlay?.(sheet.lattice) ?? (this.reach && paintReach(squares, this.reach, sheet.lattice)) ?? []),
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
    const caption = html("div", { class: "caption" }, tools, hint, this.editor.fitButton);
    this.drawing = html("div", { class: "stack" }, this.editor.element, caption);
    this.details = this.picker.element;
  }

  show(draft: Draft<BoardSketch>): void {
    this.draft = draft;
    const { sketch } = draft;
    this.form = sketch?.form ?? this.form;
    if (this.editor.show(sketch?.squares, paperFor(this.form))) this.reach = undefined;
    if (sketch?.squares.length === 0) this.drawTool.checked = true;
    if (sketch?.isDrawn) patch(this.controls);
    this.picker.showChoices(draft);
    this.editor.redraw();
  }

  async solve(draft: Draft<BoardSketch>, client: Client): Promise<Outcome<BoardSketch>> {
    const survey = await surveyBoard(draft, client);
    const { answer, editable, questions, pictured } = survey;
    const { squares = [], form, squareCount } = answer.board;
    const isOwnText = draft.sketch?.isDrawn === true || examples.some(({ text }) => text === draft.text);
    return {
      verdict: judgeBoard(survey),
      warnings: answer.warnings,
      questions,
      pictured,
      cellCount: squareCount,
      sketch: editable ? { squares, form, isDrawn: false } : undefined,
      show: () => {
        this.picker.showSurvey(survey);
        const isInDoubt = draft.marks !== undefined || (form === "diagram" && !isOwnText);
        patch(this.controls, ...(isInDoubt ? offerSigns(draft, true) : []));
        this.reach = editable ? survey.reach.answer : undefined;
        this.editor.redraw();
      },
      search: (choices) => {
        if (choices.search === "compare") return comparison(survey, choices);
        return choices.search === "tour" || choices.search === "closed" ? tourSearch(survey, choices) : undefined;
      },
    };
  }

  withdraw(problem?: Problem): void {
    const { text, marks } = this.draft;
    const isInDoubt = marks !== undefined || /set marks/i.test(problem?.detail ?? "") || /^[\s.]+$/.test(text);
    patch(this.controls, ...(isInDoubt ? offerSigns(this.draft, false) : []));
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
    const { form, draft } = this;
    const start = draft.sketch?.squares.find((square) => keyOf(square) === draft.from);
    if (keyOf(by) !== "0,0" || squares.length > MOST_MARKED_WHILE_DRAWING) this.reach = undefined;
    const [text, from] = [writeBoard(squares, form), start && keyOf(moved(start, by))];
    this.edit({ text, from, marks: undefined, sketch: { squares, form, isDrawn: true } }, gesture);
  }

  private describe(square: Pair, isOn: boolean): string {
    const { minX, minY } = paperFor(this.form).limits;
    if (square[0] < minX || square[1] < minY) return "Beyond the edge, off";
    const mark = isOn && this.reach !== undefined ? markSquares(this.reach).get(keyOf(square))?.words : undefined;
    const said =
      mark === "×" ? "no move" : /\d/.test(mark ?? "") ? plural(Number(mark), "move") : `region ${mark ?? ""}`;
    return `${writeSquare(square, this.form)}, ${isOn ? "on" : "off"}${mark === undefined ? "" : `, ${said}`}`;
  }
}
