import { comparePieces, findTour, mendBoard, renderSvg, renderText, solveReach } from "gridwalk";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import t from "tap";
import { allDirections } from "../../dist/src/core/piece/leap.js";
import { parseBetza } from "../../dist/src/read/options/betza.js";
import { pieceNames, readPiece } from "../../dist/src/read/options/piece.js";
import { Board } from "../../dist/src/core/board/board.js";
import { directionsOn } from "../../dist/src/core/piece/directions.js";
import { listOneWayMoves } from "../../dist/src/core/piece/one-way.js";
import { loadCases } from "../support/app.js";
import { gridwalk } from "../support/process.js";
import { betzaWords, check, wideBoards } from "../support/random.js";

const leapsOf = (leap, options) => solveReach("a1", { leap, ...options }).leaps;
const nameOf = (piece) => comparePieces("a1", { piece }).pieces[0].name;
const algebraic = ([x, y]) => String.fromCharCode(96 + x) + y;

t.test("modifiers give the moves that Fairy-Stockfish gives", async (t) => {
  for (const { piece, board, from, moves } of loadCases("moves")) {
    const { distances } = solveReach(board, { leap: piece, from, include: "distances" });
    t.strictSame(
      distances
        .filter((square) => square[2] === 1)
        .map(algebraic)
        .sort(),
      moves,
      `${piece} on ${board}`,
    );
  }
});

t.test("a pair of letters is not split on K and Q, as in Fairy-Stockfish", async (t) => {
  for (const [pairs, straight, diagonal] of [
    ["fh", "fs", "f"],
    ["bh", "bs", "b"],
    ["lh", "lv", "l"],
    ["rh", "rv", "r"],
    ["fs", "s", "f"],
    ["bs", "s", "b"],
    ["lv", "v", "l"],
    ["rv", "v", "r"],
    ["hl hr", "", ""],
    ...["fl", "fr", "bl", "br", "lf", "rf", "lb", "rb"].map((pair) => [pair, pair[1], pair]),
  ]) {
    for (const pair of pairs.split(" ")) {
      t.strictSame(leapsOf(`${pair}K`), leapsOf(`${straight}W${diagonal}F`), `${pair}K`);
      t.strictSame(leapsOf(`${pair}Q`), leapsOf(`${straight}R${diagonal}B`), `${pair}Q`);
    }
  }
});

t.test("words that together spell a name are that name, unless a + parts them", async (t) => {
  for (const name of pieceNames) t.strictSame(nameOf(name.replaceAll("-", " ")), nameOf(name), name);
  for (const [piece, name] of [
    ["dragon horse", "dragon-horse"],
    ["DRAGON \t HORSE", "dragon-horse"],
    ["night rider", "nightrider"],
    ["root-50 leaper", "root-50-leaper"],
    ["W root 50 leaper gold general shogi knight", "wazir + root-50-leaper + gold + shogi-knight"],
    ["dragon dragon horse horse", "dragon-king + dragon-horse + horse"],
    ["dragon+horse", "dragon-king + horse"],
    ["dragon + horse", "dragon-king + horse"],
    ["horse dragon", "horse + dragon-king"],
    ["mA NN", "mA + nightrider"],
  ])
    t.strictSame(nameOf(piece), name, piece);
  t.strictSame(leapsOf("mine:dragon horse"), leapsOf("BW"));
  for (const leap of ["shogi+knight", "knight - camel"]) t.throws(() => leapsOf(leap), { option: "leap" }, leap);
});

t.test("a long piece is read without its repeats, and its warning stays short", async (t) => {
  const detailOf = (leap) => solveReach("3/3", { leap }).warnings[0].detail;
  const captures = Array.from({ length: 9000 }, (_, i) => `cW${i + 1}`);
  for (const separator of ["", " ", "+"])
    t.match(
      detailOf(`x:${[...captures, ...captures].join(separator)}`),
      /the piece x moves without cW1 \(a capture\), cW2 \(a capture\), cW3 \(a capture\) and 8997 other parts\. To/,
    );
  t.match(detailOf("cW1cW2cW3"), /cW2 \(a capture\) and cW3 \(a capture\)\. To/);
  t.match(detailOf("cW1cW2cW3cW4"), /cW3 \(a capture\) and 1 other part\. To/);
  t.match(detailOf(`x:${"f".repeat(100_000)}pW`), /without f{40}… \(a hop\)\.$/);
  t.strictSame(
    parseBetza("fWN".repeat(100_000)).map(({ text }) => text),
    ["fW", "N"],
  );
  for (const unit of ["a", "A", "(", "( ", "1", "f", "-", "shogi ", "Aaa"])
    t.throws(() => leapsOf(`${unit.repeat(300_000)}X`), { option: "leap", message: /^.{1,350}$/ }, unit);
});

