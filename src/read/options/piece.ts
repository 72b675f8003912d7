import { closest } from "fastest-levenshtein";
import { MAX_COORDINATE } from "../../../schemas/common.js";
import { badOption } from "../../core/errors.js";
import { leapOf } from "../../core/leaper/leap.js";
import { namedLeapers, nameRide } from "../../core/leaper/names.js";
import { type Piece, pieceOf, type Ride } from "../../core/leaper/piece.js";
import { namedPieces, otherNames } from "../../notation/piece-names.js";
import { nameOfRide } from "../../notation/pieces.js";
import { quote } from "../../notation/words.js";
import { BETZA_LETTERS, parseBetza } from "./betza.js";
import { parsePair } from "./square.js";

/** One term of a piece, such as `knight` or `(1, 2)`. A space separates terms as + does, since a query turns + into a space. */
const TERM = /[([{] *[^\s+,]+ *, *[^\s+,)\]}]+ *[)\]}](?:[- ]leaper)?(?![^\s+])|[-−]?\d+ *, *[^\s+]+|[^\s+]+/g;

export const pieceNames = [
  ...namedLeapers.flatMap(({ name }) => name ?? []),
  ...Object.keys(namedPieces),
  ...otherNames.keys(),
];

/** The one piece that has all the moves that an option's values name. */
export function readPiece(values: readonly string[], option: string): Piece {
  const rides = values.flatMap((value) =>
    (value.match(TERM) ?? [""]).flatMap((term) => {
      const parsed = parseTerm(term);
      if (typeof parsed !== "string") return parsed;
      throw badOption(option, `The piece cannot be ${quote(value)}: ${parsed}.`);
    }),
  );
  return pieceOf(rides);
}

/** Returns the moves of one term, or why it is refused. A label such as `(1,2) knight` is two terms that mean the same. */
function parseTerm(term: string): readonly Ride[] | string {
  const pair = parsePair(term.replace(/[- ]leaper$/, ""));
  if (pair !== undefined) {
    const leap = leapOf(...pair);
    if (Math.min(...pair) >= 0 && leap.n > 0 && leap.n <= 2 * MAX_COORDINATE) return [{ ...leap, range: 1 }];
    return `m and n run from 0 to ${2 * MAX_COORDINATE}, and are not both 0`;
  }
  const word = term.toLowerCase();
  const name = otherNames.get(word) ?? word;
  const leaper = namedLeapers.find((known) => known.name === name);
  if (leaper !== undefined) return [{ m: leaper.m, n: leaper.n, range: 1 }];
  if (Object.hasOwn(namedPieces, name)) return readPiece([namedPieces[name]], name);

  const forms = `m,n, a name, or Betza's letters from ${BETZA_LETTERS}, and join several with +`;
  if (!/\p{L}/u.test(word)) return `give ${forms}`;
  return (
    parseBetza(term) ??
    `no piece is called ${quote(term)}. The nearest name is ${closest(word.slice(0, 32), pieceNames)}. Give ${forms}`
  );
}

let namesByMoves: Map<string, string> | undefined;

/** A piece's customary name, or else its leaps' names joined by +. Either reads back as the same piece. */
export function namePiece(piece: Piece): string {
  const format = (rides: Piece): string =>
    rides.map((ride) => nameOfRide(nameRide(ride)) ?? `(${ride.m},${ride.n})`).join(" + ");
  namesByMoves ??= new Map(Object.keys(namedPieces).map((name) => [format(readPiece([name], name)), name]));
  return namesByMoves.get(format(piece)) ?? format(piece);
}
