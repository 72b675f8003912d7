import { Absence, Refusal } from "../api.js";

/** After this long with no reply, the page says so. */
export const PATIENCE_MS = 10_000;

export type Result<Value> =
  | { state: "answered"; value: Value }
  /** "refused" blames the draft, and "failed" the service. */
  | { state: "refused" | "failed"; error: unknown };

/** Asks the service one thing at a time. Each run cancels the last, so a slow reply never follows a newer one. */
export class Errand<Value> {
  private controller = new AbortController();
  private timer: number | undefined;

  constructor(private readonly report: (result: Result<Value>) => void) {}

  cancel(): void {
    this.controller.abort();
    clearTimeout(this.timer);
  }

  run(ask: (signal: AbortSignal) => Promise<Value>, delayMs: number, patienceMs = PATIENCE_MS): void {
    this.cancel();
    const { signal } = (this.controller = new AbortController());
    const start = async (): Promise<void> => {
      // A reply that comes after this is still shown.
      this.timer = setTimeout(() => {
        const error = new Absence(`There has been no reply for ${patienceMs / 1000} seconds. Your work is kept.`);
        this.report({ state: "failed", error });
      }, patienceMs);
      const result = await settle(ask(signal));
      if (signal.aborted) return;
      clearTimeout(this.timer);
      this.report(result);
      if (result.state === "failed" && result.error instanceof Refusal && result.error.problem.code === "busy") {
        this.run(ask, result.error.retryAfterSeconds * 1000, patienceMs);
      }
    };
    this.timer = setTimeout(() => void start(), delayMs);
  }
}

async function settle<Value>(asked: Promise<Value>): Promise<Result<Value>> {
  try {
    return { state: "answered", value: await asked };
  } catch (error) {
    return { state: error instanceof Refusal && error.problem.status < 500 ? "refused" : "failed", error };
  }
}
