import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Problem } from "../../schemas/problem.js";
import { NoResponseError, ProblemError } from "../api.js";

/** After this long with no reply, the page reports that the service is not answering. */
export const NO_REPLY_MS = 10_000;
/** While the service cannot be reached, it is asked again this often. */
const RETRY_MS = 3000;

/** A result is "refused" if the input caused the error, and "failed" if the service or the network did. */
export interface Asked<Value> {
  status: "answered" | "refused" | "failed" | "waiting" | "empty";
  value?: Value;
  error?: unknown;
  /** This is set if the error is one that the service reported. */
  problem?: Problem;
  retry: () => void;
}

type Result<Value> = Omit<Asked<Value>, "retry">;

/**
 * Asks the service whenever one of the `inputs` changes. That cancels the last request, so a slow reply never overwrites
 * a newer one. A request that `mayTakeLong` is waited for until the service answers, which it does at its own timeout.
 */
export function useRequest<Value>(
  ask: ((signal: AbortSignal) => Promise<Value>) | undefined,
  inputs: readonly unknown[],
  { delayMs = 0, mayTakeLong = false },
): Asked<Value> {
  const [attempt, setAttempt] = useState({});
  const question = useMemo(() => ({}), [...inputs, ask === undefined, attempt]);
  const [last, setLast] = useState<{ question: object; result: Result<Value> } | undefined>(undefined);

  useLayoutEffect(() => {
    if (ask === undefined) return undefined;
    const controller = new AbortController();
    let timer = window.setTimeout(() => void start(), delayMs);
    const reportSilence = (): void => {
      const error = new NoResponseError(
        `There has been no reply for ${NO_REPLY_MS / 1000} seconds. Your work is kept.`,
      );
      setLast({ question, result: { status: "failed", error } });
    };
    const start = async (): Promise<void> => {
      // This timer only reports the silence. The request goes on, and a late reply is still shown.
      if (!mayTakeLong) timer = window.setTimeout(reportSilence, NO_REPLY_MS);
      const result = await ask(controller.signal).then(
        (value): Result<Value> => ({ status: "answered", value }),
        resultOfError,
      );
      if (controller.signal.aborted) return;
      clearTimeout(timer);
      setLast({ question, result });
      const retryMs = delayBeforeRetry(result.error);
      if (retryMs !== undefined) timer = window.setTimeout(() => void start(), retryMs);
    };
    return () => {
      controller.abort();
      clearTimeout(timer);
    };
  }, [question]);

  const retry = (): void => {
    setAttempt({});
  };
  return last?.question === question ? { ...last.result, retry } : { status: ask ? "waiting" : "empty", retry };
}

function resultOfError(error: unknown): Result<never> {
  const problem = error instanceof ProblemError ? error.problem : undefined;
  return { status: problem && problem.status < 500 ? "refused" : "failed", error, problem };
}

function delayBeforeRetry(error: unknown): number | undefined {
  if (error instanceof NoResponseError) return RETRY_MS;
  return error instanceof ProblemError && error.problem.code === "busy" ? error.retryAfterSeconds * 1000 : undefined;
}
