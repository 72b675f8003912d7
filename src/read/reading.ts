import type { Warning } from "../../schemas/common.js";
import { GridwalkError } from "../core/errors.js";
import { decode } from "./text/decode.js";
import { Text } from "./text/text.js";

/** How a body came: as a file or an argument, over HTTP, or over HTTP and labelled as a form, as curl labels it. */
export type Channel = "local" | "http" | "form";

export const SEND_WITH_LINE_BREAKS =
  "curl -d @FILE strips line breaks: send a file with --data-binary @FILE, and end a typed line with a newline.";

/** What the readers of one body share: its limit, its warnings, and what is needed to explain an error in it. */
export class Reading {
  readonly warnings: Warning[] = [];
  /** The text that positions point into: the body, or a text within its JSON. */
  source = "";
  /** The body, if it looks like JSON. It is empty where the bytes were scanned and never decoded. */
  json: string | undefined;

  constructor(
    readonly channel: Channel,
    readonly maxSquares: number,
  ) {}

  open(file: Uint8Array | string): Text {
    const bytes = typeof file === "string" ? Buffer.from(file) : file;
    this.source = decode(bytes);
    return new Text(this.source, undefined, this.source.length === bytes.length ? bytes : undefined);
  }

  /** Opens a list of lines, each of which may still end in its line break. */
  openLines(lines: readonly string[]): Text {
    return this.open(lines.map((line) => line.replace(/\r?\n$|\r$/, "")).join("\n"));
  }

  warn(code: Warning["code"], detail: string): void {
    const earlier = this.warnings.find((warning) => warning.code === code);
    if (earlier === undefined) this.warnings.push({ code, detail });
    else earlier.detail += ` ${detail}`;
  }

  /** Called before that many squares are laid out. */
  admitSquares(count: number): void {
    if (count > this.maxSquares) throw this.tooManySquares();
  }

  tooManySquares(): GridwalkError {
    return new GridwalkError("too_large", `A board holds at most ${this.maxSquares} squares (GRIDWALK_MAX_SQUARES).`);
  }

  /** Whether the body is text that may have lost its line breaks on the way. */
  get isOneLineUpload(): boolean {
    return this.channel !== "local" && this.json === undefined && !this.source.includes("\n");
  }

  /** Called on reading what several lines would look like when run together. */
  doubtSingleLine(what: string): void {
    if (!this.isOneLineUpload) return;
    if (this.channel === "form") {
      throw new GridwalkError("line_breaks_lost", `The body is ${what} with no line break. ${SEND_WITH_LINE_BREAKS}`);
    }
    this.warn("no_line_break", `The body is ${what} with no line break, and was read so. ${SEND_WITH_LINE_BREAKS}`);
  }
}
