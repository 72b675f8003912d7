// People keep links, so every later release must open those that this one writes. See docs/stored-formats.md.
import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { type Choices, choicesOf, hasTextAndChoices } from "./choices.js";

export interface Saved extends Choices {
  puzzle: string;
  text: string;
  /** This is set on a link of version 1 or 2, which may belong on a tab that it could not name. */
  isOld?: true;
}

export class LinkError extends Error {
  override name = "LinkError";
}

const DAMAGED = "This link is damaged, so its drawing cannot be restored. Check that all of it was copied.";
const puzzles: unknown[] = ["leaper", "polyiamond", "descent", "numbers", "tiling"];
const VERSION = 3;

/** Returns the URL's fragment, including its `#`. */
export function writeLink(saved: Saved): string {
  const { puzzle, text } = saved;
  return `#v${VERSION}.${toBase64url(new TextEncoder().encode(JSON.stringify({ puzzle, text, ...choicesOf(saved) })))}`;
}

/** Returns undefined for an empty fragment, and throws a LinkError for one that cannot be read. */
export function readLink(fragment: string): Saved | undefined {
  if (fragment === "" || fragment === "#") return undefined;
  // Mail and chat programs take the punctuation after a link for part of it.
  const match = /^#v(\d{1,9})\.([\w=-]*)(?:[.,;:!?'")\]}>*]|%[\dA-F]{2})*$/i.exec(fragment);
  if (match === null) throw new LinkError(DAMAGED);
  const [, written, payload] = match;
  const version = Number(written);
  if (version < 1 || version > VERSION) {
    throw new LinkError(
      `This link is in format version ${version}, and this gridwalk reads versions 1 to ${VERSION}. Open it on a newer gridwalk.`,
    );
  }
  const fields = decode(payload);
  if (!puzzles.includes(fields.puzzle) || !hasTextAndChoices(fields)) throw new LinkError(DAMAGED);
  return {
    puzzle: fields.puzzle as string,
    text: fields.text,
    ...choicesOf(fields),
    ...(version < VERSION && { isOld: true }),
  };
}

function decode(payload: string): Record<string, unknown> {
  try {
    const bytes = fromBase64url(payload, { padding: "both" });
    return { ...(JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes)) as object) };
  } catch (cause) {
    throw new LinkError(DAMAGED, { cause });
  }
}
