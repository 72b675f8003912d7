import { svg } from "../dom.js";
import { faceDirections } from "./mountain-text.js";

const STEP = 40;

/** Draws the mountain from above, as its text shows it, with each face's number at its foot. */
export function drawOverhead(routes: readonly string[]): SVGElement {
  const reach = (Math.max(...routes.map(({ length }) => length)) + 1.5) * STEP;
  const faces = faceDirections.flatMap(({ direction, isWest, isNorth, steep, flat }, face) => {
    const at = (step: number): number[] => [isWest, isNorth].map((isBack) => (isBack ? -1 : 1) * (step + 0.5) * STEP);
    const slashes = Array.from(routes[face], (step, i) => {
      const rise = (step === "/" ? steep : flat) === "/" ? -1 : 1;
      return `M${at(i).join(" ")}m-14 ${-14 * rise}l28 ${28 * rise}`;
    });
    const [x, y] = at(routes[face].length);
    return [svg("path", { d: slashes.join("") }), svg("text", { x, y }, `${face + 1} · ${direction}`)];
  });
  const viewBox = [-reach, -reach, 2 * reach, 2 * reach].join(" ");
  return svg("svg", { class: "overhead", viewBox, role: "img", "aria-label": "The mountain from above" }, ...faces);
}
