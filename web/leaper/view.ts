import type { Pair } from "../../schemas/common.js";
import type { ReachAnswer } from "../../schemas/leaper.js";
import type { Client } from "../api.js";
import { html } from "../dom.js";
import { keyOf } from "../grid/cells.js";
import { GridEditor } from "../grid/editor.js";
import type { Draft, Edit, Outcome, View } from "../puzzle.js";
import { plural } from "../words.js";
import { paintBoard } from "./board-art.js";
import { fitBoard } from "./board-frame.js";
import { type Form, writeSquare, writeBoard } from "./board-text.js";
import { judgeBoard, PiecePicker } from "./details.js";
import { surveyBoard } from "./survey.js";

export class LeaperView implements View {
  readonly drawing: HTMLElement;
  readonly details: HTMLElement;
  private readonly editor: GridEditor;
  private readonly picker: PiecePicker;
  private readonly drawTool = html("input", { type: "radio", name: "tool", checked: "" });
  private form: Form = "diagram";
  private reach: ReachAnswer | undefined;

  constructor(edit: Edit) {
    this.picker = new PiecePicker(edit);
    this.editor = new GridEditor({
      label: "The board. Arrow keys move, and Space turns a square on or off.",
      fit: (squares) => fitBoard(squares, this.form),
      paint: (squares, lattice) => paintBoard(squares, lattice, this.form, this.reach),
      describe: this.describe.bind(this),
      claim: (square, isOn) => {
        if (this.drawTool.checked) return false;
        if (isOn) edit({ from: keyOf(square) });
        return true;
      },
      changed: (squares, gesture) => {
        edit({ text: writeBoard(squares, this.form) }, gesture);
      },
    });
    const tools = html(
      "div",
      { class: "tools", role: "radiogroup", "aria-label": "What a click does" },
      html("label", {}, this.drawTool, "Draw squares"),
      html("label", {}, html("input", { type: "radio", name: "tool" }), "Set the start"),
    );
    const hint = html("p", { class: "hint" }, "Click or drag squares on and off. Numbers count moves from the start.");
    this.drawing = html("div", { class: "stack" }, this.editor.element, html("div", { class: "caption" }, tools, hint));
    this.details = this.picker.element;
  }

  async solve(draft: Draft, client: Client): Promise<Outcome> {
    const survey = await surveyBoard(draft, client);
    const { answer, editable, questions, pictured } = survey;
    const { squares = [], form, squareCount } = answer.board;
    const show = (): void => {
      this.picker.show(survey);
      if (!editable) return;
      this.form = form;
      this.reach = survey.reach.answer;
      this.editor.show(squares);
    };
    return {
      verdict: judgeBoard(survey),
      warnings: answer.warnings,
      questions,
      pictured,
      cellCount: squareCount,
      editable,
      show,
    };
  }

  adopt({ piece = "" }: Draft): void {
    this.picker.showPiece(piece);
  }

  showEmpty(): void {
    // A board whose last square was erased by hand keeps its form, and so its way up.
    if (!this.editor.isEmpty) this.form = "diagram";
    this.drawTool.checked = true;
    this.reach = undefined;
    this.editor.show([]);
  }

  withdraw(): void {
    this.reach = undefined;
    this.editor.redraw();
  }

  private describe(square: Pair, isOn: boolean): string {
    const moves = this.reach?.distances?.find(([x, y]) => x === square[0] && y === square[1])?.[2];
    const distance = isOn && moves !== undefined ? `, ${plural(moves, "move")}` : "";
    return `${writeSquare(square, this.form)}, ${isOn ? "on" : "off"}${distance}`;
  }
}
