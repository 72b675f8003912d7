import { createReadStream, fstatSync, readFileSync, type Stats, statSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { LARGEST_BODY } from "../schemas/settings.js";
import { escapeControls } from "../src/notation/words.js";
import { isSize } from "../src/read/board/forms/size.js";
import { Text } from "../src/read/text/text.js";

/** Standard input or output, in place of a file's name. */
export const STANDARD = "-";

/** A file that cannot be read or written. */
export class FileError extends Error {}

/** The output cannot be written, so there is no use in going on to the next file. */
export class OutputError extends FileError {}

export function nameOfFile(file: string): string {
  return file === STANDARD ? "(standard input)" : escapeControls(file);
}

/** A word that is a size, such as 8x8, is itself the board, unless a file has that name. */
export async function readBoardInput(word: string): Promise<Buffer> {
  return isSize(Text.of(word).content) && statOf(word) === undefined ? Buffer.from(word) : readInput(word);
}

export async function readInput(file: string): Promise<Buffer> {
  const stats = file === STANDARD ? undefined : statOf(file);
  if (stats?.isFile()) {
    checkSize(stats.size);
    try {
      return readFileSync(file);
    } catch (error) {
      throw unreadable(error);
    }
  }
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of streamInput(file)) {
    size += chunk.length;
    checkSize(size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function* streamInput(file: string): AsyncGenerator<Buffer> {
  if (file === STANDARD && process.stdin.isTTY) {
    console.error("gridwalk is waiting for input. Type or paste it, then press Ctrl-D on an empty line.");
  }
  try {
    yield* (file === STANDARD ? process.stdin : createReadStream(file)) as AsyncIterable<Buffer>;
  } catch (error) {
    throw unreadable(error);
  }
}

function unreadable(error: unknown): FileError {
  return new FileError(`Cannot read it: ${reasonFor(error)}.`);
}

function checkSize(size: number): void {
  if (size > LARGEST_BODY) throw new FileError(`A file holds at most ${LARGEST_BODY} bytes.`);
}

/** A file that cannot be looked at is reported when it is read or written. */
export function statOf(file: string): Stats | undefined {
  try {
    return file === STANDARD ? fstatSync(0) : statSync(file);
  } catch {
    return undefined;
  }
}

export function reasonFor(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
