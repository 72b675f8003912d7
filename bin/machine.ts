import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import type { Job } from "../src/operations/run.js";
import { fitToMachine, MACHINE_BYTES } from "../src/runtime/machine-memory.js";
import { readMaxSquares, readSetting } from "../src/runtime/settings.js";
import { createThreads } from "./thread-pool.js";

/** Node reserves up to this much address space for a thread, and aborts the process if it cannot. */
const ADDRESS_BYTES_PER_THREAD = 800e6;

/** The command has the machine to itself, so by default a search gets every core and half of the memory. */
export function readLimits(env: NodeJS.ProcessEnv): Pick<Job, "maxSquares" | "machine"> {
  const maxSquares = readMaxSquares(env);
  const memoryBytes = fitToMachine(readSetting(env, "GRIDWALK_SEARCH_MEMORY_BYTES") ?? MACHINE_BYTES / 2);
  const threadCount = readSetting(env, "GRIDWALK_WORKERS") ?? availableParallelism();
  // The tables and the threads each get half of the address space, which is measured when a search first asks.
  let halfOfAddresses: number | undefined;
  const addressBytes = (): number => (halfOfAddresses ??= readFreeAddressBytes() / 2);
  return {
    maxSquares,
    machine: {
      get memoryBytes() {
        return Math.min(memoryBytes, addressBytes());
      },
      threadPool: (mostThreads) =>
        createThreads(Math.min(mostThreads, threadCount, Math.floor(addressBytes() / ADDRESS_BYTES_PER_THREAD))),
    },
  };
}

/** Gives what is left of the limit that `ulimit -v` sets. Only Linux says, and elsewhere there is taken to be none. */
function readFreeAddressBytes(): number {
  try {
    const limit = /^Max address space +(\d+)/m.exec(readFileSync("/proc/self/limits", "utf8"));
    const usedKiB = limit && /^VmSize:\s+(\d+)/m.exec(readFileSync("/proc/self/status", "utf8"));
    return usedKiB ? Number(limit[1]) - 1024 * Number(usedKiB[1]) : Infinity;
  } catch {
    return Infinity;
  }
}
