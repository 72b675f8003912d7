// Words the reason for each step of a hint, so that a person can check it by looking at the board.
import type { Pair } from "../../../schemas/common.js";
import type { HintAnswer } from "../../../schemas/tours.js";
import type { Board } from "../../core/board/board.js";
import type { Gap, Way } from "../../core/tours/grade/position.js";
import type { Fact } from "../../core/tours/grade/propagation.js";
import type { Step } from "../../core/tours/grade/rules.js";
import type { Refutation } from "../../core/tours/grade/suppose.js";
import type { FoundSteps } from "../../core/tours/service.js";
import { formatSquare } from "../../notation/squares.js";
import { listed } from "../../notation/words.js";
import { isLettered } from "../board/chessboard.js";
import type { TourScene } from "./reasons.js";

const MAX_LISTED_FORCED = 8;

/** The moves of the wazir and the king have plainer words. The keys are their leaps. */
const TOUCHING: Partial<Record<string, string[]>> = {
  "0,1": ["share a side with", "does"],
  "0,1 1,1": ["touch", "does"],
};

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
  const [touch, does] = TOUCHING[piece.map(({ m, n }) => `${m},${n}`).join(" ")] ?? ["be one move from", "is"];

  const nameAll = (squares: readonly number[]): string => listed(squares.map(name), "and");
  const explainWays = (square: number, ways: readonly Way[]): string => {
    const names = ways.map((way) => ("number" in way ? `the ${numberOf(way.number)}` : name(way.square)));
    return `${name(square)} has only two ways in and out, ${listed(names, "and")}, so it must use both.`;
  };
  const explainFact = (fact: Fact): string => {
    if ("ways" in fact) return explainWays(fact.square, fact.ways);
    const { gap, required, reserved } = fact;
    const route = `route ${across(gap)}`;
    const uses = `${nameAll(reserved)}, which no other route can then use.`;
    if (required.length === 0)
      return `The ${route} ${reserved.length > 0 ? `must use ${uses}` : "cannot use a square twice."}`;
    const must = `Only the ${route} can fill ${nameAll(required)}.`;
    return reserved.length > 0 ? `${must} It must also use ${uses}` : must;
  };

  const explainFailure = (failure: Refutation["failure"]): string => {
    if ("square" in failure) return `no number for ${name(failure.square)}`;
    if ("number" in failure) return `no square for ${numberOf(failure.number)}`;
    if ("stranded" in failure) return `no way to join ${numberOf(failure.stranded)} to the rest`;
    return `no route ${across(failure.gap)} that ${failure.hasRoutes ? "fills all the squares which no other can" : "leaves room for the other numbers"}`;
  };
  const explainRefutation = ({ supposed, forced, failure }: Refutation): string => {
    const shown = forced.slice(0, MAX_LISTED_FORCED).map(place);
    if (forced.length > shown.length) shown.push(`${forced.length - shown.length} more`);
    return `Suppose ${place(supposed)}: that ${shown.length > 0 ? `forces ${listed(shown, "and")}, and then ` : ""}leaves ${explainFailure(failure)}.`;
  };

  const explain = (step: Step): string => {
    const [number, square] = [numberOf(step.number), name(step.square)];
    switch (step.rule) {
      case "next_to": {
        const anchors = listed(step.anchors.map(numberOf).map(String), "and");
        return `${number} must ${touch} ${step.anchors.length > 1 ? "both " : ""}${anchors}, and the only empty square that ${does} is ${square}.`;
      }
      case "two_ways":
        return `${explainWays(step.square, step.ways)} The only neighbour that ${numberOf(step.anchor)} lacks is ${number}.`;
      case "short_gap":
        return `Every route ${across(step.gap)} through empty squares puts ${number} on ${square}.`;
      case "only_square":
      case "only_number": {
        const then = step.facts.length > 0 ? "Then, counting" : "Counting";
        const conclusion =
          step.rule === "only_number"
            ? `${then} moves from the placed numbers, ${number} is the only one that a route can put on ${square}.`
            : `${then} moves ${step.gap ? `${across(step.gap)} ` : ""}through empty squares, ${number} can stand only on ${square}.`;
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
