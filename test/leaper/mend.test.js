import fc from "fast-check";
import { chooseClues, comparePieces, findTour, mendBoard, renderSvg, renderText, solveReach } from "gridwalk";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import t from "tap";
import { measurePiece } from "../../dist/src/core/leaper/compare/compare.js";
import { allDirections } from "../../dist/src/core/piece/leap.js";
import { seededRandom } from "../../dist/src/core/random.js";
import { parseBetza } from "../../dist/src/read/options/betza.js";
import { pieceNames, readPiece } from "../../dist/src/read/options/piece.js";
import { codesOf, loadCases } from "../support/app.js";
import { numberingOf } from "../support/graphs.js";
import { gridwalk } from "../support/process.js";
import { check, noisyBoards, rectangle } from "../support/random.js";
import { directedMovesFrom, slowDirectedMeasures, slowMendCount, slowReachedCount } from "../support/twins.js";

const LAKES = "*8*/10/10/2**2**2/1***2***1/2**2**2/10/10/*8*";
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

t.test("a name stays text in the Markdown of a comparison", async (t) => {
  const textOf = (piece) => renderText("compare", "3/3", { piece });
  const cellOf = (piece) => textOf(piece).split("\n")[2].split(" | ")[0].slice(2).trim();
  for (const name of ["root-50-leaper", "(1,2) knight", "W+N", "St. George's #2!", "桂馬"])
    t.strictSame(cellOf(`${name}:W`), name);
  for (const [name, cell] of [
    ["a|b", String.raw`a\|b`],
    [String.raw`a\|b`, String.raw`a\\\|b`],
    ["*a* _b_ ~c~ $d$", String.raw`\*a\* \_b\_ \~c\~ \$d\$`],
    ["![a](b)", String.raw`!\[a\](b)`],
    ["<b>&amp;", String.raw`\<b\>\&amp;`],
    ["`a`", "\\`a\\`"],
    ["see WWW.example.com", "see `WWW.example.com`"],
    ["<a_b@example.com>", "\\<`a_b@example.com`\\>"],
  ])
    t.strictSame(cellOf(`${name}:W`), cell);
  t.match(textOf("<b>:pawn"), /^warning: moves_ignored: The board is empty, so a piece moves without fcF/m);
});

t.test("a long piece is read without its repeats, and its warning stays short", async (t) => {
  const detailOf = (leap) => solveReach("3/3", { leap }).warnings[0].detail;
  const captures = Array.from({ length: 9000 }, (_, i) => `cW${i + 1}`);
  for (const separator of ["", " ", "+"])
    t.match(
      detailOf(`x:${[...captures, ...captures].join(separator)}`),
      /the piece x moves without cW1 \(a capture\), cW2 \(a capture\), cW3 \(a capture\) and 8997 other parts\. To/,
    );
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
    { code: "moves_ignored", detail: /fceF \(a capture\) and ifmnD \(a first move\).*captures=true/ },
  ]);
  t.strictSame(solveReach("3/3", { leap: "pawn", captures: true }).warnings, []);
  t.match(solveReach("3/3", { leap: "cannon", captures: true }).warnings, [{ detail: /without cpR \(a hop\)\.$/ }]);
  t.hasStrict(solveReach("3/3", { leap: "pR" }), { leaps: [], regionCount: 6, deadCount: 6, oneWay: false });
  t.equal(findTour("3/3", { leap: "cW" }).reason.code, "disconnected");
  t.equal(mendBoard("3/3", { leap: "cW" }).added, null);
  t.notMatch(renderSvg("compare", "3/3", { piece: "cW" }), "NaN");
});

