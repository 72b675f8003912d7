import type { Pair } from "../../schemas/common.js";
import type { CatalogAnswer, IdentifyAnswer } from "../../schemas/polyiamond.js";
import type { CatalogQuestion } from "../core/polyiamond/shapes/catalog.js";
import { trianglesOf } from "../core/polyiamond/shapes/shape.js";
import { pointsUp, TRIANGLE_HEIGHT } from "../notation/triangles.js";
import { plural } from "../notation/words.js";
import { drawInText } from "./tiling-text.js";
import { ink, label, moved, palette, path, type Picture } from "./svg.js";
import { triangle } from "./triangles.js";

/** Measures a star map. Its width and height are in sides of a triangle, and its indent is in columns. */
function measure(map: readonly string[]): { width: number; height: number; indent: number } {
  const indent = map.some((row) => row.startsWith("*")) ? 0 : 1;
  const columns = map.reduce((longest, row) => Math.max(longest, row.length), 0) - indent;
  return { width: (columns + 1) / 2, height: map.length * TRIANGLE_HEIGHT, indent };
}

function drawShape(map: readonly string[], side: number): string {
  const { indent } = measure(map);
  const outlines = trianglesOf(map).map(([x, y]) =>
    triangle(((x - indent + 1) * side) / 2, (y + 0.5) * side * TRIANGLE_HEIGHT, side, pointsUp([x, y])),
  );
  const stroke = side >= 8 ? ink.text : palette[4];
  return path(outlines, { fill: palette[4], stroke, "stroke-linejoin": "round" });
}

export function identifyVerdict({ name, triangleCount }: IdentifyAnswer): string {
  return name ?? `unnamed polyiamond of ${triangleCount} triangles`;
}

function describeSymmetry({ triangleCount, symmetryCount, chiral }: IdentifyAnswer): string {
  const symmetry = `${symmetryCount} of 12 symmetries`;
  return `${plural(triangleCount, "triangle")}, ${symmetry}, ${chiral ? "chiral" : "its own mirror image"}`;
}

/** The outline shows the cells as they were read, because a wrong indent turns them into a different shape. */
export function identifyText(answer: IdentifyAnswer, cells: Pair[] | undefined): string[] {
  const outline = cells ? drawInText([{ cells }], cells) : ["The outline is too large to draw in text."];
  return [identifyVerdict(answer), describeSymmetry(answer), "", ...answer.canonical, "", ...outline];
}

export function identifyPicture(answer: IdentifyAnswer): Picture {
  const { width, height } = measure(answer.canonical);
  const side = Math.min(56, 640 / Math.max(width, height));
  return {
    title: `${answer.name === null ? "An" : "The"} ${identifyVerdict(answer)}`,
    caption: `${describeSymmetry(answer)}.`,
    width: width * side,
    height: height * side,
    markup: drawShape(answer.canonical, side),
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

export function catalogPicture(answer: CatalogAnswer, question: CatalogQuestion): Picture {
  const { shapes } = answer;
  const side = shapes.length > 30 ? 16 : 30;
  const sizes = shapes.map(({ map }) => measure(map));
  const cellWidth = Math.max(shapes.at(0)?.name ? 110 : 40, ...sizes.map(({ width }) => width * side + 20));
  const shapeHeight = Math.max(0, ...sizes.map(({ height }) => height * side));
  const cellHeight = shapeHeight + 38;
  const columns = Math.max(1, Math.min(shapes.length, Math.ceil(Math.sqrt(shapes.length))));
  const cells = shapes.map(({ map, name }, i) => {
    const { width, height } = sizes[i];
    const shape = moved((cellWidth - width * side) / 2, (shapeHeight - height * side) / 2, drawShape(map, side));
    const title = nameInCatalog(name, i, question);
    const caption = label(cellWidth / 2, shapeHeight + 18, title, { "text-anchor": "middle" });
    return moved((i % columns) * cellWidth, Math.floor(i / columns) * cellHeight, shape + caption);
  });
  return {
    title: catalogVerdict(answer, question),
    caption: describeRange(answer, question).at(0) ?? "All of them, to one scale.",
    width: columns * cellWidth,
    height: Math.max(0, Math.ceil(shapes.length / columns) * cellHeight - 16),
    markup: cells.join(""),
  };
}
