import { type Child, html, svg } from "../dom.js";
import { headings } from "./mountain-text.js";

/** Past this many, a step is too narrow to hit. */
export const MOST_STEPS = 24;

export interface FaceCard {
  /** From 0, in the order of the faces' numbers. */
  index: number;
  route: string;
  /** The most steep steps on any face, so that all four share a scale. */
  height: number;
  steepness: string | undefined;
  badge: "Easiest" | "Tied" | undefined;
}

/** A face from the side, a button to a step. The stylesheet turns west faces so that the summits meet. */
export function drawFace({ index, route, height, steepness, badge }: FaceCard): HTMLElement {
  const { direction, isWest } = headings[index];
  const resize = (change: string, sign: string, isPossible: boolean): Child =>
    html(
      "button",
      {
        type: "button",
        "data-face": `${index} ${change}`,
        "aria-label": `${change} ${direction}`,
        "aria-disabled": !isPossible,
      },
      sign,
    );
  const ground = route.replaceAll("_", "").length;
  let level = ground;
  const steps = Array.from(route, (step, at) => {
    const isSteep = step === "/";
    const slope = `M0 ${height - level}L1 ${height - (isSteep ? --level : level)}`;
    const art = svg(
      "svg",
      { viewBox: `0 -0.2 1 ${height + 0.6}`, preserveAspectRatio: "none", "aria-hidden": true },
      svg("path", { class: "rock", d: `${slope}V${height + 0.4}H0z` }),
      svg("path", { class: "slope", d: slope }),
    );
    const label = at === 0 ? `${direction} summit, always steep` : `${direction} step ${at + 1} is steep`;
    return html(
      "button",
      {
        type: "button",
        class: "step",
        "data-step": `${index} ${at}`,
        "aria-label": label,
        "aria-pressed": isSteep,
        disabled: at === 0 ? "" : undefined,
      },
      art,
    );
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
      { class: "face-head" },
      html("strong", {}, `${index + 1} · ${direction}`),
      badge !== undefined && html("span", { class: "badge" }, badge),
    ),
    html("div", { class: "steps" }, ...steps),
    html(
      "div",
      { class: "face-foot" },
      html("span", {}, steepness ?? ""),
      resize("Shorten", "−", route.length > 1),
      resize("Lengthen", "+", route.length < MOST_STEPS),
    ),
  );
}
