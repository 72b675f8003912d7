// People keep links, so every later release must open those that this one writes. See docs/playground.md.
import { type Choices, choicesOf, hasTextAndChoices, laterChoicesOf } from "./choices.js";

export interface Saved extends Choices {
  puzzle: string;
  text: string;
}

export class LinkError extends Error {
  override name = "LinkError";
}

const DAMAGED = "This link is damaged, so its drawing cannot be restored. Check that all of it was copied.";
const puzzles: unknown[] = ["leaper", "polyiamond", "descent"];

/** Returns the URL's fragment, including its `#`. It is of version 1 unless it needs more, so that older services open it. */
export function writeLink(saved: Saved): string {
  const { puzzle, text } = saved;
  const bytes = new TextEncoder().encode(JSON.stringify({ puzzle, text, ...choicesOf(saved) }));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#v${laterChoicesOf(saved) ? 2 : 1}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Returns undefined for an empty fragment, and throws a LinkError for one that cannot be read. */
export function readLink(fragment: string): Saved | undefined {
  if (fragment === "" || fragment === "#") return undefined;
  const match = /^#v(\d{1,9})\.(.*)$/.exec(fragment);
  if (match === null) throw new LinkError(DAMAGED);
  const [, written, payload] = match;
  const version = Number(written);
  if (version !== 1 && version !== 2) {
    throw new LinkError(
      `This link is in format version ${version}, and this gridwalk reads versions 1 and 2. Open it on a newer gridwalk.`,
    );
  }
  const fields = decode(payload);
  if (!puzzles.includes(fields.puzzle) || !hasTextAndChoices(fields, version)) throw new LinkError(DAMAGED);
  return { puzzle: fields.puzzle as string, text: fields.text, ...choicesOf(fields, version) };
}

function decode(payload: string): Record<string, unknown> {
  try {
    const binary = atob(payload.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    return { ...(JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes)) as object) };
  } catch (cause) {
    throw new LinkError(DAMAGED, { cause });
  }
}
