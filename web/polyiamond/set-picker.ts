import { type PieceSet, pieceSets } from "../../src/notation/piece-sets.js";
import type { Choices } from "../choices.js";
import { type Child, html, patch } from "../dom.js";
import { editButton } from "../edit-button.js";
import type { Edit } from "../puzzle.js";
import { plural } from "../words.js";

const [usualSet] = pieceSets.filter(({ name }) => name === "hexiamonds");

function areaOf({ pieceCount, triangles }: PieceSet): number {
  return pieceCount * triangles;
}

export function formatSet({ name, pieceCount }: PieceSet): string {
  return `${pieceCount} ${name.replace("one-sided-", "one-sided ")}`;
}

/**
 * Returns the chosen set, or else a set whose area equals the outline's. Sets smaller than the hexiamonds are never
 * guessed, because a drawing passes through their areas as it grows.
 */
export function setFor({ pieces }: Choices, triangleCount: number): PieceSet {
  const fits = (set: PieceSet): boolean => areaOf(set) === triangleCount && triangleCount > areaOf(usualSet);
  return pieceSets.find(({ name }) => name === pieces) ?? pieceSets.find(fits) ?? usualSet;
}

function describeBalance(set: PieceSet, triangleCount: number): Child[] {
  const spare = triangleCount - areaOf(set);
  const balance =
    spare === 0
      ? "None lacking, none spare."
      : `${plural(Math.abs(spare), "triangle")} ${spare < 0 ? "lacking" : "spare"}.`;
  return [html("strong", {}, balance), ` The whole set fills ${areaOf(set)}.`];
}

/** Lets the user choose a set to tile with, compares its area with the outline's, and offers the searches. */
export class SetPicker {
  private readonly menu = html(
    "select",
    {},
    ...pieceSets.map((set) => html("option", { value: set.name }, formatSet(set))),
  );
  private readonly balance = html("p", { class: "balance" });
  private readonly actions = html("div", { class: "actions row" });
  readonly element = html(
    "div",
    { class: "stack divided" },
    html("label", { class: "field" }, "Tile it with", this.menu),
    this.balance,
    this.actions,
  );

  constructor(edit: Edit<never>) {
    this.menu.addEventListener("change", () => {
      edit({ pieces: this.menu.value });
    });
  }

  show(choices: Choices, triangleCount: number): void {
    const set = setFor(choices, triangleCount);
    const action = (label: string, search: Choices["search"]): Child =>
      editButton(label, { search }, { "aria-pressed": search === choices.search });
    this.menu.value = set.name;
    patch(this.balance, ...describeBalance(set, triangleCount));
    patch(this.actions, action("Find a tiling", "tile"), action("Count the tilings", "count"));
  }
}
