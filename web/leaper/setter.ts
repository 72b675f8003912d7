import type { Pair } from "../../schemas/common.js";
import type { CluesAnswer } from "../../schemas/tours.js";
import { levels } from "../choices.js";
import { field, html } from "../dom.js";
import { boundsOf } from "../grid/cells.js";
import { form, make, numberInput, randomSeed } from "../page/maker.js";
import { explainLock, toast } from "../page/toast.js";
import type { Edit, TabState } from "../puzzle.js";
import { type BoardModel, isChessForm, writeBoard, writeNumbered } from "./board-text.js";

/** Sets a puzzle with one solution on the board that is drawn, from a seed and a level. */
export class Setter {
  readonly element: HTMLElement;
  private readonly seed = numberInput(0, 2 ** 32 - 1, String(randomSeed()));
  private readonly level = html("select", {}, ...levels.map((level) => html("option", {}, level)));
  private state: TabState<BoardModel> = { text: "" };

  constructor(private readonly edit: Edit<BoardModel>) {
    const submit = html("button", {}, "Set a puzzle");
    const fields = form(() => this.set(), field("Seed", this.seed), field("Level", this.level), submit);
    const hint =
      "It is for the chosen piece, or else the knight. The king's is Hidato, and the wazir's Numbrix. Only an expert one needs trial and error.";
    this.element = html(
      "details",
      {},
      html("summary", {}, "Set a puzzle on this board"),
      html("div", { class: "stack" }, fields, html("p", { class: "hint" }, hint)),
    );
  }

  show(state: TabState<BoardModel>): void {
    if (state.seed !== undefined && state.seed !== this.state.seed) this.seed.value = String(state.seed);
    if (state.level !== undefined && state.level !== this.state.level) this.level.value = state.level;
    this.state = state;
  }

  private async set(): Promise<void> {
    const { model, text, piece: typed = "", captures } = this.state;
    if (model === undefined) {
      explainLock();
      return;
    }
    // A grid of numbers counts its rows from the top left, so the board is moved there as it is pictured.
    const { minX, minY, maxY } = boundsOf(model.squares);
    const squares = model.squares.map(([x, y]): Pair => [
      x - minX + 1,
      (isChessForm(model.form) ? maxY - y : y - minY) + 1,
    ]);
    const piece = typed.trim() || "knight";
    const seed = this.seed.valueAsNumber;
    const level = levels[this.level.selectedIndex];
    const options = { leap: piece, captures: captures === true || undefined, seed, level };
    const answer = await make<CluesAnswer>("puzzle", {
      path: "leaper/clues",
      options,
      body: writeBoard(squares, "diagram"),
    });
    // If the user has edited the text in the meantime, that edit wins.
    if (answer === undefined || this.state.text !== text) return;
    const { clues } = answer;
    if (clues === null) toast(`No puzzle can be set, since no tour by the ${answer.name} was found.`);
    else
      this.edit({
        text: writeNumbered(squares, "diagram", clues),
        marks: undefined,
        from: undefined,
        view: undefined,
        piece,
        seed,
        level,
      });
  }
}
