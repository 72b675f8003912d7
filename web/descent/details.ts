import type { DescentAnswer, Face } from "../../schemas/descent.js";
import { type Child, html, svg } from "../dom.js";
import type { Verdict } from "../puzzle.js";
import { plural } from "../words.js";

export const ANSWER_HIDDEN: Verdict = {
  tone: "plain",
  headline: "Which face is the easiest?",
  summary: "A slash across a face's way down is steep, and one along it is flat.",
};

export function formatSteepness({ steepCount, length, averageSteepness }: Face): string {
  return `${steepCount}/${length} steep · ${Number(averageSteepness.toFixed(3))}`;
}

export function mountainVerdict({ face, direction, steepCount, length, ties }: DescentAnswer): Verdict {
  const summary = `It has ${plural(length, "step")}, ${steepCount.toLocaleString("en")} of them steep.`;
  const headline = `Face ${face} (${direction}) is the easiest`;
  return { tone: "yes", headline, summary: ties.length === 0 ? summary : `${summary} It wins a tie.` };
}

export function describeFaces({ faces, ties }: DescentAnswer): Child[] {
  const row = (face: Face): HTMLElement =>
    html(
      "li",
      {},
      html("strong", {}, `${face.face} · ${face.direction}`),
      svg("svg", { "aria-hidden": true }, svg("rect", { width: `${face.averageSteepness * 100}%`, height: "100%" })),
      formatSteepness(face),
    );
  const tied = new Intl.ListFormat("en-GB").format(ties.map(String));
  const others = ties.length === 1 ? `Face ${tied} is` : `Faces ${tied} are`;
  return [
    html("ol", { class: "ranking", "aria-label": "The faces, easiest first" }, ...faces.map(row)),
    ties.length > 0 && html("p", {}, `${others} just as steep: the shorter wins, then the higher number.`),
  ];
}
