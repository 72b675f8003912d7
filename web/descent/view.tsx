import type { VNode } from "preact";
import type { DescentAnswer, Face, MountainAnswer } from "../../schemas/descent.js";
import { faceDirections, USUAL_STEPS } from "../../src/notation/mountains.js";
import type { ApiRequest, Client, Options } from "../api.js";
import { EditButton } from "../page/controls.js";
import { useLast } from "../page/hooks.js";
import { Maker, NumberField, randomSeed } from "../page/maker.js";
import { Panel } from "../page/panel.js";
import type { Tab } from "../page/tab.js";
import { explainLock } from "../page/toast.js";
import { useReading } from "../page/use-reading.js";
import type { Reading, VerdictText } from "../puzzle.js";
import { asText, plural } from "../words.js";
import { FaceCard, MAX_STEPS } from "./face-card.js";
import { type FaceRoutes, writeMountain } from "./puzzle.js";

const request = { path: "descent" };

function mountainRequest(options: Options): ApiRequest {
  return { path: "descent/mountain", options, hasBody: false };
}

type MountainReading = Reading<FaceRoutes> & { answer: DescentAnswer; puzzle: ApiRequest };

async function readMountain(_state: unknown, client: Client): Promise<MountainReading> {
  const answer = await client.ask<DescentAnswer>(request);
  const routes = answer.faces.toSorted((a, b) => a.face - b.face).map(({ route }) => route);
  const [nw, ne, sw, se] = routes;
  const model = routes.every(({ length }) => length <= MAX_STEPS) ? routes : undefined;
  const puzzle = mountainRequest({ nw, ne, sw, se });
  return { model, cellCount: routes.join("").length, warnings: answer.warnings, answer, puzzle };
}

export function DescentView({ tab }: { tab: Tab<FaceRoutes> }): VNode {
  const reading = useReading(tab, readMountain);
  const { value, model } = reading;
  const { hidden = false, seed, steps = USUAL_STEPS } = tab.state;
  const routes = useLast(model) ?? tab.puzzle.blank.model;
  const answer = hidden ? undefined : value?.answer;
  // The last ranking stays while the next is awaited, but never that of a mountain whose answer was hidden.
  const ranked = useLast(hidden ? null : answer);

  const height = Math.max(4, ...routes.map((route) => route.replaceAll("_", "").length));
  const cards = routes.map((route, index) => {
    const face = answer?.faces.find((candidate) => candidate.face === index + 1);
    const badge = answer?.face === index + 1 ? "Easiest" : answer?.ties.includes(index + 1) ? "Tied" : undefined;
    const setRoute = (next: string): void => {
      const changed = model?.with(index, next);
      if (changed) reading.rewrite({ text: writeMountain(changed), model: changed });
      else explainLock();
    };
    return <FaceCard {...{ index, route, height, badge, setRoute }} steepness={face && formatSteepness(face)} />;
  });
  const drawing = (
    <div class="stack">
      <div
        class={`${hidden ? "answer-hidden" : "faces"}${model ? "" : " locked"}`}
        style={{ "--slots": Math.max(6, ...routes.map(({ length }) => length)) }}
      >
        {hidden ? drawOverhead(routes) : cards}
      </div>
      <p class="hint">
        {hidden
          ? "The mountain from above. The easiest face has the smallest share of steep steps."
          : "Press a step to flip it between steep and flat. The buttons change a face's length, and a long one scrolls."}
      </p>
    </div>
  );

  const make = async (client: Client, values: Record<string, string>): Promise<void> => {
    const options = {
      seed: values.action === "random" ? randomSeed() : Number(values.seed),
      steps: Number(values.steps),
    };
    const { map } = await client.ask<MountainAnswer>(mountainRequest(options));
    tab.replace({ text: asText(map), hidden: true, ...options });
  };
  const controls = (
    <Maker tab={tab} what="mountain" make={make}>
      <NumberField label="Seed" name="seed" range={[Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER]} value={seed} />
      <NumberField label="Steps" name="steps" range={[2, MAX_STEPS]} value={steps} />
      <button>Make it</button>
      <div class="actions row">
        <button name="action" value="random" formNoValidate>
          Random mountain
        </button>
        <EditButton change={{ hidden: !hidden || undefined }}>{hidden ? "Show" : "Hide"} the answer</EditButton>
      </div>
    </Maker>
  );
  return (
    <Panel
      reading={reading}
      verdict={hidden ? ANSWER_HIDDEN : answer && mountainVerdict(answer)}
      pictures={value && { shown: hidden ? value.puzzle : request, puzzle: value.puzzle, answer: request }}
      requests={[request]}
      drawing={drawing}
      controls={controls}
    >
      {ranked && <Ranking {...ranked} />}
    </Panel>
  );
}

const STEP = 40;

/** Draws the mountain from above, as its text shows it, with each face's number at its foot. */
function drawOverhead(routes: readonly string[]): VNode {
  const reach = (Math.max(...routes.map(({ length }) => length)) + 1.5) * STEP;
  const faces = faceDirections.flatMap(({ direction, isWest, isNorth, steep, flat }, face) => {
    const at = (step: number): number[] => [isWest, isNorth].map((isBack) => (isBack ? -1 : 1) * (step + 0.5) * STEP);
    const slashes = Array.from(routes[face], (step, i) => {
      const rise = (step === "/" ? steep : flat) === "/" ? -1 : 1;
      return `M${at(i).join(" ")}m-14 ${-14 * rise}l28 ${28 * rise}`;
    });
    const [x, y] = at(routes[face].length);
    return [<path d={slashes.join("")} />, <text x={x} y={y}>{`${face + 1} · ${direction}`}</text>];
  });
  const viewBox = [-reach, -reach, 2 * reach, 2 * reach].join(" ");
  return (
    <svg class="overhead" viewBox={viewBox} role="img" aria-label="The mountain from above">
      {faces}
    </svg>
  );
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

function Ranking({ faces, ties }: DescentAnswer): VNode {
  const tied = new Intl.ListFormat("en-GB").format(ties.map(String));
  return (
    <>
      <ol class="ranking" aria-label="The faces, easiest first">
        {faces.map((face) => (
          <li>
            <strong>
              {face.face} · {face.direction}
            </strong>
            <svg aria-hidden="true">
              <rect width={`${face.averageSteepness * 100}%`} height="100%" />
            </svg>
            {formatSteepness(face)}
          </li>
        ))}
      </ol>
      {ties.length > 0 && (
        <p>
          {ties.length === 1 ? `Face ${tied} is` : `Faces ${tied} are`} just as steep: the shorter wins, then the higher
          number.
        </p>
      )}
    </>
  );
}
