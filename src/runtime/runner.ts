import type { Format, Timing } from "../../schemas/common.js";
import type { Settings } from "../../schemas/settings.js";
import { GridwalkError } from "../core/errors.js";
import { LIGHT_CELLS } from "../operations/limits.js";
import type { Operation } from "../operations/operation.js";
import { render, solve } from "../operations/run.js";
import { withDefaults } from "../read/options/options.js";
import { Reading } from "../read/reading.js";
import { WorkerPool } from "./pool.js";
import type { Task, TaskResult } from "./worker.js";

/** Stands for a body that is too large to decode on the event loop. */
export const UNDECODED = Symbol("undecoded body");

/** Ends an attempt on the event loop. It never reaches a caller, so one instance serves. */
const tooHeavy = new Error("This request belongs on a worker");

/** A reading that gives up at the first square too many for the event loop: 5 kB of FEN can name a million. */
export class LightReading extends Reading {
  override admitSquares(count: number): void {
    super.admitSquares(count);
    if (count > LIGHT_CELLS) throw tooHeavy;
  }
}

export interface Upload {
  bytes: Uint8Array;
  receivedAt: number;
  reading: LightReading;
  /** A worker has read the body afresh, and explains its own errors. */
  handedOver?: boolean;
  /** Gives the body's bytes back to the budget. */
  release?: () => void;
}

export interface Call {
  upload: Upload;
  /** Decoded and validated, or UNDECODED. */
  body: unknown;
  options: object;
  format: Format;
  /** Made only for a heavy request. It fires when the caller goes away. */
  disconnection(): AbortSignal;
}

export interface Rendered {
  body: string | Uint8Array;
  timing: Timing;
}

/** Runs each operation where it belongs: a light one at once, and a heavy one on a worker. */
export class Runner {
  readonly pool: WorkerPool<Task, TaskResult>;

  constructor(settings: Settings, onIdleError: (error: unknown) => void) {
    const { GRIDWALK_WORKERS: workers, GRIDWALK_MAX_QUEUE: maxQueue, GRIDWALK_TIMEOUT_MS: timeoutMs } = settings;
    const filename = new URL("worker.js", import.meta.url).href;
    this.pool = new WorkerPool({ filename, workers, maxQueue, timeoutMs }, onIdleError);
  }

  async run(operation: Operation, call: Call): Promise<Rendered> {
    return runIfLight(operation, call) ?? this.runOnWorker(operation, call);
  }

  private async runOnWorker(operation: Operation, call: Call): Promise<Rendered> {
    const { upload, options, format } = call;
    const { channel, maxSquares } = upload.reading;
    // A small body may share its memory with others, so it cannot be handed over as it is.
    const bytes = call.body === UNDECODED ? upload.bytes : new Uint8Array(upload.bytes);
    const task = {
      operation: operation.name,
      bytes,
      options,
      format,
      channel,
      maxSquares,
      receivedAt: upload.receivedAt,
    };
    upload.handedOver = true;

    const result = await this.pool
      .run(task, {
        transferList: [bytes.buffer as ArrayBuffer],
        signal: call.disconnection(),
        onTurn: () => upload.release?.(),
      })
      .catch((error: unknown) => {
        const timedOut = error instanceof GridwalkError && error.code === "timeout";
        const advice = timedOut ? operation.adviseOnTimeout?.(withDefaults(operation.options, options)) : undefined;
        throw timedOut && advice !== undefined ? new GridwalkError("timeout", `${error.message} ${advice}`) : error;
      });
    if ("body" in result) return result;
    const { code, message, place, excerpt } = result.refusal;
    throw new GridwalkError(code, message, place, excerpt);
  }
}

function runIfLight(operation: Operation, { upload, body, options, format }: Call): Rendered | undefined {
  if (body === UNDECODED) return undefined;
  const { reading, receivedAt } = upload;
  try {
    const solved = solve(operation, body, { options, reading, receivedAt, startedAt: receivedAt }, (input, filled) => {
      if (operation.isHeavy?.(input, filled, format)) throw tooHeavy;
    });
    return { body: render(operation, solved, format), timing: solved.answer.timing };
  } catch (error) {
    if (error === tooHeavy) return undefined;
    throw error;
  }
}
