// Collects the entries that the lines of a batch give, and sets them as a booklet. The workers and the command share it.
import type { BatchOptions } from "../../schemas/batch.js";
import { badOption } from "../core/errors.js";
import { type Entry, toBooklet } from "../render/booklet.js";
import type { Fonts } from "../render/fonts.js";
import { loadPdfWriter } from "../render/pdf.js";
import { printable } from "../render/picture.js";
import { checkLimit, MAX_BOOKLET_BYTES } from "./limits.js";

export function checkBatchOptions({ format, ...options }: BatchOptions): void {
  const option = Object.keys(options).at(0);
  if (format === "pdf" || option === undefined) return;
  const remedy = ["Leave out ", { option }, ", or use ", { option: "format", value: "pdf" }, "."];
  throw badOption(option, "Only a booklet has a title, paper and answers.", remedy);
}

export function checkBookletBytes(byteCount: number): void {
  const cause = `A booklet holds at most ${MAX_BOOKLET_BYTES} bytes of drawings, and this one has more.`;
  checkLimit(byteCount, "bytes", MAX_BOOKLET_BYTES, cause, ["Split it into several."]);
}

/** Checks the title, and returns a function that takes the replies to the lines, and gives the PDF. */
export async function loadBookletWriter(
  options: BatchOptions,
  fonts: Fonts,
): Promise<(replies: readonly string[]) => Uint8Array> {
  const style = fonts.check(options);
  const toPdf = await loadPdfWriter(fonts);
  return (replies) => {
    // An entry takes several times the memory of its JSON, so it is parsed only when its page is set.
    const entries = {
      *[Symbol.iterator]() {
        for (const reply of replies) yield JSON.parse(reply) as Entry;
      },
    };
    return toPdf({ pages: toBooklet(entries, style), title: printable(options.title ?? "") });
  };
}
