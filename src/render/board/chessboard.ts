import type { Pair } from "../../../schemas/common.js";
import type { Board } from "../../core/board/board.js";
import { LAST_FILE, formatFile } from "../../notation/squares.js";
import { plural } from "../../notation/words.js";
import { squares as squareGrid } from "../../core/shapes/grid.js";
import { type Contour, traceContours } from "../contours.js";
import { type Element, type Label, path, polyline, px, texts } from "../drawing.js";
import { Frame } from "../frame.js";
import type { CellLabel } from "../labels.js";
import { sideOf, type Style, WARNING_COLOUR } from "../picture.js";
import { colours } from "../theme.js";

/** Columns are named by letters if the ranks count upward, as in chess, and every column has a letter. */
export function isLettered(board: Board): boolean {
  return board.yAxis === "up" && board.left >= 1 && board.toPair(board.squares.width - 1, 0)[0] <= LAST_FILE;
}

/** As in chess, a1 is dark, and the top left of a diagram is light. */
export function isDark([x, y]: Pair, { yAxis }: Board): boolean {
  return ((x + y) % 2 === 0) === (yAxis === "up");
}

/** A square to fill with a colour and label with text. `isDark` means that the fill needs white text. */
export interface LabelledSquare {
  square: Pair;
  fill: string;
  isDark: boolean;
  text: string | number;
}

/** These shades differ in lightness, so they can be told apart by colour-blind readers and in a greyscale print. */
const shades = ["#eef5fb", "#d5e7f5", "#b5d5ec", "#8dbde0", "#62a2d0", "#2b76b0", "#145a92", "#0a3d69"];
const FIRST_DARK_SHADE = 5;
const MIN_FONT_SIZE = 6;
/** Paper shows smaller type than a screen does, but more labels than this are slow to rasterize. */
const MAX_TINY_LABELS = 5000;
export const DEAD_FILL = "#fbe3b5";

/** Returns the shade for a fraction from 0 to 1. Tiny squares have no outline, so they skip the palest shades. */
export function shadeOf(fraction: number, { side }: Chessboard): Pick<LabelledSquare, "fill" | "isDark"> {
  const palest = side < 4 ? 2 : 0;
  const shade = palest + Math.round((shades.length - 1 - palest) * fraction);
  return { fill: shades[shade], isDark: shade >= FIRST_DARK_SHADE };
}

/** Draws a board's squares, in the orientation of the text that it came from. */
export class Chessboard extends Frame {
  readonly squares: Pair[];
  private readonly writeCentre = this.pointWriter();

  constructor(
    private readonly board: Board,
    readonly style: Style,
    { thumbnail, hasAxes = thumbnail === undefined }: { thumbnail?: number; hasAxes?: boolean } = {},
  ) {
    const squares = board.list();
    const xLabel = isLettered(board) ? formatFile : String;
    super(squares, { grid: squareGrid, yAxis: board.yAxis, xLabel, hasAxes, thumbnail, side: sideOf(style) });
    this.squares = squares;
  }

  describe(): string {
    const { squareCount, width, height } = this.board.summarize();
    return `${plural(squareCount, "square")} within ${width} × ${height}.`;
  }

  /** Squares that are too small to be chequered are drawn in one colour. */
  drawChequered(): Element[] {
    if (this.side < 4) return this.fill(this.squares, "#8c96a3");
    const squaresOf = (dark: boolean): Pair[] => this.squares.filter((square) => isDark(square, this.board) === dark);
    return this.outlinedInInk([...this.fill(squaresOf(true), "#d3d9e0"), ...this.fill(squaresOf(false), "#f1f3f6")]);
  }

  /** Gives the squares a heavy outline, and fills in the holes, which among white squares would look like more of them. */
  outlined(squares: Element[]): Element[] {
    const contours = traceContours(this.squares, squareGrid);
    const holes = contours.filter(({ isHole }) => isHole).map(({ corners }) => `${this.line(corners)}z`);
    return [...path("hole", holes), ...squares, ...this.drawContours(contours)];
  }

  /** A filled hole would hide the lines that cross it, so here one that could be taken for a square is crossed out. */
  outlinedInInk(squares: Element[]): Element[] {
    if (!this.style.ink || this.side < 4) return squares;
    const contours = traceContours(this.squares, squareGrid);
    const crosses = contours.flatMap(({ isHole, corners: [a, b, c, d], corners }) => {
      const isOneSquare = corners.length === 4 && Math.abs((c[0] - a[0]) * (c[1] - a[1])) === 1;
      return isHole && isOneSquare ? [this.line([a, c]), this.line([b, d])] : [];
    });
    return [...squares, ...path("line", crosses, { width: 0.5 }), ...this.drawContours(contours)];
  }

