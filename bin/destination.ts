// Writes the command's output, so that a failure never leaves part of a file in place of a whole one.
//
// A file is replaced by renaming a finished temporary file that lies beside it. Removing that on Ctrl-C takes a signal
// handler, but a handler cannot run during a synchronous solve, and would keep Ctrl-C from ending it. So the output
// first collects in a spool: an open file with no name, which the system removes however the process ends. A temporary
// file has a name, and signals have a handler, only while nothing is being solved.
import { once } from "node:events";
import * as fs from "node:fs";
import { chmod, chown, rename, rm, writeFile } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, sep } from "node:path";
import { escapeControls } from "../src/notation/words.js";
import type { Output } from "../src/operations/formats.js";
import { FileError, OutputError, reasonFor, STANDARD, statOf } from "./files.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
/** The entries of these folders stand for files that are open already. `/dev/stdout` is a link to one. */
const DESCRIPTOR_FOLDER = /^\/(?:dev|proc\/.+)\/fd$/;

export class Destination {
  private isWritten = false;

  private constructor(
    private readonly path: string,
    /** This is undefined where `process.stdout` does the writing. */
    private readonly descriptor?: number,
    /** If this is set, the descriptor is a spool, and this is the file that it will replace. */
    private readonly target?: string,
  ) {}

  /** Fails at once if the output cannot be written, so that no solve is wasted. */
  static async open(path: string, inputs: readonly string[]): Promise<Destination> {
    // When it is a file, `process.stdout` ignores a short write, as when the disk fills, so then we write to it ourselves.
    if (path === STANDARD) return new Destination(path, fs.fstatSync(1).isFile() ? 1 : undefined);
    const old = statOf(path);
    // Names are not compared, since a link or a redirection gives one file several.
    if (old?.isFile() && inputs.map(statOf).some((input) => input?.dev === old.dev && input.ino === old.ino)) {
      throw new FileError("--output names an input, which would be overwritten.");
    }
    try {
      const target = findFileToReplace(path);
      if (target === undefined) return new Destination(path, fs.openSync(path, "a"));
      if (old !== undefined) fs.accessSync(target, fs.constants.W_OK);
      return new Destination(path, await withNameBeside(target, (name) => fs.openSync(name, "wx+", 0o600)), target);
    } catch (error) {
      throw unwritable(path, error);
    }
  }

  write(output: Output): void {
    this.isWritten = true;
    try {
      if (this.descriptor === undefined) process.stdout.write(output);
      else fs.writeFileSync(this.descriptor, output);
    } catch (error) {
      throw unwritable(this.path, error);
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

  /** Puts what was written in the file's place. Until then, or if nothing was written, the file stays as it was. */
  async commit(): Promise<void> {
    const { path, descriptor, target } = this;
    if (descriptor === undefined || target === undefined || !this.isWritten) return;
    try {
      await replaceFile(target, descriptor);
    } catch (error) {
      throw unwritable(path, error);
    }
  }
}

function unwritable(path: string, error: unknown): OutputError {
  const what = path === STANDARD ? "to standard output" : escapeControls(path);
  return new OutputError(`Cannot write ${what}: ${reasonFor(error)}.`);
}

/** Follows symbolic links to a regular file, which need not exist yet. Anything else, such as a pipe, gives undefined. */
function findFileToReplace(path: string): string | undefined {
  if (path === "" || path.endsWith(sep)) return undefined;
  if (fs.statSync(path, { throwIfNoEntry: false })?.isFile() === false) return undefined;
  const folder = fs.realpathSync.native(dirname(path));
  if (DESCRIPTOR_FOLDER.test(folder)) return undefined;
  const file = join(folder, basename(path));
  if (!fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) return file;
  const link = fs.readlinkSync(file);
  // `join` would cancel a ".." against the name before it, which is wrong if that is a link too.
  return findFileToReplace(isAbsolute(link) ? link : folder + sep + link);
}

function replaceFile(target: string, spool: number): Promise<void> {
  const readSpool = (): fs.ReadStream => fs.createReadStream("", { fd: spool, start: 0, autoClose: false });
  return withNameBeside(target, async (name) => {
    const old = statOf(target);
    // The file is created synchronously, so that it cannot appear after a signal's handler has tried to remove it.
    fs.writeFileSync(name, "", { flag: "wx", mode: old && 0o600 });
    await writeFile(name, readSpool(), { flag: "r+", flush: true });
    if (old !== undefined) {
      // Only root may give a file away, and only a member of a group may give it to that group. Neither is needed.
      await chown(name, old.uid, old.gid)
        .catch(() => chown(name, -1, old.gid))
        .catch(() => undefined);
      await chmod(name, old.mode);
    }
    await rename(name, target).catch((error: unknown) => {
      // A file that is mounted into a container, or is another user's in /tmp, can be written but not replaced.
      if (!["EBUSY", "EPERM"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
      return writeFile(target, readSpool(), { flag: fs.constants.O_WRONLY | fs.constants.O_TRUNC });
    });
  });
}

/** Gives `work` an unused name in the target's folder. A file of that name is removed afterwards, or on a signal. */
async function withNameBeside<Result>(target: string, work: (name: string) => Result): Promise<Awaited<Result>> {
  const name = join(dirname(target), `.gridwalk-${crypto.randomUUID()}.tmp`);
  const removeAndEnd = (signal: string): void => {
    fs.rmSync(name, { force: true });
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, removeAndEnd);
  try {
    return await work(name);
  } finally {
    await rm(name, { force: true });
    for (const signal of SIGNALS) process.off(signal, removeAndEnd);
  }
}
