import { parentPort } from "node:worker_threads";
import { move, transferableSymbol, valueSymbol } from "piscina";
import type { Format, Timing } from "../../schemas/common.js";
import { GridwalkError } from "../core/errors.js";
import { now, render, solveUnchecked } from "../operations/run.js";
import { operationNamed } from "../operations/table.js";
import { type Channel, Reading } from "../read/reading.js";

export interface Task {
  operation: string;
  bytes: Uint8Array;
  options: object;
  format: Format;
  channel: Channel;
  maxSquares: number;
  receivedAt: number;
}

/** An error loses its class and fields between threads, so a refusal travels as plain data. */
export type TaskResult =
  { body: Uint8Array; timing: Timing } | { refusal: Pick<GridwalkError, "code" | "message" | "place" | "excerpt"> };

export default function work({ id, task }: { id: number; task: Task }): unknown {
  parentPort?.postMessage(id);
  const operation = operationNamed(task.operation);
  const reading = new Reading(task.channel, task.maxSquares);
  try {
    const job = { options: task.options, reading, receivedAt: task.receivedAt, startedAt: now() };
    const solved = solveUnchecked(operation, task.bytes, job);
    const body = new TextEncoder().encode(render(operation, solved, task.format));
    const result: TaskResult = { body, timing: solved.answer.timing };
    return move({ [transferableSymbol]: [body.buffer], [valueSymbol]: result });
  } catch (error) {
    if (!(error instanceof GridwalkError)) throw error;
    const { code, message, place, excerpt } = error;
    return { refusal: { code, message, place, excerpt } } satisfies TaskResult;
  }
}
