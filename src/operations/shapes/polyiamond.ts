import { PolyiamondAnswer, PolyiamondOptions } from "../../../schemas/shapes.js";
import { solvePolyiamond } from "../../core/shapes/service.js";
import { starMapBody } from "../../read/body.js";
import { readStarMap } from "../../read/map/map.js";
import { polyiamondPicture, polyiamondText } from "../../render/shapes/polyiamond.js";
import { LIGHT_MAP_WORDS, lightCellsOf, MAX_CELLS } from "../limits.js";
import { defineOperation } from "../operation.js";

export const polyiamond = defineOperation({
  name: "polyiamond",
  path: "/polyiamond",
  summary: "Say whether a star map of triangles is one piece with no hole",
  body: starMapBody,
  options: PolyiamondOptions,
  answer: PolyiamondAnswer,
  example: { json: { map: ["** **", "*****"] }, text: "** **\n*****\n" },
  read: (body, _options, { warnings }) => readStarMap(body, warnings).map,
  // Holes are listed and drawn too, so the rows' lengths count as well as the stars.
  isLight: (map, { include }, medium) =>
    include === "cells" || medium === "picture"
      ? map.markCount <= lightCellsOf(medium) && map.words.length * 32 <= 8 * lightCellsOf(medium)
      : map.words.length <= LIGHT_MAP_WORDS,
  solve: (map, { include }, { medium }) => {
    const isListed = include === "cells";
    const { solution, cells } = solvePolyiamond(map, isListed || medium === "picture" ? MAX_CELLS : undefined);
    return { solution: isListed ? { ...solution, ...cells } : solution, scene: cells };
  },
  text: polyiamondText,
  picture: polyiamondPicture,
  verdict: ({ simplyConnected }) => ({ yes: simplyConnected, line: String(simplyConnected) }),
});
