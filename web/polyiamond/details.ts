import type { IdentifyAnswer, PolyiamondAnswer } from "../../schemas/shapes.js";
import { type Child, html } from "../dom.js";
import { editButton } from "../edit-button.js";
import type { VerdictText } from "../puzzle.js";
import { plural } from "../words.js";
import { oddIndentOf } from "./outline-text.js";

export function shapeVerdict({ simplyConnected, polyiamond, pieceCount, holeCount }: PolyiamondAnswer): VerdictText {
  if (simplyConnected)
    return { tone: "yes", headline: "A polyiamond with no hole", summary: "It is simply connected." };
  if (polyiamond) {
    const summary = "It is one piece, but not simply connected. The holes are dotted.";
    return { tone: "no", headline: `A polyiamond with ${plural(holeCount, "hole")}`, summary };
  }
  const summary = "Triangles join along an edge. Touching at a corner is not enough.";
  return { tone: "no", headline: `Not a polyiamond: ${plural(pieceCount, "piece")}`, summary };
}

export function describeShape(answer: PolyiamondAnswer, identity: IdentifyAnswer | undefined): Child[] {
  const fact = (term: string, value: number): Child =>
    html("div", {}, html("dt", {}, term), html("dd", {}, value.toLocaleString("en")));
  return [
    html(
      "dl",
      { class: "facts" },
      fact("Triangles", answer.triangleCount),
      fact("Pieces", answer.pieceCount),
      fact("Holes", answer.holeCount),
      fact("Perimeter", answer.perimeter),
    ),
    identity !== undefined && html("p", { class: "identity" }, ...describeIdentity(identity)),
  ];
}

/** An indent that came with a paste turns every triangle over, and so makes another shape. */
export function describeIndent(text: string): Child {
  const indent = oddIndentOf(text);
  if (indent === undefined) return false;
  const removal = editButton("Remove the indent", { text: text.replace(new RegExp(`^ {${indent}}`, "gm"), "") });
  return html(
    "p",
    { class: "notice indent" },
    `Every row is indented by ${indent}. If that is no part of the map, every triangle is upside down. `,
    removal,
  );
}

function describeIdentity({ name, symmetryCount, chiral }: IdentifyAnswer): Child[] {
  const symmetry = symmetryCount === 1 ? "no symmetry" : `${symmetryCount} symmetries`;
  const traits = `. It has ${symmetry}, and ${chiral ? "differs from" : "matches"} its mirror image.`;
  return name === null ? [`This shape has no name${traits}`] : ["This is the ", html("strong", {}, name), traits];
}
