import type { Numbering } from "../../board/numbering.js";
import { ABSENT } from "../../board/word-index.js";

/** Gives each square's image under a half turn of the board, or else under a reflection, if the board has either. */
export function findPartners(numbering: Numbering): Int32Array | undefined {
  const { xs, ys, board } = numbering;
  const [right, bottom] = [board.squares.width - 1, board.squares.height - 1];
  const symmetries: ((x: number, y: number) => [number, number])[] = [
    (x, y) => [right - x, bottom - y],
    (x, y) => [right - x, y],
    (x, y) => [x, bottom - y],
    (x, y) => [y, x],
    (x, y) => [bottom - y, right - x],
  ];
  return symmetries
    .map((imageOf) => xs.map((x, square) => numbering.find(...imageOf(x, ys[square]))))
    .find((partners) => !partners.includes(ABSENT));
}
