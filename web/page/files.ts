import { decode } from "../../src/notation/bytes.js";
import type { TabState } from "../puzzle.js";

const MAX_SHOWN = 100_000;
const MAX_SHOWN_LINES = 5000;

/** Tells whether laying this text out in a text box would make the page stutter. */
export function isTooLong(text: string): boolean {
  return text.length > MAX_SHOWN || text.split("\n").length > MAX_SHOWN_LINES;
}

/** The service gets the file's own bytes. They are decoded here only to be shown. */
export async function stateOfFile(chosen: File): Promise<TabState<never>> {
  if (chosen.size > MAX_SHOWN) return { text: "", file: chosen };
  const bytes = new Uint8Array(await chosen.arrayBuffer());
  // The file is copied, because a browser refuses to read it again once it has changed on disk.
  return { text: decode(bytes).replace(/\r*\n|\r/g, "\n"), file: new File([bytes], chosen.name) };
}

/** Moves a text that is too long to show into the state's `file`. */
export function moveLongTextToFile<State extends TabState>(state: State): State {
  if (!isTooLong(state.text)) return state;
  return { ...state, text: "", file: state.file ?? new File([bodyOf(state)], "puzzle.txt") };
}

export function hasHiddenFile({ text, file }: TabState): boolean {
  return text === "" && file !== undefined && file.size >= MAX_SHOWN_LINES;
}

/** Text is sent with a final newline, as a here-document sends it, so that the page and its curl command agree. */
export function bodyOf({ text, file }: TabState): string | File {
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

export function downloadBlob(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Some browsers read the blob only after the click has returned.
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}
