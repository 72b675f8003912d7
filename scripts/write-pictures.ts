import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { call } from "../src/operations/call.js";
import { operationNamed } from "../src/operations/table.js";

const mountain = String.raw`
/          \
 /        /
  \      \
   /    \
    /  \
     /\
     \/
    \  /
   \    \
  /      \
 \        \
\          /`;

const numbrix = { leap: "wazir", seed: 7, title: "Numbrix 7", scale: 10, ink: true };

const pictures: [operation: string, body: unknown, options?: object, file?: string][] = [
  ["leaper", { board: "3*3/3*3/3*3/3*3" }],
  ["polyiamond", ["  *******", " ***   ***    *", " ***   ***   ***", "  *******"]],
  ["descent", { map: mountain }],
  ["reach", { board: "8/8/8/3**3/3**3/8/8/8" }, { leap: ["knight"], to: "h8" }],
  ["reach", "6/6/2**2/6/6", { leap: "gold", from: "c5" }, "reach-one-way"],
  ["mend", "*8*/10/10/2**2**2/1***2***1/2**2**2/10/10/*8*", { leap: "zebra" }],
  ["compare", "10/10/10/10/2**2**2/2**2**2/10/10/10/10", { piece: ["knight", "wizard", "R4", "flamingo"] }],
  ["tour", "8/8/8/3**3/3**3/8/8/8", { closed: true, from: "a1" }],
  ["clues", "7x7", { leap: ["wazir"], seed: 7 }],
  ["clues", "7x7", numbrix, "clues-in-ink"],
  ["clues", "7x7", { ...numbrix, view: "answer" }, "clues-answer-in-ink"],
  ["tile", [6, 5, 4, 3, 2, 1].map((indent) => " ".repeat(indent) + "*".repeat(12))],
  ["catalog", undefined, { triangles: 6 }],
  ["mountain", undefined, { seed: 7 }],
];

for (const [name, body, options = {}, file = name] of pictures) {
  const { output } = call(operationNamed(name), body, options, Infinity, "svg");
  writeFileSync(join(process.argv.at(2) ?? "docs/images", `${file}.svg`), output);
}
