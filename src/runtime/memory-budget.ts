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
    return new GridwalkError("busy", {
      cause: `Large inputs and unsent answers together may hold ${this.capacity} bytes, and that memory is taken.`,
      remedies: [["Try again shortly, or raise GRIDWALK_MAX_BODY_BYTES, which sets it."]],
    });
  }
}
