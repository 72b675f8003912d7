import fc from "fast-check";

/** Runs a property with a fixed seed, as one assertion. */
export function check(t, name, numRuns, ...arbitrariesAndPredicate) {
  const settings = { seed: 20, numRuns, includeErrorInReport: true };
  t.doesNotThrow(() => fc.assert(fc.property(...arbitrariesAndPredicate), settings), name);
}

/** A function that gives numbers from 0 up to 1, the same for the same seed. */
export function seeded(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
  };
}

export function rectangle(width, height, keep = () => true) {
  const squares = [];
  for (let y = 1; y <= height; y++) for (let x = 1; x <= width; x++) if (keep(x, y)) squares.push([x, y]);
  return squares;
}

const between = (min, max) => fc.integer({ min, max });
const seeds = fc.nat().map(seeded);

/** A rectangle with squares missing at random. */
export const noisyBoards = (side, otherSide = side) =>
  fc
    .tuple(between(1, side), between(1, otherSide), fc.constantFrom(0.3, 0.6, 0.85, 0.95, 1), seeds)
    .map(([width, height, density, random]) => rectangle(width, height, () => random() < density))
    .filter((squares) => squares.length > 1);

/** The trail of a random leaper, which that leaper covers. */
const trails = fc.tuple(between(0, 70), between(1, 70), between(1, 40), seeds).map(([m, n, length, random]) => {
  const squares = [[0, 0]];
  const sign = () => (random() < 0.5 ? -1 : 1);
  for (let i = 0; i < length; i++) {
    const [x, y] = squares[Math.floor(random() * squares.length)];
    const [dx, dy] = random() < 0.5 ? [m, n] : [n, m];
    squares.push([x + sign() * dx, y + sign() * dy]);
  }
  return squares;
});

/** Stretched, sheared or turned by 45°, which gives stripes, bands and boards of one colour. */
const distorted = fc
  .tuple(noisyBoards(8), fc.array(between(-3, 3), { minLength: 4, maxLength: 4 }))
  .map(([squares, [a, b, c, d]]) => squares.map(([x, y]) => [a * x + b * y, c * x + d * y]));

const islands = fc
  .tuple(noisyBoards(7), noisyBoards(7), between(-40, 40), between(-12, 12))
  .map(([first, second, dx, dy]) => [...first, ...second.map(([x, y]) => [x + dx, y + dy])]);

export const distinct = (squares) => [
  ...new Map(squares.map((square) => [String(square), square.map((v) => v + 0)])).values(),
];

export const boards = fc
  .oneof(noisyBoards(10), noisyBoards(45, 5), trails, distorted, islands)
  .map(distinct)
  .filter((squares) => squares.length > 1);

/** Rows of a star map, ragged, with at least one star. */
export const starMaps = (width, height) =>
  fc
    .tuple(between(1, width), between(1, height), fc.constantFrom(0.3, 0.6, 0.8, 0.95), seeds)
    .map(([columns, rows, density, random]) =>
      Array.from({ length: rows }, () =>
        Array.from({ length: columns }, () => (random() < density ? "*" : " "))
          .join("")
          .trimEnd(),
      ),
    )
    .filter((rows) => rows.join("").includes("*"));

/** These are shapes for each grid, smallest first, with a slash between rows. The last is the mirror image of another. */
export const smallShapes = {
  triangle: ["*", "**", "***", "****", "***/  *", "  */ ***", "*****", "***/* *", "    */ ****", "***/***", " ****"],
  square: ["*", "**", "***", "*/**", "**/ **", "***/ *", "**/**", "***/*", "* */***", " **/**/ *", " **/**"],
};

export const betzaWords = fc
  .array(fc.constantFrom(..."W N R fR bR2 fDD bDD bD sHH fH nD bnH nN fB bA bA2 nZ 0,4 0,6 2,33".split(" ")), {
    minLength: 1,
    maxLength: 5,
  })
  .map((parts) => parts.join("+"));

export const wideBoards = fc
  .tuple(fc.integer({ min: 1, max: 70 }), fc.integer({ min: 1, max: 9 }), fc.array(fc.nat(630), { maxLength: 60 }))
  .map(([width, height, holes]) => rectangle(width, height).filter((_, i) => i === 0 || !holes.includes(i)));
