import { streamAsUtf8 } from "../../notation/bytes.js";

const LINE_FEED = 0x0a;

export interface NumberedLine {
  /** From 1, with blank lines counted. */
  number: number;
  /** Undefined for a line past the limit, which is not kept. */
  bytes: Uint8Array | undefined;
}

/** Cuts a stream of bytes into its lines, and passes over the blank ones. */
export class LineSplitter {
  private number = 1;
  private chunks: Uint8Array[] = [];
  private size = 0;
  private readonly toUtf8 = streamAsUtf8();

  constructor(private readonly maxLineBytes: number) {}

  /** Yields the lines that end within these bytes. Call it with no bytes at the end of the stream. */
  *push(sent?: Uint8Array): Generator<NumberedLine> {
    const bytes = this.toUtf8(sent);
    for (let at = 0; at < bytes.length;) {
      // A body may be millions of blank lines, so those are skipped without making anything.
      let filled = at;
      while (isBlank(bytes[filled])) filled++;
      if (this.size === 0 && bytes[filled] === LINE_FEED) {
        this.number++;
        at = filled + 1;
        continue;
      }
      const end = bytes.indexOf(LINE_FEED, at);
      this.add(bytes.subarray(at, end === -1 ? bytes.length : end));
      if (end === -1) break;
      yield* this.finishLine();
      at = end + 1;
    }
    if (sent === undefined) yield* this.finishLine();
  }

  private add(chunk: Uint8Array): void {
    this.size += chunk.length;
    if (this.size <= this.maxLineBytes) this.chunks.push(chunk);
    else this.chunks = [];
  }

  private *finishLine(): Generator<NumberedLine> {
    const { chunks, size } = this;
    const bytes = size > this.maxLineBytes ? undefined : chunks.length === 1 ? chunks[0] : Buffer.concat(chunks);
    const number = this.number++;
    this.chunks = [];
    this.size = 0;
    if (!bytes?.every(isBlank)) yield { number, bytes };
  }
}

function isBlank(byte: number): boolean {
  return byte === 0x20 || byte === 0x09 || byte === 0x0d;
}
