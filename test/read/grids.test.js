import fc from "fast-check";
import { renderText, solveLeaper, solveReach } from "gridwalk";
import assert from "node:assert/strict";
import t from "tap";
import { codesOf, startApp } from "../support/app.js";
import { gridwalk } from "../support/process.js";
import { check, noisyBoards } from "../support/random.js";
import { assertFailure, failureOf } from "../support/reading.js";

const read = (text, options) => solveLeaper(text, { include: ["cells", "fen"], limit: 1, ...options });

/** The board as FEN, its first square, its y axis, and any warnings. */
function summaryOf(text, options) {
  const { answered, detail } = failureOf(() => read(text, options));
  if (answered === undefined) return detail;
  const { fen, squares, yAxis } = answered.board;
  return [fen, squares[0], yAxis, ...codesOf(answered.warnings)].join(" ");
}

t.test("labels give the coordinates", async (t) => {
  for (const [text, marks, expected] of [
    ["8 r n b\n7 . * .\n  a b c\n", ".rnb", "3/1*1 1,7 up"],
    ["  a b c\n2 . * . 2\n1 . . . 1\n  a b c\n", ".", "1*1/3 1,1 up"],
    ["My board\n\n  abc\n2 #.#\n1 .##\n", undefined, "1*1/*2 2,1 up title_dropped"],
    ["   A B C\n10 # . #\n 9 # # #\n", undefined, "1*1/3 1,9 up"],
    ["1 . . *\n2 . . .\n  c b a\n", ".", "*2/3 2,1 down"],
    ["|   | a | b |\n|---|---|---|\n| 2 | x |   |\n| 1 | x | x |\n", undefined, "1*/2 1,1 up"],
    [" +---+---+\n2| k |   |\n +---+---+\n1| * |   |\n +---+---+\n   a   b\n", "k ", "2/*1 2,1 up"],
    ["     0    1    2\n0  1.0  0.0  1.0\n1  1.0  1.0  1.0\n", undefined, "1*1/3 0,0 down"],
    ["\t0\t1\t2\n0\t1\t\t1\n1\t1\t1\t1\n", undefined, "1*1/3 0,0 down"],
    [",0,1,2\n0,1,0,1\n,,,\n1,1,1,1\n,,,\n", undefined, "1*1/3 0,0 down"],
    ['"","a","b"\n"1",1,0\n"2",1,1\n', undefined, "1*/2 1,1 down"],
    [" +---+---+\n | k |   | 2\n +---+---+\n | * | K | 1\n +---+---+\n   a   b\n", " kK", "2/*1 2,1 up"],
    ["   8   9   10\n   ----------\n0   1   0   1\n1   1   1   1\n", undefined, "1*1/3 8,0 down"],
    ["+---+---+\n| 1 | 2 |\n+---+---+\n| 1 | 1 |\n+---+---+\n", "12", "2/2 1,1 down"],
    ["+---+---+\n| 1 | 1 |\n+---+---+\n| 0 | 1 |\n+---+---+\n", "1", "2/*1 1,1 down"],
    ["| 1 | 2 |\n|---|---|\n| 0 | 1 |\n| 1 | 1 |\n", "1", "*1/2 2,1 down title_dropped"],
    ["#.#\n###\nabc\n", undefined, "1*1/3 1,1 down title_dropped"],
    ["0 1 2\n1 1 2\n", "012", "3/3 1,1 down"],
    ["ab\nbb\naa\n", "a", "1*/**/2 1,1 down"],
    ["a,b\n1,1\n2,1\n", undefined, "2 1,1 down title_dropped"],
  ])
    t.equal(summaryOf(text, { marks }), expected, JSON.stringify(text));
  const { from } = solveReach("2 # #\n1 # #\n  a b\n", { leap: "W", from: "b2" });
  t.strictSame(from, [2, 2], "a labelled diagram takes algebraic squares");
});

