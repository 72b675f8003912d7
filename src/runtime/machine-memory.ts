import { totalmem } from "node:os";

/** A container's limit counts as the machine's memory. */
export const MACHINE_BYTES = Math.min(totalmem(), process.constrainedMemory() || Infinity);

/** Whatever the setting says, a search leaves room for the rest of the process, which the system would otherwise kill. */
export function fitToMachine(searchBytes: number): number {
  return Math.min(searchBytes, Math.max(1e6, 0.8 * MACHINE_BYTES - 100e6));
}
