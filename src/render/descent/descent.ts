import type { DescentAnswer, Face } from "../../../schemas/descent.js";
import { gcd } from "../../core/gcd.js";
import { listed, plural } from "../../notation/words.js";
import { type Element, moved, path, px, texts } from "../drawing.js";
import { type Picture, sideOf, type Style } from "../picture.js";
import { colours, palette } from "../theme.js";

const PANEL_WIDTH = 260;
const GUTTER = 32;

/** Formats the average steepness as `AS=0.5`, or as `AS=0.143 (1/7)` if three decimals are not exact. */
function formatSteepness({ steepCount, length }: Face): string {
  const thousandths = (1000 * steepCount) / length;
  if (Number.isInteger(thousandths)) return `AS=${thousandths / 1000}`;
  const common = gcd(steepCount, length);
  return `AS=${(Math.round(thousandths) / 1000).toFixed(3)} (${steepCount / common}/${length / common})`;
}

function formatFace({ face, direction }: Face): string {
  return `face ${face} (${direction})`;
}

export function descentVerdict(answer: Face): string {
  return `${formatFace(answer)}, ${formatSteepness(answer)}`;
}

export function descentText(answer: DescentAnswer): string[] {
  const tied = answer.ties.flatMap((tie) => answer.faces.filter(({ face }) => face === tie).map(formatFace));
  const tie = tied.length === 0 ? [] : [`tied with ${listed(tied, "and")}`];
  return [...answer.profile, formatSteepness(answer), formatFace(answer), ...tie];
}

export function descentPicture(answer: DescentAnswer, _scene: unknown, style: Style): Picture {
  const { faces, ties } = answer;
  const longest = Math.max(...faces.map(({ length }) => length));
  const step = sideOf(style) ?? Math.min(32, PANEL_WIDTH / longest);
  const panelWidth = Math.max(PANEL_WIDTH, step * longest);
  const ground = step * Math.max(...faces.map(({ steepCount }) => steepCount));
  const panelHeight = ground + 42;
  const elements = faces.flatMap((face, rank) =>
    moved(
      (rank % 2) * (panelWidth + GUTTER),
      (rank >> 1) * (panelHeight + 20),
      drawFace(face, step, ground, rank === 0),
    ),
  );
  const tied = listed(ties.map(String), "and");
  const tieNote =
    ties.length === 0 ? "" : ` ${ties.length === 1 ? `Face ${tied} is` : `Faces ${tied} are`} exactly as steep.`;
  return {
    title: `The easiest way down is ${formatFace(answer)}`,
    caption: `The four faces to one scale, easiest first, each with its summit on the right.${tieNote}`,
    parts: [[{ width: 2 * panelWidth + GUTTER, height: 2 * panelHeight + 20, elements }]],
  };
}

function drawFace(face: Face, step: number, ground: number, easiest: boolean): Element[] {
  let rise = 0;
  const fromFoot = face.route.split("").reverse();
  const points = fromFoot.map((mark, i) => {
    if (mark === "/") rise++;
    return `${px((i + 1) * step)} ${px(ground - rise * step)}`;
  });
  const slope = `M0 ${px(ground)} ${points.join(" ")}`;
  const stepLines = step < 8 ? [] : points.slice(0, -1).map((point) => `M${point}V${px(ground)}`);
  const colour = easiest ? palette[0] : colours.soft;
  const name = `Face ${face.face} (${face.direction})${easiest ? ", the easiest" : ""}`;
  const steepness = `${face.steepCount} of ${plural(face.length, "step")} steep, ${formatSteepness(face)}`;
  return [
    ...path("tint", [`${slope}V${px(ground)}z`], { colour: easiest ? "#b5d5ec" : "#e4e8ed" }),
    ...path("seam", stepLines, { width: 1 }),
    ...path("line", [`M0 ${px(ground)}h${px(Math.max(PANEL_WIDTH, step * face.length))}`], {
      colour: colours.line,
      width: 1,
    }),
    ...path("line", [slope], { colour, width: easiest ? 3.5 : 1.5 }),
    ...texts(easiest ? "heading" : "label", [[0, ground + 20, name]], { colour: easiest ? colour : colours.text }),
    ...texts("label", [[0, ground + 38, steepness]], { colour: colours.soft }),
  ];
}
