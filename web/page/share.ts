import { type Question, urlOf } from "../api.js";
import { find, html, onAction, patch } from "../dom.js";
import { curlCommand } from "./curl.js";
import { toast } from "./toast.js";

/** The curl command and the link for what is on the screen. */
export class Share {
  private readonly routes: HTMLElement;
  private readonly curl: HTMLElement;
  private readonly link: HTMLElement;
  private readonly copyLink: HTMLButtonElement;
  private body: string | File = "";
  private chosenPath = "";

  constructor(
    root: HTMLElement,
    private questions: Question[],
  ) {
    this.routes = find(root, ".routes", HTMLElement);
    this.curl = find(root, ".curl", HTMLElement);
    this.link = find(root, ".link", HTMLElement);
    this.copyLink = find(root, ".copy-link", HTMLButtonElement);
    onAction(this.routes, "path", (path) => {
      this.chosenPath = path;
      this.showQuestions(this.questions);
    });
    find(root, ".copy-curl", HTMLElement).addEventListener("click", () => void copy(this.curl, "Command", "\n"));
    this.copyLink.addEventListener("click", () => void copy(this.link, "Link", ""));
  }

  showDraft(body: string | File, fragment: string | undefined): void {
    this.body = body;
    this.link.textContent =
      fragment === undefined ? "This text is too long for a link." : new URL(fragment, location.href).href;
    this.copyLink.disabled = fragment === undefined;
    this.showQuestions(this.questions);
  }

  showQuestions(questions: Question[]): void {
    this.questions = questions;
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
