import { type PieceSet, pieceSets } from "../../src/notation/piece-sets.js";
import type { Choices, ShapeChoice } from "../choices.js";
import { type Child, field, html, patch } from "../dom.js";
import { editButton } from "../edit-button.js";
import type { Edit } from "../puzzle.js";
import { plural } from "../words.js";
import { ShapePicker } from "./shape-picker.js";

const [usualSet] = pieceSets.filter(({ name }) => name === "hexiamonds");
/** With this in place of a set, the pieces are only the shapes that are chosen. */
const NO_SET: PieceSet = { name: "none", grid: "triangle", size: 0, kind: "free", pieceCount: 0 };
const sets = [...pieceSets.filter(({ grid }) => grid === "triangle"), NO_SET];

/** The pieces to tile with. */
export interface PieceSelection {
  /** These are the values of the service's `pieces` option. */
  values: string[];
  label: string;
  /** This is known only for a whole set. */
  count?: number;
}

function areaOf({ pieceCount, size }: PieceSet): number {
  return pieceCount * size;
}

function formatSet({ name, pieceCount }: PieceSet): string {
  return pieceCount === 0 ? "only the chosen shapes" : `${pieceCount} ${name.replace("one-sided-", "one-sided ")}`;
}

function describeBalance(set: PieceSet, shapes: readonly ShapeChoice[], triangleCount: number): Child[] {
  // A one-sided set has some shapes once and others twice.
  if (shapes.some(({ copies, triangles }) => copies === "any" || (set.kind === "one-sided" && triangles === set.size)))
    return [];
  const area = shapes.reduce(
    (sum, { triangles, copies }) => sum + triangles * (Number(copies) - Number(triangles === set.size)),
    areaOf(set),
  );
  const spare = triangleCount - area;
  const balance =
    spare === 0
      ? "None lacking, none spare."
      : `${plural(Math.abs(spare), "triangle")} ${spare < 0 ? "lacking" : "spare"}.`;
  return [
    html("strong", {}, balance),
    shapes.length === 0 ? ` The whole set fills ${area}.` : ` The pieces fill ${area}.`,
  ];
}

/** Lets the user choose the pieces to tile with, compares their area with the outline's, and offers the searches. */
export class SetPicker {
  private readonly menu = html("select", {}, ...sets.map((set) => html("option", { value: set.name }, formatSet(set))));
  private readonly balance = html("p", { class: "balance" });
  private readonly actions = html("div", { class: "actions row" });
  private readonly shapes: ShapePicker;
  readonly element: HTMLElement;
  /** Until a set is chosen or used, it is the last one whose area the outline had. */
  private guess = usualSet;

  constructor(edit: Edit<never>) {
    this.shapes = new ShapePicker((shapes) => {
      edit({ pieces: this.menu.value, shapes });
    });
    const choice = field("Tile it with", this.menu);
    this.element = html("div", { class: "stack divided" }, choice, this.shapes.element, this.balance, this.actions);
    this.menu.addEventListener("change", () => {
      if (this.menu.value === NO_SET.name) this.shapes.element.open = true;
      edit({ pieces: this.menu.value });
    });
  }

  piecesFor(choices: Choices, triangleCount: number): PieceSelection {
    const set = this.setFor(choices, triangleCount);
    const { shapes = [] } = choices;
    // A shape is first left out of the set, so that its copies are all that there are.
    const values = shapes.flatMap(({ name, copies }) => [`${name}:0`, ...(copies === 0 ? [] : [`${name}:${copies}`])]);
    if (set !== NO_SET && shapes.length === 0)
      return { values: [set.name], label: `the ${formatSet(set)}`, count: set.pieceCount };
    return { values: set === NO_SET ? values : [set.name, ...values], label: "these pieces" };
  }

  show(choices: Choices, triangleCount: number): void {
    const set = this.setFor(choices, triangleCount);
    const { shapes = [], tiling } = choices;
    const hasPieces = set !== NO_SET || shapes.some(({ copies }) => copies !== 0);
    const action = (label: string, search: Choices["search"]): Child =>
      hasPieces &&
      editButton(label, { search, pieces: set.name, tiling }, { "aria-pressed": search === choices.search });
    this.menu.value = set.name;
    this.shapes.show(shapes);
    patch(this.balance, ...describeBalance(set, shapes, triangleCount));
    patch(this.actions, action("Find a tiling", "tile"), action("Count the tilings", "count"));
  }

  /** Sets smaller than the hexiamonds are never guessed, because a drawing passes through their areas as it grows. */
  private setFor({ pieces }: Choices, triangleCount: number): PieceSet {
    this.guess = sets.find((set) => areaOf(set) === triangleCount && triangleCount >= areaOf(usualSet)) ?? this.guess;
    return sets.find(({ name }) => name === pieces) ?? this.guess;
  }
}
