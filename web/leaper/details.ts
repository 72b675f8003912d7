import type { Leaper } from "../../schemas/leaper.js";
import { spellPiece } from "../../src/notation/pieces.js";
import { type Child, html, onAction, patch } from "../dom.js";
import type { Edit, Verdict } from "../puzzle.js";
import { plural } from "../words.js";
import { writeSquare } from "./board-text.js";
import { pieceOf, type Survey } from "./survey.js";

export function judgeBoard({ answer, compound }: Survey): Verdict {
  const { leapers, limitReached, board } = answer;
  const size = `${plural(board.squareCount, "square")} within ${board.width} × ${board.height}.`;
  if (leapers.length > 0) {
    const count = `${limitReached ? "At least " : ""}${plural(leapers.length, "leaper")}`;
    return { tone: "yes", headline: `${count} ${leapers.length === 1 ? "covers" : "cover"} this board`, summary: size };
  }
  const advice =
    compound.answer === undefined
      ? (compound.problem?.detail ?? "")
      : `A compound of ${plural(compound.answer.leaps.length, "leap")} does, ${compound.answer.minimal ? "and no fewer will do" : "though fewer might"}.`;
  return { tone: "no", headline: "No leaper covers this board", summary: `${size} ${advice}` };
}

function describeReach({ answer, problem }: Survey["reach"]): string {
  if (answer === undefined) return problem?.detail ?? "";
  const { covers, leaps, from, board, maxMoves, reachedCount, regionCount } = answer;
  const start = `From ${writeSquare(from, board.form)}, the ${spellPiece(leaps)} reaches`;
  return covers
    ? `${start} every square within ${plural(maxMoves, "move")}.`
    : `${start} ${reachedCount.toLocaleString("en")} of ${plural(board.squareCount, "square")}. It splits the board into ${plural(regionCount, "region")}.`;
}

/** The pieces to pick from, a field for any other, and where the chosen one gets to. */
export class PiecePicker {
  private readonly chips = html("div", { class: "chips", role: "group", "aria-label": "Pieces that cover the board" });
  private readonly note = html("p", { id: "reach", "aria-live": "polite" });
  private readonly field = html("input", {
    type: "text",
    placeholder: "camel or 2,5 or FC",
    spellcheck: false,
    autocapitalize: "off",
    "aria-describedby": "reach",
  });
  readonly element = html(
    "div",
    { class: "stack" },
    this.chips,
    html("label", { class: "field" }, "Any piece", this.field),
    this.note,
  );

  constructor(edit: Edit) {
    const typing = Symbol();
    this.field.addEventListener("input", () => {
      edit({ piece: this.field.value || undefined }, typing);
    });
    onAction(this.chips, "piece", (piece) => {
      edit({ piece });
    });
  }

  showPiece(piece: string): void {
    if (this.field.value !== piece) this.field.value = piece;
  }

  show({ answer, compound, reach }: Survey): void {
    const pieces = compound.answer === undefined ? answer.leapers.map((leaper) => [leaper]) : [compound.answer.leaps];
    const leaps = reach.answer?.leaps ?? [];
    const shown = leaps.every(({ range }) => range === 1) ? pieceOf(leaps) : "";
    const chip = (piece: Leaper[]): Child =>
      html(
        "button",
        { type: "button", class: "chip", "data-piece": pieceOf(piece), "aria-pressed": pieceOf(piece) === shown },
        spellPiece(piece),
      );
    patch(this.chips, ...pieces.map(chip));
    patch(this.note, describeReach(reach));
    this.note.className = reach.problem === undefined ? "" : "notice fault";
    this.field.setAttribute("aria-invalid", String(reach.problem !== undefined));
  }
}
