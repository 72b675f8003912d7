// Cuts a drawing in any signs into its cells: one to a character, or separated by a separator as in a sheet.
import type { GridwalkError } from "../../core/errors.js";
import { gcd } from "../../core/leaper/leap.js";
import { quote } from "../../notation/words.js";
import { tabFault } from "../map/drawing.js";
import { fenceHint } from "../text/fence.js";
import type { Text } from "../text/text.js";
import { withoutQuotes } from "./table-cells.js";

/** An empty cell is a space. x and y count from 0. */
export type CellVisitor = (sign: string, x: number, y: number, offset: number) => void;

/** A character with what combines with it, such as the selector that follows an emoji. */
const SIGN = /\P{M}\p{M}*|\p{M}+/uy;
/** numpy saves a digit in this form. */
const FLOAT = String.raw`\d\.0*(?:e\+0+)?`;
const ONE_CELL = new RegExp(String.raw`^(?:\P{M}\p{M}*|${FLOAT})?$`, "u");
const NOT_A_FLOAT = new RegExp(String.raw`(?<!\S)(?!${FLOAT}(?!\S))\S`);

/** Each sign of a text, without what combines with it. */
export function signsOf(text: string): string[] {
  return Array.from(text.replace(/\p{M}/gu, ""));
}

/** What separates the cells, if the drawing is a sheet: one whose cells are each one sign or empty. */
export function findSeparator(text: Text, marks = ""): string | undefined {
  const { content } = text;
  if (/^ *\S+ +\S/.test(content) && !NOT_A_FLOAT.test(content)) return " ";
  const negative = /^[\d\s-]*$/.test(content) && !/\S-|-(?!\d)/.test(content) ? /-\d+(?=\s|$)/.exec(content) : null;
  if (negative !== null && /\d[ \t]+-?\d/.test(content)) throw wideCell(text, negative[0], negative.index);
  const separator = [",", ";", "\t"].find(
    (candidate) =>
      !marks.includes(candidate) && (candidate === "\t" ? /\t *\S/.test(content) : content.includes(candidate)),
  );
  if (separator === undefined) return undefined;

  let wide = undefined as { cell: string; offset: number } | undefined;
  splitRows(text, separator, (cell, _x, _y, offset) => {
    if (cell.length > 1 && !ONE_CELL.test(cell)) wide ??= { cell, offset };
  });
  if (wide === undefined) return separator;
  // A comma here and there is a sign like any other. One in every row is a separator.
  if (separator === "\t") return undefined;
  for (const { start, end } of text.filledLines()) if (!content.slice(start, end).includes(separator)) return undefined;
  throw wideCell(text, wide.cell, wide.offset);
}

function wideCell(text: Text, cell: string, offset: number): GridwalkError {
  return text.fault(offset, "invalid_board", `A cell of a sheet is one sign or empty, and not ${quote(cell)}.`);
}

export function forEachCell(text: Text, separator: string | undefined, visit: CellVisitor): void {
  if (separator === undefined) {
    splitCharacters(text, visit);
    return;
  }
  splitRows(text, separator, (cell, x, y, offset) => {
    visit(cell.length > 1 ? signsOf(cell)[0] : cell || " ", x, y, offset);
  });
}

function splitRows(text: Text, separator: string, visit: CellVisitor): void {
  for (let start = 0, y = 0; start < text.content.length; start = text.lineEnd(start) + 1, y++) {
    const row = text.content.slice(start, text.lineEnd(start));
    for (let from = 0, to, x = 0; row !== "" && from <= row.length; from = to + 1) {
      to = row.indexOf(separator, from);
      if (to === -1) to = row.length;
      if (separator !== " " || to > from) visit(withoutQuotes(row.slice(from, to).trim()), x++, y, start + from);
    }
  }
}

function splitCharacters(text: Text, visit: CellVisitor): void {
  const { content } = text;
  let tab = -1;
  for (let at = 0, x = 0, y = 0; at < content.length; at++) {
    let sign = content[at];
    if (sign === "\n") {
      x = 0;
      y++;
      tab = -1;
    } else if (sign === "\t") {
      if (tab === -1) tab = at;
    } else {
      const offset = at;
      if (sign > "~" || content.charCodeAt(at + 1) > 0x7e) {
        SIGN.lastIndex = at;
        SIGN.test(content);
        sign = String.fromCodePoint(content.codePointAt(at) ?? 0).trim() || " ";
        at = SIGN.lastIndex - 1;
      }
      if (tab !== -1 && sign !== " ") throw tabFault(text, tab);
      visit(sign, x++, y, offset);
    }
  }
}

export interface SignCounts {
  /** Each sign but the space, in order of appearance. */
  signs: Map<string, { count: number; offset: number }>;
  /** Signs stand only in the columns from `left` to `right`, `stride` apart. With one column, the stride is 0. */
  left: number;
  right: number;
  stride: number;
  /** The width includes any trailing blanks. */
  width: number;
}

export function countSigns(text: Text, separator: string | undefined): SignCounts {
  const counts: SignCounts = { signs: new Map(), left: Infinity, right: 0, stride: 0, width: 0 };
  forEachCell(text, separator, (sign, x, _y, offset) => {
    counts.width = Math.max(counts.width, x + 1);
    if (sign === " ") return;
    if (counts.stride !== 1 && counts.left !== Infinity) counts.stride = gcd(x - counts.left, counts.stride);
    counts.left = Math.min(counts.left, x);
    counts.right = Math.max(counts.right, x);
    const seen = counts.signs.get(sign);
    if (seen !== undefined) seen.count++;
    else counts.signs.set(sign, { count: 1, offset });
    if (seen === undefined && (/\p{C}/u.test(sign) || text.content.startsWith("```", offset))) {
      const code = text.content.includes("#") ? "unexpected_character" : "invalid_board";
      throw text.fault(offset, code, `${quote(sign)} does not belong in a diagram.${fenceHint(sign)}`);
    }
  });
  return counts;
}
