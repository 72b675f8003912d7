import { IdentifyAnswer, IdentifyOptions } from "../../schemas/polyiamond.js";
import { solveIdentify } from "../core/polyiamond/service.js";
import { starMapBody } from "../read/body.js";
import { readStarMap } from "../read/map/map.js";
import { placingErrors } from "../read/text/source.js";
import { identifyPicture, identifyText, identifyVerdict } from "../render/shapes.js";
import { LIGHT_BYTES, LIGHT_CELLS, MAX_IDENTIFIED_TRIANGLES } from "./limits.js";
import { defineOperation } from "./operation.js";

export const identify = defineOperation({
  name: "identify",
  path: "/polyiamond/identify",
  summary: "Name a polyiamond, and give its canonical form and symmetry",
  body: starMapBody,
  options: IdentifyOptions,
  answer: IdentifyAnswer,
  example: { json: { map: ["    *", " *****"] }, text: "    *\n *****\n" },
  read: (body, _options, { warnings }) => readStarMap(body, warnings),
  isLight: ({ map }) => map.markCount <= LIGHT_CELLS && map.words.length <= LIGHT_BYTES,
  solve: ({ map, source }) => ({
    solution: placingErrors(source, () => solveIdentify(map, MAX_IDENTIFIED_TRIANGLES)),
    scene: null,
  }),
  text: identifyText,
  picture: identifyPicture,
  verdict: (answer) => ({ yes: true, line: identifyVerdict(answer) }),
});
