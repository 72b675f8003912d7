import { ChallengeAnswer, ChallengeOptions } from "../../../schemas/tiling.js";
import { badOption } from "../../core/errors.js";
import { boundsOf } from "../../core/shapes/service.js";
import { setChallenge, TILING_STEPS } from "../../core/tiling/service.js";
import { plural } from "../../notation/words.js";
import { outlineBody } from "../../read/body.js";
import { readTileBody } from "../../read/map/tile-body.js";
import { challengePicture, challengeText, challengeVerdict } from "../../render/tiling/challenge.js";
import { explainNoTiling } from "../../render/tiling/reasons.js";
import { convertTiling } from "../../render/tiling/text.js";
import { checkShowable } from "../limits.js";
import { defineOperation } from "../operation.js";
import { verdictOfSearch, warnOfStop } from "../search.js";
import { aboutOutlines, withGridRoutes } from "./grid-routes.js";

const onEitherGrid = defineOperation({
  ...aboutOutlines,
  name: "challenge",
  path: "/polyiamond/challenge",
  summary: "Set a puzzle for polyiamonds or polyominoes: lay the fewest pieces that leave one tiling",
  body: outlineBody,
  options: ChallengeOptions,
  answer: ChallengeAnswer,
  read: (body, options, context) => ({ ...readTileBody(body, options, context), limit: 1, counting: false }),
  solve: (question, { seed, atLeast, effort }, { medium, warnings, onProgress }) => {
    const { width, height } = boundsOf(question.cells);
    checkShowable({ cellCount: question.cells.length, area: width * height }, medium);
    const settings = { seed, atLeast, steps: effort * TILING_STEPS, onProgress };
    const { solution, obstacle, isCutShort } = setChallenge(question, settings);
    const { exists, tiling, placed, minimal } = solution;
    if (tiling && atLeast > tiling.length)
      throw badOption("atLeast", `The tiling has only ${plural(tiling.length, "piece")} to lay.`);
    const goal = exists ? "the pieces were proved the fewest" : "a tiling was found or ruled out";
    if (isCutShort) warnOfStop("effort", `before ${goal}`, warnings);
    const reason = obstacle ? explainNoTiling(obstacle, question) : null;
    const [whole, laid] = [tiling, placed].map((pieces) => pieces && convertTiling(pieces, question));
    const scene = {
      ...question,
      tilings: tiling ? [tiling] : [],
      laid: placed?.map(({ cells }) => cells) ?? question.laid,
    };
    return { solution: { exists, reason, tiling: whole, placed: laid, minimal }, scene };
  },
  text: challengeText,
  picture: challengePicture,
  verdict: (answer) => verdictOfSearch(answer, undefined, challengeVerdict(answer)),
});

export const challenge = withGridRoutes(onEitherGrid);
