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

/** No more can be written, so there is no use in going on. */
export class OutputError extends FileError {}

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
  /** To a file, `process.stdout` passes over a short write, as when the disk fills part-way. */
  private readonly isRedirected = fstatSync(1).isFile();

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
    if (this.path !== STANDARD) this.parts.push(Buffer.from(output));
    else if (!this.isRedirected) process.stdout.write(output);
    else writeAll(1, output);
  }

  close(): void {
    if (this.parts.length > 0) writeAll(this.path, Buffer.concat(this.parts));
  }
}

function writeAll(file: string | 1, output: Output): void {
  try {
    writeFileSync(file, output);
  } catch (error) {
    throw new OutputError(
      `Cannot write ${file === 1 ? "to standard output" : escapeControls(file)}: ${reasonFor(error)}.`,
    );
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
