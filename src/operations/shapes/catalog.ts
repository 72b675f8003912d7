import { CatalogAnswer, CatalogOptions } from "../../../schemas/shapes.js";
import { solveCatalog } from "../../core/shapes/service.js";
import { catalogPicture, catalogText, catalogVerdict } from "../../render/shapes/shapes.js";
import { defineOperation } from "../operation.js";

const MAX_LIGHT_TRIANGLES = 6;

export const catalog = defineOperation({
  name: "catalog",
  path: "/polyiamond/catalog",
  summary: "List every polyiamond of a size",
  body: undefined,
  options: CatalogOptions,
  answer: CatalogAnswer,
  example: { options: { triangles: "4" } },
  read: (_body, options) => options,
  isLight: ({ triangles }) => triangles <= MAX_LIGHT_TRIANGLES,
  solve: (question) => ({ solution: solveCatalog(question), scene: question }),
  text: catalogText,
  picture: catalogPicture,
  verdict: (answer, question) => ({ yes: true, line: catalogVerdict(answer, question) }),
});
