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

export function spellSet({ name, pieceCount }: PieceSet): string {
  return `${pieceCount} ${name.replace("one-sided-", "one-sided ")}`;
}

/** Unless one is chosen, a set as large as the outline. The small sets are not guessed, since a drawing passes their sizes as it grows. */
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

/** The set to tile with, how far the outline is from its size, and the buttons that start a search. */
export class SetPicker {
  private readonly menu = html(
    "select",
    {},
    ...pieceSets.map((set) => html("option", { value: set.name }, spellSet(set))),
  );
  private readonly balance = html("p", { class: "balance" });
  private readonly jobs = html("div", { class: "jobs" });
  readonly element = html(
    "div",
    { class: "stack ruled" },
    html("label", { class: "field" }, "Tile it with", this.menu),
    this.balance,
    this.jobs,
  );

  constructor(edit: Edit<never>) {
    this.menu.addEventListener("change", () => {
      edit({ pieces: this.menu.value });
    });
  }

  show(choices: Choices, triangleCount: number): void {
    const set = setFor(choices, triangleCount);
    const job = (label: string, search: Choices["search"]): Child =>
      editButton(label, { search }, { "aria-pressed": search === choices.search });
    this.menu.value = set.name;
    patch(this.balance, ...describeBalance(set, triangleCount));
    patch(this.jobs, job("Find a tiling", "tile"), job("Count the tilings", "count"));
  }
}
