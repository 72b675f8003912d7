import { PolyominoTileAnswer, TileAnswer, TileOptions } from "../../../schemas/tiling.js";
import { Budget, resourcesFor } from "../../core/budget.js";
import { badOption, type Remedy } from "../../core/errors.js";
import { boundsOf } from "../../core/shapes/service.js";
import { solveTiling, TILING_STEPS } from "../../core/tiling/service.js";
import { outlineBody } from "../../read/body.js";
import { readTileBody } from "../../read/map/tile-body.js";
import { readPart } from "../../read/options/tiles.js";
import { searchVerdict } from "../../render/search.js";
import { explainNoTiling } from "../../render/tiling/reasons.js";
import { tilingPicture } from "../../render/tiling/picture.js";
import { convertTiling, tilingText } from "../../render/tiling/text.js";
import { checkShowable, MAX_CELLS } from "../limits.js";
import { defineOperation } from "../operation.js";
import { verdictOfSearch, warnOfStop } from "../search.js";
import { aboutOutlines, withGridRoutes } from "./grid-routes.js";

const onEitherGrid = defineOperation({
  ...aboutOutlines,
  name: "tile",
  path: "/polyiamond/tile",
  summary: "Fill an outline with polyiamonds or polyominoes, count the ways, or prove that there is none",
  body: outlineBody,
  options: TileOptions,
  answer: TileAnswer,
  read: (body, options, context) => {
    const { count, limit, offset, part } = options;
    if (part !== undefined && !count) {
      const remedy = ["With ", { option: "part" }, ", use ", { option: "count", value: true }, " too."];
      throw badOption("part", "Only a count can be split into parts.", remedy);
    }
    const chosenPart = part === undefined ? undefined : readPart(part);
    const content = readTileBody(body, options, context);
    return { ...content, offset, limit: offset + limit, counting: count, part: chosenPart };
  },
  solve: (question, { effort }, { medium, warnings, onProgress, machine }) => {
    const { cells } = question;
    const limit = question.limit - question.offset;
    const { width, height } = boundsOf(cells);
    const checkShown = (count: number): void => {
      const fewer = (most: number): Remedy => ["Or use ", { option: "limit", value: most }, " to show fewer tilings."];
      checkShowable({ cellCount: cells.length, area: width * height, repeats: { count, fewer } }, medium);
    };
    // If even one tiling is too large to show, there is no need to search first.
    if (width * height > MAX_CELLS && medium === "text") checkShown(limit);
    const budget = new Budget(effort * TILING_STEPS, onProgress, resourcesFor(effort, machine));
    const { solution, obstacle, isCutShort, countStop } = solveTiling(question, budget);
    const { exists, ...rest } = solution;
    const { tilings, tilingCount } = solution;
    checkShown(tilings.length);
    const listed = `with ${tilings.length} of up to ${limit} tilings listed. There may be more`;
    if (countStop !== undefined) {
      const when = `before the ${tilingCount === null ? "count" : "distinct count"} was finished`;
      warnOfStop(countStop, isCutShort && countStop === "effort" ? `${when}, and ${listed}` : when, warnings);
    } else if (isCutShort) warnOfStop("effort", listed, warnings);
    const reason = obstacle ? explainNoTiling(obstacle, question) : null;
    // The answer for squares has squareCount in place of triangleCount.
    const cellCount = { [`${question.grid.name}Count`]: cells.length } as { triangleCount: number };
    const converted = tilings.map((tiling) => convertTiling(tiling, question));
    return { solution: { exists, reason, ...cellCount, ...rest, tilings: converted }, scene: { ...question, tilings } };
  },
  text: tilingText,
  picture: tilingPicture,
  verdict: (answer, { part }) => {
    const count = part || answer.distinctCount !== null ? answer.tilingCount : null;
    return verdictOfSearch(answer, count, searchVerdict(answer, "tiling", answer.tilingCount));
  },
});

export const tile = withGridRoutes(onEitherGrid, { answer: PolyominoTileAnswer });
