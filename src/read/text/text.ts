import type { Position } from "../../../schemas/common.js";
import type { ProblemCode } from "../../../schemas/problem.js";
import type { Explanation, GridwalkError } from "../../core/errors.js";
import { decode, toUtf8 } from "../../notation/bytes.js";
import { type Channel, lineEnd, Source } from "./source.js";

/** Lines are judged by at most this much of their start, which keeps every pattern's work bounded. */
const SAMPLE_LENGTH = 1000;
/** No title is longer than this, blank lines apart. */
const MAX_TITLE_LINES = 100;

export interface Line {
  /** Offsets in the text's content. `end` is that of the line feed, or of the content's end. */
  start: number;
  end: number;
  /** The line's first characters. */
  sample: string;
}

/** Some lines of what was sent, with their position in it, so that any offset gives the line and column of an error. */
export class Text {
  constructor(
    /** Lines separated by line feeds. */
    readonly content: string,
    readonly source: Source,
    /** The first line's number, and the column at which every line starts. */
    readonly origin: Position = { line: 1, column: 1 },
  ) {}

  static of(file: Uint8Array | string, channel: Channel = "local", pointer?: string): Text {
    const bytes = typeof file === "string" ? toUtf8(file) : file;
    const content = withPlainWhiteSpace(decode(bytes));
    return new Text(content, new Source(content, channel, pointer));
  }

  /** From a JSON list of lines, each of which may still end in its line break. */
  static ofLines(lines: readonly string[], pointer: string): Text {
    return Text.of(lines.map((line) => line.replace(/\r?\n$|\r$/, "")).join("\n"), "local", pointer);
  }

  /** The first line that is not blank, at or after the line start or line feed at `offset`. */
  filledLine(offset = 0): Line | undefined {
    const filled = /[^ \t\n]/g;
    filled.lastIndex = offset;
    if (!filled.test(this.content)) return undefined;
    const start = this.content.lastIndexOf("\n", filled.lastIndex - 1) + 1;
    const end = this.lineEnd(start);
    return { start, end, sample: this.content.slice(start, Math.min(end, start + SAMPLE_LENGTH)) };
  }

  /** The first lines that are not blank, which are enough to hold any title. */
  firstLines(): Line[] {
    const lines: Line[] = [];
    for (let line = this.filledLine(); line && lines.length < MAX_TITLE_LINES; line = this.filledLine(line.end))
      lines.push(line);
    return lines;
  }

  lineEnd(offset: number): number {
    return lineEnd(this.content, offset);
  }

  /** The lines from the one that starts at `start`. */
  slice(start: number, end?: number): Text {
    const origin = { ...this.origin, line: this.positionOf(start).line };
    return new Text(this.content.slice(start, end), this.source, origin);
  }

  /** The offset of the first character other than a blank in the first `width` columns of a line, from `offset` on. */
  findInMargin(width: number, offset: number): number | undefined {
    const intruder = new RegExp(`^ {0,${width - 1}}[^ \\n]`, "gm");
    intruder.lastIndex = offset;
    return width > 0 && intruder.test(this.content) ? intruder.lastIndex - 1 : undefined;
  }

  /** Every line without its first `width` characters. */
  withoutMargin(width: number): Text {
    if (width === 0) return this;
    // This takes some lines at a time, to bound the memory of the replacement.
    const margin = new RegExp(`^.{1,${width}}`, "gm");
    const content = this.content.replace(/(?:[^\n]*\n?){1,4096}/g, (lines) => lines.replace(margin, ""));
    return new Text(content, this.source, { ...this.origin, column: this.origin.column + width });
  }

  /** Columns count characters, so the second half of a surrogate pair adds none. */
  positionOf(offset: number): Position {
    let { line, column } = this.origin;
    for (let at = 0; at < offset; at++) {
      const code = this.content.charCodeAt(at);
      if (code === 0x0a) {
        line++;
        column = this.origin.column;
      } else if ((code & 0xfc00) !== 0xdc00) {
        column++;
      }
    }
    return { line, column };
  }

  fault(offset: number, why: string | Explanation, code: ProblemCode = "invalid_board"): GridwalkError {
    return this.source.fault(this.positionOf(offset), why, code);
  }
}

/**
 * Gives each line break as a line feed, and each no-break space as a plain one. Any number of CRs before an LF belong
 * to it. A replacement takes 30 times a text's size where it has millions of matches, so this takes a stretch at a time.
 */
function withPlainWhiteSpace(text: string): string {
  if (!["\r", "\u00a0", "\u2007", "\u202f"].some((character) => text.includes(character))) return text;
  const clean = (stretch: string): string =>
    stretch
      .split(/(?<!\r)\r+\n|\r/)
      .join("\n")
      .split(/[\u00a0\u2007\u202f]/)
      .join(" ");
  return text.replace(/[^]{1,65536}(?:(?<=\r)\r{0,9}\n)?/g, clean);
}
