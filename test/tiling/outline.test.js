import { readOutline, renderText } from "gridwalk";
import t from "tap";

t.test("an outline is read with its optional cells and laid pieces, whatever their shapes", async (t) => {
  const { cells, optional, placed, yAxis } = readOutline("11#\n.?2\n");
  t.strictSame(
    [cells.length, optional, placed, yAxis],
    [
      5,
      [[2, 2]],
      [
        {
          cells: [
            [1, 1],
            [2, 1],
          ],
        },
        { cells: [[3, 2]] },
      ],
      "down",
    ],
  );
  t.equal(renderText("outline", "Mine\n77#\n.?3\n").split("\n", 2).join("/"), "11#/.?2");
  t.hasStrict(readOutline("2/1*"), {
    cells: [
      [1, 2],
      [2, 2],
      [1, 1],
    ],
    yAxis: "up",
  });
});

t.test("a laid piece must lie in the outline", async (t) => {
  for (const xs of [[], [1, 3]])
    t.throws(() => readOutline({ map: "***", placed: [{ cells: xs.map((x) => [x, 1]) }] }), { message: /one group/ });
  t.throws(() => readOutline({ map: "***", placed: [{ cells: [[9, 9]] }] }), {
    code: "invalid_request",
    message: /At \/placed\/0\/cells\/0/,
  });
});

t.test("a spreadsheet is an outline of squares, unless its stars may be triangles", async (t) => {
  for (const sheet of ["Tray,,\r\nx,x,\r\nx,x,x\r\n", "1;1;0\n1;1;1\n", "o\to\t\no\to\to\n"])
    t.strictSame(readOutline(sheet).cells, readOutline("##\n###\n").cells, sheet);
  for (const text of ["*,*,\n*,*,*\n", "1,1,2,1,3,1\n"])
    t.throws(() => readOutline(text), { code: "unexpected_character" });
  t.throws(() => readOutline("Why?\n?,?,?\n?,?,?\n"), { message: /only in a drawing/, place: { line: 2, column: 1 } });
});
