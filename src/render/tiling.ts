import type { Pair } from "../../schemas/common.js";
import type { TileAnswer, Tiling } from "../../schemas/polyiamond.js";
import type { TilingQuestion } from "../core/polyiamond/tiling/tiling.js";
import { colourOfKind, endsOf, listBorders, type Pieces } from "../notation/borders.js";
import { pointsUp, TRIANGLE_HEIGHT } from "../notation/triangles.js";
import { plural } from "../notation/words.js";
import { breakNote, Frame } from "./frame.js";
import { arrangePanels, ink, path, type Picture, px } from "./svg.js";
import { drawInText } from "./tiling-text.js";
import { triangle } from "./triangles.js";

const UNTILED_FILL = "#e4e8ed";

function describeStop({ warnings }: TileAnswer): string {
  return warnings.some(({ code }) => code === "memory_spent") ? "The memory ran out" : "The effort ran out";
}

function describeVerdict(answer: TileAnswer): string {
  const { exists, part } = answer;
  const where = part ? ` in share ${part.index} of ${part.count}` : "";
  if (exists === null) return `${describeStop(answer)} before a tiling was found or ruled out${where}`;
  return exists ? `The outline has a tiling${where}` : `The outline has no tiling${where}`;
}

function describeCounts(answer: TileAnswer): string[] {
  const { tilingCount, distinctCount, part } = answer;
  if (tilingCount === undefined) return [];
  if (tilingCount === null) return [`${describeStop(answer)} before all were counted.`];
  const uncounted = part ? "" : "; the effort ran out before the distinct ones were counted";
  const distinct = distinctCount ? `, ${distinctCount} distinct` : uncounted;
  return [`${tilingCount} ${tilingCount === "1" ? "tiling" : "tilings"}${distinct}.`];
}

export function tilingVerdict({ exists, reason, tilingCount }: TileAnswer): string {
  if (exists === null) return "undecided";
  if (reason !== null) return `none (${reason.code})`;
  return `tiling${tilingCount === undefined ? "" : `, ${tilingCount ?? "not all"} counted`}`;
}

function listNotes(answer: TileAnswer): string[] {
  return [...(answer.reason ? [answer.reason.detail] : []), ...describeCounts(answer)];
}

function listEmpty(tiling: Tiling, { optional = [] }: TilingQuestion): Pair[] {
  const covered = new Set(optional.length > 0 ? tiling.flatMap(({ cells }) => cells.map(String)) : []);
  return optional.filter((cell) => !covered.has(String(cell)));
}

/** Says what was laid and what is left empty, and how each is marked. */
function describeGiven(
  { tilings }: TileAnswer,
  question: TilingQuestion,
  marks: { laid: string; empty: string },
): string[] {
  const { laid = [] } = question;
  const emptyCount = tilings.length > 0 ? listEmpty(tilings[0], question).length : 0;
  return [
    ...(laid.length > 0
      ? [`${plural(laid.length, "piece")} ${laid.length === 1 ? "was" : "were"} laid, ${marks.laid}.`]
      : []),
    ...(emptyCount > 0
      ? [`${plural(emptyCount, "triangle")} ${emptyCount === 1 ? "stays" : "stay"} empty, ${marks.empty}.`]
      : []),
  ];
}

export function tilingText(answer: TileAnswer, question: TilingQuestion): string[] {
  const { cells, laid = [] } = question;
  const drawings = answer.tilings.flatMap((tiling) => {
    const empty = listEmpty(tiling, question);
    const marked = [...laid.flat().map((cell) => [cell, "#"] as const), ...empty.map((cell) => [cell, "?"] as const)];
    return ["", ...drawInText([...tiling, { cells: empty }], cells, marked)];
  });
  const given =
    drawings.length > 0 ? describeGiven(answer, question, { laid: "marked with #", empty: "marked with ?" }) : [];
  return [`${describeVerdict(answer)}.`, ...listNotes(answer), ...given, ...drawings];
}

export function tilingPicture(answer: TileAnswer, question: TilingQuestion): Picture {
  const { tilings, triangleCount } = answer;
  const { cells, laid = [], optional = [] } = question;
  const thumbnail =
    tilings.length > 1 ? Math.max(180, 14 * Math.sqrt(cells.length)) : Math.max(420, 40 * Math.sqrt(cells.length));
  const frame = new Frame(cells, { columnWidth: 0.5, rowHeight: TRIANGLE_HEIGHT, yAxis: "down", thumbnail });
  const dots = laid
    .flat()
    .map(
      ([x, y]) =>
        `M${px(frame.x(x))} ${px(frame.y(y) + ((pointsUp([x, y]) ? 1 : -1) * frame.markSide * TRIANGLE_HEIGHT) / 6)}h0`,
    );
  const laidMarks = path(dots, { stroke: ink.text, "stroke-width": frame.markSide / 7, "stroke-linecap": "round" });
  const empty = (triangles: readonly Pair[]): string => fillTriangles(triangles, ink.paper, frame, ink.line);
  const panels = tilings.map(
    (tiling) =>
      empty(listEmpty(tiling, question)) +
      tiling.map((piece) => fillTriangles(piece.cells, colourOfKind(piece.kind), frame)).join("") +
      drawBorders([...tiling, { cells: listEmpty(tiling, question) }], frame),
  );
  if (tilings.length === 0)
    panels.push(
      fillTriangles(cells, UNTILED_FILL, frame) +
        empty(optional) +
        drawBorders([{ cells }], frame) +
        drawBorders(
          laid.map((piece) => ({ cells: piece })),
          frame,
        ),
    );
  let shown = tilings.length > 1 ? `, tiled in ${tilings.length} ways` : "";
  if (tilings.length === 1) shown = ` in ${plural(tilings[0].length, "piece")}`;
  const given = describeGiven(answer, question, { laid: "marked with dots", empty: "in white" });
  return {
    title: describeVerdict(answer),
    caption:
      [`${plural(triangleCount, "triangle")}${shown}.`, ...listNotes(answer), ...given].join(" ") + breakNote(frame),
    ...arrangePanels(
      panels.map((panel) => panel + laidMarks + frame.drawBreaks()),
      frame,
    ),
  };
}

function fillTriangles(cells: readonly Pair[], fill: string, frame: Frame, stroke = ink.paper): string {
  const triangles = cells.map(([x, y]) => triangle(frame.x(x), frame.y(y), frame.markSide, pointsUp([x, y])));
  return path(triangles, { fill, stroke, "stroke-width": 0.5, "stroke-opacity": 0.6 });
}

function drawBorders(pieces: Pieces, frame: Frame): string {
  const borders: string[] = [];
  for (const { piece, cell, side, other } of listBorders(pieces)) {
    if (other !== undefined && other < piece) continue;
    const [x, y] = cell;
    const ends = endsOf(cell, side).map(
      ([across, down]) =>
        `${px(frame.x(x) + ((across - x) * frame.markSide) / 2)} ${px(frame.y(y) + (down - y + 0.5) * frame.markSide * TRIANGLE_HEIGHT)}`,
    );
    borders.push(`M${ends.join(" ")}`);
  }
  return path(borders, {
    stroke: ink.text,
    "stroke-width": Math.max(0.6, Math.min(2, frame.side / 14)),
    "stroke-linecap": "round",
  });
}
