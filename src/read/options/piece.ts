import { closest, distance } from "fastest-levenshtein";
import { MAX_COORDINATE } from "../../../schemas/common.js";
import { badOption } from "../../core/errors.js";
import { type Leap, leapOf } from "../../core/leaper/leap.js";
import { namedLeapers, nameRide } from "../../core/leaper/names.js";
import { type Piece, pieceOf, type Ride } from "../../core/leaper/piece.js";
import { armyPieces, namedPieces, otherNames } from "../../notation/piece-names.js";
import { formatPiece, nameOfRide } from "../../notation/pieces.js";
import { escapeControls, listed, quote } from "../../notation/words.js";
import type { Warnings } from "../warnings.js";
import { BETZA_LETTERS, type BetzaPart, parseBetza } from "./betza.js";
import { parsePair } from "./square.js";

/** One term of a piece, such as `knight` or `(1, 2)`. A space separates terms as + does, since a query turns + into a space. */
const TERM = /[([{] *[^\s+,]+ *, *[^\s+,)\]}]+ *[)\]}](?:[- ]leaper)?(?![^\s+])|[-−]?\d+ *, *[^\s+]+|[^\s+]+/g;

const MAX_NAME_LENGTH = 40;

export const pieceNames = [
  ...namedLeapers.flatMap(({ name }) => name ?? []),
  ...Object.keys(namedPieces),
  ...Object.keys(armyPieces),
  ...otherNames.keys(),
];
/** Names are looked up without their case and hyphens, so that `shogiKnight` is `shogi-knight`. */
const keyOf = (word: string): string => word.toLowerCase().replaceAll("-", "");
const namesByKey = new Map(pieceNames.map((name) => [keyOf(name), otherNames.get(name) ?? name]));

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
  const terms = values.flatMap((value) => readValue(value, option));
  const isPlayed = ({ needs }: BetzaPart): boolean => needs === undefined || (needs === "capture" && captures);
  const pieceOfParts = (parts: BetzaPart[]): Piece => pieceOf(parts.filter(isPlayed).flatMap(({ rides }) => rides));
  const parts = terms.flatMap((term) => term.parts);
  const piece = pieceOfParts(parts);
  if (terms.every(({ givenName }) => givenName === undefined))
    return { piece, name: namePiece(piece), label: formatPiece(piece.map(nameRide)) };

  const names = [...new Set(terms.map((term) => term.givenName ?? namePiece(pieceOfParts(term.parts))))].join(" + ");
  const name =
    names.length > 2 * MAX_NAME_LENGTH ? `${names.slice(0, 2 * MAX_NAME_LENGTH).replace(/\p{Cs}$/u, "")}…` : names;
  const ignored = parts.filter((part) => !isPlayed(part));
  if (ignored.length > 0) warnings?.add("moves_ignored", describeIgnored(name, ignored));
  return { piece, name, label: name };
}

function describeIgnored(name: string, ignored: readonly BetzaPart[]): string {
  const named = [...new Set(ignored.map(({ text, needs = "" }) => `${text} (a ${needs})`))];
  const offer = ignored.some(({ needs }) => needs === "capture")
    ? " To count its captures as moves, ask for captures=true."
    : "";
  return `The board is empty, so the piece ${name} moves without ${listed(named, "and")}.${offer}`;
}

/** A value may start with a name of the caller's own, as `hawk:BN` does. */
function readValue(value: string, option: string): Term[] {
  const refuse = (why: string): Error => badOption(option, `The piece cannot be ${quote(value)}: ${why}.`);
  const colon = value.indexOf(":");
  const terms = (value.slice(colon + 1).match(TERM) ?? [""]).map((text) => {
    const term = parseTerm(text, value);
    if (typeof term === "string") throw refuse(term);
    return term;
  });
  if (colon === -1) return terms;
  const givenName = value.slice(0, colon).trim();
  if (givenName === "" || givenName.length > MAX_NAME_LENGTH || escapeControls(givenName) !== givenName)
    throw refuse(`the name before the colon must be from 1 to ${MAX_NAME_LENGTH} visible characters`);
  return [{ parts: terms.flatMap(({ parts }) => parts), givenName }];
}

/** Returns one term of a value, or why it is refused. A label such as `(1,2) knight` is two terms that mean the same. */
function parseTerm(text: string, value: string): Term | string {
  const leaping = ({ m, n }: Leap): Term => ({ parts: [{ text, rides: [{ m, n, range: 1 }] }] });
  const pair = parsePair(text.replace(/[- ]leaper$/, ""));
  if (pair !== undefined) {
    const leap = leapOf(...pair);
    if (Math.min(...pair) >= 0 && leap.n > 0 && leap.n <= 2 * MAX_COORDINATE) return leaping(leap);
    return `m and n run from 0 to ${2 * MAX_COORDINATE}, and are not both 0`;
  }
  const name = namesByKey.get(keyOf(text)) ?? "";
  const leaper = namedLeapers.find((known) => known.name === name);
  if (leaper !== undefined) return leaping(leaper);
  if (name in namedPieces) return { parts: readValue(namedPieces[name], name).flatMap(({ parts }) => parts) };

  const forms = `m,n, a name, or Betza's letters from ${BETZA_LETTERS}, and join several with +`;
  if (!/\p{L}/u.test(text)) return `give ${forms}`;
  const parts = parseBetza(name === "" ? text : armyPieces[name]);
  if (typeof parts !== "string") return { parts, givenName: name || (/[a-z]/.test(text) ? text : undefined) };
  const near = findNearName(text, value);
  return `no piece is called ${quote(text)}, and in Betza's notation ${parts}. ${near ? `The nearest name is ${near}. ` : ""}Give ${forms}`;
}

/** A name is near if at most two letters in seven are wrong, if two are swapped, or if its hyphen was written as a space. */
function findNearName(text: string, value: string): string | undefined {
  const word = text.toLowerCase().slice(0, 32);
  const name = closest(word, pieceNames);
  const lettersOf = (letters: string): string => Array.from(letters).sort().join("");
  const isNear = distance(word, name) <= Math.max(word.length / 3.5, lettersOf(word) === lettersOf(name) ? 2 : 1);
  const spaced = value.toLowerCase();
  return (
    pieceNames.find((known) => known.includes("-") && spaced.includes(known.replaceAll("-", " "))) ??
    (isNear ? name : undefined)
  );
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
