import { DescentAnswer, DescentOptions } from "../../../schemas/descent.js";
import { solveDescent } from "../../core/descent/service.js";
import { mapBody } from "../../read/body.js";
import { readMountain } from "../../read/map/map.js";
import { withExcerpts } from "../../read/text/source.js";
import { descentPicture, descentText, descentVerdict } from "../../render/descent/descent.js";
import { defineOperation } from "../operation.js";

const rows = ["/    \\", " /  /", "  /\\", "  \\/", " \\  /", "\\    \\"];

export const descent = defineOperation({
  name: "descent",
  path: "/descent",
  summary: "Find the least steep face of an ASCII mountain, and its profile",
  body: mapBody,
  options: DescentOptions,
  answer: DescentAnswer,
  example: { json: { map: rows }, text: `${rows.join("\n")}\n` },
  read: (body, _options, { warnings }) => readMountain(body, warnings),
  isLight: () => true,
  solve: ({ map, source }) => ({ solution: withExcerpts(source, () => solveDescent(map)), scene: null }),
  advise: ({ code }, _options, { text, json }) => {
    // A mountain always holds \/, which JSON reads as a slash alone.
    if (json !== undefined && /[^\\]\\[/ ]/.test(json.content)) {
      return ["In JSON, \\/ is only a slash: double each backslash of a mountain, or give the map as plain text."];
    }
    // A shell eats the backslash that ends a row even within double quotes, and so joins the summit's two rows.
    if (code !== "no_summit" || /\/\\|\\"?$/m.test((text ?? json)?.content ?? "/\\")) return [];
    return [["A shell eats backslashes, so put a typed map in single quotes, or after <<'EOF'."]];
  },
  text: descentText,
  picture: descentPicture,
  verdict: (answer) => ({ yes: true, line: descentVerdict(answer) }),
});
