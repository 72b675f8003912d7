import { createReadStream, fstatSync, readFileSync, type Stats, statSync, writeFileSync } from "node:fs";
import type { Readable } from "node:stream";
import { getSystemErrorMap } from "node:util";
import { LARGEST_BODY } from "../schemas/settings.js";
import { escapeControls } from "../src/notation/words.js";
import type { Output } from "../src/operations/formats.js";

/** Standard input or output, in place of a file's name. */
export const STANDARD = "-";

/** A file that cannot be read or written. */
export class FileError extends Error {}

export async function readInput(file: string): Promise<Buffer> {
  if (file === STANDARD && process.stdin.isTTY) {
    console.error("gridwalk is waiting for input. Type or paste it, then press Ctrl-D on an empty line.");
  }
  try {
    if (file === STANDARD) return await readToEnd(process.stdin);
    const stats = statSync(file);
    if (!stats.isFile()) return await readToEnd(createReadStream(file));
    checkSize(stats.size);
    return readFileSync(file);
  } catch (error) {
    throw error instanceof FileError ? error : new FileError(`Cannot read it: ${reasonFor(error)}.`);
  }
}

async function readToEnd(stream: Readable): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    checkSize((size += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function checkSize(size: number): void {
  if (size > LARGEST_BODY) throw new FileError(`A file holds at most ${LARGEST_BODY} bytes.`);
}

/** Standard output, or a file that is replaced only once there is an answer to put in it. */
export class Destination {
  private readonly parts: Uint8Array[] = [];

  constructor(
    private readonly path: string,
    inputs: readonly string[],
  ) {
    const target = path === STANDARD ? undefined : statOf(path);
    const isTarget = (input?: Stats): boolean => input?.dev === target?.dev && input?.ino === target?.ino;
    // Names are not compared, since a link or a redirection gives one file several.
    if (target?.isFile() && inputs.map(statOf).some(isTarget)) {
      throw new FileError("--output names an input, which would be overwritten.");
    }
  }

  write(output: Output): void {
    if (this.path === STANDARD) process.stdout.write(output);
    else this.parts.push(Buffer.from(output));
  }

  close(): void {
    if (this.parts.length === 0) return;
    try {
      writeFileSync(this.path, Buffer.concat(this.parts));
    } catch (error) {
      throw new FileError(`Cannot write ${escapeControls(this.path)}: ${reasonFor(error)}.`);
    }
  }
}

/** A file that cannot be looked at is reported when it is read or written. */
function statOf(file: string): Stats | undefined {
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
