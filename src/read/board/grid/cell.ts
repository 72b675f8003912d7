// Says what one cell of a grid holds. A sign is one character, with any that combine with it.
import { signsOf } from "../../text/line-kinds.js";
import { parseCoordinate } from "../numbers.js";

/** These stand for an empty cell, and for any negative number, among the signs. */
export const EMPTY = " ";
export const NEGATIVE = "-1";

export function wordsOf(line: string): string[] {
  return line.match(/[^\s,;|│┃║"]+/g) ?? [];
}

export function isOneSign(cell: string): boolean {
  return cell.length < 2 || /^\P{M}\p{M}*$/u.test(cell);
}

/** Returns a cell's positive number, or else its sign, which may be repeated. A control character or a lost byte is no sign. */
export function parseCell(cell: string): number | string | undefined {
  if (cell === "" || cell === "null" || cell === "None") return EMPTY;
  const number = /^[-−]?\d/.test(cell) ? parseCoordinate(cell) : "";
  if (typeof number === "number") return number > 0 ? number : number < 0 ? NEGATIVE : "0";
  const [sign = cell, ...others] = signsOf(cell);
  return others.every((other) => other === sign) && !/[\p{C}\ufffd]/u.test(sign) ? sign : undefined;
}