t.test("a new name is read in any spelling, and shown only where it was used", async (t) => {
  const manual = readFileSync(new URL("../../docs/pieces.md", import.meta.url), "utf8");
  for (const { name, betza, also } of loadCases("more-piece-names")) {
    for (const word of [name, ...also]) {
      const camel = word.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
      for (const captures of [false, true])
        assert.deepEqual(leapsOf(camel, { captures }), leapsOf(betza, { captures }));
      t.strictSame([nameOf(word), manual.includes(word)], [name, true], word);
    }
  }
  t.strictSame(["BW", "mWcF", "gold+N", "hawk:BN", "F"].map(nameOf), [
    "wazir + bishop",
    "mWcF",
    "gold + knight",
    "hawk",
    "ferz",
  ]);
  t.match(renderText("reach", "3/3", { leap: "hawk:B+N" }), /^hawk covers/);
  t.match(renderText("tour", "4/4/4", { leap: "steed:N" }), /^The steed has/);
  t.notMatch(renderSvg("reach", "3/3", { leap: "<b>:W" }), "<b>");
});

t.test("what cannot be played on an empty board is left out, and said", async (t) => {
  const { leaps, warnings } = solveReach("3/3", { leap: "fmWfceFifmnD" });
  t.strictSame(leaps, [{ m: 0, n: 1, name: "wazir", betza: "W", range: 1, directions: [[0, 1]] }]);
  t.match(warnings, [
    { code: "moves_ignored", detail: /fceF \(a capture\) and ifmnD \(a first move\).*switch "captures"/ },
  ]);
  t.strictSame(solveReach("3/3", { leap: "pawn", captures: true }).warnings, []);
  t.match(solveReach("3/3", { leap: "cannon", captures: true }).warnings, [{ detail: /without cpR \(a hop\)\.$/ }]);
  const hopper = solveReach("3/3", { leap: "pR" });
  t.strictSame([hopper.leaps, hopper.regionCount, hopper.deadCount, hopper.oneWay], [[], 6, 6, false]);
  t.equal(findTour("3/3", { leap: "cW" }).reason.code, "disconnected");
  t.equal(mendBoard("3/3", { leap: "cW" }).added, null);
  t.notMatch(renderSvg("compare", "3/3", { piece: "cW" }), "NaN");
});

t.test("an ordinary word is told that no piece has that name, and the nearest if one is near", async (t) => {
  for (const [leap, near, unknown = leap] of [
    ...["general", "General", "GENERAL", "sudoku", "unicorn", "UNICORN", "snowLeopard", "Général", "桂馬"].map(
      (word) => [word],
    ),
    ["Knigt", "knight"],
    ["Knigth", "knight"],
    ["KNIGT", "knight"],
    ["CAML", "camel"],
    ["elefant", "elephant"],
    ["pwan", "pawn"],
    ["shogi lance", "lance"],
    ["xiangqiElephant", "elephant"],
    ["shogi knigt", "shogi-knight"],
    ["dragon hors", "dragon-horse"],
    ["root 51 leaper", "root-50-leaper"],
    ["W knigt F", "knight", "knigt"],
    ["dragon+hors", "horse", "hors"],
    ["chancellor foo", undefined, "foo"],
  ]) {
    const why = `no piece is called "${unknown}". ${near ? `The nearest name is ${near}. ` : ""}Give m,n`;
    t.throws(() => leapsOf(leap), { code: "invalid_request", option: "leap", message: why }, leap);
  }
  t.strictSame(leapsOf("HAWK"), leapsOf("H+A+W+K"), "a word that is valid in Betza's notation is read that way");
});

t.test("a bad piece is refused with the letter at fault", async (t) => {
  for (const [leap, message] of [
    ["knight WX", /"X" is no leap/],
    ["maW", /"a" \(again\)/],
    ["fX", /"X" is no leap/],
    ["jN", /"j" \(must jump\)/],
    ["fyW", /"y" is no modifier/],
    ["WFf", /"f" at the end/],
    ["hN", /"h" \(half\)/],
    ["nR", /"n" \(lame\).*rider/],
    ["nNN", /rider/],
    [":BN", /name before the colon/],
    ["a\u001b:BN", /visible/],
  ])
    t.throws(() => leapsOf(leap), { code: "invalid_request", option: "leap", message }, leap);
  for (const leap of [
    { directions: [[1, 1]] },
    { directions: [] },
    { lame: 1 },
    { lame: true, range: 2 },
    { n: 4, lame: true },
  ])
    t.throws(() => leapsOf({ m: 1, n: 2, ...leap }), { code: "invalid_request", option: "leap" });
});

t.test("the library takes back every set of directions", async (t) => {
  let count = 0;
  for (const [m, n] of [
    [0, 1],
    [0, 2],
    [2, 2],
    [1, 2],
  ]) {
    const all = allDirections({ m, n });
    for (let set = 1; set < 2 ** all.length - 1; set++, count++) {
      const more = [{ range: 1 }, { range: null }, { range: 3 }, { range: 1, ...(n > 1 && { lame: true }) }][set % 4];
      const leap = { m, n, directions: all.filter((_, i) => (set >> i) & 1), ...more };
      const [{ name, betza, ...taken }, ...others] = leapsOf(leap);
      assert.deepEqual([taken, others], [leap, []], `${name} ${betza}`);
    }
  }
  t.equal(count, 3 * 14 + 254);
  t.strictSame(leapsOf({ leaps: [] }), []);
  t.strictSame(leapsOf("fWbWsWnN+N"), leapsOf("WN"), "parts that make up a whole leap are that leap");
});

