// A stored format: every later release must open the links that this one writes. docs/playground.md states it.
import { type Choices, choicesOf, hasTextAndChoices } from "./choices.js";

export interface Saved extends Choices {
  puzzle: string;
  text: string;
}

export class LinkError extends Error {
  override name = "LinkError";
}

const DAMAGED = "This link is damaged, so its drawing cannot be restored. Check that all of it was copied.";
const puzzles: unknown[] = ["leaper", "polyiamond", "descent"];

/** The fragment, with its `#`. */
export function writeLink(saved: Saved): string {
  const { puzzle, text } = saved;
  const bytes = new TextEncoder().encode(JSON.stringify({ puzzle, text, ...choicesOf(saved) }));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#v1.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Undefined where there is no fragment. */
export function readLink(fragment: string): Saved | undefined {
  if (fragment === "" || fragment === "#") return undefined;
  const match = /^#v(\d{1,9})\.(.*)$/.exec(fragment);
  if (match === null) throw new LinkError(DAMAGED);
  const [, version, payload] = match;
  if (version !== "1") {
    throw new LinkError(
      `This link is in format version ${version}, and this gridwalk reads version 1. Open it on a newer gridwalk.`,
    );
  }
  const fields = decode(payload);
  if (!puzzles.includes(fields.puzzle) || !hasTextAndChoices(fields)) throw new LinkError(DAMAGED);
  return { puzzle: fields.puzzle as string, text: fields.text, ...choicesOf(fields) };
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
