import { closest, distance } from "fastest-levenshtein";
import { MAX_COORDINATE } from "../../../schemas/common.js";
import { badOption } from "../../core/errors.js";
import { type Leap, leapOf } from "../../core/piece/leap.js";
import { namedLeapers, nameRide } from "../../core/piece/names.js";
import { type Piece, pieceOf, type Ride } from "../../core/piece/piece.js";
import { armyPieces, namedPieces, otherNames } from "../../notation/piece-names.js";
import { formatPiece, nameInMarkdown, nameOfRide } from "../../notation/pieces.js";
import { escapeControls, listed, plural, quote } from "../../notation/words.js";
import type { Warnings } from "../warnings.js";
import { BETZA_LETTERS, type BetzaPart, parseBetza } from "./betza.js";
import { parsePair } from "./square.js";

/** One word between two + signs, such as `knight` or `(1, 2)`. A space separates words too, since a query turns + into a space. */
const WORD = /[([{] *[^\s,]+ *, *[^\s,)\]}]+ *[)\]}](?:[- ]leaper)?(?!\S)|[-−]?\d+ *, *\S+|\S+/g;

/**
 * This tells an ordinary word from a mistake in Betza's notation. The word has no capital, as `general`, or goes on after
 * its last one, as `General`, or is all capitals with a vowel that is no leap, as `GENERAL`.
 */
const ORDINARY_WORD = /^[^A-Z]*$|[A-Z][^A-Z\d]{2}[^A-Z]*$|^(?=.*[EIOU])[A-Z-]{3,}$/;

const FORMS = `m,n, a name, or Betza's letters from ${BETZA_LETTERS}, and join several with +`;
const MAX_NAME_LENGTH = 40;
const MAX_LISTED_PARTS = 3;

export const pieceNames = [
  ...namedLeapers.flatMap(({ name }) => name ?? []),
  ...Object.keys(namedPieces),
  ...Object.keys(armyPieces),
  ...otherNames.keys(),
];
/** Names are looked up without their case, hyphens and spaces, so that `shogiKnight` is `shogi-knight`. */
const keyOf = (words: string): string => words.toLowerCase().replace(/[- ]/g, "");
const namesByKey = new Map(pieceNames.map((name) => [keyOf(name), name]));

export interface NamedPiece {
  piece: Piece;
  /** This is the name that the request gave or used, or else one that is worked out from the moves. */
  name: string;
  /** This is the same, except that a name that is worked out shows the leaps too, as `(1,2) knight` does. */
  label: string;
}

/** `givenName` is set where the moves alone would not tell which piece was meant. */
interface Term {
  parts: BetzaPart[];
  givenName?: string;
}

/** Reads the one piece that has all the moves that an option's values name. */
export function readPiece(
  values: readonly string[],
  option: string,
  captures = false,
  warnings?: Warnings,
): NamedPiece {
  const terms = [...new Set(values)].flatMap((value) => readValue(value, option));
  const isPlayed = ({ needs }: BetzaPart): boolean => needs === undefined || (needs === "capture" && captures);
  const pieceOfParts = (parts: BetzaPart[]): Piece => pieceOf(parts.filter(isPlayed).flatMap(({ rides }) => rides));
  const parts = terms.flatMap((term) => term.parts);
  const piece = pieceOfParts(parts);
  if (terms.every(({ givenName }) => givenName === undefined))
    return { piece, name: namePiece(piece), label: formatPiece(piece.map(nameRide)) };

  const names = [...new Set(terms.map((term) => term.givenName ?? namePiece(pieceOfParts(term.parts))))].join(" + ");
  const name = shorten(names, 2 * MAX_NAME_LENGTH);
  const ignored = parts.filter((part) => !isPlayed(part));
  if (ignored.length > 0) warnings?.add("moves_ignored", describeIgnored(name, ignored));
  return { piece, name, label: name };
}

