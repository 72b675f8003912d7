// Words the reason for each step of a hint, so that a person can check it by looking at the board.
import type { Pair } from "../../../schemas/common.js";
import type { HintAnswer } from "../../../schemas/tours.js";
import type { Board } from "../../core/board/board.js";
import type { Gap } from "../../core/tours/grade/position.js";
import type { Fact } from "../../core/tours/grade/propagation.js";
import type { Step } from "../../core/tours/grade/rules.js";
import type { Refutation } from "../../core/tours/grade/suppose.js";
import type { FoundSteps } from "../../core/tours/service.js";
import { formatSquare } from "../../notation/squares.js";
import { listed } from "../../notation/words.js";
import { isLettered } from "../board/chessboard.js";
import type { TourScene } from "./reasons.js";

const MAX_LISTED_FORCED = 8;

/** Brackets keep a square's coordinates apart from the numbers of the puzzle. */
export function nameSquare(square: Pair, board: Board): string {
  return isLettered(board) ? formatSquare(square, true) : `(${formatSquare(square, false)})`;
}

export function explainSteps(
  { steps, numberOf, pairOf }: FoundSteps,
  { board, piece }: TourScene,
): HintAnswer["steps"] {
  const name = (square: number): string => nameSquare(pairOf(square), board);
  const place = ([number, square]: [number, number]): string => `${numberOf(number)} on ${name(square)}`;
  const across = ({ first, last }: Gap): string => `from ${numberOf(first - 1)} to ${numberOf(last + 1)}`;
  const touch = piece.every(({ n }) => n === 1) ? ["touch", "does"] : ["be one move from", "is"];

  const nameAll = (squares: readonly number[]): string => listed(squares.map(name), "and");
  const explainFact = (fact: Fact): string => {
    if ("moves" in fact) return `The path can pass through ${name(fact.square)} only between ${nameAll(fact.moves)}.`;
    const { gap, required, reserved } = fact;
    const must = required.length > 0 ? `must take in ${nameAll(required)}, which no other can reach` : "";
    const uses = reserved.length > 0 ? `always uses ${nameAll(reserved)}, so no other can` : "";
    return `The route ${across(gap)} ${[must, uses].filter(Boolean).join(", and then ") || "cannot use a square twice"}.`;
  };

  const explainRefutation = ({ supposed, forced, failure }: Refutation): string => {
    const shown = forced.slice(0, MAX_LISTED_FORCED).map(place);
    if (forced.length > shown.length) shown.push(`${forced.length - shown.length} more`);
    const end =
      "gap" in failure
        ? `no route ${across(failure.gap)}`
        : "square" in failure
          ? `no number for ${name(failure.square)}`
          : `no square for ${numberOf(failure.number)}`;
    return `Suppose ${place(supposed)}: that ${shown.length > 0 ? `forces ${listed(shown, "and")}, and then ` : ""}leaves ${end}.`;
  };

  const explain = (step: Step): string => {
    const [number, square] = [numberOf(step.number), name(step.square)];
    switch (step.rule) {
      case "next_to": {
        const anchors = listed(step.anchors.map(numberOf).map(String), "and");
        return `${number} must ${touch[0]} ${step.anchors.length > 1 ? "both " : ""}${anchors}, and the only empty square that ${touch[1]} is ${square}.`;
      }
      case "two_ways": {
        const anchor = numberOf(step.anchor);
        return `${square} has only two ways in and out, ${name(step.otherWay)} and the ${anchor}, so it must use both. The only neighbour that ${anchor} lacks is ${number}.`;
      }
      case "short_gap":
        return `Every route ${across(step.gap)} through empty squares puts ${number} on ${square}.`;
      case "only_square":
      case "only_number": {
        const then = step.facts.length > 0 ? "Then, counting" : "Counting";
        const conclusion =
          step.rule === "only_number"
            ? `${then} moves through empty squares, only ${number} can stand on ${square}: every other missing number is too far from the placed ones around it.`
            : `${then} moves ${step.gap ? across(step.gap) : "from the nearest placed number"} through empty squares, ${number} can stand only on ${square}.`;
        return [...step.facts.map(explainFact), conclusion].join(" ");
      }
      case "suppose": {
        const [lastNumber, lastSquare] = step.refutations[step.refutations.length - 1].supposed;
        let conclusion = `Once that is ruled out, counting moves puts ${number} on ${square}.`;
        if (lastSquare === step.square) conclusion = `The only number left for ${square} is ${number}.`;
        if (lastNumber === step.number) conclusion = `The only square left for ${number} is ${square}.`;
        return [...step.refutations.map(explainRefutation), conclusion].join(" ");
      }
    }
  };
  return steps.map((step) => ({
    rule: step.rule,
    number: numberOf(step.number),
    square: pairOf(step.square),
    detail: explain(step),
  }));
}
