import { readFileSync, writeFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { getSystemErrorMap } from "node:util";
import { LARGEST_BODY } from "../schemas/settings.js";
import { escapeControls } from "../src/notation/words.js";

export const STANDARD_INPUT = "-";

/** A file that cannot be read or written. */
export class FileError extends Error {}

export async function readInput(file: string): Promise<Buffer> {
  if (file === STANDARD_INPUT && process.stdin.isTTY) {
    console.error("gridwalk is waiting for input. Type or paste it, then press Ctrl-D on an empty line.");
  }
  let bytes: Buffer;
  try {
    bytes = file === STANDARD_INPUT ? await buffer(process.stdin) : readFileSync(file);
  } catch (error) {
    throw new FileError(`Cannot read it: ${reasonFor(error)}.`);
  }
  if (bytes.length > LARGEST_BODY) throw new FileError(`A file holds at most ${LARGEST_BODY} bytes.`);
  return bytes;
}

/** Standard output, or a file that is replaced only once there is an answer to put in it. */
export class Output {
  private readonly parts: string[] = [];

  constructor(private readonly path: string | undefined) {}

  write(text: string): void {
    if (this.path === undefined || this.path === "-") process.stdout.write(text);
    else this.parts.push(text);
  }

  close(): void {
    if (this.path === undefined || this.parts.length === 0) return;
    try {
      writeFileSync(this.path, this.parts.join(""));
    } catch (error) {
      throw new FileError(`Cannot write ${escapeControls(this.path)}: ${reasonFor(error)}.`);
    }
  }
}

function reasonFor(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
