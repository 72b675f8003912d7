import { type ApiRequest, urlOf } from "../api.js";
import { button, find, onAction, patch } from "../dom.js";
import { toast } from "./toast.js";

/** Offers the curl command and the link for what is on the screen. */
export class Share {
  private body: string | File = "";
  private requests: ApiRequest[];
  private searchPath: string | undefined;
  private chosenPath = "";

  constructor(
    private readonly root: HTMLElement,
    path: string,
  ) {
    this.requests = [{ path }];
    onAction(root, "path", (chosen) => {
      this.chosenPath = chosen;
      this.showCommand();
    });
    this.child(".copy-curl").addEventListener("click", () => void copy(this.child(".curl"), "Command", "\n"));
    this.child(".copy-link").addEventListener("click", () => void copy(this.child(".link"), "Link", ""));
  }

  showState(body: string | File, fragment: string | undefined): void {
    this.body = body;
    this.child(".link").textContent =
      fragment === undefined ? "This text is too long for a link." : new URL(fragment, location.href).href;
    this.child(".copy-link").toggleAttribute("disabled", fragment === undefined);
    this.child(".folder").hidden = typeof body === "string";
    if (typeof body !== "string") this.child(".folder").textContent = `Run it in the folder that holds ${body.name}.`;
    this.showCommand();
  }

  /** Lists the requests to choose from. A search that has just started is selected. */
  showRequests(requests: ApiRequest[], search?: ApiRequest): void {
    if (search !== undefined && search.path !== this.searchPath) this.chosenPath = search.path;
    this.searchPath = search?.path;
    this.requests = search === undefined ? requests : [...requests, search];
    this.showCommand();
  }

  private child(selector: string): HTMLElement {
    return find(this.root, selector, HTMLElement);
  }

  private showCommand(): void {
    const { requests } = this;
    const chosen = requests.find(({ path }) => path === this.chosenPath) ?? requests[0];
    const buttons = requests.map(({ path }) =>
      button(`/${path}`, { class: "chip", "data-path": path, "aria-pressed": path === chosen.path }),
    );
    patch(this.child(".routes"), ...(buttons.length > 1 ? buttons : []));
    this.child(".curl").textContent = curlCommand(urlOf(chosen), chosen.body ?? this.body);
  }
}

async function copy(source: HTMLElement, what: string, ending: string): Promise<void> {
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
