import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { answerLine } from "../src/operations/batch.js";
import { call } from "../src/operations/call.js";
import { operationNamed } from "../src/operations/table.js";
import { type Entry, toBooklet } from "../src/render/booklet.js";
import { toSvg } from "../src/render/svg.js";

const folder = process.argv.at(2) ?? "docs/images";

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

const lakes = "*8*/10/10/2**2**2/1***2***1/2**2**2/10/10/*8*";

const numbrix = { leap: "numbrix", seed: 7, title: "No. 7", scale: 10, ink: true };

const pictures: [operation: string, body: unknown, options?: object, file?: string][] = [
  ["leaper", { board: "3*3/3*3/3*3/3*3" }],
  ["polyiamond", ["  *******", " ***   ***    *", " ***   ***   ***", "  *******"]],
  ["descent", { map: mountain }],
  ["reach", lakes, { leap: "hawk:B2N", from: "e5", view: "moves" }, "reach-moves"],
  ["reach", "6/6/2**2/6/6", { leap: "gold", from: "c5" }, "reach-one-way"],
  ["mend", lakes, { leap: "zebra" }],
  ["compare", "10/10/10/10/2**2**2/2**2**2/10/10/10/10", { piece: ["knight", "wizard"] }],
  ["tour", "8/8/8/3**3/3**3/8/8/8", { closed: true, from: "a1" }],
  ["clues", "7x7", { leap: "numbrix", level: "medium", symmetric: true, seed: 7 }],
  ["clues", "7x7", numbrix, "clues-in-ink"],
  ["clues", "7x7", { ...numbrix, caption: "", view: "answer" }, "clues-answer-in-ink"],
  ["tile", [6, 5, 4, 3, 2, 1].map((indent) => " ".repeat(indent) + "*".repeat(12))],
  ["tile", "10x6", { view: "puzzle" }, "tile-puzzle"],
  ["catalog", undefined, { triangles: 6 }],
  ["mountain", undefined, { seed: 7 }],
];

for (const [name, body, options = {}, file = name] of pictures) {
  const { output } = call(operationNamed(name), body, options, { maxSquares: Infinity }, "svg");
  writeFileSync(join(folder, `${file}.svg`), output);
}

// This is the first page of the manual's booklet, written as SVG so that a web page can show it.
const options = { format: "pdf", title: "Twelve Numbrix" } as const;
const entries = [1, 2, 3, 4].map((seed) => {
  const line = { operation: "clues", body: "9x9", options: { leap: "numbrix", seed, title: `No. ${seed}`, scale: 9 } };
  const { text } = answerLine(
    { number: seed, bytes: Buffer.from(JSON.stringify(line)) },
    { maxSquares: Infinity, options },
  );
  return JSON.parse(text) as Entry;
});
const [page] = toBooklet(entries, options);
const size = { width: Math.round(page.width), height: Math.round(page.height) };
writeFileSync(join(folder, "booklet.svg"), toSvg({ ...page, ...size, title: options.title, background: "bordered" }));
