import type { Pair } from "../../../schemas/common.js";
import type { Board } from "../../core/board/board.js";
import { LAST_FILE, formatFile } from "../../notation/squares.js";
import { plural } from "../../notation/words.js";
import { breakNote, Frame } from "../frame.js";
import { sideOf, type Style } from "../picture.js";
import { colours, element, label, path, px } from "../svg.js";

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
/** On a board that has more places than this for each square, the squares are plainly scattered. */
const MAX_PLACES_PER_SQUARE = 3;
export const DEAD_FILL = "#fbe3b5";

/** Returns the shade for a fraction from 0 to 1. Tiny squares have no outline, so they skip the palest shades. */
export function shadeOf(fraction: number, { frame }: Chessboard): Pick<LabelledSquare, "fill" | "isDark"> {
  const palest = frame.side < 4 ? 2 : 0;
  const shade = palest + Math.round((shades.length - 1 - palest) * fraction);
  return { fill: shades[shade], isDark: shade >= FIRST_DARK_SHADE };
}

/** Draws a board's squares as SVG, in the orientation of the text that it came from. */
export class Chessboard {
  readonly frame: Frame;
  readonly squares: Pair[];

  constructor(
    private readonly board: Board,
    readonly style: Style,
    thumbnail?: number,
  ) {
    this.squares = board.list();
    const xLabel = isLettered(board) ? formatFile : String;
    this.frame = new Frame(this.squares, {
      columnWidth: 1,
      rowHeight: 1,
      yAxis: board.yAxis,
      xLabel,
      thumbnail,
      side: sideOf(style),
    });
  }

  describe(): string {
    const { squareCount, width, height } = this.board.summarize();
    return `${plural(squareCount, "square")} within ${width} × ${height}.`;
  }

  /** Squares that are too small to be chequered are drawn in one colour. */
  drawChequered(): string {
    if (this.frame.side < 4) return this.fill(this.squares, "#8c96a3");
    const squaresOf = (dark: boolean): Pair[] => this.squares.filter((square) => isDark(square, this.board) === dark);
    return (
      (this.style.ink ? this.drawMissing() : "") +
      this.fill(squaresOf(true), "#d3d9e0") +
      this.fill(squaresOf(false), "#f1f3f6")
    );
  }

  /** Among white squares a hole would look like one more, so this draws the missing places dark, or crosses them out. */
  drawMissing(): string {
    const { board, frame } = this;
    if (board.area > MAX_PLACES_PER_SQUARE * board.size || breakNote(frame) !== "") return "";
    const missing = board.listPlaces().filter((place) => board.locate(place) === undefined);
    return this.style.ink ? this.drawCrosses(missing, frame.side / 2, 0.5) : this.fill(missing, colours.soft);
  }

  /**
   * Returns the fills and the labels apart, so that lines can go between them. Labels too small to read on a screen are left out.
   */
  drawLabelled(labelled: readonly LabelledSquare[]): { fills: string; labels: string } {
    const { frame } = this;
    const squaresIn = (colour: string): Pair[] =>
      labelled.filter(({ fill }) => fill === colour).map(({ square }) => square);
    const used = new Set(labelled.map(({ fill }) => fill));
    const fills = Array.from(used, (colour) => this.fill(squaresIn(colour), colour)).join("");
    const longest = labelled.reduce((max, { text }) => Math.max(max, String(text).length), 1);
    const size = Math.min(frame.side * 0.48, (frame.side * 1.5) / longest);
    if (size < MIN_FONT_SIZE && (this.style.scale === undefined || labelled.length > MAX_TINY_LABELS))
      return { fills, labels: "" };
    const texts = labelled.map(({ square: [x, y], text, isDark }) =>
      label(frame.x(x), frame.y(y) + size * 0.36, text, { fill: isDark ? colours.paper : colours.text }),
    );
    return { fills, labels: element("g", { "font-size": size, "text-anchor": "middle" }, texts.join("")) };
  }

  /** Draws the squares that have no move in orange, with a cross if they are large enough. */
  drawDead(squares: readonly Pair[]): string {
    const { side } = this.frame;
    if (side < 10) return this.fill(squares, this.style.ink ? colours.text : "#e69f00");
    return this.fill(squares, DEAD_FILL) + this.drawCrosses(squares, side / 6, Math.max(1.5, side / 16));
  }

  private drawCrosses(squares: readonly Pair[], reach: number, thickness: number): string {
    const [arm, span] = [px(reach), px(2 * reach)];
    const crosses = squares.map(
      (square) => `${this.line([square])}m-${arm} -${arm}l${span} ${span}m0 -${span}l-${span} ${span}`,
    );
    return path(crosses, { stroke: "#9a3f00", "stroke-width": thickness });
  }

  /** Draws an arrow for each move. It stops short of the centres of its squares, to keep clear of their labels. */
  drawArrows(moves: readonly [from: Pair, to: Pair][]): string {
    const { frame } = this;
    const [gap, head] = [frame.side * 0.3, frame.side * 0.16];
    const arrows = moves.map((move) => {
      const [[x1, y1], [x2, y2]] = move.map(([x, y]) => [frame.x(x), frame.y(y)]);
      const angle = Math.atan2(y2 - y1, x2 - x1);
      const from = (x: number, y: number, length: number, turn = 0): number[] => [
        x + length * Math.cos(angle + turn),
        y + length * Math.sin(angle + turn),
      ];
      const tip = from(x2, y2, -gap);
      const points = [from(x1, y1, gap), tip, from(tip[0], tip[1], -head, 0.5), tip, from(tip[0], tip[1], -head, -0.5)];
      return `M${points.flat().map(px).join(" ")}`;
    });
    const stroke = { fill: "none", "stroke-linejoin": "round", "stroke-linecap": "round" };
    const width = Math.max(1, frame.side / 36);
    return (
      path(arrows, { ...stroke, stroke: colours.paper, "stroke-width": 2.5 * width }) +
      path(arrows, { ...stroke, stroke: colours.text, "stroke-width": width })
    );
  }

  fill(squares: readonly Pair[], colour: string): string {
    const { frame } = this;
    const side = px(frame.markSide);
    const outlines = squares.map(
      ([x, y]) => `M${px(frame.x(x) - side / 2)} ${px(frame.y(y) - side / 2)}h${side}v${side}h-${side}z`,
    );
    const border = frame.side >= 4 && { stroke: colours.line, "stroke-width": Math.min(1, side / 16) };
    return path(outlines, { fill: colour, ...border });
  }

  /** Returns SVG path data for a line through the centres of the squares. */
  line(squares: readonly Pair[]): string {
    return `M${squares.map(([x, y]) => `${px(this.frame.x(x))} ${px(this.frame.y(y))}`).join(" ")}`;
  }
}
