import type { Pair } from "../../schemas/common.js";
import type { BoardSummary, Leaper } from "../../schemas/leaper.js";
import type { Board } from "../core/leaper/board/board.js";
import { plural } from "../notation/words.js";
import { Frame } from "./frame.js";
import { ink, path, px } from "./svg.js";

/** `(1,2) knight`, or `(11,34)` */
export function spellLeaper({ m, n, name }: Leaper): string {
  return name === null ? `(${m},${n})` : `(${m},${n}) ${name}`;
}

/** A piece of a few leaps by their names, or one of many by their count. */
export function spellPiece(leaps: readonly Leaper[]): string {
  return leaps.length > 3 ? `compound of ${leaps.length} leaps` : leaps.map(spellLeaper).join(" + ");
}

/** Files are letters on a board that came in chess notation, as far as letters go. */
export function fileSpeller({ yAxis }: BoardSummary, board: Board): (x: number) => string {
  const right = board.toPair(board.squares.width - 1, 0)[0];
  if (yAxis === "down" || right > 26 * 27) return String;
  const letter = (index: number): string => String.fromCharCode(97 + index);
  return (x) => (x > 26 ? letter(Math.floor((x - 27) / 26)) : "") + letter((x - 1) % 26);
}

/** A board's squares, laid out the right way up. */
export class Chessboard {
  readonly frame: Frame;
  readonly squares: Pair[];

  constructor(
    board: Board,
    private readonly summary: BoardSummary,
  ) {
    this.squares = board.list();
    const xLabel = fileSpeller(summary, board);
    this.frame = new Frame(this.squares, { columnWidth: 1, rowHeight: 1, yAxis: summary.yAxis, xLabel });
  }

  describe(): string {
    const { squareCount, width, height } = this.summary;
    return `${plural(squareCount, "square")} within ${width} × ${height}.`;
  }

  /** Chequered as in chess, where a1 is dark. Squares too small for that are plain. */
  drawChequered(): string {
    if (this.frame.side < 4) return this.fill(this.squares, "#8c96a3");
    const isDark = ([x, y]: Pair): boolean => ((x + y) % 2 === 0) === (this.summary.yAxis === "up");
    return (
      this.fill(this.squares.filter(isDark), "#d3d9e0") +
      this.fill(
        this.squares.filter((square) => !isDark(square)),
        "#f1f3f6",
      )
    );
  }

  fill(squares: readonly Pair[], colour: string): string {
    const { frame } = this;
    const side = px(frame.markSide);
    const outlines = squares.map(
      ([x, y]) => `M${px(frame.x(x) - side / 2)} ${px(frame.y(y) - side / 2)}h${side}v${side}h-${side}z`,
    );
    return path(outlines, {
      fill: colour,
      ...(frame.side >= 4 && { stroke: ink.line, "stroke-width": Math.min(1, side / 16) }),
    });
  }

  /** A line through the middles of squares, as part of a path. */
  line(squares: readonly Pair[]): string {
    return `M${squares.map(([x, y]) => `${px(this.frame.x(x))} ${px(this.frame.y(y))}`).join(" ")}`;
  }
}
