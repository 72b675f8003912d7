import type { Warnings } from "./warnings.js";

/** A further shape beside the body: a file that the command was given, or a value among the library's options. */
export interface Attachment {
  /** As a message names it. */
  where: string;
  name?: string;
  bytes: Uint8Array;
}

/** What the readers of one body are handed. */
export interface Reading {
  maxSquares: number;
  warnings: Warnings;
  attachments?: readonly Attachment[];
}
