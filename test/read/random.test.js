import assert from "node:assert/strict";
import fc from "fast-check";
import { solveDescent, solvePolyiamond } from "gridwalk";
import t from "tap";
import { loadCases } from "../support/app.js";
import { check, noisyBoards, starMaps } from "../support/random.js";
import { failureOf, mutated, read, scraps } from "../support/reading.js";

const savers = fc.constantFrom(
  (text) => text,
  (text) => `\ufeff${text.replaceAll("\n", "\r\n")}\r\n\r\n`,
  (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r")}`, "utf16le"),
  (text) => `\`\`\`\n${text.replaceAll(" ", "\u00a0")}\n\`\`\`\n`,
  (text) => `My puzzle\n\n${text.replaceAll("\n", "  \n")}\n`,
);

t.test("a random board reads back the same in every form", async (t) => {
  const grid = (squares, square, none, separator = "") => {
    const has = new Set(squares.map(String));
    const size = (axis) => ({ length: 1 + Math.max(2, ...squares.map((pair) => pair[axis])) });
    return Array.from(size(1), (_, y) =>
      Array.from(size(0), (_, x) => (has.has(`${x + 1},${y + 1}`) ? square : none)).join(separator),
    );
  };
  const file = (x) => (x > 26 ? "a" : "") + String.fromCharCode(97 + ((x - 1) % 26));
  const writers = [
    [
      "fen",
      (squares) =>
        `${grid(squares, "1", "*")
          .reverse()
          .join("/")
          .replace(/1+/g, (run) => run.length)} w`,
    ],
    ["algebraic", (squares) => squares.map(([x, y]) => file(x) + y).join(", ")],
    ...[",", ";", "\t", " "].flatMap((separator) => [
      ["table", (squares) => squares.map((pair) => pair.join(separator)).join("\n")],
      [
        "table",
        (squares) => [["Y", "X"], ...squares.map(([x, y]) => [y, x])].map((row) => row.join(separator)).join("\n"),
      ],
      ["diagram", (squares) => grid(squares, 1, 0, separator).join("\n")],
    ]),
    ["diagram", (squares) => grid(squares, "#", ".").join("\n")],
    ...["", ",", ";", " "].flatMap((separator) => [
      ["diagram", (squares) => grid(squares, "x", "o", separator).join("\n"), "x"],
      ["diagram", (squares) => grid(squares, "0", "█", separator).join("\n"), "01"],
    ]),
    ["diagram", (squares) => grid(squares, "O", "", ";").join("\n"), undefined, true],
    ["diagram", (squares) => `[[${grid(squares, 1, 0, " ").join("]\n [")}]]`],
    ["diagram", (squares) => JSON.stringify(grid(squares, 1, 0).map((row) => Array.from(row, Number)))],
    ["fen", (squares) => `R-0,0,0,0-1,1,1,1-1,1,1,1-0,0,0,0-0-${grid(squares, "rP", "x", ",").reverse().join("/")}`],
    ["fen", (squares) => `[a:chess]\nstartFen = ${grid(squares, "p", "*").reverse().join("/")} w\nmaxRank = 9`],
    ["diagram", (squares) => grid(squares, 1, 0).join("\n")],
    ["pairs", (squares) => squares.map((pair) => `(${pair.join(", ")})`).join("\n")],
    ["pairs", (squares) => squares.join(";")],
    ["pairs", (squares) => squares.flat().join(" ")],
  ];
  check(t, "however it is saved", 60, fc.oneof(noisyBoards(4), noisyBoards(40)), savers, (squares, save) => {
    for (const [form, write, marks, needsTopRow] of writers) {
      // Under a title, an empty row of a sheet is no row.
      if (needsTopRow && squares[0][1] > 1) continue;
      for (const { board } of [read(save(write(squares)), undefined, marks), read(save(write(squares)), form, marks)])
        assert.deepEqual([board.form, board.squares], [form, squares], JSON.stringify(String(save(write(squares)))));
    }
  });
  check(t, "and so does a star map", 200, starMaps(80, 5), savers, (rows, save) => {
    const text = rows.map((row) => row || ".").join("\n");
    assert.deepEqual(
      solvePolyiamond(save(text), { include: "cells" }).pieces,
      solvePolyiamond(rows, { include: "cells" }).pieces,
    );
  });
});

t.test("any bytes give an answer or a refusal", async (t) => {
  const samples = [...loadCases("inputs"), ...loadCases("requests"), ...loadCases("boards")].flatMap(
    ({ body }) => body ?? [],
  );
  const files = fc.oneof(
    fc.uint8Array(),
    fc.array(scraps, { maxLength: 30 }).map((list) => list.join("")),
    mutated(fc.constantFrom(...samples)),
  );
  const forms = fc.constantFrom("fen", "algebraic", "table", "diagram", "pairs");
  process.env.GRIDWALK_MAX_SQUARES = "2000";
  check(t, "from every reader", 4000, files, forms, (file, form) => {
    for (const solve of [
      read,
      (text) => read(text, form),
      (text) => read(text, undefined, "x0."),
      solvePolyiamond,
      solveDescent,
    ]) {
      const { answered, detail, line = 1, column = 1 } = failureOf(() => solve(file));
      assert.ok(answered ?? (line >= 1 && column >= 1 && !/\p{Cc}/u.test(detail)));
    }
  });
  delete process.env.GRIDWALK_MAX_SQUARES;
});
