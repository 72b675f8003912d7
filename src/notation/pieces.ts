import type { Leaper, PieceLeap } from "../../schemas/leaper.js";
import { formatBetza } from "./betza-directions.js";
import { namedPieces } from "./piece-names.js";

/** Without a range, it is a single leap. */
type AnyLeap = Leaper | PieceLeap;

const MAX_NAMED_LEAPS = 3;

/** `knight`, `nightrider`, or in Betza's notation, `DD`, `R4` or `fW`. Every rider and every modified leap has a letter. */
export function nameOfRide(leap: AnyLeap): string | null {
  const { name, betza } = leap;
  if (!("range" in leap) || betza === null) return name;
  if (isModified(leap) || (leap.range ?? 1) > 1) return formatBetza(leap);
  if (leap.range === 1) return name;
  return Object.keys(namedPieces).find((known) => namedPieces[known] === betza + betza) ?? formatBetza(leap);
}

/** `(1,2) knight`, `(0,1) rook`, `(11,34)`, or `fW` */
export function formatLeaper(leap: AnyLeap): string {
  const name = nameOfRide(leap);
  if (name !== null && isModified(leap)) return name;
  return `(${leap.m},${leap.n})${name === null ? "" : ` ${name}`}`;
}

/**
 * Writes a piece's name so that Markdown shows it as text. GitHub's Markdown makes a link of a web or mail address even
 * through backslashes, so an address is written as code. No name has a colon, so none has an address such as `http://a`.
 */
export function nameInMarkdown(name: string): string {
  return name.replace(/([\w.+-]*(?:@|www\.)[\w.+@-]*)|[\\`*_~[\]<>&|$]/gi, (text, address?: string) =>
    address === undefined ? `\\${text}` : `\`${text}\``,
  );
}

function isModified(leap: AnyLeap): boolean {
  return "directions" in leap || "lame" in leap;
}

/** A piece of a few leaps by their names, or one of many by their count. */
export function formatPiece(leaps: readonly AnyLeap[]): string {
  return leaps.length > MAX_NAMED_LEAPS ? `compound of ${leaps.length} leaps` : leaps.map(formatLeaper).join(" + ");
}
