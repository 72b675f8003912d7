import type { Leaper, PieceLeap } from "../../schemas/leaper.js";
import { namedPieces } from "./piece-names.js";

/** Without a range, it is a single leap. */
type AnyLeap = Leaper | PieceLeap;

const MAX_NAMED_LEAPS = 3;

/** `knight`, `nightrider`, or in Betza's notation, `DD` or `R4`. Every rider has a letter. */
export function nameOfRide(leap: AnyLeap): string | null {
  const { name, betza } = leap;
  if (!("range" in leap) || leap.range === 1 || betza === null) return name;
  if (leap.range !== null) return `${betza.replace("W", "R").replace("F", "B")}${leap.range}`;
  return Object.keys(namedPieces).find((known) => namedPieces[known] === betza + betza) ?? betza + betza;
}

/** `(1,2) knight`, `(0,1) rook`, or `(11,34)` */
export function formatLeaper(leap: AnyLeap): string {
  const name = nameOfRide(leap);
  return `(${leap.m},${leap.n})${name === null ? "" : ` ${name}`}`;
}

/** A piece of a few leaps by their names, or one of many by their count. */
export function formatPiece(leaps: readonly AnyLeap[]): string {
  return leaps.length > MAX_NAMED_LEAPS ? `compound of ${leaps.length} leaps` : leaps.map(formatLeaper).join(" + ");
}
