// Chooses how the rows of a drawing are split into cells.
import { gcd } from "../../../core/gcd.js";
import type { Text } from "../../text/text.js";
import type { Warnings } from "../../warnings.js";
import type { BoardOptions } from "../form.js";
import type { Border } from "./border.js";
import { type Grid, type Layout, splitCells } from "./cells.js";
import { FLOAT, isNegative, isOneSign } from "./squares.js";

const NOT_A_FLOAT = new RegExp(String.raw`(?<!\S)(?!${FLOAT}(?!\S))\S`);

/** A grid of 1 and 0 is laid out as its first row is. */
export function layoutOfDigits(row: string): Layout {
  const separator = /[,;\t]/.exec(row.trimEnd())?.[0];
  if (separator !== undefined) return { separator };
  return { indent: row.search(/[^ ]/), width: /^ *([^ ]+ +)[^ ]/.exec(row)?.[1].length ?? 1 };
}

/** A drawing in any signs is ruled with bars, is a sheet whose cells are each one sign or empty, or is read as drawn. */
export function layoutOfSigns(text: Text, border: Border): Layout {
  const { content } = text;
  const { marks = "", bars, labels } = border;
  if (bars === "cells") return { separator: "|" };
  /** Tries a separator, and says whether every cell is one sign, and whether every row has as many. */
  const attempt = (separator: string): { fits: boolean; isEven: boolean } => {
    const widths = new Map<number, number>();
    let fits = true;
    splitCells(text, { separator }, border).forEach((cell, x, y) => {
      fits &&= isOneSign(cell) || (marks !== "" && isNegative(cell));
      if (separator === " ") widths.set(y, x);
    });
    return { fits, isEven: new Set(widths.values()).size === 1 };
  };

  if (/^ *\S+ +\S/.test(content) && !NOT_A_FLOAT.test(content)) return { separator: " " };
  const unquoted = content.includes('"') ? content.replace(/(?<=^|[,;\t])"[,;\t]"(?=[,;\t]|$)/gm, "x") : content;
  const separator = [",", ";", "\t"].find(
    (sign) => !marks.includes(sign) && (sign === "\t" ? /\t *\S/.test(unquoted) : unquoted.includes(sign)),
  );
  if (separator !== undefined) {
    // A comma here and there is a sign like any other. One in every row is a separator.
    const isInEveryRow = (): boolean => !new RegExp(`^[^${separator}\n]*[^${separator}\\s][ \t]*$`, "m").test(content);
    if (attempt(separator).fits || (separator !== "\t" && isInEveryRow())) return { separator };
  }
  if (labels) return "labels";
  if (/(?<!\S)-\d+(?!\S)/.test(content) && /\S +\S/.test(content)) {
    const { fits, isEven } = attempt(" ");
    if (fits && isEven && !marks.includes("-")) return { separator: " " };
    if (/^[\d\s-]*$/.test(content) && !/\S-|-(?!\d)/.test(content)) {
      const cause = "Each cell is one sign, or a negative number for no square, and every row needs as many.";
      throw text.fault(content.indexOf("-"), "invalid_board", cause);
    }
  }
  return "characters";
}

/** Splits a drawing into characters, and takes out the columns of spaces between its signs if they only separate cells. */
export function splitDrawing(text: Text, border: Border, { marks, spaced }: BoardOptions, warnings: Warnings): Grid {
  const drawn = splitCells(text, "characters", border);
  if (spaced === false || marks?.includes(" ")) return drawn;
  // The signs stand only in columns that are `stride` apart, from `left` on.
  let [left, stride] = [Infinity, 0];
  let hasOwnBlank = false as boolean;
  drawn.forEach((sign, x) => {
    if (sign === "") return;
    if (stride !== 1 && left !== Infinity) stride = gcd(x - left, stride);
    left = Math.min(left, x);
    hasOwnBlank ||= marks !== undefined && !marks.includes(sign);
  });

  const everyNth = (n: number): Grid => ({
    ...drawn,
    forEach(visit) {
      drawn.forEach((sign, x, y, place) => {
        if (sign !== "") visit(sign, (x - left) / n + 1, y, place);
      });
    },
  });
  const isEven = stride > 0 && stride % 2 === 0;
  // With a sign of its own for no square, a drawing has no other use for its spaces.
  if (stride > 1 && (hasOwnBlank || (spaced && !isEven))) return everyNth(stride);
  // Blank lines between the rows as well suggest a lattice, whose gaps are meant.
  if (isEven && (spaced || (marks !== undefined && !/\n[ \t]*\n/.test(text.content.trim())))) return everyNth(2);
  if (spaced) return splitCells(text, { separator: " " }, border);
  if (isEven) warnOfSpacing(warnings);
  else if (hasOwnBlank && stride === 1 && !/\S\S/u.test(text.content) && /\S \S \S/u.test(text.content))
    warnOfSpacing(warnings, "The signs are not in straight columns, so each space between them was read as a place.");
  return drawn;
}

export function warnOfSpacing(
  warnings: Warnings,
  detail = "Every second column is spaces, and was read as a column with no squares.",
): void {
  warnings.add("spaced_diagram", `${detail} If the spaces are only for looks, turn on the switch "spaced".`);
}
