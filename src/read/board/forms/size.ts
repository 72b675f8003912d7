// A size alone, such as 8x8, is a full board.
import type { Squares } from "../../../core/board/board.js";
import type { ReadContext } from "../../context.js";
import { checkSquareCount } from "../../square-limit.js";
import type { Text } from "../../text/text.js";
import type { Warnings } from "../../warnings.js";

const SIZE = /^\s*(\d+) *[xX×] *(\d+)\s*$/;
const TWO_NUMBERS = /^\s*([1-9]\d{0,8})(?:\s*[,;]\s*|\s+)([1-9]\d{0,8})[\s,;]*$/;

export function isSize(content: string): boolean {
  return SIZE.test(content);
}

export function readSize(text: Text, { maxSquares }: ReadContext): Squares {
  const [width, height] = SIZE.exec(text.content)?.slice(1).map(Number) ?? [0, 0];
  if (width === 0 || height === 0)
    throw text.fault(0, "A size stands alone, and is a width and a height from 1, as in 8x8.");
  checkSquareCount(width * height, maxSquares);
  const places = new Int32Array(width * height);
  return { xs: places.map((_, i) => (i % width) + 1), ys: places.map((_, i) => Math.floor(i / width) + 1) };
}

export function warnOfOneSquare({ content }: Text, warnings: Warnings): void {
  const numbers = TWO_NUMBERS.exec(content)?.slice(1);
  if (numbers === undefined) return;
  const detail = `The board is the one square ${numbers.join()}.`;
  warnings.add("one_square", `${detail} For a full board of that size, write ${numbers.join("x")}.`);
}
