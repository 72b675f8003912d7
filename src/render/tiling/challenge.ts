import type { ChallengeAnswer } from "../../../schemas/tiling.js";
import { boundsOf } from "../../core/shapes/shape.js";
import { Inventory } from "../../core/tiling/inventory.js";
import { listFamilies } from "../../core/tiling/pieces.js";
import { type Outline, writeOutline } from "../../notation/outlines.js";
import { plural } from "../../notation/words.js";
import { type Picture, sideOf, type Style } from "../picture.js";
import { searchVerdict } from "../search.js";
import { drawLoosePieces, tilingPicture } from "./picture.js";
import { type TilingScene, tilingText } from "./text.js";

export function challengeVerdict(answer: ChallengeAnswer): string {
  return searchVerdict(answer, `${plural(answer.placed?.length ?? 0, "piece")} laid`);
}

export function challengeText(answer: ChallengeAnswer, scene: TilingScene): string[] {
  return answer.placed === null ? tilingText(answer, scene) : outlineText(scene);
}

export function outlineText(outline: Outline): string[] {
  const { hasDirections } = outline.grid;
  const { left, top } = boundsOf(outline.cells);
  // A triangle keeps its direction only if it moves by an even number of columns and rows together. Dots keep a row of
  // squares from being taken for a list of numbers.
  return writeOutline(outline, [left - (hasDirections ? (left + top) & 1 : 0), top], hasDirections ? " " : ".");
}

export function challengePicture(answer: ChallengeAnswer, scene: TilingScene, style: Style): Picture {
  if (answer.placed === null && style.view !== "cut") {
    const picture = tilingPicture(answer, scene, { ...style, view: "answer" });
    const title = `No puzzle was set. ${picture.title}`;
    return { ...picture, title, verdict: title };
  }
  const picture = tilingPicture(answer, scene, style);
  if (style.view !== "puzzle") return { ...picture, title: "A tiling challenge: the solution" };
  const pieceSet = drawLoosePieces(new Inventory(listFamilies(scene.kinds)), sideOf(style), style);
  return { ...picture, title: "A tiling challenge", caption: `${picture.caption} There is one solution.`, pieceSet };
}
