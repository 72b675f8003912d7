import type { Leaper } from "../../schemas/leaper.js";

const MOST_SPELLED_LEAPS = 3;

/** `(1,2) knight`, or `(11,34)` */
export function spellLeaper({ m, n, name }: Leaper): string {
  return name === null ? `(${m},${n})` : `(${m},${n}) ${name}`;
}

/** A piece of a few leaps by their names, or one of many by their count. */
export function spellPiece(leaps: readonly Leaper[]): string {
  return leaps.length > MOST_SPELLED_LEAPS ? `compound of ${leaps.length} leaps` : leaps.map(spellLeaper).join(" + ");
}
