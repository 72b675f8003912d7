import type { Static, TSchema } from "typebox";
import { BoardBody, MapBody, PuzzleBody, StarMapBody, type Warning } from "../../schemas/common.js";
import { OutlineBody, TileBody } from "../../schemas/tiling.js";
import type { BitRows } from "../core/bit-rows.js";
import { GridwalkError } from "../core/errors.js";
import { isBracketedList } from "./board/brackets.js";
import { isPgnOrIni } from "./board/forms/labelled-fen.js";
import type { ReadContext } from "./context.js";
import { looksLikeJson, parseJson } from "./json/parse.js";
import { type ScannedPairs, scanPlainPairs } from "./json/plain-pairs.js";
import { findBodyFault } from "./json/validate.js";
import { scanPlainMap } from "./map/plain-map.js";
import { withoutFence } from "./text/fence.js";
import { quote } from "../notation/words.js";
import type { Channel } from "./text/source.js";
import { Text } from "./text/text.js";
import { Warnings } from "./warnings.js";

/** A line such as `[Puzzle]` is a title, and no JSON. */
const HEADING = /^\s*\[(?!true|false|null|None)\p{L}[^\n\]",]*\][ \t]*\n/u;

/** What an operation takes as its body. */
export interface BodyType<Schema extends TSchema = TSchema> {
  name: "board" | "puzzle" | "map" | "starMap" | "tile" | "outline";
  schema: Schema;
}

export const boardBody = { name: "board", schema: BoardBody } as const satisfies BodyType;
export const puzzleBody = { name: "puzzle", schema: PuzzleBody } as const satisfies BodyType;
export const mapBody = { name: "map", schema: MapBody } as const satisfies BodyType;
export const starMapBody = { name: "starMap", schema: StarMapBody } as const satisfies BodyType;
export const tileBody = { name: "tile", schema: TileBody } as const satisfies BodyType;
export const outlineBody = { name: "outline", schema: OutlineBody } as const satisfies BodyType;

/** Says whether a body may be a board in any of its forms. */
export function takesBoard(type?: BodyType): boolean {
  return type?.name === "board" || type?.name === "puzzle" || type?.name === "outline";
}

/** A body that a reader can take: text, JSON that has met its schema, or what a fast path has scanned from its bytes. */
export type Content<Type extends BodyType> =
  | { kind: "text"; text: Text }
  | { kind: "json"; value: Static<Type["schema"]> }
  | ("board" extends Type["name"] ? { kind: "squares" } & ScannedPairs : never)
  | ("starMap" extends Type["name"] ? { kind: "marks"; map: BitRows; toText: () => Text } : never);

/** A request's body, tagged with how far it has come: from bytes, to parsed JSON, to content that a reader can take. */
export type Body = (
  | { kind: "none" }
  | { kind: "bytes"; bytes: Uint8Array; channel: Channel }
  | { kind: "unchecked"; value: unknown }
  | Content<BodyType>
  | { kind: "refused"; error: GridwalkError }
) &
  Sent;

/** The text or JSON as it was sent, kept so that a later refusal can give advice about it, and any warnings from decoding. */
export interface Sent {
  text?: Text;
  json?: Text;
  warnings?: Warning[];
}

/** Decodes bytes as text or JSON by looking at them, whatever their Content-Type. A body at any other stage is returned as it is. */
export function decodeBody(body: Body, type: BodyType, maxSquares: number): Body {
  if (body.kind !== "bytes") return body;
  const pairs = type.name === "board" ? scanPlainPairs(body.bytes, maxSquares) : undefined;
  if (pairs !== undefined) return { kind: "squares", ...pairs };
  const map = type.name === "starMap" ? scanPlainMap(body.bytes) : undefined;
  if (map !== undefined) return { kind: "marks", map, toText: () => Text.of(body.bytes, body.channel) };

  const found = new Warnings();
  const warnings = found.list;
  let json: Text | undefined;
  try {
    const whole = Text.of(body.bytes, body.channel);
    const field = body.channel === "form" ? findFormField(whole.content) : undefined;
    const text = withoutFence(field === undefined ? whole : Text.of(field), found);
    const isBoard = takesBoard(type);
    if (!looksLikeJson(text.content) || (isBoard && (isPgnOrIni(text.content) || HEADING.test(text.content))))
      return { kind: "text", text, warnings };
    json = text;
    const value = parseJson(text, maxSquares, () => isBoard && isBracketedList(text.content));
    return value === undefined ? { kind: "text", text, warnings } : { kind: "unchecked", value, json, warnings };
  } catch (error) {
    if (error instanceof GridwalkError) return { kind: "refused", error, json };
    throw error;
  }
}

/** Validates JSON against its schema. A body at any other stage is returned as it is. */
export function checkBody(body: Body, schema: TSchema): Body {
  if (body.kind !== "unchecked") return body;
  const error = findBodyFault(schema, body.value);
  return error === undefined ? { ...body, kind: "json" } : refuseBody(body, error);
}

export function refuseBody({ text, json }: Body, error: GridwalkError): Body {
  return { kind: "refused", error, text, json };
}

/** Decodes and validates a file that was given beside the body. */
export function readAttachment<Type extends BodyType>(
  bytes: Uint8Array,
  type: Type,
  context: ReadContext,
): Content<Type> {
  const body = checkBody(decodeBody({ kind: "bytes", bytes, channel: "local" }, type, context.maxSquares), type.schema);
  if (body.kind === "refused") throw body.error;
  for (const { code, detail } of body.warnings ?? []) context.warnings.add(code, detail);
  return body as Content<Type>;
}

/** The value of a form whose one field is `board` or `map`, as an HTML form or curl's --data-urlencode sends it. */
function findFormField(content: string): string | undefined {
  if (!/^(?:\w+=[^&\s]{0,200}&){0,9}(?:board|map)=/.test(content)) return undefined;
  const second = /(?:^(?!board=|map=)|&)([^&=\s]+)=?/.exec(content);
  if (second === null) return new URLSearchParams(content).values().next().value;
  // Encoding leaves no line break, so this is a file with a title.
  if (content.trimEnd().includes("\n")) return undefined;
  const cause = `A form has one field, board or map, and this one also has ${quote(second[1])}.`;
  throw new GridwalkError("invalid_request", { cause, remedies: [["Options go in the query string."]] });
}
