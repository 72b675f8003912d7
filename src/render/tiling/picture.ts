// Draws a tiling, or the puzzle that asks for one: its tray, what is laid in it, and the loose pieces.
import type { Tiling } from "../../../schemas/tiling.js";
import { cellsOfMap } from "../../core/shapes/shape.js";
import { Inventory } from "../../core/tiling/inventory.js";
import { listFamilies } from "../../core/tiling/pieces.js";
import { colourOfKind } from "../../notation/borders.js";
import type { Outline } from "../../notation/outlines.js";
import { escapeControls, plural } from "../../notation/words.js";
import { type Drawing, path, polyline } from "../drawing.js";
import { type CellLabel, labelAll } from "../labels.js";
import { type Picture, sideOf, type Style } from "../picture.js";
import { drawPiece, MIN_LABELLED_SIDE, Tiles } from "../shapes/pieces.js";
import { colours } from "../theme.js";
import { cuttingPicture } from "./cut.js";
import { describeGiven, describeVerdict, listEmpty, listNotes, type TilingOutcome, type TilingScene } from "./text.js";

const UNTILED_FILL = "#e4e8ed";
/** A puzzle shows every copy of a piece, to be cut out, unless it has more pieces than this. */
const MAX_PIECES_DRAWN = 200;
const MAX_NAMES_LISTED = 24;
const SMALL_SIDE = 12;

/** Several tilings side by side are drawn smaller than one. */
function tilesOf({ grid, cells }: Outline, tilingCount: number, style: Style): Tiles {
  const root = Math.sqrt(cells.length);
  const thumbnail = tilingCount > 1 ? Math.max(180, 14 * root) : Math.max(420, 40 * root);
  return new Tiles(cells, grid, { thumbnail, side: sideOf(style) });
}

export function tilingPicture(answer: TilingOutcome, question: TilingScene, style: Style): Picture {
  if (style.view === "cut") return cuttingPicture(question, style);
  const { grid, cells, laid = [] } = question;
  const tilings = style.view === "puzzle" ? [] : question.tilings;
  const tiles = tilesOf(question, tilings.length, style);
  const inventory = new Inventory(tilings.length > 0 ? [] : listFamilies(question.kinds));
  const laidTiling = (tilings.length > 0 ? [] : laid).flatMap((piece): Tiling => {
    const copy = inventory.take(piece);
    return typeof copy === "string" ? [] : [{ ...copy, cells: piece }];
  });
  if (style.view === "puzzle") return puzzlePicture(laidTiling, inventory, question, tiles, style);

  const panels = (tilings.length > 0 ? tilings : [laidTiling]).map((tiling) => drawTiling(tiling, question, tiles));
  const misfit = answer.reason?.piece;
  if (misfit) panels.push(drawPiece(cellsOfMap(misfit), grid, tiles.markSide, colours.alert, "This fits nowhere"));
  let shown = tilings.length > 1 ? `, ${tilings.length} tilings shown` : "";
  if (tilings.length === 1) shown = `, ${plural(tilings[0].length, "piece")}`;
  const given = describeGiven(question, "dots");
  const names = tiles.markSide < MIN_LABELLED_SIDE ? [] : listNames(tilings);
  const notes = [`${plural(cells.length, grid.name)}${shown}.`, ...listNotes(answer), ...given, ...names];
  const title = describeVerdict(answer);
  const verdict = answer.exists ? (tilings.length === 0 ? "No tiling is listed" : undefined) : title;
  return { title, verdict, caption: notes.join(" ") + tiles.breakNote(), parts: [panels] };
}

/** Says which shape each number stands for. */
function listNames(tilings: readonly Tiling[]): string[] {
  const names = new Map(tilings.flat().flatMap(({ kind, name }) => (name === null ? [] : [[kind, name] as const])));
  if (names.size === 0 || names.size > MAX_NAMES_LISTED) return [];
  const entries = [...names].sort(([a], [b]) => a - b).map(([kind, name]) => `${kind}:\u00a0${escapeControls(name)}`);
  return [`The pieces are ${entries.join(", ")}.`];
}

