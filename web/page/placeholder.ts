import { type Client, orProblem, type ApiRequest } from "../api.js";
import { html } from "../dom.js";
import type { Outcome } from "../puzzle.js";

/** A picture of more cells than this is slow to paint. */
const MAX_PICTURED = 20_000;

/** Fetches the service's picture as a placeholder for a puzzle that cannot be edited by hand, unless it is huge. */
export async function fetchPlaceholder(
  { model, cellCount }: Outcome,
  pictureRequest: ApiRequest,
  client: Client,
): Promise<Blob | undefined> {
  if (model !== undefined || cellCount > MAX_PICTURED) return undefined;
  return (await orProblem(client.picture(pictureRequest, "svg"))).answer;
}

export function showPlaceholder(holder: HTMLElement, picture: Blob | undefined, description: string): void {
  const old = holder.querySelector("img");
  if (old !== null) URL.revokeObjectURL(old.src);
  const advice = "Clear starts a new drawing.";
  holder.replaceChildren(
    ...(picture === undefined
      ? [html("p", { class: "no-picture" }, `This is too large to draw here. ${advice}`)]
      : [
          html("img", { src: URL.createObjectURL(picture), alt: description }),
          html("p", { class: "hint" }, `This is too large or too sparse to edit by hand. ${advice}`),
        ]),
  );
}
