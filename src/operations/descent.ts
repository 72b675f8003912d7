import { DescentAnswer, DescentOptions } from "../../schemas/descent.js";
import { solveDescent } from "../core/descent/service.js";
import { mapBody } from "../read/body.js";
import { readMountain } from "../read/map/map.js";
import { descentPicture, descentText, descentVerdict } from "../render/descent.js";
import { defineOperation } from "./operation.js";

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
  solve: ({ map, source }) => ({ solution: source.placingErrors(() => solveDescent(map)), scene: null }),
  advise: ({ code }) =>
    code === "no_summit"
      ? "A shell eats backslashes, so put a typed map in single quotes, or after <<'EOF'."
      : undefined,
  text: descentText,
  picture: descentPicture,
  verdict: (answer) => ({ yes: true, line: descentVerdict(answer) }),
});
