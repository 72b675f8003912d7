// The library and a batch accept values from earlier answers as options, such as a leap or a square.
// This file turns those values into the strings that a query would hold.
import type { TSchema } from "typebox";
import type { Pair } from "../../../schemas/common.js";
import { badOption } from "../../core/errors.js";
import { allDirections } from "../../core/piece/leap.js";
import { nameLeap } from "../../core/piece/names.js";
import { formatBetza } from "../../notation/betza-directions.js";
import { isObject, type JsonSchema } from "../json/validate.js";
import type { Attachment } from "../context.js";
import { toUtf8 } from "../../notation/bytes.js";

export type SquareValue = string | readonly number[];
export interface LeapValue {
  m: number;
  n: number;
  range?: number | null;
  directions?: readonly (readonly number[])[];
  lame?: boolean;
}
/** A name, a leap, the `leaps` of an answer, or whatever has them. */
export type PieceValue = string | LeapValue | readonly LeapValue[] | { leaps: readonly LeapValue[] };
/** A shape of the catalog, or a piece of a tiling. */
export type ShapeValue = { map: string[]; name: string | null } | { cells: Pair[]; name: string | null; kind?: number };

/** Every other option is left as it is, for the schema to validate. */
export function toQueryValues(schema: TSchema, given: unknown): { options: unknown; attachments: Attachment[] } {
  const attachments: Attachment[] = [];
  if (!isObject(given)) return { options: given, attachments };
  const { properties = {} } = schema as JsonSchema;
  const options = { ...given };
  for (const name in properties) {
    const value = options[name];
    if (value === undefined) continue;
    if (properties[name].type === "array") {
      let list: unknown[] = Array.isArray(value) ? value : [value];
      if (name === "leap" || name === "piece") list = list.map((item) => formatPiece(item, name));
      if (name === "pieces") {
        attachments.push(...list.filter(isShape).map(attach));
        list = Array.from(list).filter((item) => !isShape(item));
      }
      options[name] = list;
    } else if ((name === "from" || name === "to") && typeof value !== "string") {
      if (!Array.isArray(value) || !value.every(Number.isFinite))
        throw badOption(name, 'A square must be given as "b3", "2,3" or [2, 3].');
      options[name] = value.join(",");
    } else if (name === "include" && Array.isArray(value) && value.length <= 1) {
      options[name] = value[0];
    }
  }
  return { options, attachments };
}

function formatPiece(value: unknown, option: string): string {
  if (typeof value === "string") return value;
  const leaps = [isObject(value) && "leaps" in value ? value.leaps : value].flat();
  return leaps.map((leap) => formatLeap(leap, option)).join("+") || "immobile";
}

function formatLeap(value: unknown, option: string): string {
  const isLeap =
    isObject(value) && Object.keys(value).every((key) => /^(?:m|n|range|directions|lame|name|betza)$/.test(key));
  const { m, n, range = 1, directions, lame = false } = isLeap ? value : {};
  if (typeof m !== "number" || typeof n !== "number")
    throw badOption(
      option,
      'A piece is a string such as "knight" or "1,2", or a leap with "m", "n" and perhaps "range", "directions" and "lame".',
    );
  if (range === 1 && directions === undefined && lame === false) return `${m},${n}`;
  if (range !== null && !(typeof range === "number" && Number.isInteger(range) && range >= 1))
    throw badOption(option, 'The "range" of a leap must be a whole number from 1, or null.');
  if (typeof lame !== "boolean" || (lame && range !== 1))
    throw badOption(option, 'The "lame" of a leap must be true or false, and a rider cannot be lame.');
  const leaper = nameLeap({ m: Math.min(m, n), n: Math.max(m, n) });
  if (leaper.betza === null) {
    const what = range === 1 ? "have directions or be lame with" : "ride";
    throw badOption(option, `A piece cannot ${what} (${m},${n}): only a leap with a letter in Betza's notation can.`);
  }
  const all = allDirections(leaper).map((direction) => JSON.stringify(direction));
  const isList = (list: unknown): list is Pair[] =>
    Array.isArray(list) &&
    list.length > 0 &&
    list.every((way) => Array.isArray(way) && way.every(Number.isInteger) && all.includes(JSON.stringify(way)));
  if (directions !== undefined && !isList(directions))
    throw badOption(option, `The "directions" of (${m},${n}) must be a list of some of ${all.join(", ")}.`);
  return formatBetza({ ...leaper, range, directions, ...(lame && { lame }) });
}

export function isShape(value: unknown): value is ShapeValue {
  if (!isObject(value) || Object.keys(value).filter((key) => key !== "kind").length !== 2) return false;
  return (value.name === null || typeof value.name === "string") && Array.isArray(value.map ?? value.cells);
}

export function withoutName(shape: ShapeValue): { map: string[] } | { cells: Pair[] } {
  return "map" in shape ? { map: shape.map } : { cells: shape.cells };
}

function attach(shape: ShapeValue, index: number): Attachment {
  const bytes = toUtf8(JSON.stringify(withoutName(shape)));
  return { where: `shape ${index + 1} of the option "pieces"`, name: shape.name ?? undefined, bytes };
}
