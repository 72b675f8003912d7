import type { Pair } from "../../../schemas/common.js";
import type { CatalogAnswer, IdentifyAnswer } from "../../../schemas/shapes.js";
import type { CatalogQuestion } from "../../core/shapes/catalog.js";
import { triangles as grid } from "../../core/shapes/grid.js";
import { boundsOf, cellsOfMap } from "../../core/shapes/shape.js";
import { plural } from "../../notation/words.js";
import { type Picture, sideOf, type Style } from "../picture.js";
import { palette } from "../theme.js";
import { drawInText } from "./borders-in-text.js";
import { drawPiece } from "./pieces.js";

const SHAPE_FILL = palette[4];

export function identifyVerdict({ name, triangleCount }: IdentifyAnswer): string {
  return name ?? `unnamed polyiamond of ${triangleCount} triangles`;
}

function describeSymmetry({ triangleCount, symmetryCount, chiral }: IdentifyAnswer): string {
  const symmetry = `${symmetryCount} of 12 symmetries`;
  return `${plural(triangleCount, "triangle")}, ${symmetry}, ${chiral ? "chiral" : "its own mirror image"}`;
}

/** The outline shows the cells as they were read, because a wrong indent turns them into a different shape. */
export function identifyText(answer: IdentifyAnswer, cells: Pair[] | undefined): string[] {
  const outline = cells ? drawInText.triangle([{ cells }], cells) : ["The outline is too large to draw in text."];
  return [identifyVerdict(answer), describeSymmetry(answer), "", ...answer.canonical, "", ...outline];
}

export function identifyPicture(answer: IdentifyAnswer, _scene: unknown, style: Style): Picture {
  const cells = cellsOfMap(answer.canonical);
  const { width, height } = boundsOf(cells);
  const side = sideOf(style) ?? Math.min(56, 640 / Math.max((width + 1) / 2, height * grid.rowHeight));
  return {
    title: `${answer.name === null ? "An" : "The"} ${identifyVerdict(answer)}`,
    caption: `${describeSymmetry(answer)}.`,
    parts: [[drawPiece(cells, grid, side, SHAPE_FILL, "")]],
  };
}

export function catalogVerdict({ shapeCount }: CatalogAnswer, { triangles, kind, holes }: CatalogQuestion): string {
  const which = { any: "", none: " with no hole", some: " with a hole" }[holes];
  return `${plural(shapeCount, `${kind} polyiamond`)} of ${plural(triangles, "triangle")}${which}`;
}

/** Says which range of the catalog is listed, unless all of it is. */
function describeRange({ shapeCount, shapes }: CatalogAnswer, { offset }: CatalogQuestion): string[] {
  if (shapes.length === shapeCount) return [];
  if (shapes.length === 0) return [`There are none past offset ${offset}.`];
  return [`Numbers ${offset + 1} to ${offset + shapes.length}. Set offset or limit for others.`];
}

function nameInCatalog(name: string | null, index: number, { offset }: CatalogQuestion): string {
  return name === null ? `${offset + index + 1}.` : `${offset + index + 1}. ${name}`;
}

export function catalogText(answer: CatalogAnswer, question: CatalogQuestion): string[] {
  const entries = answer.shapes.flatMap(({ map, name }, i) => ["", nameInCatalog(name, i, question), ...map]);
  return [catalogVerdict(answer, question), ...describeRange(answer, question), ...entries];
}

export function catalogPicture(answer: CatalogAnswer, question: CatalogQuestion, style: Style): Picture {
  const { shapes } = answer;
  const side = sideOf(style) ?? (shapes.length > 30 ? 16 : 30);
  const pieces = shapes.map(({ map, name }, i) =>
    drawPiece(cellsOfMap(map), grid, side, SHAPE_FILL, nameInCatalog(name, i, question)),
  );
  return {
    title: catalogVerdict(answer, question),
    caption: describeRange(answer, question).at(0) ?? "All of them, to one scale.",
    parts: [pieces],
  };
}
