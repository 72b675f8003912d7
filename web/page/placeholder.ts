import { type ApiRequest, Client, orProblem, urlOf } from "../api.js";
import { html } from "../dom.js";
import { PendingRequest } from "./pending-request.js";

/** A picture of more cells than this is slow to paint. */
const MAX_PICTURED = 20_000;
const ADVICE = "Clear starts a new drawing.";

/** Shows the service's picture in place of a puzzle that cannot be edited by hand, unless it is huge. */
export class Placeholder {
  private readonly pending: PendingRequest<Blob | undefined>;
  private asked: { url: string; body: string | File } | undefined;
  private description = "";

  constructor(private readonly element: HTMLElement) {
    this.pending = new PendingRequest((result) => {
      this.paint(result.kind === "answered" ? result.value : undefined);
    }, true);
  }

  /** The last picture stays until the new one has come. */
  show(request: ApiRequest, body: string | File, cellCount: number, description: string): void {
    const url = urlOf(request);
    this.description = description;
    if (url === this.asked?.url && body === this.asked.body) return;
    this.asked = { url, body };
    this.element.dataset.state = "waiting";
    this.pending.run(
      async (signal) =>
        cellCount > MAX_PICTURED
          ? undefined
          : (await orProblem(new Client(body, signal).picture(request, "svg"))).answer,
      0,
    );
  }

  private paint(picture: Blob | undefined): void {
    const old = this.element.querySelector("img");
    if (old !== null) URL.revokeObjectURL(old.src);
    delete this.element.dataset.state;
    this.element.replaceChildren(
      ...(picture === undefined
        ? [html("p", { class: "no-picture" }, `This is too large to draw here. ${ADVICE}`)]
        : [
            html("img", { src: URL.createObjectURL(picture), alt: this.description }),
            html("p", { class: "hint" }, `This is too large or too sparse to edit by hand. ${ADVICE}`),
          ]),
    );
  }
}
