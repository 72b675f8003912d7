import type { DescentAnswer, MountainAnswer } from "../../schemas/descent.js";
import { Client, type Question } from "../api.js";
import { html, onAction, patch } from "../dom.js";
import { editButton } from "../edit-button.js";
import { PATIENCE_MS } from "../page/errand.js";
import { explainLock, toast } from "../page/toast.js";
import type { Draft, Edit, Outcome, View } from "../puzzle.js";
import { asText } from "../words.js";
import { describeFaces, judgeMountain, RIDDLE, spellSteepness } from "./details.js";
import { drawFace, MOST_STEPS } from "./face-card.js";
import { headings, writeMountain } from "./mountain-text.js";
import { drawOverhead } from "./overhead.js";

/** By the faces' numbers, as the service spells them. */
export type Routes = readonly string[];

const RANDOM_STEPS = 8;

function mountainOf(options: Question["options"]): Question {
  return { path: "descent/mountain", options, hasBody: false };
}

export class DescentView implements View<Routes> {
  private readonly faces = html("div");
  private readonly hint = html("p", { class: "hint" });
  private readonly jobs = html("div", { class: "jobs" });
  readonly drawing = html("div", { class: "stack" }, this.faces, this.hint);
  readonly details = html("div", { class: "stack" });
  readonly controls = this.jobs;
  private draft: Draft<Routes> = { text: "" };
  private routes: Routes = [];
  private answer: DescentAnswer | undefined;

  constructor(private readonly edit: Edit<Routes>) {
    onAction(this.faces, "step", (value) => {
      const [index, at] = value.split(" ").map(Number);
      const route = this.routes[index];
      this.reroute(index, route.slice(0, at) + (route[at] === "/" ? "_" : "/") + route.slice(at + 1));
    });
    onAction(this.faces, "face", (value) => {
      const [index, change] = value.split(" ");
      const route = this.routes[Number(index)];
      this.reroute(Number(index), change === "Lengthen" ? `${route}_` : route.slice(0, -1));
    });
    onAction(this.jobs, "random", () => void this.drawRandom());
  }

  show(draft: Draft<Routes>): void {
    const { sketch, hidden = false } = (this.draft = draft);
    if (sketch !== undefined && sketch !== this.routes) {
      this.routes = sketch;
      this.answer = undefined;
    }
    // The last mountain's answer must not stay beside a new riddle.
    if (hidden) patch(this.details);
    patch(
      this.jobs,
      html("button", { type: "button", "data-random": "" }, "Random mountain"),
      editButton(`${hidden ? "Show" : "Hide"} the answer`, { hidden: !hidden || undefined }),
    );
    this.draw();
  }

  async solve({ hidden = false }: Draft<Routes>, client: Client): Promise<Outcome<Routes>> {
    const question = { path: "descent" };
    const answer = await client.ask<DescentAnswer>(question);
    const routes = answer.faces.toSorted((a, b) => a.face - b.face).map(({ route }) => route);
    const unsolved = mountainOf(headings.map(({ direction }, face) => [direction.toLowerCase(), routes[face]]));
    return {
      verdict: hidden ? RIDDLE : judgeMountain(answer),
      warnings: answer.warnings,
      questions: [question],
      pictured: hidden ? unsolved : question,
      cellCount: routes.join("").length,
      sketch: routes.every(({ length }) => length <= MOST_STEPS) ? routes : undefined,
      show: () => {
        patch(this.details, ...(hidden ? [] : describeFaces(answer)));
        this.answer = answer;
        this.draw();
      },
    };
  }

  withdraw(): void {
    this.answer = undefined;
    this.draw();
  }

  private async drawRandom(): Promise<void> {
    const notice = setTimeout(toast, 500, "Making a mountain…");
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const { text } = this.draft;
    const question = mountainOf(Object.entries({ seed: String(seed), steps: String(RANDOM_STEPS) }));
    try {
      const { map } = await new Client("", AbortSignal.timeout(PATIENCE_MS)).ask<MountainAnswer>(question);
      // What was entered meanwhile is newer.
      if (this.draft.text === text) this.edit({ text: asText(map), hidden: true });
    } catch {
      toast("The service gave no mountain. Try again.");
    }
    clearTimeout(notice);
  }

  private reroute(index: number, route: string): void {
    if (this.draft.sketch === undefined) {
      explainLock();
    } else if (route.length >= 1 && route.length <= MOST_STEPS) {
      this.routes = this.routes.with(index, route);
      this.edit({ text: writeMountain(this.routes), sketch: this.routes });
    }
  }

  private draw(): void {
    const { routes, answer } = this;
    const { sketch, hidden = false } = this.draft;
    this.faces.className = `${hidden ? "riddle" : "faces"}${sketch === undefined ? " locked" : ""}`;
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
      return drawFace({ index, route, height, steepness: face && spellSteepness(face), badge });
    });
    patch(this.faces, ...cards);
  }
}
