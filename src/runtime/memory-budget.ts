import { GridwalkError } from "../core/errors.js";

const CAPACITY_IN_BODIES = 8;

/**
 * Limits the total memory of large bodies that are arriving or queued, and of large answers that are not yet sent. A
 * body is counted as its bytes arrive, so a caller cannot reserve memory just by declaring a length.
 */
export class MemoryBudget {
  reservedBytes = 0;
  private readonly capacity: number;

  constructor(maxBodyBytes: number) {
    this.capacity = CAPACITY_IN_BODIES * maxBodyBytes;
  }

  /** Returns an error if this many more bytes do not fit. While nothing is reserved, one answer of any size fits. */
  refusal(bytes: number): GridwalkError | undefined {
    if (this.reservedBytes === 0 || this.reservedBytes + bytes <= this.capacity) return undefined;
    const limit = `${this.capacity} bytes (${CAPACITY_IN_BODIES} × GRIDWALK_MAX_BODY_BYTES)`;
    const detail = `Large bodies and unsent answers together may hold ${limit}, and that memory is taken.`;
    return new GridwalkError("busy", `${detail} Try again shortly.`);
  }
}
