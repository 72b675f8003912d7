import { GridwalkError } from "../core/errors.js";

const BODIES_HELD = 8;

/** The bytes held by large bodies that are arriving or waiting. They count as they arrive, so an idle caller holds none. */
export class BodyBudget {
  heldBytes = 0;
  private readonly capacity: number;

  constructor(maxBodyBytes: number) {
    this.capacity = BODIES_HELD * maxBodyBytes;
  }

  /** The error for a body that wants this many more bytes, if they do not fit. */
  refusal(bytes: number): GridwalkError | undefined {
    if (this.heldBytes + bytes <= this.capacity) return undefined;
    const limit = `${this.capacity} bytes (${BODIES_HELD} × GRIDWALK_MAX_BODY_BYTES)`;
    return new GridwalkError(
      "busy",
      `Large bodies together may hold ${limit}, and that room is taken. Try again shortly.`,
    );
  }
}
