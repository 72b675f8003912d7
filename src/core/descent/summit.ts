import type { Pair } from "../../../schemas/common.js";
import { GridwalkError } from "../errors.js";
import { BACKSLASH, type Mountain, SLASH } from "./mountain.js";

const NO_SUMMIT = "The map has no summit, which is /\\ directly above \\/.";

/** Returns the coordinates of the summit's top-left character. A map must have exactly one summit. */
export function findSummit(mountain: Mountain): Pair {
  const isTop = (x: number, y: number): boolean =>
    mountain.markAt(x, y) === SLASH && mountain.markAt(x + 1, y) === BACKSLASH;
  const isBottom = (x: number, y: number): boolean =>
    mountain.markAt(x, y) === BACKSLASH && mountain.markAt(x + 1, y) === SLASH;
  const found: { summit?: Pair; top?: Pair; bottom?: Pair } = {};
  mountain.forEachMark((x, y) => {
    if (isBottom(x, y)) found.bottom ??= [x, y];
    if (!isTop(x, y)) return;
    found.top ??= [x, y];
    if (!isBottom(x, y + 1)) return;
    if (found.summit !== undefined) {
      const { line, column } = mountain.positionOf(...found.summit);
      const detail = `This is a second summit; the first is at line ${line}, column ${column}. Give one mountain at a time.`;
      throw new GridwalkError("several_summits", detail, mountain.positionOf(x, y));
    }
    found.summit = [x, y];
  });
  if (found.summit === undefined) throw explainMissing(mountain, found.top, found.bottom);
  return found.summit;
}

/** Explains why there is no summit. If its halves are out of line, it blames the one that fewer faces line up with. */
function explainMissing(mountain: Mountain, top: Pair | undefined, bottom: Pair | undefined): GridwalkError {
  const fault = (half: Pair, detail: string): GridwalkError =>
    new GridwalkError("no_summit", `${NO_SUMMIT} ${detail}`, mountain.positionOf(...half));
  if (top === undefined)
    return bottom ? fault(bottom, "This \\/ has no /\\ above it.") : new GridwalkError("no_summit", NO_SUMMIT);
  if (bottom?.[1] !== top[1] + 1) return fault(top, "This /\\ has no \\/ in the row below it.");

  const facesInLine = (x: number): number =>
    [top[1] - 1, top[1] + 2].flatMap((y) => [mountain.markAt(x - 1, y), mountain.markAt(x + 2, y)]).filter(Boolean)
      .length;
  const [wrong, right] = facesInLine(top[0]) > facesInLine(bottom[0]) ? [bottom, top] : [top, bottom];
  const distance = right[0] - wrong[0];
  return fault(
    wrong,
    `This half of it is out of line: move its row ${Math.abs(distance)} to the ${distance > 0 ? "right" : "left"}.`,
  );
}
