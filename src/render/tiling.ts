import type { TileAnswer, Tiling } from "../../schemas/polyiamond.js";
import type { TilingQuestion } from "../core/polyiamond/tiling/tiling.js";
import { colourApart, endsOf, listBorders } from "../notation/borders.js";
import { pointsUp, TRIANGLE_HEIGHT } from "../notation/triangles.js";
import { plural } from "../notation/words.js";
import { breakNote, Frame } from "./frame.js";
import { arrangePanels, ink, path, type Picture, px } from "./svg.js";
import { drawInText } from "./tiling-text.js";
import { triangle } from "./triangles.js";

/** These are light enough for the borders to show. Greedy colouring in the right order needs at most six of them. */
const colours = ["#56b4e9", "#f0b545", "#4cc4a0", "#e09cc3", "#f3ea70", "#b4a7e0", "#e98a63"];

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

export function tilingText(answer: TileAnswer, question: TilingQuestion): string[] {
  const drawings = answer.tilings.flatMap((tiling) => ["", ...drawInText(tiling, question.cells)]);
  return [`${describeVerdict(answer)}.`, ...listNotes(answer), ...drawings];
}

export function tilingPicture(answer: TileAnswer, question: TilingQuestion): Picture {
  const { tilings, triangleCount } = answer;
  const { cells } = question;
  const thumbnail =
    tilings.length > 1 ? Math.max(180, 14 * Math.sqrt(cells.length)) : Math.max(420, 40 * Math.sqrt(cells.length));
  const frame = new Frame(cells, { columnWidth: 0.5, rowHeight: TRIANGLE_HEIGHT, yAxis: "down", thumbnail });
  const panels =
    tilings.length > 0
      ? tilings.map((tiling) => drawTiling(tiling, frame))
      : [drawTiling([{ name: null, cells: [...cells] }], frame, ["#e4e8ed"])];
  let shown = tilings.length > 1 ? `, tiled in ${tilings.length} ways` : "";
  if (tilings.length === 1) shown = ` in ${plural(tilings[0].length, "piece")}`;
  return {
    title: describeVerdict(answer),
    caption: [`${plural(triangleCount, "triangle")}${shown}.`, ...listNotes(answer)].join(" ") + breakNote(frame),
    ...arrangePanels(
      panels.map((panel) => panel + frame.drawBreaks()),
      frame,
    ),
  };
}

function drawTiling(tiling: Tiling, frame: Frame, fills = colours): string {
  const borders: string[] = [];
  for (const { piece, cell, side, other } of listBorders(tiling)) {
    if (other !== undefined && other < piece) continue;
    const [x, y] = cell;
    const ends = endsOf(cell, side).map(
      ([across, down]) =>
        `${px(frame.x(x) + ((across - x) * frame.markSide) / 2)} ${px(frame.y(y) + (down - y + 0.5) * frame.markSide * TRIANGLE_HEIGHT)}`,
    );
    borders.push(`M${ends.join(" ")}`);
  }
  const colourOf = colourApart(tiling, fills.length);
  const areas = fills.map((fill, colour) =>
    path(
      tiling
        .flatMap(({ cells }, piece) => (colourOf[piece] === colour ? cells : []))
        .map(([x, y]) => triangle(frame.x(x), frame.y(y), frame.markSide, pointsUp([x, y]))),
      { fill, stroke: ink.paper, "stroke-width": 0.5, "stroke-opacity": 0.6 },
    ),
  );
  return (
    areas.join("") +
    path(borders, {
      stroke: ink.text,
      "stroke-width": Math.max(0.6, Math.min(2, frame.side / 14)),
      "stroke-linecap": "round",
    })
  );
}
