// Offers the curl command and the link for what is on the screen.
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type ApiRequest, urlOf } from "../api.js";
import { toast } from "./toast.js";

interface Props {
  requests: ApiRequest[];
  search?: ApiRequest;
  body: string | File;
}

export function CurlCommand({ requests, search, body }: Props): VNode {
  const command = useRef<HTMLPreElement>(null);
  const [path, setPath] = useState("");
  useLayoutEffect(() => {
    if (search) setPath(search.path);
  }, [search?.path]);
  const all = search ? [...requests.filter((request) => request.path !== search.path), search] : requests;
  const chosen = all.find((request) => request.path === path) ?? all[0];
  const sent = chosen.body ?? body;
  return (
    <div class="stack">
      <div class="card-head row">
        <h3>From a shell</h3>
        <button class="quiet" type="button" onClick={() => void copy(command.current, "Command", "\n")}>
          Copy command
        </button>
      </div>
      {all.length > 1 && (
        <div class="routes row" role="group" aria-label="Route">
          {all.map((request) => (
            <button
              class="chip"
              type="button"
              aria-pressed={request === chosen}
              onClick={() => {
                setPath(request.path);
              }}
            >
              /{request.path}
            </button>
          ))}
        </div>
      )}
      <pre ref={command} class="curl" tabIndex={0} role="group" aria-label="The curl command">
        {curlCommand(urlOf(chosen), sent)}
      </pre>
      {typeof sent !== "string" && <p class="hint folder">Run it in the folder that holds {sent.name}.</p>}
    </div>
  );
}

export function Link({ fragment }: { fragment: string | undefined }): VNode {
  const link = useRef<HTMLParagraphElement>(null);
  return (
    <>
      <div class="card-head row">
        <h3>Link</h3>
        <button
          class="copy-link quiet"
          type="button"
          disabled={fragment === undefined}
          onClick={() => void copy(link.current, "Link", "")}
        >
          Copy link
        </button>
      </div>
      <p ref={link} class="link" tabIndex={0} role="group" aria-label="The link">
        {fragment === undefined ? "This text is too long for a link." : new URL(fragment, location.href).href}
      </p>
      <p class="hint">The link holds the drawing and the question. The service stores nothing.</p>
    </>
  );
}

async function copy(source: HTMLElement | null, what: string, ending: string): Promise<void> {
  if (source === null) return;
  try {
    await navigator.clipboard.writeText(source.textContent + ending);
    toast(`${what} copied.`);
  } catch {
    // A page on plain HTTP has no clipboard.
    getSelection()?.selectAllChildren(source);
    toast(`${what} selected. Copy it with Ctrl+C or ⌘C.`);
  }
}

function quote(word: string): string {
  return `'${word.replaceAll("'", "'\\''")}'`;
}

/** Writes the command for a POSIX shell. Text goes in a quoted here-document, where only the delimiter is special. */
function curlCommand(url: string, body: string | File): string {
  if (typeof body !== "string") {
    return `curl ${quote(url)} -H 'Content-Type: text/plain' --data-binary ${quote(`@./${body.name}`)}`;
  }
  const lines = new Set(body.split("\n"));
  let end = "EOF";
  for (let count = 2; lines.has(end); count++) end = `EOF${count}`;
  return `curl ${quote(url)} --data-binary @- <<'${end}'\n${body}${end}`;
}
