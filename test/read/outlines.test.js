// Tests how an outline or a piece is read, and which grid it is taken for (src/read/map/shape.ts).
import { tileOutline } from "gridwalk";
import t from "tap";

const codesOf = ({ warnings }) => warnings.map(({ code }) => code);
const TWO_BARS = { pieces: [{ map: "****" }, { map: "**" }] };
const MONOMINOES = { pieces: "monomino:any" };

t.test("a drawing in # is one of squares, however it is saved", async (t) => {
  const { tilings } = tileOutline("####\n##..\n");
  for (const [text, ...warnings] of [
    ["####\r\n##\r\n"],
    ["#,#,#,#\n#,#,,\n"],
    ["#;#;#;#\n#;#;;\n"],
    ["#\t#\t#\t#\n#\t#\t\t\n"],
    ["# # # #\n# # . .\n", "spaced_diagram"],
    ["#  #  #  #\n#  #\n", "spaced_diagram"],
  ]) {
    const answer = tileOutline(text);
    t.strictSame([answer.tilings, codesOf(answer)], [tilings, warnings], JSON.stringify(text));
  }
  for (const title of ["# My board", "4x2", "4 2", "2 4"]) {
    const answer = tileOutline(`${title}\n####\n##..\n`);
    t.strictSame([answer.tilings, codesOf(answer)], [tilings, ["title_dropped"]], title);
  }
  t.equal(tileOutline({ map: "####\n##", ...TWO_BARS }).exists, true);
  t.strictSame(codesOf(tileOutline("#    #\n#    #\n", MONOMINOES)), []);
});

t.test("labels are never taken for laid pieces, and a refusal names no option that tile lacks", async (t) => {
  for (const text of [
    "2 ###\n1 ##.\n",
    "### 1\n##. 2\n",
    "  123\n1 ###\n2 ##.\n",
    "  1 2 3\n1 # # #\n2 # # .\n",
    "1 2 3\n# # #\n# # .\n",
    "XXX\nXX.\n",
    "?,#\n#,#\n",
  ])
    t.throws(() => tileOutline(text, MONOMINOES), { message: /with no labels or border\.$/ }, JSON.stringify(text));
  t.equal(tileOutline("2 ###\n1 ##.\n  abc\n", MONOMINOES).squareCount, 5);
  for (const text of ["1 1 # #\n2 2 # #\n", "1 # # #\n1 # # #\n", "11 22\n## ##\n"])
    t.equal(tileOutline(text, { pieces: "domino:any" }).squareCount, 8, JSON.stringify(text));
});

t.test("a faulty star map is refused as one", async (t) => {
  for (const text of ["***/***", "***\nN/A", "***\n3x2", "*#*", "#####\n#####\n***"])
    t.throws(() => tileOutline(text), { code: "unexpected_character", message: /in a star map/ }, JSON.stringify(text));
  for (const text of ["[[1,1],[2,1],]", "[(1,1),(2,1)]"]) {
    t.throws(() => tileOutline(text), { code: "invalid_json" }, text);
    t.equal(tileOutline(text, MONOMINOES).squareCount, 2);
  }
});
