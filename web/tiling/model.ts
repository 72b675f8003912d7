// An outline as data that can be edited by hand, and its text.
import type { Pair } from "../../schemas/common.js";
import type { OutlineAnswer, Tiling } from "../../schemas/tiling.js";
import { writeOutline } from "../../src/notation/outlines.js";
import type { Client } from "../api.js";
import { listFenExtras } from "../board/text.js";
import type { Choices } from "../choices.js";
import { toTopLeft, within } from "../grid/cells.js";
import { type GridSpec, isEditable, squareSpec, triangleSpec } from "../grid/viewport.js";
import type { Reading, TabState } from "../puzzle.js";
import { asText, parseJson } from "../words.js";

/** Its cells count from the top left, whatever the text's do. */
export interface OutlineModel {
  cells: readonly Pair[];
  optional: readonly Pair[];
  laid: readonly (readonly Pair[])[];
  /** A piece was just pinned or freed in this tiling, which stays on the screen so that another can be. */
  tiling?: Tiling;
}

export interface OutlineReading extends Reading<OutlineModel> {
  /** Converts a cell of the service's answers to the model's coordinates. */
  convert: (cell: Pair) => Pair;
}

export function routeOf({ grid }: Choices, name: string): string {
  return `${grid ? "polyomino" : "polyiamond"}/${name}`;
}

export function specOf({ grid }: Choices): GridSpec {
  return grid ? squareSpec : triangleSpec;
}

export async function readOutline(state: TabState, client: Client): Promise<OutlineReading> {
  const { cells, optional, placed, yAxis, warnings } = await client.ask<OutlineAnswer>({
    path: routeOf(state, "outline"),
  });
  const isMoved = state.grid && (yAxis === "up" || !isEditable(specOf(state), cells));
  const convert = isMoved ? toTopLeft(cells, yAxis === "up") : (cell: Pair): Pair => cell;
  const model = {
    cells: cells.map(convert),
    optional: optional.map(convert),
    laid: placed.map((piece) => piece.cells.map(convert)),
  };
  return {
    model: isEditable(specOf(state), model.cells) ? model : undefined,
    cellCount: cells.length,
    warnings,
    extras: yAxis === "up" ? listFenExtras(state.text) : [],
    convert,
  };
}

/** Returns the shapes of one's own that a text in JSON has beside its outline. */
export function ownPiecesOf({ text }: TabState): unknown[] | undefined {
  const json = parseJson(text);
  return json && "pieces" in json && Array.isArray(json.pieces) ? json.pieces : undefined;
}

/** Writes plain rows where those lose nothing, and otherwise JSON, which has room for shapes and for a ? under a laid piece. */
export function writeModel(state: TabState, model: OutlineModel): string {
  if (model.cells.length === 0) return "";
  const pieces = ownPiecesOf(state);
  const hidesSign = within(model.laid.flat(), model.optional).length > 0;
  const { grid } = specOf(state);
  const map = writeOutline({ ...model, grid, laid: hidesSign ? [] : model.laid }, [1, 1], ".");
  if (!hidesSign && !pieces) return asText(map);
  return writeJson({ map, pieces, placed: hidesSign ? model.laid.map((cells) => ({ cells })) : undefined });
}

/** Puts each item of each list on a line of its own. */
export function writeJson(lists: Record<string, readonly unknown[] | undefined>): string {
  const fields = Object.entries(lists).flatMap(([name, list]) =>
    list ? `"${name}": [\n${list.map((item) => `  ${JSON.stringify(item)}`).join(",\n")}\n]` : [],
  );
  return `{${fields.join(", ")}}\n`;
}
