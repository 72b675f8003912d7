import type { VNode } from "preact";
import type { Pair } from "../../schemas/common.js";
import type { IdentifyAnswer, PolyiamondAnswer } from "../../schemas/shapes.js";
import { holds } from "../../src/notation/squares.js";
import { pointsUp } from "../../src/notation/triangles.js";
import { type Client, orProblem } from "../api.js";
import { colours, keyOf, writeRows } from "../grid/cells.js";
import { GridEditor } from "../grid/editor.js";
import type { GridGeometry } from "../grid/geometry.js";
import { drawPieces } from "../grid/pieces.js";
import { isEditable, triangleSpec } from "../grid/viewport.js";
import { type Send, SendButton } from "../page/controls.js";
import { Panel } from "../page/panel.js";
import type { Tab } from "../page/tab.js";
import { useReading } from "../page/use-reading.js";
import type { Reading, VerdictText } from "../puzzle.js";
import { asText, plural } from "../words.js";
import { IndentNotice } from "./indent.js";

interface ShapeReading extends Reading<readonly Pair[]> {
  answer: PolyiamondAnswer;
  identity: IdentifyAnswer | undefined;
}

const [asking, naming] = [{ path: "polyiamond" }, { path: "polyiamond/identify" }];

async function readShape(_state: unknown, client: Client): Promise<ShapeReading> {
  const answer = await client.askWithList<PolyiamondAnswer>(asking, "cells");
  const identity = answer.polyiamond ? (await orProblem(client.ask<IdentifyAnswer>(naming))).answer : undefined;
  const { pieces = [], holes = [], triangleCount, warnings } = answer;
  const cells = pieces.flat();
  const model = cells.length > 0 && isEditable(triangleSpec, cells) ? cells : undefined;
  return { model, cellCount: triangleCount + holes.flat().length, warnings, answer, identity };
}

export function PolyiamondView({ tab, toTiling }: { tab: Tab<readonly Pair[]>; toTiling: Send }): VNode {
  const reading = useReading(tab, readShape);
  const { value, known, drawn, model } = reading;
  const { pieces = [], holes = [] } = drawn?.answer ?? {};
  const drawing = (
    <GridEditor
      reading={reading}
      spec={triangleSpec}
      cells={model}
      redrawn={(cells) => ({ text: asText(writeRows(cells, () => "*")), model: cells })}
      tools={[{ label: "Draw triangles" }]}
      legend="Separate pieces are numbered."
      draw={(triangles, { geometry }) => drawShape(triangles, pieces, holes, geometry)}
      describe={(triangle, isOn) => describeTriangle(triangle, isOn, pieces, holes)}
    />
  );
  const { text, file } = tab.state;
  return (
    <Panel
      reading={reading}
      verdict={value && shapeVerdict(value.answer)}
      pictures={value && { shown: asking }}
      requests={known?.identity ? [asking, naming] : [asking]}
      drawing={drawing}
    >
      {known && <Facts {...known} />}
      <IndentNotice text={text} />
      <div class="onward row">
        <SendButton to={toTiling} state={{ text, file }} label="Tile it" />
      </div>
    </Panel>
  );
}

/** Colours the pieces and holes of the last answer. A triangle added since then has no colour yet. */
function drawShape(triangles: readonly Pair[], pieces: Pair[][], holes: Pair[][], geometry: GridGeometry): VNode {
  const { outline, centre } = geometry;
  const keys = new Set(triangles.map(keyOf));
  const empty = holes.flat().filter((hole) => !keys.has(keyOf(hole)));
  const left = pieces.map((cells, i) => ({
    cells: cells.filter((cell) => keys.has(keyOf(cell))),
    colour: colours[i % colours.length],
    number: i + 1,
  }));
  return (
    <>
      <path class="hole" d={outline(empty)} />
      <path class="hole-dots" d={empty.map((hole) => `M${centre(hole).join(" ")}h0`).join("")} />
      <path class="cells" d={outline(triangles)} />
      {drawPieces(left, geometry)}
    </>
  );
}

function describeTriangle(triangle: Pair, isOn: boolean, pieces: Pair[][], holes: Pair[][]): string {
  const piece = pieces.findIndex((cells) => holds(cells, triangle));
  let state = holds(holes.flat(), triangle) ? "off, in a hole" : "off";
  if (isOn) state = piece === -1 ? "on" : `on, in piece ${piece + 1}`;
  return `Row ${triangle[1]}, column ${triangle[0]}, pointing ${pointsUp(triangle) ? "up" : "down"}, ${state}`;
}

function Facts({ answer, identity }: ShapeReading): VNode {
  const facts = {
    Triangles: answer.triangleCount,
    Pieces: answer.pieceCount,
    Holes: answer.holeCount,
    Perimeter: answer.perimeter,
  };
  return (
    <>
      <dl class="facts">
        {Object.entries(facts).map(([term, value]) => (
          <div>
            <dt class="hint">{term}</dt>
            <dd>{value.toLocaleString("en")}</dd>
          </div>
        ))}
      </dl>
      {identity && (
        <p class="identity">
          {identity.name === null ? "This shape has no name" : "This is the "}
          {identity.name !== null && <strong>{identity.name}</strong>}. It has{" "}
          {identity.symmetryCount === 1 ? "no symmetry" : `${identity.symmetryCount} symmetries`}, and{" "}
          {identity.chiral ? "differs from" : "matches"} its mirror image.
        </p>
      )}
    </>
  );
}

function shapeVerdict({ simplyConnected, polyiamond, pieceCount, holeCount }: PolyiamondAnswer): VerdictText {
  if (simplyConnected)
    return { tone: "yes", headline: "A polyiamond with no hole", summary: "It is simply connected." };
  if (polyiamond) {
    const summary = "It is one piece, but not simply connected. The holes are dotted.";
    return { tone: "no", headline: `A polyiamond with ${plural(holeCount, "hole")}`, summary };
  }
  const summary = "Triangles join along an edge. Touching at a corner is not enough.";
  return { tone: "no", headline: `Not a polyiamond: ${plural(pieceCount, "piece")}`, summary };
}
