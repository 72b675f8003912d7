import { parentPort } from "node:worker_threads";
import { move, transferableSymbol, valueSymbol } from "piscina";
import { run } from "../operations/run.js";
import { operationNamed } from "../operations/table.js";
import type { Notice, Order, Result, Task } from "./messages.js";

function post(notice: Notice): void {
  parentPort?.postMessage(notice);
}

/** Renders here too, and hands the bytes over, so that the event loop has only to send them. */
export function work({ id, task }: Order<Task>): Result | ReturnType<typeof move> {
  post({ kind: "began", id });
  const onProgress = (share: number): void => {
    post({ kind: "progress", id, share });
  };
  const outcome = run(operationNamed(task.operation), { ...task.job, onProgress });
  if (outcome.kind === "refusal") return outcome;
  const output = typeof outcome.output === "string" ? new TextEncoder().encode(outcome.output) : outcome.output;
  const result: Result = { kind: "output", output, timing: outcome.answer.timing };
  return move({ [transferableSymbol]: [output.buffer], [valueSymbol]: result });
}
