import type { VNode } from "preact";
import { faceDirections } from "../../src/notation/mountains.js";

/** A longer face cannot be edited, because its steps would be too narrow to hit. */
export const MAX_STEPS = 24;

interface Props {
  /** The index is the face's number minus one. */
  index: number;
  route: string;
  /** All four faces get the same height, in steep steps, so that they are drawn to one scale. */
  height: number;
  steepness: string | undefined;
  badge: "Easiest" | "Tied" | undefined;
  setRoute: (route: string) => void;
}

/** Draws a face in profile, with a button for each step. The stylesheet mirrors west faces so that summits meet. */
export function FaceCard({ index, route, height, steepness, badge, setRoute }: Props): VNode {
  const { direction, isWest } = faceDirections[index];
  const resize = (change: string, sign: string, next: string): VNode => {
    const isPossible = next !== "" && next.length <= MAX_STEPS;
    return (
      <button
        type="button"
        aria-label={`${change} ${direction}`}
        aria-disabled={!isPossible}
        onClick={() => {
          if (isPossible) setRoute(next);
        }}
      >
        {sign}
      </button>
    );
  };
  const steps = Array.from(route, (step, at) => {
    const isSteep = step === "/";
    const top = height - route.slice(at).replaceAll("_", "").length;
    const slope = `M0 ${top}L1 ${top + Number(isSteep)}`;
    return (
      <button
        type="button"
        class="step"
        aria-label={at === 0 ? `${direction} summit, always steep` : `${direction} step ${at + 1} is steep`}
        aria-pressed={isSteep}
        disabled={at === 0}
        onClick={() => {
          setRoute(route.slice(0, at) + (isSteep ? "_" : "/") + route.slice(at + 1));
        }}
      >
        <svg viewBox={`0 -0.2 1 ${height + 0.6}`} preserveAspectRatio="none" aria-hidden="true">
          <path class="rock" d={`${slope}V${height + 0.4}H0z`} />
          <path class="slope" d={slope} />
        </svg>
      </button>
    );
  });
  return (
    <div
      class={`face stack ${isWest ? "west" : "east"}${badge === "Easiest" ? " easiest" : ""}`}
      role="group"
      aria-label={`Face ${index + 1}, ${direction}`}
    >
      <div class="face-head row">
        <strong>
          {index + 1} · {direction}
        </strong>
        {badge && <span class="badge">{badge}</span>}
      </div>
      <div class="steps">{steps}</div>
      <div class="face-foot row">
        <span class="hint">{steepness}</span>
        {resize("Shorten", "−", route.slice(0, -1))}
        {resize("Lengthen", "+", `${route}_`)}
      </div>
    </div>
  );
}
