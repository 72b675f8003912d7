import type { Pair } from "../schemas/common.js";

/** Returns a generator of numbers from 0 up to 1, which are the same on every run. */
export function seeded(): () => number {
  let state = 20;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
  };
}

export function rectangle(width: number, height: number, keep: (x: number, y: number) => boolean = () => true): Pair[] {
  const squares: Pair[] = [];
  for (let y = 1; y <= height; y++) for (let x = 1; x <= width; x++) if (keep(x, y)) squares.push([x, y]);
  return squares;
}

function shuffled(squares: Pair[]): Pair[] {
  const random = seeded();
  for (let i = squares.length - 1; i > 0; i--) {
    const j = Math.floor(random() * (i + 1));
    [squares[i], squares[j]] = [squares[j], squares[i]];
  }
  return squares;
}

function noise(density: number): Pair[] {
  const random = seeded();
  const side = Math.round(1000 / Math.sqrt(density));
  return rectangle(side, side, () => random() < density);
}

function withPits(squares: Pair[]): Pair[] {
  const random = seeded();
  return squares.filter(() => random() < 0.99);
}

function wallpaper(width: number, height: number, density: number): Pair[] {
  const random = seeded();
  const tile = Array.from({ length: width * height }, () => random() < density);
  const side = Math.round(1000 / Math.sqrt(density));
  return rectangle(side, side, (x, y) => tile[(y % height) * width + (x % width)]);
}

function islands(dx: number, dy: number): Pair[] {
  const island = rectangle(707, 707);
  return [...island, ...island.map(([x, y]): Pair => [x + dx, y + dy])];
}

function trail(m: number, n: number): Pair[] {
  const random = seeded();
  const sign = (): number => (random() < 0.5 ? -1 : 1);
  const squares = new Map<string, Pair>();
  for (let x = 0, y = 0; squares.size < 1e6;) {
    squares.set(`${x},${y}`, [x, y]);
    const turned = random() < 0.5;
    x += sign() * (turned ? n : m);
    y += sign() * (turned ? m : n);
  }
  return [...squares.values()];
}

function disc(radius: number, keep: (distance: number) => boolean = () => true): Pair[] {
  return rectangle(2 * radius, 2 * radius, (x, y) => {
    const distance = Math.hypot(x - radius, y - radius);
    return distance < radius && keep(distance);
  });
}

function band(width: number, slope: number): Pair[] {
  return rectangle(width, 1e6 / width).map(([x, y]) => [x + Math.floor(slope * y), y]);
}

export function frame(thickness: number, squareCount = 1e6): Pair[] {
  const length = squareCount / 4 / thickness;
  const far = length + thickness + 1;
  return rectangle(length, thickness).flatMap(([x, y]): Pair[] => [
    [x, y],
    [far - y, x],
    [far - x, far - y],
    [y, far - x],
  ]);
}

/** Makes a maze of corridors one square wide, by the sidewinder algorithm. */
function maze(): Pair[] {
  const random = seeded();
  const squares: Pair[] = [];
  for (let y = 0; y < 707; y++) {
    for (let x = 0, runStart = 0; x < 707; x++) {
      squares.push([2 * x, 2 * y]);
      if (x < 706 && (y === 0 || random() < 0.5)) {
        squares.push([2 * x + 1, 2 * y]);
      } else if (y > 0) {
        squares.push([2 * (runStart + Math.floor(random() * (x - runStart + 1))), 2 * y - 1]);
        runStart = x + 1;
      }
    }
  }
  return squares;
}

function scatter(side: number): Pair[] {
  const random = seeded();
  return Array.from({ length: 1e6 }, () => [Math.floor(random() * side), Math.floor(random() * side)]);
}

