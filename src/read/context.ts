import type { Warnings } from "./warnings.js";

/** A further shape beside the body: a file that the command was given, or a value among the library's options. */
export interface Attachment {
  /** How a message refers to it, such as: the piece file "bar.txt". */
  where: string;
  name?: string;
  bytes: Uint8Array;
}

/** What every reader of a body needs besides the body. */
export interface ReadContext {
  maxSquares: number;
  warnings: Warnings;
  attachments?: readonly Attachment[];
}
