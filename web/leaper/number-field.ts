import type { Pair } from "../../schemas/common.js";
import { html } from "../dom.js";
import { keyOf } from "../grid/cells.js";
import { type BoardModel, writeSquare } from "./board-text.js";

/** The field in which the number of one square is typed. It appears once a square has been pressed with that tool. */
export class NumberField {
  private readonly input = html("input", { type: "text", inputmode: "numeric", autocomplete: "off" });
  private readonly label = new Text();
  readonly element = html("label", { class: "field number", hidden: "" }, this.label, this.input);
  square: Pair | undefined;
  private typing = Symbol();

  /** `change` gets no number for an empty field. Enter and Escape call `leave`. */
  constructor(change: (square: Pair, number: number | undefined, gesture: symbol) => void, leave: () => void) {
    const { input } = this;
    input.addEventListener("input", () => {
      const isValid = /^(?:[1-9]\d{0,5})?$/.test(input.value.trim());
      input.ariaInvalid = String(!isValid);
      if (isValid && this.square !== undefined) change(this.square, Number(input.value) || undefined, this.typing);
    });
    input.addEventListener("keydown", ({ key }) => {
      if (key === "Enter" || key === "Escape") leave();
    });
  }

  open(square: Pair, { clues, form }: BoardModel): void {
    [this.square, this.typing, this.element.hidden] = [square, Symbol(), false];
    this.label.data = `Number on ${writeSquare(square, form)}`;
    this.input.value = String(clues.find((clue) => keyOf(clue) === keyOf(square))?.[2] ?? "");
    this.input.ariaInvalid = "false";
    // The press itself gives the grid the focus, after this has been called.
    setTimeout(() => {
      this.input.focus({ preventScroll: true });
      this.input.select();
    });
  }

  close(): void {
    [this.square, this.element.hidden] = [undefined, true];
  }
}
