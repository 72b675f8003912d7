import type { Clue, Pair } from "../../schemas/common.js";
import type { ReachAnswer } from "../../schemas/leaper.js";
import type { Problem } from "../../schemas/problem.js";
import type { Client } from "../api.js";
import { type Child, html, patch, svg } from "../dom.js";
import { keyOf, moved } from "../grid/cells.js";
import { GridEditor } from "../grid/editor.js";
import type { GridGeometry } from "../grid/geometry.js";
import { ToolPicker } from "../grid/tools.js";
import type { TabState, Edit, Outcome, Overlay, PuzzleView } from "../puzzle.js";
import { plural } from "../words.js";
import { markersOf, drawBoard, drawClues, drawReach } from "./draw.js";
import { gridSpecFor, type BoardModel, type WritableForm, formOf, writeNumbered, writeSquare } from "./board-text.js";
import { comparison } from "./compare.js";
import { boardVerdict, PiecePicker } from "./details.js";
import { examples } from "./examples.js";
import { mendSearch } from "./mend.js";
import { NumberField } from "./number-field.js";
import { Setter } from "./setter.js";
import { offerSigns, redrawInSigns } from "./signs.js";
import { analyseBoard } from "./analysis.js";
import { tourHandouts, tourSearch } from "./tour.js";

/** On a larger board the markers are hidden during a stroke, because redrawing them would make it lag. */
const MAX_MARKED_WHILE_DRAWING = 150;

export class LeaperView implements PuzzleView<BoardModel> {
  readonly drawing: HTMLElement;
  readonly details: HTMLElement;
  readonly controls = html("div");
  private readonly editor: GridEditor;
  private readonly picker: PiecePicker;
  private readonly setter: Setter;
  private readonly numberField: NumberField;
  private readonly legend = new Text();
  private state: TabState<BoardModel> = { text: "" };
  private form: WritableForm = "diagram";
  private reach: ReachAnswer | undefined;
  private overlay: Overlay | undefined;

  constructor(private readonly edit: Edit<BoardModel>) {
    this.picker = new PiecePicker(edit);
    this.setter = new Setter(edit);
    this.numberField = new NumberField(this.renumber.bind(this), () => {
      this.editor.element.focus();
    });
    const setStart = (square: Pair): undefined => {
      edit({ from: keyOf(square) });
    };
    const number = (square: Pair): undefined => {
      if (this.state.model) this.numberField.open(square, this.state.model);
      this.editor.redraw();
    };
    const tools = new ToolPicker("square-tool", [
      ["Draw squares"],
      ["Set the start", setStart, "Press the square to start from. "],
      ["Type numbers", number, "Press a square, and type its number. "],
    ]);
    tools.element.addEventListener("change", () => {
      this.numberField.close();
      this.editor.redraw();
    });
    this.editor = new GridEditor({
      label: "The board. Arrow keys move, and Space turns a square on or off.",
      spec: gridSpecFor(this.form),
      draw: (squares, viewport) => [
        ...drawBoard(squares, viewport, this.form),
        ...this.drawMarks(squares, viewport.geometry),
      ],
      describe: this.describe.bind(this),
      tools,
      changed: this.rewrite.bind(this),
    });
    const caption = this.editor.makeCaption("squares", this.legend, this.numberField.element);
    this.drawing = html("div", { class: "stack" }, this.editor.element, caption);
    this.details = html("div", { class: "stack" }, this.picker.element, this.setter.element);
  }

  show(state: TabState<BoardModel>): void {
    this.state = state;
    const { model } = state;
    this.form = model?.form ?? this.form;
    if (this.editor.show(model?.squares, gridSpecFor(this.form))) {
      this.reach = undefined;
      this.numberField.close();
    }
    this.setter.show(state);
    if (model?.isDrawn) patch(this.controls);
    this.picker.showChoices(state);
    this.editor.redraw();
  }

