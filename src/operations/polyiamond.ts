import { MapBody } from "../../schemas/common.js";
import {
  CatalogAnswer,
  CatalogOptions,
  IdentifyAnswer,
  IdentifyOptions,
  PolyiamondAnswer,
  PolyiamondOptions,
} from "../../schemas/polyiamond.js";
import type { BitRows } from "../core/bit-rows.js";
import { listCells } from "../core/polyiamond/regions/cells.js";
import { solveCatalog, solveIdentify, solvePolyiamond } from "../core/polyiamond/service.js";
import type { CatalogQuestion } from "../core/polyiamond/shapes/catalog.js";
import { readStarMap } from "../read/map/map.js";
import type { Text } from "../read/text/text.js";
import { polyiamondPicture, polyiamondText } from "../render/polyiamond.js";
import * as shapes from "../render/shapes.js";
import { LIGHT_CELLS, MAX_CELLS, MAX_IDENTIFIED_TRIANGLES } from "./limits.js";
import type { Operation } from "./operation.js";

const body = { kind: "map", schema: MapBody } as const;

export const polyiamond: Operation<MapBody | Text, PolyiamondOptions, BitRows, PolyiamondAnswer> = {
  name: "polyiamond",
  path: "/polyiamond",
  summary: "Say whether a star map of triangles is one piece with no hole",
  body,
  options: PolyiamondOptions,
  answer: PolyiamondAnswer,
  example: { json: { map: ["** **", "*****"] }, text: "** **\n*****\n" },
  read: (sent, _options, reading) => readStarMap(sent, reading),
  // Holes are listed and drawn too, so the rows' lengths count as well as the stars.
  isHeavy: (map, { include }, format) =>
    (include === "cells" || format === "svg") &&
    (map.markCount > LIGHT_CELLS || map.words.length * 32 > 8 * LIGHT_CELLS),
  solve: (map, { include }) => solvePolyiamond(map, include === "cells" ? MAX_CELLS : undefined),
  text: polyiamondText,
  picture: (answer, map) => polyiamondPicture(answer, listCells(map, MAX_CELLS)),
  verdict: ({ simplyConnected }) => ({ yes: simplyConnected, line: String(simplyConnected) }),
};

export const identify: Operation<MapBody | Text, IdentifyOptions, BitRows, IdentifyAnswer> = {
  name: "identify",
  path: "/polyiamond/identify",
  summary: "Name a polyiamond, and give its canonical form and symmetry",
  body,
  options: IdentifyOptions,
  answer: IdentifyAnswer,
  example: { json: { map: ["    *", " *****"] }, text: "    *\n *****\n" },
  read: (sent, _options, reading) => readStarMap(sent, reading),
  isHeavy: (map) => map.markCount > LIGHT_CELLS,
  solve: (map) => solveIdentify(map, MAX_IDENTIFIED_TRIANGLES),
  text: shapes.identifyText,
  picture: shapes.identifyPicture,
  verdict: (answer) => ({ yes: true, line: shapes.identifyVerdict(answer) }),
};

export const catalog: Operation<undefined, CatalogQuestion, CatalogQuestion, CatalogAnswer> = {
  name: "catalog",
  path: "/polyiamond/catalog",
  summary: "List every polyiamond of a size",
  options: CatalogOptions,
  answer: CatalogAnswer,
  example: { options: { triangles: "4" } },
  read: (_sent, options) => options,
  isHeavy: ({ triangles }) => triangles > 6,
  solve: solveCatalog,
  text: shapes.catalogText,
  picture: shapes.catalogPicture,
  verdict: (answer, question) => ({ yes: true, line: shapes.catalogVerdict(answer, question) }),
};