/** Boards of about a million squares, each with the most that it may cost in multiples of JSON.parse. */
export const boards: [name: string, target: number, make: () => Pair[]][] = [
  ["full", 0.6, () => rectangle(1000, 1000)],
  ["full, shuffled", 0.6, () => shuffled(rectangle(1000, 1000))],
  ["1% pits", 0.6, () => noise(0.99)],
  ["50% noise", 0.6, () => noise(0.5)],
  ["full, and one square at 10⁹", 0.6, () => [...rectangle(1000, 1000), [1e9, 1e9]]],
  ["moat 40 wide", 0.6, () => rectangle(1040, 1000, (x) => x <= 500 || x > 540)],
  ["two islands far apart", 0.6, () => islands(5e8, 3e8)],
  ["trail of a (1234,4567)-leaper", 2.5, () => trail(1234, 4567)],
  ["trail, shuffled", 5, () => shuffled(trail(1234, 4567))],
  ["80% noise", 5, () => noise(0.8)],
  ["90% noise", 5, () => noise(0.9)],
  ["disc", 5, () => disc(564)],
  ["island in a ring", 5, () => disc(620, (distance) => distance < 300 || distance > 390)],
  ["diagonal moat", 5, () => rectangle(1030, 1030, (x, y) => Math.abs(x - y) > 30)],
  ["moat 150 wide", 5, () => islands(857, 0)],
  ["moat 300 wide", 5, () => islands(1007, 0)],
  ["moat 500 wide", 5, () => islands(1207, 100)],
  ["100 islands", 5, () => rectangle(1200, 1200, (x, y) => x % 120 < 100 && y % 120 < 100)],
  ["one colour", 5, () => rectangle(1414, 1414, (x, y) => (x + y) % 2 === 0)],
  ["comb", 5, () => rectangle(2000, 1000, (x, y) => x % 2 === 0 || y === 1)],
  ["serpentine", 5, () => rectangle(1414, 1414, (x, y) => y % 2 === 1 || x === (y % 4 === 0 ? 1 : 1414))],
  ["upright serpentine", 5, () => rectangle(1400, 1400, (x, y) => x % 2 === 1 || y === (x % 4 === 0 ? 1 : 1400))],
  ["stripes ##..", 5, () => rectangle(1416, 1414, (x) => (x - 1) % 4 < 2)],
  ["level stripes ###....", 5, () => rectangle(1530, 1530, (_, y) => y % 7 < 3)],
  ["slanted stripes", 5, () => rectangle(1580, 1580, (x, y) => (x + 2 * y) % 5 < 2)],
  ["wide stripes", 5, () => rectangle(1414, 1414, (x) => x % 100 < 50)],
  ["stripes with pits", 5, () => withPits(rectangle(1416, 1414, (x) => x % 4 < 2))],
  ["pattern of blocks", 5, () => rectangle(2000, 2000, (x, y) => x % 4 < 2 && y % 4 < 2)],
  ["pattern of large checks", 5, () => rectangle(1414, 1414, (x, y) => x % 6 < 3 === y % 6 < 3)],
  ["pattern of grid lines", 5, () => rectangle(2060, 2060, (x, y) => x % 8 === 0 || y % 8 === 0)],
  ["pattern of a random 13 × 11", 5, () => wallpaper(13, 11, 0.6)],
  ["pattern of a random 40 × 37", 5, () => wallpaper(40, 37, 0.85)],
  [
    "spiral",
    5,
    () =>
      rectangle(1414, 1414, (x, y) => Math.min(x, y + Number(y === x + 1 && x < 707), 1415 - x, 1415 - y) % 2 === 1),
  ],
  ["rings", 5, () => disc(800, (distance) => distance % 8 < 4)],
  [
    "cross",
    5,
    () => [
      ...rectangle(1e5, 5).map(([x, y]): Pair => [x - 5e4, y]),
      ...rectangle(5, 1e5).map(([x, y]): Pair => [x, y - 5e4]),
    ],
  ],
  ["maze", 5, maze],
  ["line", 5, () => rectangle(1e6, 1)],
  ["strip 10 high", 5, () => rectangle(1e5, 10)],
  ["strip 10 high, less one square", 5, () => rectangle(1e5, 10, (x, y) => x !== 500 || y !== 5)],
  ["L of two lines", 5, () => [...rectangle(5e5, 1), ...rectangle(1, 5e5).slice(1)]],
  ["diagonal band", 5, () => band(20, 1)],
  ["slanted band", 5, () => band(20, 0.37)],
  ["frame 4 thick", 5, () => frame(4)],
  ["frame 2 thick", 5, () => frame(2)],
  ["frame 10 thick", 5, () => frame(10)],
  ["frame 50 thick", 5, () => frame(50)],
  ["scatter", 5, () => scatter(1e9)],
];

export function starMap(width: number, height: number, isStar: (x: number, y: number) => boolean): Buffer {
  const bytes = Buffer.alloc((width + 1) * height, "\n");
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) bytes[y * (width + 1) + x] = isStar(x, y) ? 0x2a : 0x20;
  return bytes;
}

export function noisyMap(side: number): Buffer {
  const random = seeded();
  return starMap(side, side, () => random() < 0.7);
}

/** Star maps of 4000 × 4000, each with how many times as fast as SciPy it must be. */
export const starMaps: [name: string, target: number, make: () => Buffer][] = [
  ["solid", 7, () => starMap(4000, 4000, () => true)],
  ["snake along rows", 7, () => starMap(4000, 4000, (x, y) => y % 2 === 0 || (y % 4 === 1 ? x >= 3997 : x < 3))],
  ["snake along columns", 7, () => starMap(4000, 4000, (x, y) => x % 4 < 2 || y === (x % 8 < 4 ? 0 : 3999))],
  ["70% noise", 3, () => noisyMap(4000)],
];

/** Draws a mountain whose four faces are `length` steps long. */
export function mountain(length: number): Buffer {
  const random = seeded();
  const row = (step: number, left: string, right: string): string => {
    const mark = (steep: string): string => (step === 0 || random() < 0.5 ? steep : steep === "/" ? "\\" : "/");
    return `${" ".repeat(length - 1 - step)}${mark(left)}${" ".repeat(2 * step)}${mark(right)}\n`;
  };
  const steps = Array.from({ length }, (_, step) => step);
  return Buffer.from(
    [...steps.map((step) => row(step, "/", "\\")).reverse(), ...steps.map((step) => row(step, "\\", "/"))].join(""),
  );
}
