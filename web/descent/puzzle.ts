import { drawMap } from "../../src/notation/mountains.js";
import type { Puzzle } from "../puzzle.js";
import { asText } from "../words.js";

/** The four face routes in order of face number, in the notation of the API's `route` field. */
export type FaceRoutes = readonly string[];

const BARE_SUMMIT = ["/", "/", "/", "/"];
export const writeMountain = (routes: FaceRoutes): string => asText(drawMap(routes));

export const descent: Puzzle<FaceRoutes> = {
  name: "descent",
  title: "Descent",
  heading: "Which face of the mountain is the least steep?",
  forms: "The mountain from above, as text or JSON. Its summit is /\\ over \\/, and a face runs out from each corner.",
  examples: [
    { title: "A gentle way down", text: writeMountain(["//_//", "/_//", "///_/", "/__/__"]) },
    { title: "A tie", text: writeMountain(["/_", "//__", "///", "/_/_/_"]) },
    { title: "Cliffs all round", text: writeMountain(["////", "///", "/////", "////"]) },
    { title: "A long ridge", text: writeMountain(["/___/__/____", "//_/", "/_/_//", "//__/_/"]) },
  ],
  blank: { text: writeMountain(BARE_SUMMIT), model: BARE_SUMMIT },
};
