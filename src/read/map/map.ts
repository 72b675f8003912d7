import type { MapBody } from "../../../schemas/common.js";
import type { BitRows } from "../../core/bit-rows.js";
import { Mountain } from "../../core/descent/mountain.js";
import { GridwalkError } from "../../core/errors.js";
import { plural, quote } from "../../notation/words.js";
import type { Reading } from "../reading.js";
import { withoutFence } from "../text/fence.js";
import { Text } from "../text/text.js";
import { withoutTitle } from "../text/title.js";
import { type DrawingKind, emptyDrawing, isDrawingTitle, mountain, scanRow, starMap } from "./drawing.js";
import { packMarks } from "./pack-marks.js";

const LIST_NUMBER = /^ *(?:\d{1,9}[.)]|\(\d{1,9}\))(?: |$)/;

export function readStarMap(body: MapBody | Text, reading: Reading): BitRows {
  const text = openMap(body, starMap, reading);
  const map = packMarks(text, starMap);
  reading.doubtSingleLine("one row of a map");
  const indent = sharedIndent(text);
  if (indent >= 3 && indent % 2 === 1) {
    const detail = `Every row is indented by ${indent}, and was read so. An odd indent turns every triangle over.`;
    reading.warn("odd_indent", `${detail} If it is no part of the map, remove it.`);
  }
  return map;
}

export function readMountain(body: MapBody | Text, reading: Reading): Mountain {
  const text = openMap(body, mountain, reading);
  let markCount = 0;
  const countMark = (): number => markCount++;
  for (let start = 0, end; start < text.content.length; start = end + 1) {
    end = text.lineEnd(start);
    scanRow(text, start, end, mountain, countMark);
  }
  if (markCount === 0) throw emptyDrawing(mountain);
  reading.doubtSingleLine("one row of a map");
  return new Mountain(Buffer.from(text.content, "latin1"), text.origin);
}

/** The map's own rows, with its top-left character first. */
function openMap(body: MapBody | Text, kind: DrawingKind, reading: Reading): Text {
  if (body instanceof Text) return tidy(body, kind, reading);
  const map = Array.isArray(body) ? body : body.map;
  if (typeof map === "string") return tidy(withoutFence(reading.open(map), reading), kind, reading);

  const text = reading.openLines(map);
  map.forEach((row, y) => {
    const x = row.search(/\r(?!\n?$)|\n(?!$)/);
    if (x === -1) return;
    const detail = "A row in a list cannot hold a line break. Send the map as one string, or split the row.";
    throw new GridwalkError("unexpected_character", detail, { line: y + 1, column: x + 1 });
  });
  return text;
}

/** Drops what people put above and before a map: a title, blank lines and a list number. */
function tidy(whole: Text, kind: DrawingKind, reading: Reading): Text {
  const isTitle = (line: string): boolean =>
    isDrawingTitle(line, kind) || LIST_NUMBER.exec(line)?.[0].trim() === line.trim();
  const below = withoutTitle(whole, isTitle, reading);
  const first = below.filledLine();
  if (first === undefined) return below;
  const text = below.slice(first.start);

  const blankCount = text.origin.line - below.origin.line;
  if (kind === starMap && below === whole && blankCount % 2 === 1) {
    const detail = `${plural(blankCount, "blank line")} above the map ${blankCount === 1 ? "was" : "were"} dropped.`;
    reading.warn(
      "blank_lines_dropped",
      `${detail} To keep an empty row, which turns every triangle over, put a dot on it.`,
    );
  }
  return withoutListNumber(text, LIST_NUMBER.exec(first.sample)?.[0], reading);
}

function withoutListNumber(text: Text, label: string | undefined, reading: Reading): Text {
  if (label === undefined) return text;
  const intruder = text.findInMargin(label.length, text.lineEnd(0) + 1);
  if (intruder !== undefined) {
    const detail = `This stands under the list number ${quote(label.trim())}, so the rows may not line up.`;
    throw text.fault(
      intruder,
      "unexpected_character",
      `${detail} Remove the number, or indent every row by ${label.length}.`,
    );
  }
  reading.warn(
    "title_dropped",
    `The list number ${quote(label.trim())} was dropped, and the first ${label.length} columns with it.`,
  );
  return text.withoutMargin(label.length);
}

/** The least indent of any row that is not blank, if that is three or more. */
function sharedIndent(text: Text): number {
  const indent = / */y;
  let least = Infinity;
  for (const { start } of text.filledLines()) {
    indent.lastIndex = start;
    indent.test(text.content);
    least = Math.min(least, indent.lastIndex - start);
    if (least < 3) break;
  }
  return least;
}
