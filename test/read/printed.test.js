import fc from "fast-check";
import { chooseClues, findTour, renderText, solveLeaper, tileOutline } from "gridwalk";
import assert from "node:assert/strict";
import t from "tap";
import { codesOf } from "../support/app.js";
import { check, seeded } from "../support/random.js";
import { assertFailure, failureOf } from "../support/reading.js";

const read = (text, options) => findTour(text, { leap: "immobile", include: ["cells", "fen"], ...options });

/** Gives the board as FEN, its clues and its warnings. */
function summaryOf(text, options) {
  const { answered, detail } = failureOf(() => read(text, options));
  if (answered === undefined) return detail;
  const { fen, clues = [] } = answered.board;
  return [fen, ...clues.map(([x, y, number]) => `${number}@${x},${y}`), ...codesOf(answered.warnings)].join(" ");
}

/** Makes rows of numbers, "blank" and "hole". The numbers need not be a tour, since only their reading is tested. */
function makePuzzle(seed, hasHoles) {
  const random = seeded(seed);
  const [width, height] = [3, 2].map((least) => least + Math.floor(random() * 9));
  const cells = Array.from({ length: width * height }, (_, i) =>
    hasHoles && i > 4 && random() < 0.15 ? "hole" : "blank",
  );
  const squares = cells.flatMap((cell, i) => (cell === "blank" ? [[random(), i]] : [])).sort(([a], [b]) => a - b);
  for (const [index, [, i]] of squares.entries()) {
    if (index === 0 || index === squares.length - 1 || (index > 1 && random() < 0.25)) cells[i] = index + 1;
  }
  return Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width));
}

const padded = (rows) => rows.map((row) => row.map((cell) => cell.padStart(3)));
const joined = (separator) => (rows) => rows.map((row) => row.join(separator));
const boxed =
  ([corner, stroke, bar], tall) =>
  (rows) => {
    const rule = corner + `${stroke.repeat(5)}${corner}`.repeat(rows[0].length);
    const line = (row) => `${bar} ${row.join(` ${bar} `)} ${bar}`;
    const space = tall ? [line(rows[0].map(() => "   "))] : [];
    return [rule, ...padded(rows).flatMap((row) => [...space, line(row), ...space, rule])];
  };
/** Each of these writes rows of cells as lines. Those marked true can write an empty cell. */
const writers = [
  [joined(" ")],
  [(rows) => joined(" ")(padded(rows))],
  [(rows) => joined(" ")(padded(rows)).flatMap((line) => [line, ""])],
  [joined(","), true],
  [joined(", "), true],
  [joined(";"), true],
  [joined("\t"), true],
  [(rows) => rows.map((row) => `"${row.join('","')}"`), true],
  [(rows) => padded(rows).map((row) => `|${row.join("|")}|`), true],
  [boxed("+-|"), true],
  [boxed("--|", true), true],
  [boxed("┼─│"), true],
  [boxed("┼─│", true), true],
];
const sizes = [
  () => [],
  (w, h) => [`${w} ${h}`],
  (w, h) => [`${h},${w}`],
  (w, h) => [`${w}x${h}`, "[Puzzle]", ""],
  (w, h) => ["Puzzle 7", ...(w === h ? [w] : [])],
];
const BLANKS = ["_", "__", "?", "0", "00", ".", "..", "-", "--", "==", "-1", "*", "x", "XX", "#", "·", "□", ""];
const HOLES = ["*", "x", "XX", "-", "-1", ".", "#", "##", "■", "@", ""];

