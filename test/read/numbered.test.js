import { spawnSync } from "node:child_process";
import fc from "fast-check";
import { findTour, renderText, solveLeaper } from "gridwalk";
import assert from "node:assert/strict";
import t from "tap";
import { codesOf } from "../support/app.js";
import { check, noisyBoards } from "../support/random.js";
import { assertFailure, failureOf, mutated } from "../support/reading.js";

const solve = (board, options) => findTour(board, { leap: "W", count: true, ...options });
const PLAIN = "_ _ _ _\n_ 5 _ _\n1 _ _ 12\n";

const spellings = {
  "a title above a row of blanks": [`Puzzle 3\n========\n${PLAIN}`, "title_dropped"],
  "a size line": [`3 4\n${PLAIN}`, "title_dropped"],
  "column letters": ["  a  b  c  d\n  _  _  _  _\n  _  5  _  _\n  1  _  _ 12\n", "title_dropped"],
  "double spacing": [PLAIN.replaceAll("\n", "\n\n"), "blank_lines_dropped"],
  "CRLF and question marks": [PLAIN.replaceAll("_", "?").replaceAll("\n", "\r\n")],
  "spaces after the last row": [",,,\n,5,,\n1,,,12\n  \n "],
  "CSV with an empty first row": [",,,\n,5,,\n1,,,12\n"],
  "TSV with an empty first row": ["\t\t\t\n\t5\t\t\n1\t\t\t12\n"],
  "Markdown with an empty header": [
    "| | | | |\n|-|-|-|--|\n|  |  |  |  |\n|  | 5 |  |  |\n| 1 |  |  | 12 |\n",
    "title_dropped",
  ],
  "bars with no padding": [
    "+--+--+--+--+\n|  |  |  |  |\n+--+--+--+--+\n|  | 5|  |  |\n+--+--+--+--+\n| 1|  |  |12|\n+--+--+--+--+\n",
  ],
  "a title above an empty row": ["Numbrix\n,,,\n,5,,\n1,,,12\n", "title_dropped"],
  numpy: ["[[ 0.  0.  0.  0.]\n [ 0.  5.  0.  0.]\n [ 1.  0.  0. 12.]]\n"],
  "JSON numbers": ["[[0,0,0,0],[0,5,0,0],[1,0,0,12]]"],
  "JSON numbers and signs": ['{"board":[["_","_","_","_"],["_",5,"_","_"],[1,"_","_",12]]}'],
};

t.test("one puzzle, however it is written", async (t) => {
  const { tour } = solve(PLAIN);
  t.strictSame(
    [tour[0], tour[4], tour[11]],
    [
      [1, 3],
      [2, 2],
      [4, 3],
    ],
  );
  for (const [name, [text, ...warnings]] of Object.entries(spellings)) {
    const answer = solve(text);
    t.strictSame([answer.tour, answer.clueCount, codesOf(answer.warnings)], [tour, 3, warnings], name);
  }
  t.strictSame(solve("3 _ _ _ _\n2 _ 5 _ _\n1 1 _ _ 12\n  a b c d\n").tour[0], [1, 1], "labels give the coordinates");
  t.strictSame(solve(",0,1,2,3\n0,0,0,0,0\n1,0,5,0,0\n2,1,0,0,12\n").tour[0], [0, 2], "as do those of pandas");
});

t.test("what is assumed is said", async (t) => {
  const warningsOf = (...request) => codesOf(solve(...request).warnings);
  t.strictSame(warningsOf("0 1 2 3\n7 6 5 4\n"), ["numbered_from_zero"]);
  t.strictSame(warningsOf("1 2 0\n4 3 0\n"), ["zeros_are_squares"]);
  t.strictSame(warningsOf("1 2 0\n4 3 0\n", { input: "numbered" }), []);
  t.strictSame(warningsOf("1 . .\n. . 4\n", { marks: "." }), ["numbers_ignored"]);
  t.strictSame(solveLeaper("1 . .\n. . 4\n", { marks: "." }).warnings, []);
  for (const text of ["1 0 0\n0 0 0\n", "100\n000\n", "0,0,0\n0,1,0\n"]) {
    t.strictSame(codesOf(solveLeaper(text).warnings), ["numbers_ignored"], "a lone 1 may be a start, and no diagram");
    t.equal(solveLeaper(text, { marks: "01" }).board.squareCount, 6);
  }
  t.match(solve("1 . .\n. . 4\n", { marks: ".", input: "numbered" }), { clueCount: 2, board: { squareCount: 6 } });
  t.match(solve("[[1,2],[4,3]]", { input: "numbered" }), { exists: true, clueCount: 4 });
});

t.test("numbers with none missing are a finished tour only if they fill over half of the grid", async (t) => {
  for (const [text, squareCount, warnings] of [
    ["1 2 3 4\n. . . .\n", 8, []],
    ["1 2 3 4\n. . . 5\n", 5, ["read_as_finished"]],
    ["1 2 3\n. . 4\n. . .\n", 9, []],
    ["1 2 3\n. 5 4\n. . .\n", 5, ["read_as_finished"]],
    ["1 2 3 4\n. . 6 5\n", 6, ["read_as_finished"]],
    ["1 2 3 4\n. 7 6 .\n", 8, []],
    ["0 1 2 3 4\n. . . . .\n", 10, ["numbered_from_zero"]],
    ["0 1 2 3 4\n. . . . 5\n", 6, ["numbered_from_zero", "read_as_finished"]],
  ]) {
    const answer = solve(text);
    t.strictSame([answer.board.squareCount, codesOf(answer.warnings)], [squareCount, warnings], JSON.stringify(text));
  }
});

