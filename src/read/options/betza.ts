import { namedLeapers } from "../../core/leaper/names.js";
import type { Ride } from "../../core/leaper/piece.js";
import { listed } from "../../notation/words.js";

/** Letters that stand for others: the chessmen, and the older letters for the camel and the zebra. */
const shorthands: Record<string, { atoms: string; range: number } | undefined> = {
  K: { atoms: "WF", range: 1 },
  R: { atoms: "W", range: Infinity },
  B: { atoms: "F", range: Infinity },
  Q: { atoms: "WF", range: Infinity },
  L: { atoms: "C", range: 1 },
  J: { atoms: "Z", range: 1 },
};

const modifiers: Record<string, string | undefined> = {
  f: "forward",
  b: "backward",
  l: "left",
  r: "right",
  s: "sideways",
  v: "vertical",
  h: "half",
  m: "move only",
  c: "capture only",
  i: "first move only",
  n: "lame",
  j: "must jump",
  p: "cannon",
  g: "grasshopper",
};

export const BETZA_LETTERS = [...namedLeapers.flatMap(({ betza }) => betza ?? []), ...Object.keys(shorthands)].join("");
/** A capital with three small letters after it starts a name, however it is spelled. */
const BETZA = new RegExp(`^(?![A-Z][a-z]{3})(?:[a-z]*[${BETZA_LETTERS}]\\d{0,9})+$`);

/** The rides of a word in Betza's notation, or why it is refused, or undefined if it is not in that notation at all. */
export function parseBetza(word: string): Ride[] | string | undefined {
  if (!BETZA.test(word)) return undefined;
  const used = Array.from(
    new Set(word.match(/[a-z]/g)),
    (letter) => `"${letter}"${modifiers[letter] ? ` (${modifiers[letter]})` : ""}`,
  );
  if (used.length > 0) {
    return `Betza's ${used.length === 1 ? "modifier" : "modifiers"} ${listed(used.slice(0, 6), "and")} cannot be used, since a piece here moves alike in every direction, over anything`;
  }
  return Array.from(word.matchAll(/([A-Z])(\1?)(\d*)/g)).flatMap(([, letter, doubled, limit]) => {
    const { atoms, range: usual } = shorthands[letter] ?? { atoms: letter, range: 1 };
    const range = limit !== "" ? Number(limit) || Infinity : doubled !== "" ? Infinity : usual;
    return namedLeapers
      .filter(({ betza }) => betza !== null && atoms.includes(betza))
      .map(({ m, n }) => ({ m, n, range }));
  });
}
