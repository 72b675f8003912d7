import type { Position } from "../../../schemas/common.js";
import type { ProblemCode } from "../../../schemas/problem.js";
import { GridwalkError } from "../../core/errors.js";

/** Lines are judged by at most this much of their start, which keeps every pattern's work bounded. */
const SAMPLE_LENGTH = 1000;

export interface Line {
  /** Offsets in the text's content. `end` is that of the line feed, or of the content's end. */
  start: number;
  end: number;
  /** The line's first characters. */
  sample: string;
}

/** Some lines of what was sent, which remember where they came from. */
export class Text {
  constructor(
    /** Lines parted by line feeds. */
    readonly content: string,
    /** The first line's number, and the column at which every line starts. */
    readonly origin: Position = { line: 1, column: 1 },
    /** The bytes as sent, where each stands at its character's offset. They spare a reader of bytes a copy. */
    readonly bytes?: Uint8Array,
  ) {}

  /** The first line that is not blank, at or after the line start or line feed at `offset`. */
  filledLine(offset = 0): Line | undefined {
    const filled = /[^ \t\n]/g;
    filled.lastIndex = offset;
    if (!filled.test(this.content)) return undefined;
    const start = this.content.lastIndexOf("\n", filled.lastIndex - 1) + 1;
    const end = this.lineEnd(start);
    return { start, end, sample: this.content.slice(start, Math.min(end, start + SAMPLE_LENGTH)) };
  }

  /** The first `most` lines that are not blank. */
  *filledLines(most = Infinity): Generator<Line> {
    let line = this.filledLine();
    for (let count = 0; line !== undefined && count < most; count++) {
      yield line;
      line = this.filledLine(line.end);
    }
  }

  lineEnd(offset: number): number {
    const end = this.content.indexOf("\n", offset);
    return end === -1 ? this.content.length : end;
  }

  /** The lines from the one that starts at `start`. */
  slice(start: number, end?: number): Text {
    const origin = { ...this.origin, line: this.positionOf(start).line };
    return new Text(this.content.slice(start, end), origin, this.bytes?.subarray(start, end));
  }

  /** The offset of the first character other than a blank in the first `width` columns of a line, from `offset` on. */
  findInMargin(width: number, offset: number): number | undefined {
    const { content } = this;
    for (let start = offset; start < content.length; start = this.lineEnd(start) + 1) {
      let at = start;
      while (at < start + width && content[at] === " ") at++;
      if (at < start + width && at < content.length && content[at] !== "\n") return at;
    }
    return undefined;
  }

  /** Every line without its first `width` characters, which must be ASCII. */
  withoutMargin(width: number): Text {
    if (width === 0) return this;
    const bytes = Buffer.from(this.content);
    let length = 0;
    for (let at = 0, column = 0; at < bytes.length; at++) {
      column = bytes[at] === 0x0a ? 0 : column + 1;
      if (column === 0 || column > width) bytes[length++] = bytes[at];
    }
    return new Text(bytes.toString("utf8", 0, length), { ...this.origin, column: this.origin.column + width });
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

  fault(offset: number, code: ProblemCode, detail: string): GridwalkError {
    return new GridwalkError(code, detail, this.positionOf(offset));
  }
}