t.test("a numbered board is recognized if it has two rows, three columns and a clue above 3", async (t) => {
  const isNumbered = (text) => failureOf(() => solveLeaper(text)).answered?.board.form === "numbered";
  t.ok(isNumbered("1 _ _\n_ _ 4\n"));
  for (const text of ["1 _ _ 4\n", "1 _\n_ _\n_ 4\n", "1 _ _\n_ _ 3\n"])
    t.notOk(isNumbered(text), JSON.stringify(text));
});

t.test("under marks, labels and digits that are signs are no clues", async (t) => {
  t.equal(solveLeaper("00 01 11\n10 11 00\n", { marks: "1" }).board.form, "diagram");
  const labelled = Array.from({ length: 10 }, (_, y) => `${String(y + 1).padStart(2)} # . #`).join("\n");
  t.not(failureOf(() => solveLeaper(labelled, { marks: "#" })).answered?.board.form, "numbered");
});

t.test("a board too small to be guessed is offered the form", async (t) => {
  t.match(failureOf(() => solveLeaper("1 _\n4 _\n")).detail, '"input": "numbered"');
  t.match(failureOf(() => renderText("tour", "1 _\n4 _\n", { leap: "W", input: "numbered" })).answered, /^Solved/);
});

t.test("a fault has its cause and place", async (t) => {
  for (const [board, fault, options] of [
    ["1 _ _ 12\n_ y _ _\n_ _ _ _\n", { line: 2, column: 3, detail: /not "y"/ }],
    ["1 _ _ 12\n_ _ _\n", { line: 2, detail: /3 cells, and the first has 4/ }],
    ["1,_,_,_\n_,_,_\n_,4,_,_\n", { line: 2, detail: /3 cells/ }],
    ["[[1,0,0,0],[0,0,0],[0,4,0,0]]", { pointer: "/1" }],
    ["(1,2) (3,4)\n(5,6) (7,8,9)\n", { detail: /more than two numbers/ }],
    ["0 3 6 9\n11 8 1 4\n2 5 10 10\n", { line: 3, detail: /number 10 stands on two/ }],
    ["1,1,5\n2,3,7\n", { line: 1, column: 3, detail: /no numbered board.*x,y header/ }],
    ["a1-c2-a1-b3", { column: 7, detail: /both 1 and 3/ }],
    [{ tour: [1, 1, 2, 3, 2, 3] }, { pointer: "/tour/4" }],
    [
      { board: "3x3", clues: [[4, 1, 1]] },
      { pointer: "/clues/0", detail: /not on the board/ },
    ],
    [
      { board: "3x3", clues: [[1, 1, 0]] },
      { pointer: "/clues/0", detail: /from 1 to 9/ },
    ],
    [
      { board: PLAIN, clues: [[1, 1, 3]] },
      { pointer: "/clues/0", detail: /numbers of its own/ },
    ],
  ])
    assertFailure(
      t,
      failureOf(() => solveLeaper(board, options)),
      { code: "invalid_board", ...fault },
    );
  const texts = mutated(fc.constantFrom(...Object.values(spellings).map(([text]) => text)));
  check(t, "nothing else is thrown", 1500, texts, fc.constantFrom(undefined, "numbered"), (text, input) => {
    failureOf(() => solveLeaper(text, { input }));
  });
});

t.test("the text of a tour reads back as that tour", async (t) => {
  let readCount = 0;
  check(t, "with its title, labels and warnings", 200, noisyBoards(5, 4), fc.nat(2), (local, kind) => {
    const squares = local.map(([x, y]) => (kind === 2 ? [x - 3, y + 97] : [x, y]));
    const board = kind === 0 ? squares.map(([x, y]) => " abcde"[x] + y).join(" ") : squares;
    const { tour, board: summary } = findTour(board, { leap: "K" });
    if (tour === null || summary.width < 3 || summary.height < 2 || tour.length < 4) return;
    const text = `${renderText("tour", board, { leap: "K", limit: 1 })}warning: title_dropped: Line 1 was dropped.\n`;
    const again = findTour(text, { leap: "K" });
    assert.deepEqual([again.tour, again.clueCount, codesOf(again.warnings)], [tour, tour.length, ["title_dropped"]]);
    readCount++;
  });
  t.ok(readCount > 30);
});

t.test("empty rows by the million take no memory of their own", async (t) => {
  const script = `
    import { findTour } from "gridwalk";
    const sheet = "1,4,7\\n6,*,2\\n3,8,5\\n";
    const empty = ",,\\n".repeat(1_000_000);
    for (const text of [sheet + empty, empty + sheet, sheet.replaceAll(",", "\\t") + "\\t\\t\\n".repeat(1_000_000)]) {
      try {
        console.log(findTour(text).exists);
      } catch (error) {
        console.log(error.code);
      }
    }`;
  // An object for each row would not fit in this heap.
  const flags = ["--max-old-space-size=48", "--input-type=module", "--eval", script];
  const { status, stdout } = spawnSync(process.execPath, flags, { encoding: "utf8", env: {}, timeout: 120_000 });
  t.strictSame([status, stdout], [0, "invalid_board\n".repeat(3)]);
});
