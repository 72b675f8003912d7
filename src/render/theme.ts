// Turns the role of each element of a drawing into colours, or into ink.

export const colours = { text: "#1b1f24", soft: "#57606a", line: "#b6bec8", paper: "#ffffff", alert: "#d55e00" };

/** This is the Okabe-Ito palette for colour-blind readers. Its vermilion is reserved for `colours.alert`. */
export const palette = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#f0e442", "#777777"];

export interface Paint {
  fill?: string;
  stroke?: string;
  /** These are the lengths of a dash and of the gap after it. */
  dash?: [number, number];
  /** A line's ends and joins are round unless this is set. */
  isSharp?: boolean;
  isBold?: boolean;
}

/** This stands for the element's own colour. */
const OWN = "currentColor";
const BLACK = "#000000";
const { text, soft, line, paper } = colours;

/** Each role has a paint in colour and a paint in ink. An element with no paint is left out. */
// prettier-ignore
const theme = {
  /** A square of a board, whose line has no width if the square is tiny. */
  square: [{ fill: OWN, stroke: line, isSharp: true }, { stroke: BLACK, fill: paper, isSharp: true }],
  tint: [{ fill: OWN }, undefined],
  solid: [{ fill: OWN }, { fill: BLACK }],
  hole: [{ fill: soft }, { fill: BLACK }],
  /** The squares of a number puzzle. */
  grid: [{ fill: OWN, stroke: soft, isSharp: true }, { fill: paper, stroke: BLACK, isSharp: true }],
  /** The cells of a tray that are still to be filled. */
  tray: [{ stroke: line }, { stroke: "#bbbbbb" }],
  /** The cells within a piece. */
  seam: [{ stroke: paper }, undefined],
  laid: [{ fill: "#cccccc" }, { fill: "#cccccc" }],
  outline: [{ stroke: text, isSharp: true }, { stroke: BLACK, isSharp: true }],
  /** Many laser cutters take a red hairline as a cut. */
  cut: [{ stroke: "#ff0000", isSharp: true }, { stroke: BLACK, isSharp: true }],
  line: [{ stroke: OWN }, { stroke: BLACK }],
  dashed: [{ stroke: soft, dash: [3, 4], isSharp: true }, { stroke: BLACK, dash: [3, 4], isSharp: true }],
  /** This keeps the lines beneath it clear of a label or of another line. */
  halo: [{ stroke: paper }, { stroke: paper }],
  ring: [{ fill: paper, stroke: OWN }, { fill: paper, stroke: BLACK }],
  label: [{ fill: OWN }, { fill: BLACK }],
  heading: [{ fill: OWN, isBold: true }, { fill: BLACK, isBold: true }],
  clue: [{ fill: text, isBold: true }, { fill: BLACK, isBold: true }],
} satisfies Record<string, [colour: Paint, ink: Paint | undefined]>;

export type Role = keyof typeof theme;

export function paintOf(element: { role: Role; colour?: string; width?: number }, ink: boolean): Paint | undefined {
  const paint: Paint | undefined = theme[element.role][Number(ink)];
  const resolve = (colour?: string): string | undefined => (colour === OWN ? (element.colour ?? text) : colour);
  return paint && { ...paint, fill: resolve(paint.fill), stroke: element.width ? resolve(paint.stroke) : undefined };
}
