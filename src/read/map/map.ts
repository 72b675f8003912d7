import type { Pair } from "../../../schemas/common.js";
import type { BitRows } from "../../core/bit-rows.js";
import { Mountain } from "../../core/descent/mountain.js";
import { plural, quote } from "../../notation/words.js";
import type { Content, mapBody, starMapBody } from "../body.js";
import { toUtf8 } from "../../notation/bytes.js";
import { withoutFence } from "../text/fence.js";
import { checkLostLineBreaks } from "../text/line-breaks.js";
import type { Source } from "../text/source.js";
import { Text } from "../text/text.js";
import { findListNumber, withoutMapTitle } from "../title.js";
import type { Warnings } from "../warnings.js";
import { packCells } from "./cells.js";
import { checkCharacters, type DrawingKind, emptyDrawing, mountain, starMap } from "./drawing.js";
import { packMarks } from "./pack-marks.js";

/** A map, and the text that its lines and columns count in, if it came as one. */
export interface Sourced<Map> {
  map: Map;
  source?: Source;
}

/** `rows` is the drawing from its top-left character, if it came as one. */
export type StarMap = Sourced<BitRows> & { rows?: Text };

export function readStarMap(body: Content<typeof starMapBody>, warnings: Warnings): StarMap {
  if (body.kind === "text") return readStarMapValue(body.text, "", warnings);
  if (body.kind === "marks") {
    return {
      map: body.map,
      get source() {
        return body.toText().source;
      },
    };
  }
  const { value } = body;
  if (typeof value === "string" || Array.isArray(value)) return readStarMapValue(value, "", warnings);
  return "cells" in value
    ? readStarMapValue(value.cells, "/cells", warnings)
    : readStarMapValue(value.map, "/map", warnings);
}

export function readStarMapValue(
  value: Text | string | string[] | Pair[],
  pointer: string,
  warnings: Warnings,
  kind = starMap,
): StarMap {
  if (isCells(value)) return { map: packCells(value, warnings) };
  const text = toRows(value, pointer, kind, warnings);
  const stars = kind.others ? text.content.replace(kind.others.pattern, kind.marks) : text.content;
  const map = packMarks(new Text(stars, text.source, text.origin), kind);
  checkLostLineBreaks(text.source, "one row of a map", warnings);
  let indent = Infinity;
  for (const [spaces] of text.content.matchAll(/^ *(?=\S)/gm)) {
    indent = Math.min(indent, spaces.length);
    if (indent < 3) break;
  }
  if (kind.hasDirections && indent >= 3 && indent % 2 === 1) {
    const detail = `Every row is indented by ${indent}, and was read so. An odd indent turns every triangle over.`;
    warnings.add("odd_indent", `${detail} If it is no part of the map, remove it.`);
  }
  return { map, source: text.source, rows: text };
}

function isCells(value: Text | string | string[] | Pair[]): value is Pair[] {
  return Array.isArray(value) && Array.isArray(value[0]);
}

export function readMountain(body: Content<typeof mapBody>, warnings: Warnings): Sourced<Mountain> {
  const value = body.kind === "text" ? body.text : body.value;
  const isWrapped = typeof value === "object" && "map" in value && !Array.isArray(value);
  const text = isWrapped ? toRows(value.map, "/map", mountain, warnings) : toRows(value, "", mountain, warnings);
  checkCharacters(text, mountain, 0, text.content.length);
  if (!/[/\\]/.test(text.content)) throw emptyDrawing(mountain);
  checkLostLineBreaks(text.source, "one row of a map", warnings);
  return { map: new Mountain(toUtf8(text.content), text.origin), source: text.source };
}

/** Returns just the map's rows, so that the text starts at the map's top-left character. */
function toRows(map: Text | string | string[], pointer: string, kind: DrawingKind, warnings: Warnings): Text {
  if (map instanceof Text) return tidy(map, kind, warnings);
  if (typeof map === "string") return tidy(withoutFence(Text.of(map, "local", pointer), warnings), kind, warnings);

  const text = Text.ofLines(map, pointer);
  map.forEach((row, y) => {
    const x = row.search(/\r(?!\n?$)|\n(?!$)/);
    if (x === -1) return;
    const detail = "A row in a list cannot hold a line break. Give the map as one string, or split the row.";
    throw text.source.fault({ line: y + 1, column: x + 1 }, detail, "unexpected_character");
  });
  return text;
}

/** Drops what people put above and before a map: a title, blank lines and a list number. */
function tidy(whole: Text, kind: DrawingKind, warnings: Warnings): Text {
  const below = withoutMapTitle(whole, kind, warnings);
  const first = below.filledLine();
  if (first === undefined) return below;
  const text = below.slice(first.start);

  const blankCount = text.origin.line - below.origin.line;
  if (kind.hasDirections && below === whole && blankCount % 2 === 1) {
    const detail = `${plural(blankCount, "blank line")} above the map ${blankCount === 1 ? "was" : "were"} dropped.`;
    warnings.add(
      "blank_lines_dropped",
      `${detail} To keep an empty row, which turns every triangle over, put a dot on it.`,
    );
  }
  return withoutListNumber(text, findListNumber(first.sample, kind), warnings);
}

function withoutListNumber(text: Text, label: string | undefined, warnings: Warnings): Text {
  if (label === undefined) return text;
  const intruder = text.findInMargin(label.length, text.lineEnd(0) + 1);
  if (intruder !== undefined) {
    const detail = `This stands under the list number ${quote(label.trim())}, so the rows may not line up.`;
    const advice = `Remove the number, or indent every row by ${label.length}.`;
    throw text.fault(intruder, `${detail} ${advice}`, "unexpected_character");
  }
  const detail = `The list number ${quote(label.trim())} was dropped, and the first ${label.length} columns with it.`;
  warnings.add("title_dropped", detail);
  return text.withoutMargin(label.length);
}