t.test("bars, rules, spaces and quotes separate cells only where they are meant to", async (t) => {
  for (const [text, options, expected] of [
    ["┌───┬───┐\n│ x │   │\n├───┼───┤\n│ x │ x │\n└───┴───┘\n", {}, "1*/2 1,1 down"],
    ["+---+---+\n|   |   |\n+---+---+\n| x | * |\n+---+---+\n", { marks: " x" }, "2/1* 1,1 down"],
    ["+---+---+\n|   |   |\n+---+---+\n|   |   |\n+---+---+\n", { marks: " " }, "2/2 1,1 down"],
    ["| xxx |\n| --- |\n| xxx |\n", { marks: "x" }, "3/***/3 1,1 down"],
    ["x | x\n--+--\nx |\n", {}, "2/1* 1,1 down"],
    ["+-----+\n| ..* |\n| ... |\n+-----+\n", { marks: "." }, "2*/3 1,1 down"],
    ["+---+---+\n| . | . |\n+---+   +\n| . | . |\n+---+---+\n", { marks: "." }, "1***1/*****/1***1 3,2 down"],
    ["| 1 | 1 |\n| 2 | 1 |\n", {}, "2 1,1 down"],
    ["xx-\n---\nxxx\n", { marks: "x" }, "2*/***/3 1,1 down"],
    ["x x -\n-----\nx x x\n", { marks: "x" }, "2*/3 1,1 down"],
    ["Title\n_ _ _\nx x _\n", { marks: "x" }, "2 1,2 down title_dropped"],
    ["# Board\n#######\n#..#..#\n", { marks: "#" }, "7/1**1**1 1,1 down title_dropped"],
    ["x   x\nx x x\n", { marks: "x" }, "1*1/3 1,1 down"],
    ["# # #\n#  # #\n", { spaced: true }, "3/3 1,1 down"],
    ["# #\n# #\n", { spaced: false }, "1*1/1*1 1,1 down"],
    [". x\n. .\n", { marks: ".", spaced: false }, "1**/1*1 1,1 down"],
    ['x;",";x\nx;x;x\n', { marks: "x" }, "1*1/3 1,1 down"],
    ['x,"""",x\nx,",x\n', { marks: '"' }, "1/1 2,1 down"],
    ["1,-1\n1,1\n", { marks: "1" }, "1*/2 1,1 down"],
    ["[[1,-1,0],[0,0,-1]]", { marks: "01" }, "1*1/2* 1,1 down"],
    ['[["x","o"],["","x"]]', { marks: "x" }, "1*/*1 1,1 down"],
    ["[[true,false],[true,true]]", {}, "1*/2 1,1 down"],
    ["Board\n3X2\n", {}, "3/3 1,1 up title_dropped"],
  ])
    t.equal(summaryOf(text, options), expected, JSON.stringify(text));
  const { stdout } = gridwalk(["leaper", "--marks", "x", "--no-spaced", "--format", "json"], { input: "x x\nx x\n" });
  t.equal(JSON.parse(stdout).board.width, 3, "the command can say spaced=false");
});

t.test("a grid that cannot be read is refused at its place", async (t) => {
  const rows = Array.from({ length: 120 }, (_, y) => `${String(y === 110 ? 7 : y).padStart(3)} # # #`);
  for (const [text, marks, place, detail] of [
    [`    a b c\n${rows.join("\n")}\n`, undefined, { line: 112, column: 1 }, /should be row 110/],
    ['x,",",xx\nx,x,x\n', "x", { line: 1, column: 7 }, /not "xx"/],
    ["| x | xx |\n| x | x  |\n", "x", { line: 1, column: 6 }, /not "xx"/],
    ["1 0 1\n\n1 1 1\n", undefined, { line: 3, column: 1 }, /blank line/],
    ["0x8\n", undefined, { line: 1, column: 1 }, /from 1/],
    ['{"board": [["#"],["##"]]}', undefined, { pointer: "/board/1" }, /not "##"/],
    ["[[true,false],[true,1]]", undefined, { pointer: "/1/1" }, /true or false/],
    ['{"board": [[1,1],[2,null]]}', undefined, { pointer: "/board/1/1" }, /whole number/],
    ["Fen: 2/2 w\nSfen: 2/2 b\nFen: 2/2 w\n", undefined, { line: 2 }, /second FEN/],
  ])
    assertFailure(
      t,
      failureOf(() => read(text, { marks })),
      { ...place, detail },
      JSON.stringify(text.slice(0, 40)),
    );
  t.match(
    failureOf(() => read("[[1,1],[900,900]]")),
    { code: "too_large", detail: /Leave out "include"/ },
  );
});

t.test("gridwalk reads back what it writes", async (t) => {
  check(t, "as FEN, and as a grid in text", 150, noisyBoards(9), fc.boolean(), (squares, isChess) => {
    const given = isChess ? `${read(squares).board.fen} w` : squares;
    const { board } = read(given, isChess ? { input: "fen" } : {});
    const again = read(board.fen, { input: "fen" }).board;
    assert.deepEqual([again.fen, again.squareCount], [board.fen, squares.length]);

    fc.pre(board.width > 1 && board.height > 1);
    const options = { leap: "K", ...(isChess && { input: "fen" }) };
    fc.pre(solveReach(given, options).covers && solveReach(given, options).maxMoves < 10);
    const fromText = read(renderText("reach", given, options), { marks: "0123456789" }).board;
    assert.deepEqual([fromText.squares, fromText.yAxis], [board.squares, board.yAxis]);
  });
});

t.test("a batch may be one JSON list", async (t) => {
  const { send } = await startApp(t);
  const linesOf = async (body) => {
    const { text } = await send("/batch", body, { "content-type": "application/json" });
    const replies = text.split("\n").filter(Boolean).map(JSON.parse);
    return replies.map(({ line, id, answer, problem }) => [line, id, answer?.board.squareCount ?? problem.code]);
  };
  const items = [
    { id: 'a"],[\\', operation: "leaper", body: "3x3" },
    5,
    {
      id: 7,
      operation: "leaper",
      body: [
        [1, 1],
        [2, 3],
      ],
    },
  ];
  const expected = [
    [1, items[0].id, 9],
    [2, undefined, "invalid_request"],
    [3, 7, 2],
  ];
  t.strictSame(await linesOf(JSON.stringify(items)), expected);
  t.strictSame(await linesOf(`\ufeff${JSON.stringify(items, null, 2)}\r\n`), expected);
  t.strictSame(await linesOf(" [ ] "), []);
  t.strictSame(
    await linesOf(`[1,2]\n${JSON.stringify(items[2])}`),
    [
      [1, undefined, "invalid_request"],
      [2, 7, 2],
    ],
    "lines that start with a list are still lines",
  );
  t.equal((await send("/batch", JSON.stringify(Array(100_001).fill(1)))).json.limit.name, "lines");
});
