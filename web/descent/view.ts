import type { DescentAnswer, MountainAnswer, Face } from "../../schemas/descent.js";
import { drawMap, faceDirections } from "../../src/notation/mountains.js";
import type { ApiRequest, Client, Options } from "../api.js";
import { button, type Child, field, html, onAction, patch, svg } from "../dom.js";
import { editButton } from "../edit-button.js";
import { form, make, numberInput, randomSeed } from "../page/maker.js";
import { explainLock } from "../page/toast.js";
import type { TabState, Edit, Outcome, PuzzleView, VerdictText } from "../puzzle.js";
import { asText, plural } from "../words.js";
import { drawFace, MAX_STEPS } from "./face-card.js";

/** The four face routes in order of face number, in the notation of the API's `route` field. */
export type FaceRoutes = readonly string[];

const RANDOM_STEPS = 8;

function mountainRequest(options: Options): ApiRequest {
  return { path: "descent/mountain", options, hasBody: false };
}

export class DescentView implements PuzzleView<FaceRoutes> {
  private readonly faces = html("div");
  private readonly hint = html("p", { class: "hint" });
  readonly drawing = html("div", { class: "stack" }, this.faces, this.hint);
  readonly details = html("div", { class: "stack" });
  private readonly actions = html("div", { class: "actions row" });
  private readonly seed = numberInput(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  private readonly steps = numberInput(2, MAX_STEPS, String(RANDOM_STEPS));
  readonly controls: HTMLElement;
  private state: TabState<FaceRoutes> = { text: "" };
  private routes: FaceRoutes = [];
  private answer: DescentAnswer | undefined;

  constructor(private readonly edit: Edit<FaceRoutes>) {
    onAction(this.faces, "route", (value) => {
      const [index, route] = value.split(" ");
      this.setFaceRoute(Number(index), route);
    });
    const fields = [field("Seed", this.seed), field("Steps", this.steps), html("button", {}, "Make it")];
    const fromSeed = form(() => this.load(this.seed.valueAsNumber), ...fields);
    this.controls = html("div", { class: "stack" }, this.actions, fromSeed);
    onAction(this.actions, "random", () => {
      if (this.steps.reportValidity()) void this.load(randomSeed());
    });
  }

  show(state: TabState<FaceRoutes>): void {
    if (state.seed !== this.state.seed) this.seed.value = String(state.seed ?? "");
    if (state.steps !== undefined && state.steps !== this.state.steps) this.steps.value = String(state.steps);
    this.state = state;
    const { model, hidden = false } = this.state;
    if (model !== undefined && model !== this.routes) {
      this.routes = model;
      this.answer = undefined;
    }
    // The previous mountain's answer must not stay beside a mountain whose answer is hidden.
    if (hidden) patch(this.details);
    patch(
      this.actions,
      button("Random mountain", { "data-random": "" }),
      editButton(`${hidden ? "Show" : "Hide"} the answer`, { hidden: !hidden || undefined }),
    );
    this.draw();
  }

  async solve({ hidden = false }: TabState<FaceRoutes>, client: Client): Promise<Outcome<FaceRoutes>> {
    const request = { path: "descent" };
    const answer = await client.ask<DescentAnswer>(request);
    const routes = answer.faces.toSorted((a, b) => a.face - b.face).map(({ route }) => route);
    const [nw, ne, sw, se] = routes;
    const handouts = { puzzle: mountainRequest({ nw, ne, sw, se }), answer: request };
    return {
      verdict: hidden ? ANSWER_HIDDEN : mountainVerdict(answer),
      warnings: answer.warnings,
      requests: [request],
      pictureRequest: hidden ? handouts.puzzle : request,
      handouts,
      cellCount: routes.join("").length,
      model: routes.every(({ length }) => length <= MAX_STEPS) ? routes : undefined,
      show: () => {
        patch(this.details, ...(hidden ? [] : describeFaces(answer)));
        this.answer = answer;
        this.draw();
      },
    };
  }

  clearAnswer(): void {
    this.answer = undefined;
    this.draw();
  }

  private async load(seed: number): Promise<void> {
    const { text } = this.state;
    const steps = this.steps.valueAsNumber;
    const answer = await make<MountainAnswer>("mountain", mountainRequest({ seed, steps }));
    // If the user has edited the text in the meantime, that edit wins.
    if (answer !== undefined && this.state.text === text)
      this.edit({ text: asText(answer.map), hidden: true, view: undefined, seed, steps });
  }

  private setFaceRoute(index: number, route: string): void {
    if (this.state.model === undefined) {
      explainLock();
    } else if (route.length >= 1 && route.length <= MAX_STEPS) {
      this.routes = this.routes.with(index, route);
      this.edit({ text: asText(drawMap(this.routes)), model: this.routes });
    }
  }

  private draw(): void {
    const { routes, answer } = this;
    const { model, hidden = false } = this.state;
    this.faces.className = `${hidden ? "answer-hidden" : "faces"}${model === undefined ? " locked" : ""}`;
    this.hint.textContent = hidden
      ? "The mountain from above. The easiest face has the smallest share of steep steps."
      : "Press a step to flip it between steep and flat. The buttons change a face's length, and a long one scrolls.";
    if (hidden) {
      patch(this.faces, drawOverhead(routes));
      return;
    }
    const height = Math.max(4, ...routes.map((route) => route.replaceAll("_", "").length));
    this.faces.style.setProperty("--slots", String(Math.max(6, ...routes.map((route) => route.length))));
    const cards = routes.map((route, index) => {
      const face = answer?.faces.find((candidate) => candidate.face === index + 1);
      const badge = answer?.face === index + 1 ? "Easiest" : answer?.ties.includes(index + 1) ? "Tied" : undefined;
      return drawFace({ index, route, height, steepness: face && formatSteepness(face), badge });
    });
    patch(this.faces, ...cards);
  }
}

const STEP = 40;

/** Draws the mountain from above, as its text shows it, with each face's number at its foot. */
function drawOverhead(routes: readonly string[]): SVGElement {
  const reach = (Math.max(...routes.map(({ length }) => length)) + 1.5) * STEP;
  const faces = faceDirections.flatMap(({ direction, isWest, isNorth, steep, flat }, face) => {
    const at = (step: number): number[] => [isWest, isNorth].map((isBack) => (isBack ? -1 : 1) * (step + 0.5) * STEP);
    const slashes = Array.from(routes[face], (step, i) => {
      const rise = (step === "/" ? steep : flat) === "/" ? -1 : 1;
      return `M${at(i).join(" ")}m-14 ${-14 * rise}l28 ${28 * rise}`;
    });
    const [x, y] = at(routes[face].length);
    return [svg("path", { d: slashes.join("") }), svg("text", { x, y }, `${face + 1} · ${direction}`)];
  });
  const viewBox = [-reach, -reach, 2 * reach, 2 * reach].join(" ");
  return svg("svg", { class: "overhead", viewBox, role: "img", "aria-label": "The mountain from above" }, ...faces);
}

const ANSWER_HIDDEN: VerdictText = {
  tone: "plain",
  headline: "Which face is the easiest?",
  summary: "A slash across a face's way down is steep, and one along it is flat.",
};

function formatSteepness({ steepCount, length, averageSteepness }: Face): string {
  return `${steepCount}/${length} steep · ${Number(averageSteepness.toFixed(3))}`;
}

function mountainVerdict({ face, direction, steepCount, length, ties }: DescentAnswer): VerdictText {
  const summary = `It has ${plural(length, "step")}, ${steepCount.toLocaleString("en")} of them steep.`;
  const headline = `Face ${face} (${direction}) is the easiest`;
  return { tone: "yes", headline, summary: ties.length === 0 ? summary : `${summary} It wins a tie.` };
}

function describeFaces({ faces, ties }: DescentAnswer): Child[] {
  const row = (face: Face): HTMLElement =>
    html(
      "li",
      {},
      html("strong", {}, `${face.face} · ${face.direction}`),
      svg("svg", { "aria-hidden": true }, svg("rect", { width: `${face.averageSteepness * 100}%`, height: "100%" })),
      formatSteepness(face),
    );
  const tied = new Intl.ListFormat("en-GB").format(ties.map(String));
  const others = ties.length === 1 ? `Face ${tied} is` : `Faces ${tied} are`;
  return [
    html("ol", { class: "ranking", "aria-label": "The faces, easiest first" }, ...faces.map(row)),
    ties.length > 0 && html("p", {}, `${others} just as steep: the shorter wins, then the higher number.`),
  ];
}
