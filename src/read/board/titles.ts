import type { TextForm } from "../../../schemas/leaper.js";
import { diagram, isDrawingTitle } from "../map/drawing.js";
import { isFence } from "../text/fence.js";
import { hasWord, withDatesAsWords } from "../text/title.js";
import { mentionsSquare } from "./algebraic.js";
import { looksLikeFen } from "./fen.js";
import { looksNumeric } from "./numbers.js";
import { CALL } from "./pairs.js";

/** What programs write for a missing number. */
const MISSING = /^(?:nan|na|n\/a|<na>|null|none|nil|undefined|[-+]?inf(?:inity)?|#[a-z/\d]+[!?]|#n\/a)$/i;

/** Column names that are no words: `"x"`, `(i,j)`, `A,B,C`, or R's `V1,V2` and `X1,X2`. */
export function isBareHeader(line: string): boolean {
  const names = line.split(/[\s,;"()]+/).filter((name) => name !== "");
  if (names.length === 0 || (names.length === 1 && !line.includes('"'))) return false;
  if (names.every((name, i) => name === `V${i + 1}` || name === `X${i + 1}`)) return true;
  return new Set(names).size === names.length && names.every((name) => /^[^\P{L}lOI]$/u.test(name));
}

/** Whether a line above a board is a title, and not its mistyped first row. `firstRow` is the first that is surely one. */
export function isBoardTitle(line: string, form: TextForm, firstRow: string): boolean {
  if (isFence(line)) return false;
  if (form === "diagram" && !/[01]/.test(firstRow)) return isDrawingTitle(line, diagram);
  // V1 is a square too, so only R's quotes make it a header.
  if (form === "algebraic")
    return (hasWord(line) && !mentionsSquare(line)) || (line.startsWith('"') && isBareHeader(line));
  const words = withDatesAsWords(line);
  if (form === "fen") return hasWord(line) && !looksLikeFen(words, false);
  if (isBareHeader(line)) return true;
  return hasWord(line) && !CALL.test(line) && !looksLikeFen(words, false) && !resemblesNumbers(words, firstRow);
}

function resemblesNumbers(line: string, firstRow: string): boolean {
  // Letters typed for digits, or the opening of the list below.
  if (/^[\s,;\dlIOo]+$|[([{]\s*$/.test(line)) return true;
  if (/(?<![\p{L}\d.])\d[\d.]*[\s,;|]+[-−]?\d/u.test(line)) return true;
  const split = (separators: RegExp): string[] =>
    line
      .split(separators)
      .map((cell) => cell.replace(/["()[\]{}]/g, "").trim())
      .filter((cell) => cell !== "");

  const cells = split(/[,;\t|]/);
  if (cells.length > 1 && cells.some((cell) => looksNumeric(cell) || MISSING.test(cell))) return true;
  if (cells.length === 2 && cells.every((cell) => /(?<![\p{L}\d])\d/u.test(cell))) return true;
  const words = split(/\s/);
  if (words.every((word) => looksNumeric(word) || MISSING.test(word))) return true;
  // Above rows such as `2 3`, `one 1` is a row and `Board 1` a title.
  const spaced = /^\s*[^\s,;]+ +[^\s,;]+\s*$/.test(firstRow);
  return spaced && words.length === 2 && words.some(looksNumeric) && !/^[#\p{Lu}]/u.test(words[0]);
}
