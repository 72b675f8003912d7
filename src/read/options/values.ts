// The library and a batch take back what they return. This spells such values as a query would.
import type { TSchema } from "typebox";
import type { Pair } from "../../../schemas/common.js";
import { nameLeap } from "../../core/leaper/names.js";
import type { Shape } from "../json/validate.js";
import type { Attachment } from "../reading.js";

export type SquareValue = string | readonly number[];
export interface LeapValue {
  m: number;
  n: number;
  range?: number | null;
}
/** A name, a leap, the `leaps` of an answer, or whatever has them. */
export type PieceValue = string | LeapValue | readonly LeapValue[] | { leaps: readonly LeapValue[] };
/** A shape of the catalog, or a piece of a tiling. */
export type ShapeValue = { map: string[]; name: string | null } | { cells: Pair[]; name: string | null };

/** Whatever is not such a value is left as it is, for the schema to refuse. */
export function spellValues(schema: TSchema, given: unknown): { options: unknown; attachments: Attachment[] } {
  const attachments: Attachment[] = [];
  if (!isRecord(given)) return { options: given, attachments };
  const { properties = {} } = schema as Shape;
  const options = { ...given };
  for (const name in properties) {
    const value = options[name];
    if (value === undefined) continue;
    if (properties[name].type === "array") {
      let list: unknown[] = Array.isArray(value) ? value : [value];
      if (name === "leap" || name === "piece") list = list.map(spellPiece);
      if (name === "pieces") {
        attachments.push(...list.filter(isShape).map(attach));
        list = Array.from(list).filter((item) => !isShape(item));
      }
      options[name] = list;
    } else if (Array.isArray(value)) {
      if (name === "include" && value.length <= 1) options[name] = value[0];
      if ((name === "from" || name === "to") && value.every(Number.isFinite)) options[name] = value.join(",");
    }
  }
  return { options, attachments };
}

function spellPiece(value: unknown): unknown {
  const leaps = isRecord(value) && "leaps" in value ? value.leaps : value;
  const words = [leaps].flat().map(spellLeap);
  return words.length > 0 && !words.includes(undefined) ? words.join("+") : value;
}

function spellLeap(value: unknown): string | undefined {
  if (!isRecord(value) || Object.keys(value).some((key) => !/^(?:m|n|range|name|betza)$/.test(key))) return undefined;
  const { m, n, range = 1 } = value;
  if (typeof m !== "number" || typeof n !== "number") return undefined;
  if (range === 1) return `${m},${n}`;
  const { betza } = nameLeap({ m: Math.min(m, n), n: Math.max(m, n) });
  if (betza === null) return undefined;
  if (range === null) return `${betza}0`;
  return typeof range === "number" && range > 1 ? `${betza}${range}` : undefined;
}

export function isShape(value: unknown): value is ShapeValue {
  if (!isRecord(value) || Object.keys(value).length !== 2) return false;
  return (value.name === null || typeof value.name === "string") && Array.isArray(value.map ?? value.cells);
}

export function withoutName(shape: ShapeValue): { map: string[] } | { cells: Pair[] } {
  return "map" in shape ? { map: shape.map } : { cells: shape.cells };
}

function attach(shape: ShapeValue, index: number): Attachment {
  const bytes = Buffer.from(JSON.stringify(withoutName(shape)));
  return { where: `shape ${index + 1} of the option "pieces"`, name: shape.name ?? undefined, bytes };
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
