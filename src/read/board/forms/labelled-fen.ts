// FEN among other lines: in a PGN's tag, in an ini section, or after an engine's word for it.
import type { Squares } from "../../../core/board/board.js";
import type { ReadContext } from "../../context.js";
import type { Text } from "../../text/text.js";
import { hasWord } from "../../text/line-kinds.js";
import type { Match, Preview } from "../form.js";
import { readFenLine } from "./fen.js";

/** The file's own syntax says that a FEN follows these. */
const FIELD = /\[fen[ \t]+"|^[ \t]*startfen[ \t]*=/gim;
/** These could stand in a title too, so ranks must follow, or one rank and the side to move. */
const WORD = /\bs?fen(?::|[ \t])[ \t"]*[a-z\d*+~-]+(?:\/| [wb](?!\S))/gi;

const PGN = /^\s*\[[a-z]\w*[ \t]+"/i;
const INI = /^\s*\[\w[^\n\]"]{0,200}\][ \t]*(?:[#;].*)?\n(?:\s*[#;].*\n){0,100}\s*\w+[ \t]*=/i;

/** Whether a text that starts with a bracket is one of these files, and so no JSON. */
export function isPgnOrIni(content: string): boolean {
  return PGN.test(content) || INI.test(content);
}

/** The offset of a label: of a field if the text has one, since a word may then be in a comment. */
function findLabel({ content }: Text, from = 0): number | undefined {
  const label = content.search(FIELD) === -1 ? WORD : FIELD;
  label.lastIndex = from;
  return label.exec(content)?.index;
}

export function matchLabelledFen({ text, lines }: Preview): Match | undefined {
  const isFile = isPgnOrIni(text.content);
  if (lines[0].role === "row" && !isFile && !/^\s*[#;]/.test(lines[0].sample)) return undefined;
  const at = findLabel(text);
  const line = at === undefined ? undefined : text.filledLine(at);
  if (line === undefined) return isFile ? { form: "fen", top: lines[0], titleRule: "any", read } : undefined;
  // An engine prints only words after its FEN. Above anything else, the line is left to the other forms.
  const isAlone = lines.every(
    ({ start, role, sample }) =>
      start === line.start ||
      ((role !== "fen" || sample.search(WORD) !== -1) && (start < line.start || hasWord(sample))),
  );
  return isAlone || text.content.search(FIELD) !== -1 ? { form: "fen", top: line, titleRule: "any", read } : undefined;
}

function read(text: Text, context: ReadContext): Squares {
  const at = findLabel(text);
  if (at === undefined) {
    const what = PGN.test(text.content) ? 'This PGN has no [FEN "…"] tag' : "This section has no startFen";
    throw text.fault(0, `${what}, so it does not say what its board is. Add one, or give the FEN alone.`);
  }
  const readAt = (label: number): Squares => readFenLine(text.slice(0, text.lineEnd(label)), label, context);
  const after = (label: number): number | undefined => findLabel(text, label + "Sfen".length);
  const second = after(at);
  if (second === undefined) return readAt(at);
  // An engine may print one board twice, as FEN and then as SFEN.
  if (second > text.lineEnd(at) && after(second) === undefined) {
    const [{ xs, ys }, again] = [readAt(at), readAt(second)];
    if (xs.length === again.xs.length && xs.every((x, i) => x === again.xs[i] && ys[i] === again.ys[i])) return again;
  }
  throw text.fault(second, "This is a second FEN. Give one board at a time.");
}
