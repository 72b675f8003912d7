import { GridwalkError } from "../../core/errors.js";
import { quote } from "../../notation/words.js";
import { fenceHint } from "../text/line-kinds.js";
import type { Text } from "../text/text.js";

export interface DrawingKind {
  /** How a message refers to it. */
  name: string;
  marks: string;
  /** Its cells point up and down in turn, so a blank line or an indent changes them. */
  hasDirections?: boolean;
  /** These signs are read as marks too, though they do not keep a line from being a title. */
  others?: { pattern: RegExp; named: string };
}

export const starMap: DrawingKind = { name: "a star map", marks: "*", hasDirections: true };
export const outline: DrawingKind = { ...starMap, others: { pattern: /[?1-9]/g, named: "?, digits from 1 to 9" } };
export const mountain: DrawingKind = { name: "a mountain", marks: "/\\" };

export function tabFault(text: Text, offset: number): GridwalkError {
  const detail = "A tab stands before a mark, and its width is anyone's guess. Replace it with spaces.";
  return text.fault(offset, detail, "unexpected_character");
}

function unexpectedCharacter(text: Text, offset: number, kind: DrawingKind): GridwalkError {
  const { name, marks, others } = kind;
  const found = String.fromCodePoint(text.content.codePointAt(offset) ?? 0);
  if (marks === starMap.marks && "/\\_".includes(found) && !text.content.includes("*")) {
    const detail =
      "This is an outline drawn with /, \\ and _, which is not read. Give a star map, with a * for each triangle, or its cells as [[x,y],…].";
    return text.fault(offset, detail, "unexpected_character");
  }
  const allowed = `${[...marks.split(""), ...(others ? [others.named] : [])].join(", ")}, spaces and dots`;
  const detail = `${quote(found)} does not belong in ${name}, which holds only ${allowed}.${fenceHint(found)}`;
  return text.fault(offset, detail, "unexpected_character");
}

export function emptyDrawing({ name, marks }: DrawingKind): GridwalkError {
  return new GridwalkError("empty_input", `The input has no ${marks.split("").join(" or ")}. Give ${name}.`);
}

/** Checks the text from `start` to `end` by the rules of every drawing: only marks, blanks and dots, and no mark after a tab. */
export function checkCharacters(text: Text, kind: DrawingKind, start: number, end: number): void {
  const marks = kind.marks.replace("\\", "\\\\");
  const others = new RegExp(`\\t[\\t .]*([${marks}])?|[^${marks} .\\n]`, "g");
  for (const { 0: found, 1: mark, index } of text.content.slice(start, end).matchAll(others)) {
    if (!found.startsWith("\t")) throw unexpectedCharacter(text, start + index, kind);
    if (mark) throw tabFault(text, start + index);
  }
}
