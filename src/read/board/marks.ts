import type { Explanation } from "../../core/errors.js";

/** Explains a fault that goes away if the text is a diagram, and the caller says which of its signs are squares. */
export function offerMarks(cause: string): Explanation {
  return { cause, remedies: [["For a diagram, set ", { option: "marks" }, " to the signs that are squares."]] };
}
