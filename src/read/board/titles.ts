import type { TextForm } from "../../../schemas/leaper.js";
import { diagram, isDrawingTitle } from "../drawing.js";
import { isFence } from "../fence.js";
import { hasWord, withDatesAsWords } from "../title.js";
import { mentionsSquare } from "./algebraic.js";
import { looksLikeFen } from "./fen.js";
import { looksNumeric } from "./numbers.js";
import { CALL } from "./pairs.js";

/** What programs write for a missing number. */
const MISSING = /^(?:nan|na|n\/a|<na>|null|none|nil|undefined|[-+]?inf(?:inity)?|#[a-z/\d]+[!?]|#n\/a)$/i;

/** Column names that are no words: `i,j`, or R's `V1,V2`. */
export const BARE_HEADER = /^[\s"]*(?:\p{L}[\s,;"]+\p{L}|V1[\s,;"]+V2)[\s,;"]*$/u;

/** Whether a line above a board is a title, and not its mistyped first row. `firstRow` is the first that is surely one. */
export function isBoardTitle(line: string, form: TextForm, firstRow: string): boolean {
  if (isFence(line)) return false;
  if (form === "diagram" && !/[01]/.test(firstRow)) return isDrawingTitle(line, diagram);
  if (form === "algebraic") return hasWord(line) && !mentionsSquare(line);
  const words = withDatesAsWords(line);
  if (form === "fen") return hasWord(line) && !looksLikeFen(words, false) && !/\S\/\S+\/\S/.test(words);
  if (BARE_HEADER.test(line)) return true;
  return hasWord(line) && !CALL.test(line) && !looksLikeFen(words, false) && !resemblesNumbers(words, firstRow);
}

function resemblesNumbers(line: string, firstRow: string): boolean {
  if (/(?<![\p{L}\d.])\d[\d.]*[\s,;|]+[-−]?\d/u.test(line)) return true;
  const split = (separators: RegExp): string[] =>
    line
      .split(separators)
      .map((cell) => cell.replace(/["()[\]{}]/g, "").trim())
      .filter((cell) => cell !== "");

  const cells = split(/[,;\t|]/);
  if (cells.length > 1 && cells.some((cell) => looksNumeric(cell) || MISSING.test(cell))) return true;
  const words = split(/\s/);
  if (words.every((word) => looksNumeric(word) || MISSING.test(word))) return true;
  // Above rows such as `2 3`, `one 1` is a row and `Board 1` a title.
  const spaced = /^\s*[^\s,;]+ +[^\s,;]+\s*$/.test(firstRow);
  return spaced && words.length === 2 && words.some(looksNumeric) && !/^[#\p{Lu}]/u.test(words[0]);
}
