import type { Pair } from "../../../schemas/common.js";
import type { TileAnswer, Tiling } from "../../../schemas/tiling.js";
import { trianglesOf } from "../../core/shapes/shape.js";
import { Inventory } from "../../core/tiling/inventory.js";
import { listFamilies } from "../../core/tiling/pieces.js";
import type { TilingQuestion } from "../../core/tiling/service.js";
import { colourOfKind } from "../../notation/borders.js";
import { TRIANGLE_HEIGHT } from "../../notation/triangles.js";
import { escapeControls, plural } from "../../notation/words.js";
import { breakNote, Frame } from "../frame.js";
import { arrange, type Drawing, type Picture, rowWidthOf, sideOf, type Style } from "../picture.js";
import { colours, path, px } from "../svg.js";
import { describeGiven, describeVerdict, listEmpty, listNotes } from "./text.js";
import {
  centreOf,
  drawBorders,
  drawPiece,
  fillTriangles,
  labelTriangles,
  MIN_LABELLED_SIDE,
} from "../shapes/triangles.js";

const UNTILED_FILL = "#e4e8ed";
/** A puzzle shows every copy of a piece, to be cut out, unless it has more pieces than this. */
const MAX_PIECES_DRAWN = 200;
const MAX_NAMES_LISTED = 24;
const PIECE_GUTTER = 14;

export function tilingPicture(answer: TileAnswer, question: TilingQuestion, style: Style): Picture {
  const { cells, laid = [] } = question;
  const tilings = style.view === "puzzle" ? [] : answer.tilings;
  const thumbnail =
    tilings.length > 1 ? Math.max(180, 14 * Math.sqrt(cells.length)) : Math.max(420, 40 * Math.sqrt(cells.length));
  const frame = new Frame(cells, {
    columnWidth: 0.5,
    rowHeight: TRIANGLE_HEIGHT,
    yAxis: "down",
    thumbnail,
    side: sideOf(style),
  });
  const inventory = new Inventory(tilings.length > 0 ? [] : listFamilies(question.kinds));
  const takeLaid = (piece: Pair[]): Tiling => {
    const copy = inventory.take(piece);
    return typeof copy === "string" ? [] : [{ ...copy, cells: piece }];
  };
  const panels = (tilings.length > 0 ? tilings : [laid.flatMap(takeLaid)]).map((tiling) =>
    drawOutline(tiling, question, frame, style),
  );
  if (style.view === "puzzle") return puzzlePicture(panels[0], inventory, question, frame, style);

  const misfit = answer.reason?.piece;
  if (misfit) panels.push(drawPiece(trianglesOf(misfit), frame.markSide, colours.alert, "This fits nowhere", style));
  let shown = tilings.length > 1 ? `, ${tilings.length} tilings shown` : "";
  if (tilings.length === 1) shown = `, ${plural(tilings[0].length, "piece")}`;
  const given = describeGiven(answer, question, "dots");
  const names = frame.markSide < MIN_LABELLED_SIDE ? [] : listNames(tilings);
  const notes = [`${plural(cells.length, "triangle")}${shown}.`, ...listNotes(answer), ...given, ...names];
  return {
    title: describeVerdict(answer),
    caption: notes.join(" ") + breakNote(frame),
    ...arrange(panels, rowWidthOf(panels, style)),
  };
}

/** Says which shape each number stands for. */
function listNames(tilings: readonly Tiling[]): string[] {
  const names = new Map(tilings.flat().flatMap(({ kind, name }) => (name === null ? [] : [[kind, name] as const])));
  if (names.size === 0 || names.size > MAX_NAMES_LISTED) return [];
  const entries = [...names].sort(([a], [b]) => a - b).map(([kind, name]) => `${kind}:\u00a0${escapeControls(name)}`);
  return [`The pieces are ${entries.join(", ")}.`];
}

function puzzlePicture(
  outline: Drawing,
  inventory: Inventory,
  { cells, laid = [], optional = [] }: TilingQuestion,
  frame: Frame,
  style: Style,
): Picture {
  const left = inventory.listLeft();
  const drawsCopies = left.reduce((sum, { copies }) => sum + (copies === Infinity ? 1 : copies), 0) <= MAX_PIECES_DRAWN;
  const pieces = left.flatMap(({ kind, name, triangles, copies }) => {
    const count = drawsCopies && copies < Infinity ? copies : 1;
    const amount = copies === count ? "" : copies === Infinity ? ", any number" : ` × ${copies}`;
    const caption = `${kind}${name === null ? "" : `: ${escapeControls(name)}`}${amount}`;
    return new Array<Drawing>(count).fill(drawPiece(triangles, frame.markSide, colourOfKind(kind), caption, style));
  });
  const rows = arrange(pieces, Math.max(outline.width, rowWidthOf(pieces, style)), PIECE_GUTTER);
  const oneSided = left.flatMap(({ kind, flips }) => (flips ? [] : kind));
  const notes = [optional.length > 0 ? "Fit all the pieces in the tray." : "Fill the outline with these pieces."];
  if (optional.length > 0 && optional.length < cells.length)
    notes.push("Only the triangles marked with ? may stay empty.");
  if (oneSided.length > 0) notes.push(`These may not be turned over: ${oneSided.join(", ")}.`);
  if (laid.length > 0) notes.push("Those marked with dots are laid already.");
  return { title: "A tiling puzzle", caption: notes.join(" ") + breakNote(frame), ...arrange([outline, rows], 0) };
}

/** Draws the outline with some or all of its pieces. Each has the number of its kind on its middle triangle. */
function drawOutline(tiling: Tiling, question: TilingQuestion, frame: Frame, style: Style): Drawing {
  const { cells, laid = [] } = question;
  const covered = new Set(tiling.flatMap((piece) => piece.cells.map(String)));
  const uncovered = cells.filter((cell) => !covered.has(String(cell)));
  const empty = listEmpty(tiling, question);
  const numbered = new Map(tiling.map((piece) => [piece.cells[piece.cells.length >> 1], piece.kind]));
  const hasNumber = new Set(frame.markSide < MIN_LABELLED_SIDE ? [] : Array.from(numbered.keys(), String));
  const dots = laid
    .flat()
    .flatMap((cell) => (hasNumber.has(String(cell)) ? [] : `M${centreOf(cell, frame).map(px).join(" ")}h0`));
  const markup = [
    fillTriangles(uncovered, UNTILED_FILL, frame, style),
    fillTriangles(empty, colours.paper, frame, style, colours.line),
    ...tiling.map((piece) => fillTriangles(piece.cells, colourOfKind(piece.kind), frame, style)),
    drawBorders([...tiling, { cells: uncovered }], frame),
    path(dots, { stroke: colours.text, "stroke-width": frame.markSide / 9, "stroke-linecap": "round" }),
    // Where every triangle may stay empty and none is covered, marking each would say nothing.
    labelTriangles(
      [...numbered, ...(empty.length < cells.length ? empty : []).map((cell) => [cell, "?"] as const)],
      frame,
    ),
    frame.drawBreaks(),
  ];
  return { width: frame.width, height: frame.height, markup: markup.join("") };
}