t.test("a puzzle in any signs, separator, frame and size line reads back, or is refused", async (t) => {
  const tally = { read: 0, refused: 0 };
  const styles = fc.record({
    blank: fc.constantFrom(...BLANKS),
    hole: fc.option(fc.constantFrom(...HOLES)),
    writer: fc.constantFrom(...writers),
    size: fc.constantFrom(...sizes),
  });
  check(t, "and never as another board", 4000, fc.nat(), styles, (seed, { blank, hole, writer, size }) => {
    const [write, takesEmpty] = writer;
    fc.pre(hole !== blank && (hole?.[0] !== blank[0] || [hole, blank].includes("-1")));
    fc.pre(takesEmpty || (blank !== "" && hole !== ""));
    const puzzle = makePuzzle(seed, hole !== null);
    // Where the manual's table gives the two signs the opposite meanings and leaves enough squares, the table holds.
    const countOf = (kind) => puzzle.flat().filter((cell) => cell === kind).length;
    const isTableHole = /^[-*xX]/.test(blank) || countOf("blank") === 0;
    fc.pre(!(isTableHole && /^[.#]*$/.test(hole) && countOf("hole") >= countOf("blank")));
    const rows = puzzle.map((row) => row.map((cell) => String({ blank, hole }[cell] ?? cell)));
    const text = `${[...size(rows[0].length, rows.length), ...write(rows)].join("\n")}\n`;
    const { answered } = failureOf(() => read(text));
    tally[answered ? "read" : "refused"]++;
    if (answered === undefined) return;
    const cells = puzzle.flatMap((row, y) => row.map((cell, x) => [x + 1, y + 1, cell]));
    const squares = cells.filter(([, , cell]) => cell !== "hole").map(([x, y]) => [x, y]);
    const clues = cells.filter(([, , cell]) => typeof cell === "number").sort((a, b) => a[2] - b[2]);
    assert.deepEqual([answered.board.squares, answered.board.clues], [squares, clues], text);
  });
  t.ok(tally.refused < tally.read / 10, `few are refused: ${JSON.stringify(tally)}`);
});

t.test("what is a row, a rule, a size or a title", async (t) => {
  const SIX = "3/3 1@1,1 6@3,2";
  for (const [text, expected, options] of [
    ["-- -- --\n01 -- 06\n", "3/3 1@1,2 6@3,2 signs_inferred"],
    [
      "+----+----+----+\n| -- | -- | -- |\n+----+----+----+\n| 01 | -- | 06 |\n+----+----+----+\n",
      "3/3 1@1,2 6@3,2 signs_inferred",
    ],
    [" ___ ___ ___\n|   |   |   |\n| 1 |   |   |\n|___|___|___|\n|   |   |   |\n|   |   | 6 |\n|___|___|___|\n", SIX],
    [" --- --- ---\n| 1 |   |   |\n --- --- ---\n|   |   | 6 |\n --- --- ---\n", SIX],
    ["| 1 |  |  |\n| --- | --- | --- |\n|  |  |  |\n|  |  | 9 |\n", "3/3/3 1@1,1 9@3,3"],
    ["[Puzzle]\n1 _ _\n_ _ 6\n", `${SIX} title_dropped`],
    ["# Hidato 1\n\n3x2\n1 _ _\n_ _ 6\n", `${SIX} title_dropped`],
    ["1,_,_\n\n_,_,6\n", `${SIX} blank_lines_dropped`],
    ["Title,,\n,,\n,,\n1,,6\n", "3/3 1@1,2 6@3,2 title_dropped"],
    ["1,,\n,,6\n,,\n", "3/3/3 1@1,1 6@3,2", { input: "numbered" }],
    ["3 2\n1 _\n_ _\n_ 6\n", "2/2/2 1@1,1 6@2,3 title_dropped"],
    ["2 3\n1 _\n_ _\n_ 8\n", "2/2/2/2 1@1,2 2@1,1 3@2,1 8@2,4"],
    ["4 7\n1 _ _\n_ _ _\n", "2*/3/3 1@1,2 4@1,1 7@2,1", { input: "numbered" }],
    ["[[1,null,null],[null,null,6]]", SIX],
    ["Report\n======\n[[1, 0, 0],\n [0, 0, 6]]\n", `${SIX} title_dropped`],
    ["Report\n======\n| | | |\n|---|---|---|\n| 1 | _ | _ |\n| _ | _ | 6 |\n", `${SIX} title_dropped`],
    ["01 == ==\n== == ==\n== == 06\n", "3/3/3 1@1,1 6@3,3 signs_inferred"],
    ["1 -- --\n-- -- 6\n", SIX, { marks: "-" }],
    ["2024-03-01\n- - -\nx - x\n", "3/*1* title_dropped", { marks: "-" }],
    ["0,1,2\n0,0,0\n0,0,9\n", "3/3/3 1@2,1 2@3,1 9@3,3"],
    ["0,1,2\n0,0,0\n0,0,6\n", "3/3/3 1@2,1 2@3,1 6@3,3", { input: "numbered" }],
    ["[1, 0, 0]\n[0, 0, 6]\n", SIX],
    ["1,\n,\n,6\n", "2/2/2 1@1,1 6@2,3"],
    ["[0,0] -> [1,1] -> [1,0]\n", "2/*1 1@0,0 2@1,1 3@1,0"],
    ["a1->b2->b1", "*1/2 1@1,1 2@2,2 3@2,1"],
    [Buffer.from("\xcf\xe0\xe7\xeb\n1 _ _\n_ _ 6\n", "latin1"), `${SIX} title_dropped`],
    ['x, y, note\n1, 1, "a, b"\n2, 1, "c"\n', "2 columns_ignored"],
    ["+---+---+\n|   |   |\n| x | x |\n+---+---+\n|   |   |\n| x |   |\n+---+---+\n", "2/1*"],
  ]) {
    t.equal(summaryOf(text, options), expected, JSON.stringify(String(text)));
  }
  t.equal(solveLeaper("0 0 1\n0 0 0\n").board.squareCount, 1, "only clues make zeros and a 1 a numbered board");
  t.equal(tileOutline("11.\n**\n", { pieces: "diamond:2" }).triangleCount, 4);
});

t.test("a text that could be two boards is refused, with the option that settles it", async (t) => {
  for (const [text, fault] of [
    ["1,,\n,,6\n,,\n", { detail: /empty rows or columns.*"input": "numbered"/ }],
    ["1,,,\n,,6,\n", { detail: /empty rows or columns/ }],
    ["Title,,\n,,\n1,,4\n,,\n", { line: 2, detail: /empty rows or columns/ }],
    ["1 - - x\n- - - -\n- 7 - -\n", { detail: /"-" and "x".*"marks"/ }],
    ["1 - -\n- - -\n", { detail: /"1" and "-".*"marks"/ }],
    ["0,1,2\n4,0,0\n0,0,6\n", { line: 1, detail: /pandas.*"input": "numbered"/ }],
    ["| 1 |XXX|   |\n|   |XXX|   |\n+---+---+---+\n|   |   | 5 |\n|   |   |   |\n", { line: 2, detail: /one row/ }],
    ["1 _ _\n _ _ _\n_ _ 9\n", { detail: /hexagons/ }],
    ["0\t1\n1\t1\n2\t3\n", { line: 1, detail: /x,y.*"input": "pairs"/ }],
    ["NaN,,,12\n,,,\n,4,,\n", { line: 1, column: 1, detail: /not "NaN"/ }],
    ["1,1\n2,\n4,4\n", { line: 2, column: 3, detail: /two whole numbers/ }],
    [Buffer.from("1 _ \xb7\n_ _ 6\n", "latin1"), { line: 1, column: 5, detail: /save the file as UTF-8/ }],
    [Buffer.from("x,y,n\n1,1,\xe9\n2,3\xa0,a\n", "latin1"), { line: 3, column: 3, detail: /UTF-8/ }],
  ]) {
    assertFailure(
      t,
      failureOf(() => read(text)),
      { code: "invalid_board", ...fault },
    );
  }
});

t.test("any puzzle that clues prints reads back", async (t) => {
  for (const size of ["1x1", "2x1", "1x3", "4x1", "2x2", "2x4", "3x2", "2*/3"]) {
    for (const atLeast of [2, solveLeaper(size).board.squareCount]) {
      const options = { leap: "hidato", atLeast };
      const again = findTour(renderText("clues", size, options), { leap: "hidato", count: true });
      t.strictSame(
        [again.tourCount, again.clueCount],
        ["1", chooseClues(size, options).clues.length],
        `${size} ${atLeast}`,
      );
    }
  }
});

t.test("a puzzle with no solution is shown as it was read", async (t) => {
  const puzzle = "1 _ _\n_ _ 6\n";
  const reading = [
    "",
    "The board was read as 3 × 2, with 6 squares:",
    "1 | 1 _ _",
    "2 | _ _ 6",
    "  +------",
    "    1 2 3",
    "",
  ];
  const [hint, ...rest] = renderText("tour", puzzle).split("\n").slice(2);
  t.match(hint, /hidato.*numbrix/);
  t.strictSame(rest, reading);
  t.strictSame(renderText("tour", puzzle, { leap: "N" }).split("\n").slice(2), reading);
  t.strictSame(
    ["hidato", "hidoku", "numbrix"].map((leap) => findTour(puzzle, { leap }).name),
    ["king", "king", "wazir"],
  );
});