function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).replace(/\p{Cs}$/u, "")}…` : text;
}

function describeIgnored(name: string, ignored: readonly BetzaPart[]): string {
  const distinct = [...new Map(ignored.map((part) => [part.text, part])).values()];
  const named = distinct
    .slice(0, MAX_LISTED_PARTS)
    .map(({ text, needs = "" }) => `${shorten(text, MAX_NAME_LENGTH)} (a ${needs})`);
  if (distinct.length > named.length) named.push(plural(distinct.length - named.length, "other part"));
  // A warning is also printed under the Markdown table of a comparison, so it leaves out a name that would be markup.
  const piece = nameInMarkdown(name) === name ? `the piece ${name}` : "a piece";
  const offer = ignored.some(({ needs }) => needs === "capture")
    ? ' To count its captures as moves, turn on the switch "captures".'
    : "";
  return `The board is empty, so ${piece} moves without ${listed(named, "and")}.${offer}`;
}

/** A value may start with a name of the caller's own, as `hawk:BN` does. */
function readValue(value: string, option: string): Term[] {
  const refuse = (why: string): Error => badOption(option, `The piece cannot be ${quote(value)}: ${why}.`);
  const colon = value.indexOf(":");
  // A repeat adds no move, so each different word is read only once.
  const runs = [...new Set(value.slice(colon + 1).split("+"))].map((run) => joinNames(run.match(WORD) ?? []));
  const terms = runs.flatMap((words) =>
    [...new Set(words)].map((word) => {
      const term = parseTerm(word, words);
      if (typeof term === "string") throw refuse(term);
      return term;
    }),
  );
  if (terms.length === 0) throw refuse(`give ${FORMS}`);
  if (colon === -1) return terms;
  const givenName = value.slice(0, colon).trim();
  if (givenName === "" || givenName.length > MAX_NAME_LENGTH || escapeControls(givenName) !== givenName)
    throw refuse(`the name before the colon must be from 1 to ${MAX_NAME_LENGTH} visible characters`);
  return [{ parts: terms.flatMap(({ parts }) => parts), givenName }];
}

/** Makes one word of two or three that together spell a name, as `dragon horse` and `root 50 leaper` do. */
function joinNames(words: readonly string[]): string[] {
  // The words of `mA NN` are Betza's notation, and spell `mann` only by chance. A lone hyphen spells nothing.
  const spellsName = (phrase: string[]): boolean =>
    namesByKey.has(keyOf(phrase.join(""))) &&
    phrase.every((word) => keyOf(word) !== "") &&
    phrase.some((word) => typeof parseBetza(word) === "string");
  const joined: string[] = [];
  for (let start = 0; start < words.length;) {
    const phrase = [3, 2].map((count) => words.slice(start, start + count)).find(spellsName) ?? [words[start]];
    joined.push(phrase.join(" "));
    start += phrase.length;
  }
  return joined;
}

/** Returns the term that one of the words stands for, or why it is refused. A label such as `(1,2) knight` is two terms that mean the same. */
function parseTerm(text: string, words: readonly string[]): Term | string {
  const leaping = ({ m, n }: Leap): Term => ({ parts: [{ text, rides: [{ m, n, range: 1 }] }] });
  const pair = parsePair(text.replace(/[- ]leaper$/, ""));
  if (pair !== undefined) {
    const leap = leapOf(...pair);
    if (Math.min(...pair) >= 0 && leap.n > 0 && leap.n <= 2 * MAX_COORDINATE) return leaping(leap);
    return `m and n run from 0 to ${2 * MAX_COORDINATE}, and are not both 0`;
  }
  const usedName = namesByKey.get(keyOf(text)) ?? "";
  const name = otherNames.get(usedName) ?? usedName;
  const leaper = namedLeapers.find((known) => known.name === name);
  if (leaper !== undefined) return leaping(leaper);
  if (name in namedPieces) return { parts: readValue(namedPieces[name], name).flatMap(({ parts }) => parts) };

  if (!/\p{L}/u.test(text)) return `give ${FORMS}`;
  const parts = parseBetza(name === "" ? text : armyPieces[name]);
  if (typeof parts !== "string") return { parts, givenName: name || (/[a-z]/.test(text) ? text : undefined) };
  const near = findNearName(words, words.indexOf(text));
  const isWord = ORDINARY_WORD.test(text) || (near !== undefined && text === text.toUpperCase());
  const fault = isWord ? "" : `, and in Betza's notation ${parts}`;
  return `no piece is called ${quote(near?.phrase ?? text)}${fault}. ${near ? `The nearest name is ${near.name}. ` : ""}Give ${FORMS}`;
}

/**
 * Finds the name that was most likely meant by the word at an index, alone or with its neighbours, and with or without the
 * name of a game before it. A name is near if at most two letters in seven are wrong, or if two are swapped.
 * Of equally near phrases, the one with the most words wins.
 */
function findNearName(words: readonly string[], at: number): { phrase: string; name: string } | undefined {
  const phrases = [
    words.slice(at, at + 3),
    words.slice(at, at + 2),
    words.slice(Math.max(at - 1, 0), at + 1),
    [words[at]],
  ];
  const lettersOf = (letters: string): string => Array.from(letters).sort().join("");
  let nearest;
  // To drop the whole word is no correction of it, so `knight X` is not near `knight`.
  let fewest = words[at].length;
  for (const phrase of phrases.sort((a, b) => b.length - a.length).map((some) => some.join(" "))) {
    const whole = keyOf(phrase).slice(0, MAX_NAME_LENGTH);
    for (const typed of [whole, whole.replace(/^(chess|shogi|xiangqi|janggi)/, "")]) {
      const key = closest(typed, [...namesByKey.keys()]);
      const edits = distance(typed, key);
      if (edits >= fewest || edits > Math.max(typed.length / 3.5, lettersOf(typed) === lettersOf(key) ? 2 : 1))
        continue;
      fewest = edits;
      nearest = { phrase, name: namesByKey.get(key) ?? key };
    }
  }
  return nearest;
}

let namesByMoves: Map<string, string> | undefined;

/** A piece's customary name, or else its leaps' names joined by +. Either reads back as the same piece. */
function namePiece(piece: Piece): string {
  const format = (rides: Piece): string =>
    rides.map((ride) => nameOfRide(nameRide(ride)) ?? `(${ride.m},${ride.n})`).join(" + ");
  const ridesOf = (name: string): Ride[] =>
    readValue(name, name).flatMap(({ parts }) => parts.flatMap(({ rides }) => rides));
  namesByMoves ??= new Map(Object.keys(namedPieces).map((name) => [format(pieceOf(ridesOf(name))), name]));
  return namesByMoves.get(format(piece)) ?? format(piece);
}
