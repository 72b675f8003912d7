import { spawn } from "node:child_process";
import { Console } from "node:console";
import type { Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";

/** Lines are dropped while this much of the log is waiting for a slow reader. */
const MAX_BACKLOG_CHARACTERS = 4 * 1024 * 1024;
const FLUSH_MS = 1000;

/**
 * This is the destination of pino's lines. If the log cannot be written, lines are lost, but the service keeps running
 * and can still exit. pino's own destination retries a full disk or pipe for ever when it flushes at exit.
 */
export class LogOutput {
  /** Lines are collected here, and written together once per iteration of the event loop. */
  private lines = "";
  private hasWarned = false;

  constructor(private readonly stream: Writable) {
    stream.on("error", (error) => {
      this.warnOnce(error.message);
    });
  }

  write(line: string): void {
    if (this.lines.length + this.stream.writableLength > MAX_BACKLOG_CHARACTERS) {
      this.warnOnce("nothing is reading it");
      return;
    }
    if (this.lines === "") setImmediate(this.flush);
    this.lines += line;
  }

  /** Waits until every line is written, but no longer than `FLUSH_MS`. */
  async drain(): Promise<void> {
    this.flush();
    await Promise.race([
      new Promise((resolve) => this.stream.write("", resolve)),
      sleep(FLUSH_MS, undefined, { ref: false }),
    ]);
  }

  readonly flush = (): void => {
    if (this.lines !== "") this.stream.write(this.lines);
    this.lines = "";
  };

  private warnOnce(cause: string): void {
    if (this.hasWarned) return;
    this.hasWarned = true;
    new Console(nonBlocking(process.stderr)).error(`gridwalk: The log is failing, and lines are being lost: ${cause}.`);
  }
}

/**
 * Node writes to a terminal synchronously, so Ctrl-S would stop the event loop. A write from another thread would hold
 * up the exit instead, since Node waits for its threads. So a terminal is written through `cat`, where there is one.
 */
function nonBlocking(stream: NodeJS.WriteStream): Writable {
  if (!stream.isTTY) return stream;
  // It is detached so that Ctrl-C does not end it before the last lines. It ends when this process does.
  const cat = spawn("cat", { stdio: ["pipe", stream, "ignore"], detached: true }).on("error", () => undefined);
  cat.unref();
  return cat.pid === undefined ? stream : cat.stdin;
}

let standardLog: LogOutput | undefined;

/** Returns the log on standard output, which every app in the process shares. */
export function logOutput(): LogOutput {
  if (standardLog === undefined) {
    standardLog = new LogOutput(nonBlocking(process.stdout));
    process.once("exit", standardLog.flush);
  }
  return standardLog;
}
