import fc from "fast-check";
import t from "tap";
import { LinkError, readLink, writeLink } from "../../dist/web/link.js";

// People keep links. Add to this list, and never change what is in it.
const versionOne = [
  [
    "#v1.eyJwdXp6bGUiOiJsZWFwZXIiLCJ0ZXh0IjoiMy8zLzNcbiIsInBpZWNlIjoia25pZ2h0IiwiZnJvbSI6IjEsMSJ9",
    { puzzle: "leaper", text: "3/3/3\n", piece: "knight", from: "1,1" },
  ],
  [
    "#v1.eyJwdXp6bGUiOiJwb2x5aWFtb25kIiwidGV4dCI6IioqICoqXG4qKioqKlxuIn0",
    { puzzle: "polyiamond", text: "** **\n*****\n" },
  ],
  ["#v1.eyJwdXp6bGUiOiJkZXNjZW50IiwidGV4dCI6Ii9cXFxuXFwvXG4ifQ", { puzzle: "descent", text: "/\\\n\\/\n" }],
  [
    "#v1.eyJwdXp6bGUiOiJsZWFwZXIiLCJ0ZXh0IjoiQnJldHQg4pmeID8_Pz4-Pn5-flxuKOKIkjEsMCkgKDEsMSkifQ",
    { puzzle: "leaper", text: "Brett ♞ ???>>>~~~\n(−1,0) (1,1)" },
  ],
  [
    "#v1.eyJwdXp6bGUiOiJsZWFwZXIiLCJ0ZXh0IjoieG9cbm94XG4iLCJwaWVjZSI6IndpemFyZCIsIm1hcmtzIjoieCIsImNvbXBhcmVkIjpbIndpemFyZCJdLCJzZWFyY2giOiJjb21wYXJlIn0",
    { puzzle: "leaper", text: "xo\nox\n", piece: "wizard", marks: "x", compared: ["wizard"], search: "compare" },
  ],
  [
    "#v1.eyJwdXp6bGUiOiJwb2x5aWFtb25kIiwidGV4dCI6IioqKlxuIiwicGllY2VzIjoiaGVwdGlhbW9uZHMiLCJzZWFyY2giOiJ0aWxlIiwiZWZmb3J0Ijo0LCJ0aWxpbmciOjJ9",
    { puzzle: "polyiamond", text: "***\n", pieces: "heptiamonds", search: "tile", effort: 4, tiling: 2 },
  ],
  [
    "#v1.eyJwdXp6bGUiOiJkZXNjZW50IiwidGV4dCI6Ii9cXFxuXFwvXG4iLCJoaWRkZW4iOnRydWV9",
    { puzzle: "descent", text: "/\\\n\\/\n", hidden: true },
  ],
];
const linkOf = (payload) => `#v1.${Buffer.from(payload).toString("base64url")}`;

t.test("version 1 links open, and are written again as version 3", async (t) => {
  for (const [link, saved] of versionOne) {
    t.strictSame(readLink(link), { ...saved, isOld: true });
    t.equal(writeLink(saved), link.replace("v1", "v3"));
  }
});

t.test("a version 2 link holds every choice", async (t) => {
  const shapes = [{ name: "bar", triangles: 6, copies: 0 }];
  const saved = {
    puzzle: "polyiamond",
    text: "?*",
    search: "count",
    shapes,
    view: "puzzle",
    title: "Tray",
    scale: 12.5,
    ink: true,
  };
  // People keep this one too.
  const link =
    "#v2.eyJwdXp6bGUiOiJwb2x5aWFtb25kIiwidGV4dCI6Ij8qIiwic2VhcmNoIjoiY291bnQiLCJzaGFwZXMiOlt7Im5hbWUiOiJiYXIiLCJ0cmlhbmdsZXMiOjYsImNvcGllcyI6MH1dLCJ2aWV3IjoicHV6emxlIiwidGl0bGUiOiJUcmF5Iiwic2NhbGUiOjEyLjUsImluayI6dHJ1ZX0";
  t.strictSame([writeLink(saved), readLink(link)], [link.replace("v2", "v3"), { ...saved, isOld: true }]);
  t.throws(() => readLink(linkOf('{"puzzle":"leaper","text":"","shapes":[null]}').replace("v1", "v2")), {
    message: /damaged/,
  });
});

t.test("a version 3 link opens, also with punctuation after it", async (t) => {
  const saved = { puzzle: "numbers", text: "1 _\n", closed: true, attempt: [[2, 1, 2]] };
  // People keep this one too.
  const link = "#v3.eyJwdXp6bGUiOiJudW1iZXJzIiwidGV4dCI6IjEgX1xuIiwiY2xvc2VkIjp0cnVlLCJhdHRlbXB0IjpbWzIsMSwyXV19";
  for (const after of ["", ".", ")", ").", "%3E", "]", "%22,"]) t.strictSame(readLink(link + after), saved, after);
});

t.test("any text comes back, in characters that no URL escapes", async (t) => {
  for (const text of fc.sample(fc.string({ unit: "binary" }), { seed: 1, numRuns: 50 })) {
    const link = writeLink({ puzzle: "descent", text });
    t.match(link, /^#v3\.[\w-]+$/);
    t.equal(readLink(link).text, text);
  }
});

t.test("no fragment is no link, and unknown fields are ignored", async (t) => {
  t.equal(readLink(""), undefined);
  t.equal(readLink("#"), undefined);
  t.strictSame(readLink(linkOf('{"text":"","zoom":2,"puzzle":"leaper"}')), { puzzle: "leaper", text: "", isOld: true });
});

t.test("a damaged link is reported", async (t) => {
  const [[whole]] = versionOne;
  const cut = Array.from({ length: whole.length - 2 }, (_, index) => whole.slice(0, index + 2));
  const wrong = [
    "null",
    "[]",
    '{"puzzle":"chess","text":""}',
    '{"puzzle":"leaper"}',
    '{"puzzle":"leaper","text":"","piece":1}',
    '{"puzzle":"leaper","text":"","search":"all"}',
    '{"puzzle":"leaper","text":"","effort":0}',
    '{"puzzle":"leaper","text":"","compared":[1]}',
    [0xff],
  ];
  for (const link of [...cut, ...wrong.map(linkOf), "#v1.%%%", "#leaper"]) {
    t.throws(() => readLink(link), { message: /damaged/ }, link);
  }
});

t.test("an unknown version is named", async (t) => {
  t.throws(() => readLink("#v4.e30"), LinkError);
  t.throws(() => readLink("#v4.e30"), { message: /version 4.*newer gridwalk/ });
});
