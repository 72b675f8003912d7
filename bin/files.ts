import { once } from "node:events";
import { createReadStream, fstatSync, openSync, readFileSync, type Stats, statSync, writeFileSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { LARGEST_BODY } from "../schemas/settings.js";
import { escapeControls } from "../src/notation/words.js";
import type { Output } from "../src/operations/formats.js";

/** Standard input or output, in place of a file's name. */
export const STANDARD = "-";

/** A file that cannot be read or written. */
export class FileError extends Error {}

/** The output cannot be written, so there is no use in going on to the next file. */
export class OutputError extends FileError {}

export function nameOfFile(file: string): string {
  return file === STANDARD ? "(standard input)" : escapeControls(file);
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
    checkSize((size += chunk.length));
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

/** Standard output, or a file that is replaced only once there is an answer to put in it. */
export class Destination {
  private descriptor: number | undefined;
  /** When it is a file, `process.stdout` ignores a short write, as when the disk fills, so then we write to it ourselves. */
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
    const { path } = this;
    if (path === STANDARD && !this.isRedirected) {
      process.stdout.write(output);
      return;
    }
    try {
      writeFileSync((this.descriptor ??= path === STANDARD ? 1 : openSync(path, "w")), output);
    } catch (error) {
      throw new OutputError(
        `Cannot write ${path === STANDARD ? "to standard output" : escapeControls(path)}: ${reasonFor(error)}.`,
      );
    }
  }

  /** Waits for a slow reader, and says whether it is still there. */
  async wantsMore(): Promise<boolean> {
    const { stdout } = process;
    if (!stdout.writableNeedDrain) return stdout.errored === null;
    return once(stdout, "drain").then(
      () => true,
      () => false,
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
