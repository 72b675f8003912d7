import { availableParallelism } from "node:os";
import type { Machine } from "../src/core/budget.js";
import { fitToMachine, MACHINE_BYTES } from "../src/runtime/machine-memory.js";
import { readSetting } from "../src/runtime/settings.js";
import { createThreadPool } from "./thread-pool.js";

/** The command has the machine to itself, so by default a search gets every core and half of the memory. */
export function readMachine(env: NodeJS.ProcessEnv): Machine {
  return {
    memoryBytes: fitToMachine(readSetting(env, "GRIDWALK_SEARCH_MEMORY_BYTES") ?? MACHINE_BYTES / 2),
    threadPool: createThreadPool(readSetting(env, "GRIDWALK_WORKERS") ?? availableParallelism()),
  };
}
