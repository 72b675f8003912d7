import type { Warnings } from "./warnings.js";

/** A further file that the command was given, beside the body. */
export interface Attachment {
  name: string;
  bytes: Uint8Array;
}

/** What the readers of one body are handed. */
export interface Reading {
  maxSquares: number;
  warnings: Warnings;
  attachments?: readonly Attachment[];
}
