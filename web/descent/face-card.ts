import { faceDirections } from "../../src/notation/mountains.js";
import { button, type Child, html, svg } from "../dom.js";

/** A longer face cannot be edited, because its steps would be too narrow to hit. */
export const MAX_STEPS = 24;

export interface FaceCard {
  /** The index is the face's number minus one. */
  index: number;
  route: string;
  /** All four faces get the same height, in steep steps, so that they are drawn to one scale. */
  height: number;
  steepness: string | undefined;
  badge: "Easiest" | "Tied" | undefined;
}

/** Draws a face in profile, with a button for each step. The stylesheet mirrors west faces so that summits meet. */
export function drawFace({ index, route, height, steepness, badge }: FaceCard): HTMLElement {
  const { direction, isWest } = faceDirections[index];
  // Each button holds the face's index, and the route that pressing it would give the face.
  const resize = (change: string, sign: string, next: string): Child =>
    button(sign, {
      "data-route": `${index} ${next}`,
      "aria-label": `${change} ${direction}`,
      "aria-disabled": next === "" || next.length > MAX_STEPS,
    });
  const ground = route.replaceAll("_", "").length;
  let level = ground;
  const steps = Array.from(route, (step, at) => {
    const isSteep = step === "/";
    const slope = `M0 ${height - level}L1 ${height - (isSteep ? --level : level)}`;
    const profile = svg(
      "svg",
      { viewBox: `0 -0.2 1 ${height + 0.6}`, preserveAspectRatio: "none", "aria-hidden": true },
      svg("path", { class: "rock", d: `${slope}V${height + 0.4}H0z` }),
      svg("path", { class: "slope", d: slope }),
    );
    const label = at === 0 ? `${direction} summit, always steep` : `${direction} step ${at + 1} is steep`;
    return button(profile, {
      class: "step",
      "data-route": `${index} ${route.slice(0, at)}${isSteep ? "_" : "/"}${route.slice(at + 1)}`,
      "aria-label": label,
      "aria-pressed": isSteep,
      disabled: at === 0 ? "" : undefined,
    });
  });
  return html(
    "div",
    {
      class: `face ${isWest ? "west" : "east"}${badge === "Easiest" ? " easiest" : ""}`,
      role: "group",
      "aria-label": `Face ${index + 1}, ${direction}`,
    },
    html(
      "div",
      { class: "face-head row" },
      html("strong", {}, `${index + 1} · ${direction}`),
      badge !== undefined && html("span", { class: "badge" }, badge),
    ),
    html("div", { class: "steps" }, ...steps),
    html(
      "div",
      { class: "face-foot row" },
      html("span", {}, steepness ?? ""),
      resize("Shorten", "−", route.slice(0, -1)),
      resize("Lengthen", "+", `${route}_`),
    ),
  );
}
