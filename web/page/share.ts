import { Client, type ApiRequest, ProblemError, urlOf } from "../api.js";
import { button, find, onAction, patch } from "../dom.js";
import { curlCommand } from "./curl.js";
import { downloadBlob } from "./files.js";
import { describeProblem } from "./messages.js";
import { toast } from "./toast.js";

/** Offers the curl command, the link and the picture downloads for what is on the screen. */
export class Share {
  private readonly routes: HTMLElement;
  private readonly curl: HTMLElement;
  private readonly folderHint: HTMLElement;
  private readonly link: HTMLElement;
  private readonly copyLink: HTMLButtonElement;
  private readonly downloads: HTMLElement;
  private body: string | File = "";
  private requests: ApiRequest[];
  private searchPath: string | undefined;
  private chosenPath = "";
  private downloadRequest: ApiRequest | undefined;

  constructor(root: HTMLElement, path: string) {
    this.requests = [{ path }];
    this.routes = find(root, ".routes", HTMLElement);
    this.curl = find(root, ".curl", HTMLElement);
    this.folderHint = find(root, ".folder", HTMLElement);
    this.link = find(root, ".link", HTMLElement);
    this.copyLink = find(root, ".copy-link", HTMLButtonElement);
    this.downloads = find(root, ".downloads", HTMLElement);
    onAction(this.routes, "path", (chosen) => {
      this.chosenPath = chosen;
      this.showCommand();
    });
    onAction(this.downloads, "format", (format) => void this.download(format === "png" ? "png" : "svg", path));
    find(root, ".copy-curl", HTMLElement).addEventListener("click", () => void copy(this.curl, "Command", "\n"));
    this.copyLink.addEventListener("click", () => void copy(this.link, "Link", ""));
  }

  set pictureRequest(request: ApiRequest | undefined) {
    this.downloadRequest = request;
    for (const child of this.downloads.children) child.setAttribute("aria-disabled", String(request === undefined));
  }

  showState(body: string | File, fragment: string | undefined): void {
    this.body = body;
    this.link.textContent =
      fragment === undefined ? "This text is too long for a link." : new URL(fragment, location.href).href;
    this.copyLink.disabled = fragment === undefined;
    this.folderHint.hidden = typeof body === "string";
    if (typeof body !== "string") this.folderHint.textContent = `Run it in the folder that holds ${body.name}.`;
    this.showCommand();
  }

  /** Lists the requests to choose from. A search that has just started is selected. */
  showRequests(requests: ApiRequest[], search?: ApiRequest): void {
    if (search !== undefined && search.path !== this.searchPath) this.chosenPath = search.path;
    this.searchPath = search?.path;
    this.requests = search === undefined ? requests : [...requests, search];
    this.showCommand();
  }

  private showCommand(): void {
    const { requests } = this;
    const chosen = requests.find(({ path }) => path === this.chosenPath) ?? requests[0];
    const buttons = requests.map(({ path }) =>
      button(`/${path}`, { class: "chip", "data-path": path, "aria-pressed": path === chosen.path }),
    );
    patch(this.routes, ...(buttons.length > 1 ? buttons : []));
    this.curl.textContent = curlCommand(urlOf(chosen), this.body);
  }

  private async download(format: "svg" | "png", name: string): Promise<void> {
    if (this.downloadRequest === undefined) return;
    toast("Drawing the picture…");
    try {
      downloadBlob(await new Client(this.body).picture(this.downloadRequest, format), `${name}.${format}`);
      toast(`${name}.${format} is ready.`);
    } catch (error) {
      const { message } = error as Error;
      toast(`The service gave no picture. ${error instanceof ProblemError ? describeProblem(error.problem) : message}`);
    }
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
