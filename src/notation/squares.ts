import type { Pair } from "../../schemas/common.js";

/** The number of the file zz, the last that has a name. */
export const LAST_FILE = 26 * 27;

/** The files go on past z as a spreadsheet's columns do. */
export function formatFile(x: number): string {
  const letter = (index: number): string => String.fromCharCode(97 + index);
  return (x > 26 ? letter(Math.floor((x - 27) / 26)) : "") + letter((x - 1) % 26);
}

export function parseFile(letters: string): number {
  let file = 0;
  for (let i = 0; i < letters.length; i++) file = file * 26 + (letters.charCodeAt(i) & 31);
  return file;
}

/** `b3`, or `2,3` */
export function formatSquare([x, y]: Pair, lettered: boolean): string {
  return lettered ? `${formatFile(x)}${y}` : `${x},${y}`;
}

export function holds(cells: readonly (readonly number[])[], [x, y]: readonly number[]): boolean {
  return cells.some((cell) => cell[0] === x && cell[1] === y);
}
