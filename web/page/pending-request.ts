import { NoResponseError, ProblemError } from "../api.js";

/** After this long with no reply, the page reports that the service is not answering. */
export const NO_REPLY_MS = 10_000;

export type Result<Value> =
  | { kind: "answered"; value: Value }
  /** A result is "refused" if the input caused the error, and "failed" if the service or the network did. */
  | { kind: "refused" | "failed"; error: unknown };

/** Holds at most one request in flight. Each run cancels the last, so a slow reply never overwrites a newer one. */
export class PendingRequest<Value> {
  private controller = new AbortController();
  private timer: number | undefined;

  constructor(private readonly report: (result: Result<Value>) => void) {}

  cancel(): void {
    this.controller.abort();
    clearTimeout(this.timer);
  }

  run(ask: (signal: AbortSignal) => Promise<Value>, delayMs: number, noReplyMs = NO_REPLY_MS): void {
    this.cancel();
    const { signal } = (this.controller = new AbortController());
    const start = async (): Promise<void> => {
      // This timer only reports the silence. The request goes on, and a late reply is still shown.
      this.timer = setTimeout(() => {
        const error = new NoResponseError(
          `There has been no reply for ${noReplyMs / 1000} seconds. Your work is kept.`,
        );
        this.report({ kind: "failed", error });
      }, noReplyMs);
      const result = await toResult(ask(signal));
      if (signal.aborted) return;
      clearTimeout(this.timer);
      this.report(result);
      if (result.kind === "failed" && result.error instanceof ProblemError && result.error.problem.code === "busy") {
        this.run(ask, result.error.retryAfterSeconds * 1000, noReplyMs);
      }
    };
    this.timer = setTimeout(() => void start(), delayMs);
  }
}

async function toResult<Value>(asked: Promise<Value>): Promise<Result<Value>> {
  try {
    return { kind: "answered", value: await asked };
  } catch (error) {
    return { kind: error instanceof ProblemError && error.problem.status < 500 ? "refused" : "failed", error };
  }
}
