import { IdentifyAnswer, IdentifyOptions } from "../../../schemas/shapes.js";
import { listMarks } from "../../core/bit-rows.js";
import { boundsOf, checkTriangleCount, solveIdentify } from "../../core/shapes/service.js";
import { starMapBody } from "../../read/body.js";
import { readStarMap } from "../../read/map/map.js";
import { withExcerpts } from "../../read/text/source.js";
import { identifyPicture, identifyText, identifyVerdict } from "../../render/shapes/shapes.js";
import { LIGHT_MAP_WORDS, lightCellsOf, MAX_CELLS, MAX_IDENTIFIED_TRIANGLES } from "../limits.js";
import { defineOperation } from "../operation.js";

export const identify = defineOperation({
  name: "identify",
  path: "/polyiamond/identify",
  summary: "Name a polyiamond, and give its canonical form and symmetry",
  body: starMapBody,
  options: IdentifyOptions,
  answer: IdentifyAnswer,
  example: { json: { map: ["    *", " *****"] }, text: "    *\n *****\n" },
  read: (body, _options, { warnings }) => readStarMap(body, warnings),
  isLight: ({ map }, _options, medium) => map.markCount <= lightCellsOf(medium) && map.words.length <= LIGHT_MAP_WORDS,
  solve: ({ map, source }, _options, { medium }) => {
    checkTriangleCount("A shape to identify", map, MAX_IDENTIFIED_TRIANGLES);
    const solution = withExcerpts(source, () => solveIdentify(map));
    if (medium !== "text") return { solution, scene: undefined };
    const cells = listMarks(map);
    const { width, height } = boundsOf(cells);
    return { solution, scene: width * height <= MAX_CELLS ? cells : undefined };
  },
  text: identifyText,
  picture: identifyPicture,
  verdict: (answer) => ({ yes: true, line: identifyVerdict(answer) }),
});
