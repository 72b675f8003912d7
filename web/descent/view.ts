import type { DescentAnswer, Face } from "../../schemas/descent.js";
import type { Client } from "../api.js";
import { html, onAction, patch, svg } from "../dom.js";
import type { Draft, Edit, Outcome, Verdict, View } from "../puzzle.js";
import { plural } from "../words.js";
import { drawFace, MOST_STEPS } from "./face-card.js";
import { writeMountain } from "./mountain-text.js";

export const BARE_SUMMIT = ["/", "/", "/", "/"];

function spellSteepness({ steepCount, length, averageSteepness }: Face): string {
  return `${steepCount}/${length} steep · ${Number(averageSteepness.toFixed(3))}`;
}

function judgeMountain({ face, direction, steepCount, length, ties }: DescentAnswer): Verdict {
  const others = `${ties.length === 1 ? "Face" : "Faces"} ${new Intl.ListFormat("en-GB").format(ties.map(String))}`;
  const tie =
    ties.length === 0
      ? ""
      : ` ${others} ${ties.length === 1 ? "is" : "are"} just as steep: the shorter wins, then the higher number.`;
  const summary = `It has ${plural(length, "step")}, ${steepCount.toLocaleString("en")} of them steep.${tie}`;
  return { tone: "yes", headline: `Face ${face} (${direction}) is the easiest`, summary };
}

export class DescentView implements View {
  private readonly faces = html("div", { class: "faces" });
  private readonly hint = html(
    "p",
    { class: "hint" },
    "Click a step to flip it between steep and flat. The buttons change a face's length.",
  );
  readonly drawing = html("div", { class: "stack" }, this.faces, this.hint);
  readonly details = html("div", { class: "stack" });
  private routes = BARE_SUMMIT;
  private answer: DescentAnswer | undefined;

  constructor(private readonly edit: Edit) {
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
  }

  async solve(_draft: Draft, client: Client): Promise<Outcome> {
    const question = { path: "descent" };
    const answer = await client.ask<DescentAnswer>(question);
    const editable = answer.faces.every(({ length }) => length <= MOST_STEPS);
    const row = (face: Face): HTMLElement =>
      html(
        "li",
        {},
        html("strong", {}, `${face.face} · ${face.direction}`),
        svg("svg", { "aria-hidden": true }, svg("rect", { width: `${face.averageSteepness * 100}%`, height: "100%" })),
        spellSteepness(face),
      );
    return {
      verdict: judgeMountain(answer),
      warnings: answer.warnings,
      questions: [question],
      pictured: question,
      cellCount: answer.faces.reduce((sum, { length }) => sum + length, 0),
      editable,
      show: () => {
        patch(
          this.details,
          html("ol", { class: "ranking", "aria-label": "The faces, easiest first" }, ...answer.faces.map(row)),
        );
        if (editable)
          this.draw(
            answer.faces.toSorted((a, b) => a.face - b.face).map(({ route }) => route),
            answer,
          );
      },
    };
  }

  showEmpty(): void {
    this.draw(BARE_SUMMIT, undefined);
  }

  withdraw(): void {
    this.draw(this.routes, undefined);
  }

  private reroute(index: number, route: string): void {
    if (route.length < 1 || route.length > MOST_STEPS) return;
    this.draw(this.routes.with(index, route), this.answer);
    this.edit({ text: writeMountain(this.routes) });
  }

  private draw(routes: string[], answer: DescentAnswer | undefined): void {
    this.routes = routes;
    this.answer = answer;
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
