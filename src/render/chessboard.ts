import type { Pair } from "../../schemas/common.js";
import type { BoardSummary } from "../../schemas/leaper.js";
import type { Board } from "../core/leaper/board/board.js";
import { isChessForm, LAST_FILE, spellFile } from "../notation/squares.js";
import { plural } from "../notation/words.js";
import { Frame } from "./frame.js";
import { element, ink, label, path, px } from "./svg.js";

/** Files are letters on a board that came in chess notation, as far as letters go. */
export function isLettered(board: Board): boolean {
  return isChessForm(board.form) && board.toPair(board.squares.width - 1, 0)[0] <= LAST_FILE;
}

/** As in chess, a1 is dark, and the top left of a diagram is light. */
export function isDark([x, y]: Pair, { form }: Board): boolean {
  return ((x + y) % 2 === 0) === isChessForm(form);
}

/** A square with its colour, and a number or a word to write on it. */
export interface Tile {
  square: Pair;
  fill: string;
  isDark: boolean;
  words: string | number;
}

/** They differ in lightness, so they survive any colour vision and a grey print. */
const shades = ["#eef5fb", "#d5e7f5", "#b5d5ec", "#8dbde0", "#62a2d0", "#2b76b0", "#145a92", "#0a3d69"];
const FIRST_DARK_SHADE = 5;
const LEAST_FONT_SIZE = 6;

/** The shade for a share from 0 to 1. Tiny squares have no outline, so they skip the shades that are nearly white. */
export function shadeOf(share: number, { frame }: Chessboard): Pick<Tile, "fill" | "isDark"> {
  const palest = frame.side < 4 ? 2 : 0;
  const shade = palest + Math.round((shades.length - 1 - palest) * share);
  return { fill: shades[shade], isDark: shade >= FIRST_DARK_SHADE };
}

/** A board's squares, laid out the right way up. */
export class Chessboard {
  readonly frame: Frame;
  readonly squares: Pair[];

  constructor(
    private readonly board: Board,
    private readonly summary: BoardSummary,
    thumbnail?: number,
  ) {
    this.squares = board.list();
    const xLabel = isLettered(board) ? spellFile : String;
    this.frame = new Frame(this.squares, { columnWidth: 1, rowHeight: 1, yAxis: summary.yAxis, xLabel, thumbnail });
  }

  describe(): string {
    const { squareCount, width, height } = this.summary;
    return `${plural(squareCount, "square")} within ${width} × ${height}.`;
  }

  /** Squares too small to be chequered are plain. */
  drawChequered(): string {
    if (this.frame.side < 4) return this.fill(this.squares, "#8c96a3");
    const squaresOf = (dark: boolean): Pair[] => this.squares.filter((square) => isDark(square, this.board) === dark);
    return this.fill(squaresOf(true), "#d3d9e0") + this.fill(squaresOf(false), "#f1f3f6");
  }

  /** The tiles' colours, and apart from them their words, if those can be read. */
  paint(tiles: readonly Tile[]): { fills: string; words: string } {
    const { frame } = this;
    const colours = Array.from(new Set(tiles.map(({ fill }) => fill)));
    const fills = colours
      .map((colour) =>
        this.fill(
          tiles.filter(({ fill }) => fill === colour).map(({ square }) => square),
          colour,
        ),
      )
      .join("");
    const longest = tiles.reduce((most, { words }) => Math.max(most, String(words).length), 1);
    const size = Math.min(frame.side * 0.48, (frame.side * 1.5) / longest);
    if (size < LEAST_FONT_SIZE) return { fills, words: "" };
    const labels = tiles.map(({ square: [x, y], words, isDark }) =>
      label(frame.x(x), frame.y(y) + size * 0.36, words, { fill: isDark ? ink.paper : ink.text }),
    );
    return { fills, words: element("g", { "font-size": size, "text-anchor": "middle" }, labels.join("")) };
  }

  /** Orange, and crossed where there is room. */
  drawDead(squares: readonly Pair[]): string {
    const { side } = this.frame;
    if (side < 10) return this.fill(squares, "#e69f00");
    const arm = px(side / 6);
    const crosses = squares.map(
      (square) => `${this.line([square])}m-${arm} -${arm}l${2 * arm} ${2 * arm}m0 -${2 * arm}l-${2 * arm} ${2 * arm}`,
    );
    return (
      this.fill(squares, "#fbe3b5") + path(crosses, { stroke: "#9a3f00", "stroke-width": Math.max(1.5, side / 16) })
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
