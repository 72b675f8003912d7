import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import t from "tap";
import ts from "typescript";

const pathOf = (name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));
const { options } = ts.getParsedCommandLineOfConfigFile(pathOf("tsconfig.json"), {}, ts.sys);
const sourceOf = (name) => readFileSync(pathOf(name), "utf8");

/** Each is a real file with one slip made in it: pairs of what it says and what it is made to say. */
const mistakes = {
  "options and answer swapped": [
    "src/operations/descent/descent.ts",
    ["options: DescentOptions", "options: DescentAnswer"],
    ["answer: DescentAnswer", "answer: DescentOptions"],
  ],
  "another operation's answer": ["src/operations/leaper/compound.ts", [/CompoundAnswer/g, "ReachAnswer"]],
  "another operation's options": ["src/operations/leaper/reach.ts", [/ReachOptions/g, "CompoundOptions"]],
  "the wrong kind of body": ["src/operations/shapes/polyiamond.ts", [/starMapBody/g, "boardBody"]],
  "/leaper/reach wired to compound": ["src/operations/leaper/compound.ts", ['"/leaper/compound"', '"/leaper/reach"']],
  "reach's export wired to compound": ["src/index.ts", ['ask("reach",', 'ask("compound",']],
  "a number for a board": ["src/index.ts", ['ask("reach", board,', 'ask("reach", 42,']],
  "an unknown option": ["src/index.ts", ['ask("reach", board, options', 'ask("reach", board, { nope: 1 }']],
};

// Each file is compiled as a copy beside its original, so that its imports hold. Equal texts share one copy.
const copies = new Map();
const copy = (name, text) => {
  for (const [path, copied] of copies) if (copied === text) return path;
  const path = pathOf(name.replace(/\.ts$/, `-copy${copies.size}.ts`));
  copies.set(path, text);
  return path;
};
const trials = Object.entries(mistakes).map(([what, [name, ...slips]]) => ({
  what,
  right: copy(name, sourceOf(name)),
  wrong: copy(
    name,
    slips.reduce((text, slip) => text.replace(...slip), sourceOf(name)),
  ),
}));
const narrowing = copy(
  "src/index.ts",
  `${sourceOf("src/index.ts")}
  const found = findTour("8x8");
  if (found.exists) console.log(found.tour.length, found.reason?.code);
  else if (found.exists === false) console.log(found.reason.code, found.tour?.length);
  // @ts-expect-error An undecided search has no reason.
  if (!found.exists) console.log(found.reason.code);
  const [puzzle, tiled] = [chooseClues("5x5"), tileOutline("***")];
  if (puzzle.exists) console.log(puzzle.clues.length);
  if (tiled.exists === false) console.log(tiled.reason.detail);
  interface Saved extends Tours.TourAnswer { file: string }
  export const saved: Saved = { ...found, file: "" };`,
);
const host = ts.createCompilerHost(options);
host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
host.readFile = (path) => copies.get(path) ?? ts.sys.readFile(path);
const program = ts.createProgram([...copies.keys()], options, host);
const errorsIn = (path) => program.getSemanticDiagnostics(program.getSourceFile(path)).map(({ code }) => code);

t.strictSame(errorsIn(narrowing), [], "a test of exists narrows an answer, whose type can still be extended");

const UNKNOWN_NAME = 2304;
for (const { what, right, wrong } of trials) {
  t.strictSame(errorsIn(right), [], `without ${what}, it compiles`);
  t.ok(errorsIn(wrong).length > 0 && !errorsIn(wrong).includes(UNKNOWN_NAME), `with ${what}, it does not`);
}
