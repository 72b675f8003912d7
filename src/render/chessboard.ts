import type { Pair } from "../../schemas/common.js";
import type { BoardSummary } from "../../schemas/leaper.js";
import type { Board } from "../core/leaper/board/board.js";
import { isChessForm, LAST_FILE, spellFile } from "../notation/squares.js";
import { plural } from "../notation/words.js";
import { Frame } from "./frame.js";
import { ink, path, px } from "./svg.js";

/** Files are letters on a board that came in chess notation, as far as letters go. */
export function isLettered(board: Board): boolean {
  return isChessForm(board.form) && board.toPair(board.squares.width - 1, 0)[0] <= LAST_FILE;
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
    const xLabel = isLettered(board) ? spellFile : String;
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
