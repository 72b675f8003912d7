// The letters by which Betza's notation picks some of a leap's directions. A direction is [right, forward].
import type { Pair } from "../../schemas/common.js";
import type { PieceLeap } from "../../schemas/leaper.js";

/** This matches one group of direction letters. Letters pair from the left where they can. */
export const DIRECTION_GROUP = /[fbv][lrs]|[lrs][fbv]|[fblr]h|h[lr]|([fblrvs])\1?/g;

/** Every set of directions is a union of these groups. The shorter and more usual ones come first. */
const GROUPS = "f b l r v s fh bh lh rh fs bs hl hr lv rv fl fr bl br lf rf lb rb".split(" ");

/**
 * Says whether a group of one or two letters picks a direction. On a straight move a pair means either of its letters,
 * unless the capital has diagonal moves too, as K and Q do. Then a move on the line between two halves is in both.
 */
export function picks([first, second = first]: string, [right, forward]: Pair, isKingOrQueen = false): boolean {
  const [across, along] = [Math.abs(right), Math.abs(forward)];
  const leans = (letter: string): boolean =>
    ({ f: forward >= 0, b: forward <= 0, v: true, l: right <= 0, r: right >= 0, s: true })[letter] ?? false;
  const points = (letter: string): boolean =>
    leans(letter) && ("fbv".includes(letter) ? along >= across : across >= along);
  if ((across === 0 || along === 0) && !isKingOrQueen) return points(first) || points(second);
  if (second === "h") return leans(first);
  // The two chiral halves are mirror images, and each looks the same after a quarter turn.
  if (first === "h") return (second === "r" ? 1 : -1) * right * forward * (along - across) >= 0;
  return leans(first) && points(second);
}

/** Writes a leap that has a letter in Betza's notation, as `fsW`, `nN` or `fR3`. */
export function formatBetza({ m, n, betza, range, lame, directions }: PieceLeap): string {
  const letter = betza ?? "";
  const rider = letter.replace("W", "R").replace("F", "B");
  const atom =
    range === 1
      ? `${lame ? "n" : ""}${letter}`
      : range !== null
        ? `${rider}${range}`
        : rider === letter
          ? letter + letter
          : rider;
  if (directions === undefined) return atom;
  const all = [m, n, -m, -n].flatMap((right) => [1, -1].map((sign): Pair => [right, sign * (m + n - Math.abs(right))]));
  const wanted = new Set(directions.map(String));
  const missing = new Set(wanted);
  const groups = GROUPS.map((group) => ({
    group,
    picked: [...new Set(all.filter((way) => picks(group, way)).map(String))],
  }));
  let written = "";
  for (const { group, picked } of groups.sort((a, b) => b.picked.length - a.picked.length)) {
    if (!picked.every((way) => wanted.has(way)) || !picked.some((way) => missing.has(way))) continue;
    for (const way of picked) missing.delete(way);
    written += group + atom;
  }
  return written;
}
