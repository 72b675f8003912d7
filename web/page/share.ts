import { Client, type Question, Refusal, urlOf } from "../api.js";
import { find, html, onAction, patch } from "../dom.js";
import { curlCommand } from "./curl.js";
import { save } from "./files.js";
import { reword } from "./rewording.js";
import { toast } from "./toast.js";

/** The curl command, the link and the pictures for what is on the screen. */
export class Share {
  private readonly routes: HTMLElement;
  private readonly curl: HTMLElement;
  private readonly folderHint: HTMLElement;
  private readonly link: HTMLElement;
  private readonly copyLink: HTMLButtonElement;
  private readonly downloads: HTMLElement;
  private body: string | File = "";
  private questions: Question[];
  private searchPath: string | undefined;
  private chosenPath = "";
  private picturedQuestion: Question | undefined;

  constructor(root: HTMLElement, path: string) {
    this.questions = [{ path }];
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

  set pictured(question: Question | undefined) {
    this.picturedQuestion = question;
    for (const button of this.downloads.children) button.setAttribute("aria-disabled", String(question === undefined));
  }

  showDraft(body: string | File, fragment: string | undefined): void {
    this.body = body;
    this.link.textContent =
      fragment === undefined ? "This text is too long for a link." : new URL(fragment, location.href).href;
    this.copyLink.disabled = fragment === undefined;
    this.folderHint.hidden = typeof body === "string";
    if (typeof body !== "string") this.folderHint.textContent = `Run it in the folder that holds ${body.name}.`;
    this.showCommand();
  }

  /** A search that has just been asked for is the one whose command is shown. */
  showQuestions(questions: Question[], search?: Question): void {
    if (search !== undefined && search.path !== this.searchPath) this.chosenPath = search.path;
    this.searchPath = search?.path;
    this.questions = search === undefined ? questions : [...questions, search];
    this.showCommand();
  }

  private showCommand(): void {
    const { questions } = this;
    const chosen = questions.find(({ path }) => path === this.chosenPath) ?? questions[0];
    const buttons = questions.map(({ path }) =>
      html(
        "button",
        { type: "button", class: "chip", "data-path": path, "aria-pressed": path === chosen.path },
        `/${path}`,
      ),
    );
    patch(this.routes, ...(buttons.length > 1 ? buttons : []));
    this.curl.textContent = curlCommand(urlOf(chosen), this.body);
  }

  private async download(format: "svg" | "png", name: string): Promise<void> {
    if (this.picturedQuestion === undefined) return;
    toast("Drawing the picture…");
    try {
      save(await new Client(this.body).picture(this.picturedQuestion, format), `${name}.${format}`);
      toast(`${name}.${format} is ready.`);
    } catch (error) {
      const { message } = error as Error;
      toast(`The service gave no picture. ${error instanceof Refusal ? reword(message) : message}`);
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
