import { MapBody } from "../../schemas/common.js";
import { DescentAnswer, DescentOptions } from "../../schemas/descent.js";
import type { Mountain } from "../core/descent/mountain.js";
import { solveDescent } from "../core/descent/service.js";
import { readMountain } from "../read/map/map.js";
import type { Text } from "../read/text/text.js";
import { descentPicture, descentText, descentVerdict } from "../render/descent.js";
import type { Operation } from "./operation.js";

const rows = ["/    \\", " /  /", "  /\\", "  \\/", " \\  /", "\\    \\"];

export const descent: Operation<MapBody | Text, DescentOptions, Mountain, DescentAnswer> = {
  name: "descent",
  path: "/descent",
  summary: "Find the least steep face of an ASCII mountain, and its profile",
  body: { kind: "map", schema: MapBody },
  options: DescentOptions,
  answer: DescentAnswer,
  example: { json: { map: rows }, text: `${rows.join("\n")}\n` },
  read: (sent, _options, reading) => readMountain(sent, reading),
  solve: solveDescent,
  text: descentText,
  picture: descentPicture,
  verdict: (answer) => ({ yes: true, line: descentVerdict(answer) }),
};
