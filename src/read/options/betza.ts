// Reads Betza's notation. A word is a run of parts, and a part is some modifiers, a capital, and perhaps a range.
import { allDirections } from "../../core/piece/leap.js";
import { namedLeapers } from "../../core/piece/names.js";
import type { Ride } from "../../core/piece/piece.js";
import { DIRECTION_GROUP, picks } from "../../notation/betza-directions.js";
import { quote } from "../../notation/words.js";

/** Letters that stand for others: the chessmen, and the older letters for the camel and the zebra. */
const shorthands: Record<string, { atoms: string; range: number } | undefined> = {
  K: { atoms: "WF", range: 1 },
  R: { atoms: "W", range: Infinity },
  B: { atoms: "F", range: Infinity },
  Q: { atoms: "WF", range: Infinity },
  L: { atoms: "C", range: 1 },
  J: { atoms: "Z", range: 1 },
};

/** The modifiers that other programs read, and gridwalk does not. */
const unsupported: Record<string, string | undefined> = {
  a: "again",
  j: "must jump",
  o: "cylindrical",
  q: "circular",
  t: "then",
  z: "crooked",
};

export const BETZA_LETTERS = [...namedLeapers.flatMap(({ betza }) => betza ?? []), ...Object.keys(shorthands)].join("");
const PART = new RegExp(`([fblrvshnmcpgie]*)(?:([${BETZA_LETTERS}])(\\2?)(\\d{0,9}))?`, "y");

export interface BetzaPart {
  text: string;
  rides: Ride[];
  /** This says why the part cannot be played on an empty board, if it cannot. */
  needs?: "capture" | "hop" | "first move";
}

/** Returns the parts of a word without their repeats, or says which letter is at fault. */
export function parseBetza(word: string): BetzaPart[] | string {
  const parts = new Map<string, BetzaPart>();
  for (PART.lastIndex = 0; PART.lastIndex < word.length;) {
    const [text = "", modifiers = "", letter = "", doubled, limit] = PART.exec(word) ?? [];
    if (letter === "") return explainStop(word, PART.lastIndex);
    if (parts.has(text)) continue;
    if (modifiers.replace(DIRECTION_GROUP, "").includes("h"))
      return `"h" (half) in ${quote(text)} must follow f, b, l or r, or come before l or r`;
    const { atoms, range: usual } = shorthands[letter] ?? { atoms: letter, range: 1 };
    const range = limit !== "" ? Number(limit) || Infinity : doubled !== "" ? Infinity : usual;
    const isLame = modifiers.includes("n");
    if (isLame && range > 1) return `"n" (lame) cannot be used in ${quote(text)}, which is a rider`;
    const groups = [...new Set(modifiers.match(DIRECTION_GROUP))];
    const rides = namedLeapers
      .filter(({ betza }) => betza !== null && atoms.includes(betza))
      .map(({ m, n }): Ride => ({
        m,
        n,
        range,
        ...(groups.length > 0 && {
          directions: allDirections({ m, n }).filter((way) =>
            groups.some((group) => picks(group, way, atoms.length > 1)),
          ),
        }),
        ...(isLame && { lame: true }),
      }));
    parts.set(text, { text, rides, needs: findNeed(modifiers) });
  }
  return [...parts.values()];
}

function findNeed(modifiers: string): BetzaPart["needs"] {
  if (/[pg]/.test(modifiers)) return "hop";
  if (modifiers.includes("i")) return "first move";
  return modifiers.includes("c") && !modifiers.includes("m") ? "capture" : undefined;
}

/** Says why no part can go on at this offset. */
function explainStop(word: string, at: number): string {
  if (at === word.length) return `the modifier ${quote(word[at - 1])} at the end has no capital after it`;
  const sign = String.fromCodePoint(word.codePointAt(at) ?? 0);
  const meaning = unsupported[sign];
  if (/[a-z]/.test(sign))
    return meaning ? `the modifier "${sign}" (${meaning}) cannot be used` : `"${sign}" is no modifier`;
  return /\d/.test(sign)
    ? `"${sign}" is no part of a range, which is up to nine digits after a capital`
    : `${quote(sign)} is no leap`;
}
