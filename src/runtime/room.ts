import { GridwalkError } from "../core/errors.js";

const BODIES_HELD = 8;

/**
 * The bytes held by large bodies that are arriving or waiting, and by large answers not yet sent. A body counts as it
 * arrives, so an idle caller holds none.
 */
export class Room {
  heldBytes = 0;
  private readonly capacity: number;

  constructor(maxBodyBytes: number) {
    this.capacity = BODIES_HELD * maxBodyBytes;
  }

  /** The error for a caller that wants this many more bytes, if they do not fit. An empty room takes any one answer. */
  refusal(bytes: number): GridwalkError | undefined {
    if (this.heldBytes === 0 || this.heldBytes + bytes <= this.capacity) return undefined;
    const limit = `${this.capacity} bytes (${BODIES_HELD} × GRIDWALK_MAX_BODY_BYTES)`;
    const detail = `Large bodies and unsent answers together may hold ${limit}, and that room is taken.`;
    return new GridwalkError("busy", `${detail} Try again shortly.`);
  }
}
