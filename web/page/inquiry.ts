import { Client, Refusal } from "../api.js";
import type { Draft, Outcome, View } from "../puzzle.js";
import { bodyOf } from "./files.js";
import { fetchStandIn } from "./stand-in.js";

export type Result =
  | { state: "answered"; outcome: Outcome; standIn: Blob | undefined }
  | { state: "empty" }
  /** "refused" blames the draft, and "failed" the service. */
  | { state: "refused" | "failed"; error: unknown };

/** Asks about one draft at a time. Each question cancels the last, so a slow reply never follows a newer one. */
export class Inquiry {
  private controller = new AbortController();
  private timer: number | undefined;

  constructor(
    private readonly view: View,
    private readonly report: (result: Result) => void,
  ) {}

  ask(draft: Draft, delayMs: number): void {
    this.controller.abort();
    clearTimeout(this.timer);
    const { signal } = (this.controller = new AbortController());
    this.timer = setTimeout(() => void this.run(draft, signal), delayMs);
  }

  private async run(draft: Draft, signal: AbortSignal): Promise<void> {
    const result = await this.solve(draft, new Client(bodyOf(draft), signal));
    if (signal.aborted) return;
    this.report(result);
    if (result.state === "failed" && result.error instanceof Refusal && result.error.problem.code === "busy") {
      this.ask(draft, result.error.retryAfterSeconds * 1000);
    }
  }

  private async solve(draft: Draft, client: Client): Promise<Result> {
    if (draft.file === undefined && draft.text.trim() === "") return { state: "empty" };
    try {
      const outcome = await this.view.solve(draft, client);
      return { state: "answered", outcome, standIn: await fetchStandIn(outcome, client) };
    } catch (error) {
      if (error instanceof Refusal && error.problem.code === "empty_input" && draft.file === undefined)
        return { state: "empty" };
      return { state: error instanceof Refusal && error.problem.status < 500 ? "refused" : "failed", error };
    }
  }
}
