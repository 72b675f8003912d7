import { type ApiRequest, Client, withOptions } from "../api.js";
import { find, html, onAction } from "../dom.js";
import type { Edit, Outcome, TabState } from "../puzzle.js";
import { bodyOf, downloadBlob } from "./files.js";
import { describeError } from "./messages.js";
import { toast } from "./toast.js";

type PictureSource = Pick<Outcome, "pictureRequest" | "handouts">;

/** Downloads or prints the service's picture of what is on the screen, or of the puzzle or its answer. */
export class PictureBox {
  private readonly view: HTMLSelectElement;
  private readonly title: HTMLInputElement;
  private readonly scale: HTMLInputElement;
  private readonly ink: HTMLInputElement;
  private state: TabState = { text: "" };
  private source: PictureSource | undefined;

  constructor(
    private readonly root: HTMLElement,
    edit: Edit,
  ) {
    const view = find(root, "[name=view]", HTMLSelectElement);
    this.view = view;
    [this.title, this.scale, this.ink] = ["title", "scale", "ink"].map((name) =>
      find(root, `[name=${name}]`, HTMLInputElement),
    );
    find(root, ".picture-options", HTMLElement).addEventListener("input", () => {
      edit({
        view: view.value === "puzzle" || view.value === "answer" ? view.value : undefined,
        title: this.title.value || undefined,
        scale: this.scale.value === "" ? undefined : this.scale.valueAsNumber,
        ink: this.ink.checked || undefined,
      });
    });
    onAction(root, "format", (format) => void this.deliver(format));
  }

  showState(state: TabState): void {
    this.state = state;
    const { view = "", title = "", scale, ink = false } = this.state;
    this.view.value = view;
    this.ink.checked = ink;
    if (this.title.value !== title) this.title.value = title;
    if (this.scale.valueAsNumber !== scale && document.activeElement !== this.scale)
      this.scale.value = String(scale ?? "");
  }

  showSource(source: PictureSource | undefined): void {
    this.source = source;
    this.view.disabled = source?.handouts === undefined;
    for (const action of find(this.root, ".downloads", HTMLElement).children)
      action.ariaDisabled = String(source === undefined);
  }

  private async deliver(action: string): Promise<void> {
    if (this.source === undefined) return;
    if (!this.scale.validity.valid) {
      toast("The side of a cell must be from 1 to 100 mm.");
      return;
    }
    const { pictureRequest, handouts } = this.source;
    const { view, title, scale, ink } = this.state;
    const request = (view && handouts?.[view]) ?? pictureRequest;
    const format = action === "png" ? "png" : "svg";
    toast("Drawing the picture…");
    try {
      const picture = await new Client(bodyOf(this.state)).picture(
        withOptions(request, { title, scale, ink: ink === true || undefined }),
        format,
      );
      const name = `${nameOf(request, this.source)}.${format}`;
      toast(action === "print" ? "" : `${name} is ready.`);
      if (action === "print") await printPicture(picture);
      else downloadBlob(picture, name);
    } catch (error) {
      toast(`The service gave no picture. ${describeError(error)}`);
    }
  }
}

/** Names a file after its route, and says whether it is the puzzle or the answer, as `tour-answer` does. */
function nameOf(request: ApiRequest, { handouts }: PictureSource): string {
  const view = request === handouts?.puzzle ? "-puzzle" : request === handouts?.answer ? "-answer" : "";
  return request.path.slice(request.path.lastIndexOf("/") + 1) + view;
}

/** While this picture is in the page, the stylesheet prints it and nothing else. */
async function printPicture(picture: Blob): Promise<void> {
  const image = html("img", { id: "printed", src: URL.createObjectURL(picture), alt: "" });
  await image.decode();
  document.querySelector("#printed")?.remove();
  document.body.append(image);
  const remove = (): void => {
    image.remove();
    URL.revokeObjectURL(image.src);
  };
  addEventListener("afterprint", remove, { once: true });
  print();
}
