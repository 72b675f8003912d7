import type { Leaper } from "../../schemas/leaper.js";
import { formatPiece } from "../../src/notation/pieces.js";
import type { Choices } from "../choices.js";
import { type Child, field, html, patch } from "../dom.js";
import { editButton } from "../edit-button.js";
import type { Edit, VerdictText } from "../puzzle.js";
import { plural } from "../words.js";
import { formOf, writeSquare } from "./board-text.js";
import { piecesToCompare } from "./compare.js";
import { armyPieces, namedPieces } from "../../src/notation/piece-names.js";
import { labelOf, pieceOf, type BoardAnalysis } from "./analysis.js";

export function boardVerdict({ answer, compound }: BoardAnalysis): VerdictText {
  const { leapers, limitReached, board } = answer;
  const size = `${plural(board.squareCount, "square")} within ${board.width} × ${board.height}.`;
  if (leapers.length > 0) {
    const count = `${limitReached ? "At least " : ""}${plural(leapers.length, "leaper")}`;
    return { tone: "yes", headline: `${count} ${leapers.length === 1 ? "covers" : "cover"} this board`, summary: size };
  }
  const advice =
    compound.answer === undefined
      ? (compound.problem?.cause ?? "")
      : `A compound of ${plural(compound.answer.leaps.length, "leap")} does, ${compound.answer.minimal ? "and no fewer will do" : "though fewer might"}.`;
  return { tone: "no", headline: "No leaper covers this board", summary: `${size} ${advice}` };
}

function describeReach({ reach: { answer, problem }, editable }: BoardAnalysis): string {
  if (answer === undefined) return problem?.cause ?? "";
  const { covers, oneWay, from, board, maxMoves, reachedCount, regionCount, deadCount } = answer;
  const start = `From ${writeSquare(from, formOf(board))}, the ${labelOf(answer)} reaches`;
  const arrows = oneWay && editable ? " An arrow is a move that it cannot take straight back." : "";
  if (covers) return `${start} every square within ${plural(maxMoves, "move")}.${arrows}`;
  const otherDeadCount = deadCount - Number(reachedCount === 1);
  return (
    [
      `${start} ${reachedCount.toLocaleString("en")} of ${plural(board.squareCount, "square")}.`,
      `It splits the board into ${plural(regionCount, "region")}.`,
      ...(editable && !oneWay && regionCount - 1 > otherDeadCount ? ["Each other region has its own letter."] : []),
      ...(editable && otherDeadCount > 0 ? ["A square with × has no move."] : []),
    ].join(" ") + arrows
  );
}

/** Lets the user pick or type a piece, says which squares it reaches, and offers the searches. */
export class PiecePicker {
  private readonly chips = html("div", {
    class: "chips row",
    role: "group",
    "aria-label": "Pieces that cover the board",
  });
  private readonly note = html("p", { id: "reach", "aria-live": "polite" });
  private readonly actions = html("div", { class: "actions row" });
  private readonly field = html("input", {
    type: "text",
    placeholder: "camel or 2,5 or fsW",
    spellcheck: false,
    autocapitalize: "off",
    autocomplete: "off",
    "aria-describedby": "reach",
  });
  private readonly menu = html(
    "select",
    { "aria-label": "Pieces by name" },
    html("option", { value: "" }, "By name…"),
    ...Object.entries(pieceMenu).map(([label, names]) =>
      html("optgroup", { label }, ...names.map((name) => html("option", {}, name))),
    ),
  );
  readonly element = html(
    "div",
    { class: "stack" },
    this.chips,
    html("div", { class: "field" }, field("Any piece", this.field), this.menu),
    this.note,
    this.actions,
  );
  private choices: Choices = {};
  private analysis: BoardAnalysis | undefined;

  constructor(edit: Edit<never>) {
    let typing = Symbol();
    this.field.addEventListener("blur", () => {
      typing = Symbol();
    });
    this.field.addEventListener("input", () => {
      edit({ piece: this.field.value || undefined }, typing);
    });
    // The menu keeps its selection only while it has the focus, which lets the arrow keys move through it.
    this.menu.addEventListener("blur", () => {
      this.menu.value = "";
    });
    this.menu.addEventListener("change", () => {
      edit({ piece: this.menu.value || undefined });
    });
  }

  showChoices(choices: Choices): void {
    this.choices = choices;
    const { piece = "" } = choices;
    if (this.field.value !== piece) this.field.value = piece;
    if (this.menu.value !== piece) this.menu.value = "";
    this.showActions();
  }

  showAnalysis(analysis: BoardAnalysis): void {
    this.analysis = analysis;
    const { answer, compound, reach } = analysis;
    const pieces = compound.answer === undefined ? answer.leapers.map((leaper) => [leaper]) : [compound.answer.leaps];
    const leaps = reach.answer?.leaps ?? [];
    const shown = leaps.every(({ range, directions, lame }) => range === 1 && !directions && !lame)
      ? pieceOf(leaps)
      : "";
    const chip = (piece: Leaper[]): Child =>
      editButton(
        formatPiece(piece),
        { piece: pieceOf(piece) },
        { class: "chip", "aria-pressed": pieceOf(piece) === shown },
      );
    patch(this.chips, ...pieces.map(chip));
    patch(this.note, describeReach(analysis));
    this.note.className = reach.problem === undefined ? "" : "notice error";
    this.field.setAttribute("aria-invalid", String(reach.problem !== undefined));
    this.showActions();
  }

  private showActions(): void {
    const reach = this.analysis?.reach.answer;
    const isNumbered = this.analysis?.answer.board.clues !== undefined;
    // People expect a tour to be the knight's.
    const knight = !this.choices.piece?.trim() &&
      this.analysis?.answer.leapers.some(({ name }) => name === "knight") && { piece: "knight" };
    const hasCaptures =
      this.choices.captures === true || reach?.warnings.some(({ code }) => code === "moves_ignored") === true;
    const action = (label: string, change: Choices): Child =>
      editButton(label, change, { "aria-pressed": change.search === this.choices.search });
    patch(
      this.actions,
      action("Compare pieces", {
        search: "compare",
        compared: piecesToCompare(this.choices, this.analysis),
      }),
      action(isNumbered ? "Solve or check" : "Find a tour", { search: "tour", ...knight }),
      action(isNumbered ? "As a closed tour" : "Find a closed tour", { search: "closed", ...knight }),
      reach?.covers === false && !reach.oneWay && action("Mend the board", { search: "mend" }),
      hasCaptures &&
        editButton(
          "Count captures",
          { captures: !this.choices.captures || undefined },
          { "aria-pressed": this.choices.captures === true },
        ),
    );
  }
}

// prettier-ignore
const leapers = [
  "wazir", "ferz", "dabbaba", "knight", "alfil", "threeleaper", "camel",
  "zebra", "fourleaper", "giraffe", "tripper", "antelope", "commuter", "flamingo",
];
/** In Betza's notation a doubled letter means a rider. */
const isRider = (name: string): boolean => /([A-Z])\1/.test(namedPieces[name]);

/** The menu lists every piece that the service knows by name, grouped by kind. */
const pieceMenu = {
  Leapers: leapers,
  Compounds: Object.keys(namedPieces).filter((name) => !isRider(name)),
  Riders: Object.keys(namedPieces).filter(isRider),
  "Chess, shogi, xiangqi and others": Object.keys(armyPieces),
};