/** Draws the pieces that an inventory has left. With no `side`, they are small, and only show which shapes there are. */
export function drawLoosePieces(
  inventory: Inventory,
  side: number | undefined,
  { spellOut = String }: Style,
): Drawing[] {
  const left = inventory.listLeft();
  const total = left.reduce((sum, { copies }) => sum + (copies === Infinity ? 1 : copies), 0);
  const drawsCopies = side !== undefined && total <= MAX_PIECES_DRAWN;
  return left.flatMap(({ kind, name, grid, cells, copies }) => {
    const count = drawsCopies && copies < Infinity ? copies : 1;
    const amount = copies === count ? "" : copies === Infinity ? ", any number" : ` × ${copies}`;
    const caption = `${kind}${name === null || side === undefined ? "" : `: ${spellOut(escapeControls(name))}`}${amount}`;
    return new Array<Drawing>(count).fill(drawPiece(cells, grid, side ?? SMALL_SIDE, colourOfKind(kind), caption));
  });
}

function puzzlePicture(laid: Tiling, inventory: Inventory, question: TilingScene, tiles: Tiles, style: Style): Picture {
  const { grid, cells, optional = [] } = question;
  const pieces = drawLoosePieces(inventory, tiles.markSide, style);
  const oneSided = new Inventory(listFamilies(question.kinds))
    .listLeft()
    .flatMap(({ kind, flips }) => (flips ? [] : kind));
  const notes = [optional.length > 0 ? "Fit all the pieces in the tray." : "Fill the outline with the pieces."];
  if (optional.length > 0 && optional.length < cells.length)
    notes.push(`Only the ${grid.name}s marked with ? may stay empty.`);
  if (oneSided.length > 0) notes.push(`These may not be turned over: ${oneSided.join(", ")}.`);
  if (laid.length > 0) notes.push("The grey pieces are laid already.");

  const tray = drawTray({ grid, cells, laid: laid.map((piece) => piece.cells) }, listLabels(laid, question), tiles);
  return { title: "A tiling puzzle", caption: notes.join(" ") + tiles.breakNote(), parts: [[tray], pieces] };
}

export function outlinePicture(outline: Outline, style: Style): Picture {
  const { grid, cells, laid = [] } = outline;
  const tiles = tilesOf(outline, 1, style);
  const empty = listEmpty([{ cells: laid.flat() }], outline);
  const caption = `${plural(cells.length, grid.name)}.${tiles.breakNote()}`;
  return { title: "An outline", caption, parts: [[drawTray(outline, labelAll(empty, "?"), tiles)]] };
}

function drawTray({ cells, laid = [] }: Outline, labels: CellLabel[], tiles: Tiles): Drawing {
  return tiles.draw(
    path("tray", tiles.cells(cells), { width: 0.6 }),
    path("laid", tiles.contours(laid)),
    tiles.outline(laid),
    tiles.outline([cells], 1.4),
    tiles.label(labels),
  );
}

/** Each piece has the number of its kind on its middle cell. Where every cell may stay empty, marking each would say nothing. */
function listLabels(tiling: Tiling, question: TilingScene): CellLabel[] {
  const empty = listEmpty(tiling, question);
  return [
    ...tiling.map(({ cells, kind }) => [cells[cells.length >> 1], kind] as const),
    ...(empty.length < question.cells.length ? labelAll(empty, "?") : []),
  ];
}

/** Draws the outline with some or all of its pieces. */
function drawTiling(tiling: Tiling, question: TilingScene, tiles: Tiles): Drawing {
  const { cells, laid = [] } = question;
  const taken = new Set([...tiling.flatMap((piece) => piece.cells), ...listEmpty(tiling, question)].map(String));
  const labels = listLabels(tiling, question);
  const labelled = new Set(tiles.markSide < MIN_LABELLED_SIDE ? [] : labels.map(([cell]) => String(cell)));
  const dots = laid
    .flat()
    .flatMap((cell) => (labelled.has(String(cell)) ? [] : `${polyline([tiles.centreOf(cell)])}h0`));
  const untiled = cells.filter((cell) => !taken.has(String(cell)));
  return tiles.draw(
    tiles.fill(untiled, UNTILED_FILL),
    ...tiling.map((piece) => tiles.fill(piece.cells, colourOfKind(piece.kind))),
    tiles.outline([...tiling.map((piece) => piece.cells), cells]),
    path("line", dots, { width: tiles.markSide / 9 }),
    tiles.label(labels),
  );
}