  async solve(state: TabState<BoardModel>, client: Client): Promise<Outcome<BoardModel>> {
    const analysis = await analyseBoard(state, client);
    const { answer, editable, requests, pictureRequest } = analysis;
    const { squares = [], clues = [], form, squareCount } = answer.board;
    const isOwnText = state.model?.isDrawn === true || examples.some(({ text }) => text === state.text);
    const model = { squares, clues, form: formOf(answer.board), isDrawn: false };
    const handouts = clues.length > 0 ? tourHandouts(analysis, {}) : undefined;
    return {
      verdict: boardVerdict(analysis),
      warnings: analysis.reach.answer?.warnings ?? answer.warnings,
      requests,
      pictureRequest: handouts?.puzzle ?? pictureRequest,
      handouts,
      cellCount: squareCount,
      model: editable ? model : undefined,
      show: () => {
        this.picker.showAnalysis(analysis);
        const isAmbiguous = state.marks !== undefined || (form === "diagram" && !isOwnText);
        patch(this.controls, ...(isAmbiguous ? offerSigns(state, true) : []));
        this.reach = editable ? analysis.reach.answer : undefined;
        this.editor.redraw();
      },
      search: (choices) => {
        if (choices.search === "compare") return comparison(analysis, choices);
        if (choices.search === "mend")
          return mendSearch(analysis, choices, (added) =>
            this.write(model, { ...model, squares: [...squares, ...added] }),
          );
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
    this.legend.data =
      overlay === undefined && !this.state.model?.clues.length ? "Numbers count moves from the start." : "";
    if (overlay === this.overlay) return;
    this.overlay = overlay;
    this.editor.redraw();
  }

  private drawMarks(squares: readonly Pair[], geometry: GridGeometry): Child[] {
    const clues = this.state.model?.clues ?? [];
    const { square } = this.numberField;
    const plain = (): Child[] =>
      clues.length > 0 || square
        ? drawClues(clues, geometry)
        : this.reach
          ? drawReach(squares, this.reach, geometry)
          : [];
    return [
      ...(this.overlay?.(geometry) ?? plain()),
      square !== undefined && svg("path", { class: "chosen", d: geometry.outline(square) }),
    ];
  }

  /** Gives the text of a board that was edited. A diagram in signs of its own keeps them, where it can. */
  private write(before: BoardModel, { squares, form, clues }: BoardModel): { text: string; marks: string | undefined } {
    const { text, marks } = this.state;
    const inSigns =
      marks !== undefined && clues.length === 0 ? redrawInSigns(text, marks, before.squares, squares) : undefined;
    return inSigns === undefined
      ? { text: writeNumbered(squares, form, clues), marks: undefined }
      : { text: inSigns, marks };
  }

  private rewrite(squares: readonly Pair[], gesture: symbol, by: Pair): void {
    const { model: before, from } = this.state;
    if (before === undefined) return;
    const keys = new Set(squares.map(keyOf));
    const start = before.squares.find((square) => keyOf(square) === from);
    const clues = before.clues
      .map(([x, y, number]): Clue => [...moved([x, y], by), number])
      .filter((clue) => keys.has(keyOf(clue)));
    const isMoved = keyOf(by) !== "0,0";
    if (isMoved || squares.length > MAX_MARKED_WHILE_DRAWING) this.reach = undefined;
    const after = { ...before, squares, clues };
    const written = this.write(isMoved ? { ...before, squares: [] } : before, after);
    this.edit(
      { ...written, from: start && keyOf(moved(start, by)), model: { ...after, isDrawn: written.marks === undefined } },
      gesture,
    );
  }

  private renumber(square: Pair, number: number | undefined, gesture: symbol): void {
    const { model: before } = this.state;
    if (before === undefined) return;
    const others = before.clues.filter((clue) => keyOf(clue) !== keyOf(square));
    const model = {
      ...before,
      clues: number === undefined ? others : [...others, [...square, number] satisfies Clue],
      isDrawn: true,
    };
    this.edit({ text: writeNumbered(model.squares, model.form, model.clues), marks: undefined, model }, gesture);
  }

  private describe(square: Pair, isOn: boolean): string {
    const { minX, minY } = gridSpecFor(this.form).limits;
    if (square[0] < minX || square[1] < minY) return "Beyond the edge, off";
    const clue = this.state.model?.clues.find((one) => keyOf(one) === keyOf(square));
    if (clue !== undefined) return `${writeSquare(square, this.form)}, number ${clue[2]}`;
    const marker = isOn && this.reach !== undefined ? markersOf(this.reach).get(keyOf(square))?.label : undefined;
    const said =
      marker === "×" ? "no move" : /\d/.test(marker ?? "") ? plural(Number(marker), "move") : `region ${marker ?? ""}`;
    return `${writeSquare(square, this.form)}, ${isOn ? "on" : "off"}${marker === undefined ? "" : `, ${said}`}`;
  }
}
