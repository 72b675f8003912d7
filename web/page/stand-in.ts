import { type Client, orProblem, type Question } from "../api.js";
import { html } from "../dom.js";
import type { Outcome } from "../puzzle.js";

/** A picture of more cells than this is slow to paint. */
const MOST_PICTURED = 20_000;

/** The service's picture of a puzzle that cannot be drawn by hand, if it is small enough to show. */
export async function fetchStandIn(
  { sketch, cellCount }: Outcome,
  pictured: Question,
  client: Client,
): Promise<Blob | undefined> {
  if (sketch !== undefined || cellCount > MOST_PICTURED) return undefined;
  return (await orProblem(client.picture(pictured, "svg"))).answer;
}

export function showStandIn(holder: HTMLElement, picture: Blob | undefined, description: string): void {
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