  private drawContours(contours: readonly Contour[]): Element[] {
    const subpaths = contours.map(({ corners }) => `${this.line(corners)}z`);
    return path("outline", subpaths, { width: Math.min(3, this.side / 12) });
  }

  /** Returns the fills and the labels apart, so that lines can go between them. */
  drawLabelled(labelled: readonly LabelledSquare[]): { fills: Element[]; labels: Element[] } {
    const squaresIn = (colour: string): Pair[] =>
      labelled.filter(({ fill }) => fill === colour).map(({ square }) => square);
    const used = new Set(labelled.map(({ fill }) => fill));
    const fills = [...used].flatMap((colour) => this.fill(squaresIn(colour), colour));
    const longest = labelled.reduce((max, { text }) => Math.max(max, String(text).length), 1);
    const size = this.side * Math.min(0.48, 1.5 / longest);
    if (!this.isLegible(size, labelled.length)) return { fills, labels: [] };
    const write = (isDark: boolean): Element[] => {
      const own = labelled.filter((square) => square.isDark === isDark);
      const entries = own.map(({ square, text }) => [square, text] as const);
      return this.write("label", entries, size, isDark ? colours.paper : colours.text);
    };
    return { fills, labels: [...write(false), ...write(true)] };
  }

  /** Labels that are too small to read on a screen are left out. */
  isLegible(size: number, count: number): boolean {
    return size >= MIN_FONT_SIZE || (this.style.scale !== undefined && count <= MAX_TINY_LABELS);
  }

  /** Writes a text in the middle of each of some squares. */
  write(role: "label" | "clue", entries: readonly CellLabel[], size: number, colour?: string): Element[] {
    const labels = entries.map(([[x, y], text]): Label => [this.x(x), this.y(y) + size * 0.36, String(text)]);
    return texts(role, labels, { size, colour, anchor: "middle" });
  }

  /** Draws the squares that have no move in orange, with a cross if they are large enough. */
  drawDead(squares: readonly Pair[]): Element[] {
    const { side } = this;
    if (side < 10) return this.fill(squares, "#e69f00", "solid");
    const [arm, span] = [px(side / 6), px(side / 3)];
    const crosses = squares.map(
      (square) => `${this.line([square])}m-${arm} -${arm}l${span} ${span}m0 -${span}l-${span} ${span}`,
    );
    const look = { colour: WARNING_COLOUR, width: Math.max(1.5, side / 16) };
    return [...this.fill(squares, DEAD_FILL), ...path("line", crosses, look)];
  }

  /** Draws an arrow for each move. It stops short of the centres of its squares, to keep clear of their labels. */
  drawArrows(moves: readonly [from: Pair, to: Pair][]): Element[] {
    const [gap, head] = [this.side * 0.3, this.side * 0.16];
    const arrows = moves.map((move) => {
      const [start, end] = move.map((square) => this.at(square));
      const angle = Math.atan2(end[1] - start[1], end[0] - start[0]);
      const from = ([x, y]: Pair, length: number, turn = 0): Pair => [
        x + length * Math.cos(angle + turn),
        y + length * Math.sin(angle + turn),
      ];
      const tip = from(end, -gap);
      return polyline([from(start, gap), tip, from(tip, -head, 0.5), tip, from(tip, -head, -0.5)]);
    });
    const width = Math.max(1, this.side / 36);
    return [...path("halo", arrows, { width: 2.5 * width }), ...path("line", arrows, { width })];
  }

  /** Puts a dot of this diameter on each square. */
  drawDots(squares: readonly Pair[], role: "line" | "halo", width: number, colour?: string): Element[] {
    const dots = squares.map((square) => `${this.line([square])}h0`);
    return path(role, dots, { width, colour });
  }

  fill(squares: readonly Pair[], colour: string, role: "square" | "grid" | "solid" = "square"): Element[] {
    const side = px(this.markSide);
    const [writeCorner, sides] = [this.pointWriter(-side / 2, -side / 2), `h${side}v${side}h-${side}z`];
    const outlines = squares.map((square) => `M${writeCorner(square)}${sides}`);
    const width = this.side >= 4 || role === "grid" ? Math.min(1, side / 16) : this.style.ink ? 0.5 : 0;
    return path(role, outlines, { colour, width });
  }

  /** Returns the subpath of a line through the centres of the squares. */
  line(squares: readonly Pair[]): string {
    return squares.reduce((data, square, i) => data + (i === 0 ? "M" : " ") + this.writeCentre(square), "");
  }
}
