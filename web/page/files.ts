import type { Draft } from "../puzzle.js";

/** A text box much longer than this makes the page stutter. */
export const MOST_SHOWN = 100_000;

/** The service gets the file's own bytes. They are decoded here only to be shown. */
export async function draftOfFile(chosen: File): Promise<Draft> {
  if (chosen.size > MOST_SHOWN) return { text: "", file: chosen };
  const bytes = new Uint8Array(await chosen.arrayBuffer());
  // A copy, since a browser refuses to read a file again once it has changed on disk.
  return { text: decode(bytes).replace(/\r*\n|\r/g, "\n"), file: new File([bytes], chosen.name) };
}

function decode(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** A text that is too long to show is held as a file is. */
export function shortened(draft: Draft): Draft {
  return draft.text.length > MOST_SHOWN ? { ...draft, text: "", file: new File([draft.text], "puzzle.txt") } : draft;
}

export function isUnshown({ text, file }: Draft): boolean {
  return text === "" && file !== undefined && file.size > MOST_SHOWN;
}

/** Text goes with a final newline, as a here-document sends it, so that the page and its curl command agree. */
export function bodyOf({ text, file }: Draft): string | File {
  return file ?? (text.endsWith("\n") ? text : `${text}\n`);
}

export function acceptDrops(open: (file: File) => void): void {
  const { classList } = document.body;
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    classList.add("dropping");
  });
  addEventListener("dragleave", () => {
    classList.remove("dropping");
  });
  addEventListener("drop", (event) => {
    classList.remove("dropping");
    const file = event.dataTransfer?.files.item(0);
    if (!file) return;
    event.preventDefault();
    open(file);
  });
}

export function save(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Some browsers read the blob only after the click has returned.
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}