t.test("an ordinary word is told that no piece has that name, and the nearest if one is near", async (t) => {
  for (const [leap, near, unknown = leap] of [
    ...["general", "General", "GENERAL", "hidato", "unicorn", "UNICORN", "snowLeopard", "Général", "桂馬"].map(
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

const parts = fc.tuple(
  fc.constantFrom("", "", "f", "b", "l", "v", "s", "fs", "rb", "fh", "lh", "hr", "ffbs"),
  fc.constantFrom("W", "F", "D", "N", "A", "R", "B", "R2", "DD", "NN", "nN", "nA", "nD", "nZ", "nC", "nH"),
);
const pieces = fc.array(parts, { minLength: 1, maxLength: 4 }).map((all) => all.flat().join(""));

t.test("reach and compare agree with their slow twin", async (t) => {
  const seen = new Set();
  check(
    t,
    "on boards pictured either way up",
    700,
    noisyBoards(7),
    pieces,
    fc.constantFrom(1, 1, 2),
    fc.boolean(),
    (given, leap, step, isUp) => {
      const squares = given.map(([x, y]) => [step * x, step * y]);
      const board = isUp ? squares.map(algebraic).join(" ") : squares;
      const from = squares[squares.length >> 1];
      const reach = solveReach(board, { leap, from, to: squares[0], include: ["distances", "regions"] });
      const [compared] = comparePieces(board, { piece: leap }).pieces;
      const slow = slowDirectedMeasures(squares, directedMovesFrom(squares, reach.leaps, isUp ? 1 : -1));
      const deadCount = slow.mobilities.filter((count) => count === 0).length;
      for (const answer of [reach, compared])
        assert.deepEqual(
          [answer.regionCount, answer.deadCount, answer.oneWay],
          [slow.regions.length, deadCount, slow.oneWay],
        );
      assert.deepEqual(reach.regions, slow.regions);
      assert.deepEqual(
        reach.distances,
        squares.map((square) => [...square, slow.distance(from, square)]).filter(([, , moves]) => moves >= 0),
      );
      assert.equal(reach.path ? reach.path.length - 1 : undefined, slow.distance(from, squares[0]));
      assert.deepEqual(
        [compared.diameter, compared.farthest ? slow.distance(...compared.farthest) : 0],
        [slow.diameter, slow.diameter],
      );
      assert.equal(compared.mobility.mean, slow.mobilities.reduce((a, b) => a + b) / squares.length);
      assert.deepEqual(leapsOf(compared), reach.leaps);
      assert.doesNotMatch(renderText("reach", board, { leap }) + renderSvg("reach", board, { leap }), /undefined|NaN/);
      seen.add(`${slow.oneWay} ${slow.diameter > 3}`);
    },
  );
  t.equal(seen.size, 4);
});

t.test("a one-way diameter is found by bounds, or else from every square", async (t) => {
  const measure = (squares, word) => measurePiece(numberingOf(squares), readPiece([word], "leap").piece);
  t.match(measure(rectangle(100, 100), "gold"), { diameter: 198, searches: { multiSource: 0 } });
  const full = rectangle(15, 13);
  const { diameter, searches } = measure(full, "RfF");
  t.strictSame(
    [diameter, searches.multiSource > 0],
    [slowDirectedMeasures(full, directedMovesFrom(full, leapsOf("RfF"), -1)).diameter, true],
  );
  t.strictSame(
    [2998, 2999].map((range) => solveReach("3000x1", { leap: `lRrR${range}` }).oneWay),
    [true, false],
  );
  t.equal(solveReach("200000x2", { leap: "silver" }).regionCount, 1, "a deep search needs no recursion");
});

t.test("text and picture say where the piece cannot return, and where it is stuck", async (t) => {
  const lance = renderText("reach", "2/2/2", { leap: "lance" });
  t.match(
    lance,
    /one-way, such as a\d to a\d\. From 1 square, marked \*, .*never return.*On 1 square, marked !, it is stuck/,
  );
  t.match(lance, "3 | !1  x\n2 | *1  x\n1 |  0  x");
  t.equal(lance.match(/\+-/g).length, 1, "with no grid of regions");
  t.match(renderText("reach", "2/2", { leap: "N" }), "2 | . .", "which a symmetric piece keeps");
  t.match(renderText("reach", "2/2/2", { leap: "soldier" }), "3 | C C\n2 | B B");
  t.match(renderSvg("reach", "3/3/3", { leap: "gold" }), "arrows");
  t.notMatch(renderSvg("reach", "3/3/3", { leap: "horse" }), "arrows");
});

t.test("a tour takes a piece whose moves on the board can all be taken back", async (t) => {
  t.equal(findTour("6x6", { leap: "horse", closed: true, count: true }).tourCount, "9862");
  t.equal(findTour("1x5", { leap: "vWfF", count: true }).tourCount, "2");
  t.equal(findTour("a1-a2-b2-b1", { leap: "vW" }).reason.code, "clues_too_far");
  t.ok(chooseClues("5x5", { leap: "vWsDF" }).minimal);
  for (const solve of [findTour, chooseClues])
    t.throws(() => solve(LAKES, { leap: "horse" }), {
      option: "leap",
      message: /from [a-j]\d to [a-j]\d and not straight back/,
    });
});

const coversBy = (leaps) => (squares) =>
  slowReachedCount(squares[0], directedMovesFrom(squares, leaps, -1)) === squares.length;

t.test("mend agrees with its slow twin", async (t) => {
  const seen = new Set();
  const small = noisyBoards(6, 4)
    .map((squares) => squares.filter((_, i) => i % 5 !== 2))
    .filter((squares) => {
      const { width, height, squareCount } = solveReach(squares, { leap: "W" }).board;
      return width * height - squareCount <= 11;
    });
  check(
    t,
    "on small boards",
    400,
    small,
    fc.constantFrom("W", "R", "N", "N", "F", "vWsD", "hlNsW", "fRbWsW", "FD"),
    (squares, leap) => {
      const { added, minimal, leaps } = mendBoard(squares, { leap });
      assert.deepEqual([added?.length ?? null, minimal], [slowMendCount(squares, coversBy(leaps)), added !== null]);
      assert.ok(added === null || coversBy(leaps)([...squares, ...added]));
      seen.add(added?.length);
    },
  );
  t.ok([undefined, 0, 1, 2, 3, 4].every((count) => seen.has(count)));
});

t.test("mend is exact for a few regions, and leaves no square to spare for many", async (t) => {
  const answer = mendBoard(LAKES, { leap: "zebra", include: "fen" });
  t.hasStrict([answer.added.length, answer.minimal, answer.board.fen], [2, true, LAKES]);
  t.hasStrict(solveReach(answer.fen, { leap: "zebra" }), {
    covers: true,
    board: { squareCount: answer.board.squareCount + 2 },
  });
  t.match(mendBoard("a10 j1 j19 s10", { leap: "W" }), { added: { length: 33 }, minimal: true }, "a tree may branch");
  t.hasStrict(mendBoard("a1 c1", { leap: "W" }), { added: [[2, 1]] }, "between the squares of a board with a step");

  const random = seededRandom(3);
  const squares = rectangle(16, 16, () => random(100) < 35);
  const { added, minimal, leaps, warnings } = mendBoard(squares, { leap: "W" });
  t.strictSame([minimal, codesOf(warnings), coversBy(leaps)([...squares, ...added])], [false, ["memory_spent"], true]);
  t.ok(added.every((dropped) => !coversBy(leaps)([...squares, ...added.filter((square) => square !== dropped)])));
  const scattered = rectangle(19, 13, (x, y) => x % 6 === 1 && y % 3 === 1);
  t.match(mendBoard(scattered, { leap: "W" }).warnings, [{ code: "effort_spent", detail: /takes effort=\d+\./ }]);
  const pocked = rectangle(40, 40, (x, y) => Math.abs((x % 5) - 3) + Math.abs((y % 5) - 3) !== 1 || x > 35 || y > 35);
  t.match(mendBoard(pocked, { leap: "W" }), { added: { length: 49 }, minimal: true }, "the lower bound proves it");
});

t.test("mend refuses what it cannot take, and exits 1 where no squares would do", async (t) => {
  t.throws(() => mendBoard("3/3", { leap: "horse" }), { option: "leap", message: /lame/ });
  t.throws(() => mendBoard("3/3", { leap: "gold" }), { option: "leap", message: /opposite/ });
  t.throws(
    () =>
      mendBoard(
        [
          [1, 1],
          [101, 100],
        ],
        { leap: "N" },
      ),
    { code: "too_large", limit: { value: 10_000 } },
  );
  t.match(gridwalk(["mend", "--leap", "ferz"], { input: "2/2" }), { status: 1, stdout: /cannot get from a1 to b1/ });
  t.match(gridwalk(["mend", "--leap", "wazir"], { input: "a1 c1" }), { status: 0, stdout: "1 | . + ." });
});
