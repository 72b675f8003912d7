// Draws a number puzzle as a newspaper does: white squares within a heavy outline, bold clues, and circles at the two ends.
import type { Clue, Pair } from "../../../schemas/common.js";
import type { Chessboard } from "../board/chessboard.js";
import { circles, type Element, PIXELS_PER_MM } from "../drawing.js";
import { labelClues } from "../labels.js";
import { colours } from "../theme.js";

const CLUE_FILL = "#e6eaef";
/** A smaller square has no room to write in. */
const MIN_WRITABLE_SIDE = 7 * PIXELS_PER_MM;

export function minZoomOf({ side }: Chessboard): number {
  return MIN_WRITABLE_SIDE / side;
}

/** `tints` are the colours of squares that stand out. */
export function drawNumberGrid(
  chessboard: Chessboard,
  clues: readonly Clue[],
  tints: Record<string, readonly Pair[]> = {},
): Element[] {
  const numbered = new Set(clues.map(([x, y]) => `${x},${y}`));
  const blanks = chessboard.squares.filter(([x, y]) => !numbered.has(`${x},${y}`));
  const fills = { [colours.paper]: blanks, [CLUE_FILL]: clues.map(squareOf), ...tints };
  return chessboard.outlined(
    Object.entries(fills).flatMap(([fill, squares]) => chessboard.fill(squares, fill, "grid")),
  );
}

/** Writes the clues, and in plain type the numbers that were `found`. A puzzle keeps its clues, however small they are. */
export function drawNumbers(chessboard: Chessboard, clues: readonly Clue[], found: readonly Clue[] = []): Element[] {
  const { side, squares, style } = chessboard;
  const all = [...clues, ...found];
  const size = side * Math.min(0.46, 1.08 / String(squares.length).length);
  if (style.view !== "puzzle" && !chessboard.isLegible(size, all.length)) return [];
  const ends = all.filter(([, , number]) => number === 1 || number === squares.length);
  const centres = ends.map((clue) => chessboard.at(squareOf(clue)));
  return [
    ...circles("ring", centres, side * 0.41, { width: side / 28 }),
    ...chessboard.write("clue", labelClues(clues), size),
    ...chessboard.write("label", labelClues(found), size),
  ];
}

export function squareOf([x, y]: Clue): Pair {
  return [x, y];
}
