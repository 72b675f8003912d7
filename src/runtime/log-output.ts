import type { Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";

/** Characters that may wait for a slow reader. Lines past that are dropped. */
const MOST_WAITING = 4 * 1024 * 1024;
const FLUSH_MS = 1000;

/**
 * Where pino's lines go. A log that cannot be written costs lines, and never the service or its exit. pino's own
 * destination cannot promise that: its flush at exit retries a full disk or pipe for ever.
 */
export class LogOutput {
  /** Lines are written together once for each turn of the event loop, since a write for each halves the requests a second. */
  private lines = "";
  private hasComplained = false;

  constructor(private readonly stream: Writable) {
    stream.on("error", (error) => {
      this.complain(error.message);
    });
  }

  write(line: string): void {
    if (this.lines.length + this.stream.writableLength > MOST_WAITING) {
      this.complain("nothing is reading it");
      return;
    }
    if (this.lines === "") setImmediate(this.send);
    this.lines += line;
  }

  /** Waits until all is written, or for as long as that is worth. */
  async drain(): Promise<void> {
    this.send();
    await Promise.race([
      new Promise((resolve) => this.stream.write("", resolve)),
      sleep(FLUSH_MS, undefined, { ref: false }),
    ]);
  }

  readonly send = (): void => {
    if (this.lines !== "") this.stream.write(this.lines);
    this.lines = "";
  };

  private complain(cause: string): void {
    if (!this.hasComplained) console.error(`gridwalk: The log is failing, and lines are being lost: ${cause}.`);
    this.hasComplained = true;
  }
}

interface Terminal {
  _handle?: { setBlocking(isBlocking: boolean): void };
}

let standardLog: LogOutput | undefined;

/** Standard output, shared by every app in the process. */
export function logOutput(): LogOutput {
  if (standardLog === undefined) {
    // Node writes to a terminal synchronously, so Ctrl-S would stop the event loop. It has no public switch for that.
    for (const stream of [process.stdout, process.stderr] as (NodeJS.WriteStream & Terminal)[]) {
      if (stream.isTTY) stream._handle?.setBlocking(false);
    }
    standardLog = new LogOutput(process.stdout);
    process.once("exit", standardLog.send);
  }
  return standardLog;
}
