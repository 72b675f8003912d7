import { NoResponseError, ProblemError } from "../api.js";

/** After this long with no reply, the page reports that the service is not answering. */
export const NO_REPLY_MS = 10_000;
/** While the service cannot be reached, it is asked again this often. */
const RETRY_MS = 3000;

export type Result<Value> =
  | { kind: "answered"; value: Value }
  /** A result is "refused" if the input caused the error, and "failed" if the service or the network did. */
  | { kind: "refused" | "failed"; error: unknown };

/** Holds at most one request in flight. Each run cancels the last, so a slow reply never overwrites a newer one. */
export class PendingRequest<Value> {
  private controller = new AbortController();
  private timer: number | undefined;

  /** A request that `mayTakeLong` is waited for until the service answers, which it does at its own timeout. */
  constructor(
    private readonly report: (result: Result<Value>) => void,
    private readonly mayTakeLong = false,
  ) {}

  cancel(): void {
    this.controller.abort();
    clearTimeout(this.timer);
  }

  run(ask: (signal: AbortSignal) => Promise<Value>, delayMs: number): void {
    this.cancel();
    this.controller = new AbortController();
    const { signal } = this.controller;
    const start = async (): Promise<void> => {
      // This timer only reports the silence. The request goes on, and a late reply is still shown.
      const reportSilence = (): void => {
        const error = new NoResponseError(
          `There has been no reply for ${NO_REPLY_MS / 1000} seconds. Your work is kept.`,
        );
        this.report({ kind: "failed", error });
      };
      if (!this.mayTakeLong) this.timer = window.setTimeout(reportSilence, NO_REPLY_MS);
      const result = await ask(signal).then((value): Result<Value> => ({ kind: "answered", value }), resultOfError);
      if (signal.aborted) return;
      clearTimeout(this.timer);
      this.report(result);
      const error = result.kind === "failed" ? result.error : undefined;
      if (error instanceof NoResponseError) this.run(ask, RETRY_MS);
      if (error instanceof ProblemError && error.problem.code === "busy") this.run(ask, error.retryAfterSeconds * 1000);
    };
    this.timer = window.setTimeout(() => void start(), delayMs);
  }
}

function resultOfError(error: unknown): Result<never> {
  return { kind: error instanceof ProblemError && error.problem.status < 500 ? "refused" : "failed", error };
}