const ridesOf = (word) => leapsOf(word).map(({ m, n, range }) => [m, n, range ?? Infinity]);
const named = loadCases("piece-names").map(({ name, also, leaps, rides }) => ({
  words: [name, ...also],
  rides: [...leaps.map((leap) => [...leap, 1]), ...rides.map((leap) => [...leap, Infinity])],
}));

t.test("a piece is read by any of its names", async (t) => {
  for (const { also, ...leaper } of loadCases("leaper-names")) {
    const { m, n, name, betza } = leaper;
    for (const word of [
      name,
      name.toUpperCase(),
      `${m},${n}`,
      `(${n}, ${m})`,
      `(${m},${n}) ${name}`,
      betza ?? name,
      ...also,
    ]) {
      t.strictSame(leapsOf(word), [{ ...leaper, range: 1 }], word);
    }
  }
  const listings = [
    readFileSync(new URL("../../docs/pieces.md", import.meta.url), "utf8"),
    gridwalk(["compare", "--help"]).stdout,
  ];
  for (const { words, rides } of named) {
    for (const word of words) {
      t.strictSame(ridesOf(word).sort(), rides.toSorted(), word);
      t.equal(comparePieces("a1", { piece: [word] }).pieces[0].name, words[0]);
      t.ok(
        listings.every((listing) => listing.includes(word)),
        "and the docs and --help list it",
      );
    }
  }
  for (const [word, same] of [
    ["knight+camel", "NC"],
    ["knight camel", "NC"],
    ["(1,2) knight   (1,3) camel", "NC"],
    ["(1,2) camel", "NC"],
    ["1, 2 + [3,1]", "NC"],
    ["(1,2)-leaper", "N"],
    ["Q", "queen"],
    ["K", "king"],
    ["K2", "W2F2"],
    ["N0", "NN"],
    ["R1", "W"],
    ["WW4", "R4"],
    ["R4 + W + R2", "R4"],
  ]) {
    t.strictSame(ridesOf(word), ridesOf(same), word);
  }
});

t.test("the error for a piece that is not understood says why", async (t) => {
  for (const word of ["", "+", "0,0", "1", "-1,2", "1,2,3", "(1,2", "constructor", "X"]) {
    t.throws(() => leapsOf(word), { code: "invalid_request" }, word);
  }
  t.throws(() => leapsOf("Knigt"), { message: /nearest name is knight/ });
  t.throws(() => leapsOf("king+nightryder"), { message: /nearest name is nightrider/ });
});

t.test("leaps too long for a double are ordered exactly", async (t) => {
  // (a−2)² + (2a+1)² is 5 more than a² + (2a)², and (a+2)² + (2a−1)² is too: the tie goes to the smaller m.
  const a = 900_000_000;
  const { leaps } = solveReach([[0, 0]], { leap: [`${a + 2},${2 * a - 1}`, `${a - 2},${2 * a + 1}`, `${a},${2 * a}`] });
  t.strictSame(
    leaps.map(({ m }) => m - a),
    [0, -2, 2],
  );
});

const boardOf = (squares) =>
  new Board({ xs: Int32Array.from(squares, ([x]) => x), ys: Int32Array.from(squares, ([, y]) => y) }, "json");
const pieceOf = (word) => readPiece([word], "leap").piece;

t.test("the one-way moves are those whose end is not one move from their start", async (t) => {
  check(t, "on random boards", 150, wideBoards, betzaWords, (all, word) => {
    const squares = all.filter(([x]) => x === 1 || (x > 28 && x < 38));
    const [board, piece] = [boardOf(squares), pieceOf(word)];
    const has = (x, y) => board.squares.has(x, y);
    const ridesFrom = (x, y) =>
      directionsOn(board, piece).map(({ dx, dy, range, via }) => {
        const ride = [];
        if (via.every(([across, down]) => has(x + across, y + down)))
          for (let i = 1; i <= range && has(x + i * dx, y + i * dy); i++) ride.push([x + i * dx, y + i * dy]);
        return ride;
      });
    const expected = Array.from(board.xs).flatMap((x, i) => {
      const y = board.ys[i];
      const isOneWay = (to) => !ridesFrom(...to).some((ride) => ride.some((back) => back[0] === x && back[1] === y));
      const ends = ridesFrom(x, y).map((ride) => ride.find(isOneWay));
      return ends.filter(Boolean).map((to) => String([board.toPair(x, y), board.toPair(...to)]));
    });
    assert.deepEqual(Array.from(listOneWayMoves(board, piece), String).sort(), expected.sort());
  });
});
