// Slow, obvious versions of the solvers. They share no code with src.

const byLength = ([a, b], [c, d]) =>
  Number(BigInt(a) ** 2n + BigInt(b) ** 2n - BigInt(c) ** 2n - BigInt(d) ** 2n) || a - c;

/** The distance from `start` to each cell that it can reach, keyed by "x,y". */
function breadthFirstSearch(start, neighboursOf) {
  const distances = new Map([[String(start), 0]]);
  const queue = [start];
  for (const cell of queue) {
    for (const next of neighboursOf(cell)) {
      if (distances.has(String(next))) continue;
      distances.set(String(next), distances.get(String(cell)) + 1);
      queue.push(next);
    }
  }
  return distances;
}

/** Groups cells into connected components, keeping their order. */
function regions(cells, neighboursOf) {
  const groupOf = new Map();
  const groups = [];
  for (const cell of cells) {
    if (!groupOf.has(String(cell))) {
      groups.push([]);
      for (const key of breadthFirstSearch(cell, neighboursOf).keys()) groupOf.set(key, groups.at(-1));
    }
    groupOf.get(String(cell)).push(cell);
  }
  return groups;
}

/** A leap is [m, n], or [m, n, range] for a rider. */
export function leapsFrom(squares, leaps) {
  const board = new Set(squares.map(String));
  return ([x, y]) => {
    const landings = new Map();
    for (const [m, n, range = 1] of leaps) {
      for (const [dx, dy] of [
        [m, n],
        [-m, n],
        [m, -n],
        [-m, -n],
        [n, m],
        [-n, m],
        [n, -m],
        [-n, -m],
      ]) {
        for (let k = 1; k <= range && board.has(`${x + k * dx},${y + k * dy}`); k++) {
          landings.set(`${x + k * dx},${y + k * dy}`, [x + k * dx, y + k * dy]);
        }
      }
    }
    return [...landings.values()];
  };
}

export const slowRegions = (squares, leaps) =>
  regions(
    squares.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]),
    leapsFrom(squares, leaps),
  ).sort((a, b) => b.length - a.length);

export function slowMeasures(squares, leaps) {
  const movesOf = leapsFrom(squares, leaps);
  const known = new Map(squares.map((square) => [String(square), movesOf(square)]));
  const mobilities = [...known.values()].map(({ length }) => length);
  return {
    regionCount: slowRegionCount(squares, leaps),
    deadCount: mobilities.filter((count) => count === 0).length,
    colourBound: leaps.every(([m, n]) => (m + n) % 2 === 0),
    mobility: {
      min: Math.min(...mobilities),
      mean: mobilities.reduce((a, b) => a + b) / squares.length,
      max: Math.max(...mobilities),
    },
    diameter: Math.max(
      ...squares.map((start) => Math.max(...breadthFirstSearch(start, (square) => known.get(String(square))).values())),
    ),
  };
}

/** The moves of an answer's `leaps`, which may have directions or be lame. `up` is 1 if y grows up the picture, or else -1. */
export function directedMovesFrom(squares, leaps, up) {
  const board = new Set(squares.map(String));
  return ([x, y]) => {
    const landings = new Map();
    for (const { m, n, range, lame, directions } of leaps) {
      const images = [m, -m].flatMap((a) =>
        [n, -n].flatMap((b) => [
          [a, b],
          [b, a],
        ]),
      );
      for (const [dx, dy] of (directions ?? images).map(([right, forward]) => [right, up * forward])) {
        const way = [];
        for (let [u, v] = [dx, dy]; lame && Math.max(Math.abs(u), Math.abs(v)) > 1; way.push([x + dx - u, y + dy - v]))
          [u, v] = [u - Math.sign(u) * (Math.abs(u) >= Math.abs(v)), v - Math.sign(v) * (Math.abs(v) >= Math.abs(u))];
        if (!way.every((place) => board.has(String(place)))) continue;
        for (let k = 1; k <= (range ?? Infinity) && board.has(`${x + k * dx},${y + k * dy}`); k++)
          landings.set(`${x + k * dx},${y + k * dy}`, [x + k * dx, y + k * dy]);
      }
    }
    return [...landings.values()];
  };
}

/** Measures a piece with one-way moves, from the distances between all its squares. */
export function slowDirectedMeasures(squares, movesOf) {
  const sorted = squares.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]);
  const moves = new Map(sorted.map((square) => [String(square), movesOf(square)]));
  const from = new Map(
    sorted.map((square) => [String(square), breadthFirstSearch(square, (at) => moves.get(String(at)))]),
  );
  const distance = (a, b) => from.get(String(a)).get(String(b));
  const mutual = (a) => sorted.filter((b) => distance(a, b) !== undefined && distance(b, a) !== undefined);
  const groups = regions(sorted, mutual).sort((a, b) => b.length - a.length);
  return {
    distance,
    regions: groups,
    mobilities: [...moves.values()].map(({ length }) => length),
    oneWay: sorted.some((a) => moves.get(String(a)).some((b) => distance(b, a) !== 1)),
    diameter: Math.max(...groups.flatMap((group) => group.flatMap((a) => group.map((b) => distance(a, b))))),
  };
}

/** The fewest places of the bounding rectangle that must be added for `covers` to hold, or null if none would do. */
export function slowMendCount(squares, covers) {
  const [xs, ys] = [0, 1].map((axis) => squares.map((square) => square[axis]));
  const empty = [];
  for (let y = Math.min(...ys); y <= Math.max(...ys); y++)
    for (let x = Math.min(...xs); x <= Math.max(...xs); x++)
      if (!squares.some((square) => String(square) === `${x},${y}`)) empty.push([x, y]);
  const isEnough = (board, count, first) =>
    count === 0 ? covers(board) : empty.some((place, i) => i >= first && isEnough([...board, place], count - 1, i + 1));
  for (let count = 0; count <= empty.length; count++) if (isEnough(squares, count, 0)) return count;
  return null;
}

export const slowReachedCount = (start, movesOf) => breadthFirstSearch(start, movesOf).size;
export const slowDistances = (squares, leaps, from) => breadthFirstSearch(from, leapsFrom(squares, leaps));
export const slowRegionCount = (squares, leaps) => regions(squares, leapsFrom(squares, leaps)).length;
export const slowCovers = (squares, leaps) => slowDistances(squares, leaps, squares[0]).size === squares.length;

/** Every leap from one of `starts` to another square, shortest first. */
function leapsBetween(starts, squares) {
  const leaps = starts.flatMap(([x, y]) =>
    squares.map(([u, v]) => [Math.abs(x - u), Math.abs(y - v)].sort((a, b) => a - b)),
  );
  return [...new Map(leaps.map((leap) => [String(leap), leap])).values()].filter(([, n]) => n > 0).sort(byLength);
}

export function slowLeapers(squares) {
  const movesOf = leapsBetween([squares.at(-1)], squares);
  return movesOf.filter((leap) => slowCovers(squares, [leap]));
}

/** Finds the smallest set of leaps that covers. Ties go to the shortest longest leap, then the next longest. */
export function slowCompound(squares) {
  const leaps = leapsBetween(squares, squares);
  function* subsets(size, end) {
    if (size === 0) return yield [];
    for (let last = size - 1; last < end; last++)
      for (const rest of subsets(size - 1, last)) yield [...rest, leaps[last]];
  }
  for (let size = 1; ; size++)
    for (const subset of subsets(size, leaps.length)) if (slowCovers(squares, subset)) return subset;
}

const edgeNeighbours = ([x, y]) => [
  [x - 1, y],
  [x + 1, y],
  [x, (x + y) % 2 === 0 ? y + 1 : y - 1],
];

/** Finds the pieces, holes and perimeter, with the top-left triangle as [1,1]. */
export function slowPolyiamond(rows) {
  const right = Math.max(...rows.map((row) => row.length)) + 3;
  const isStar = ([x, y]) => rows[y - 1]?.[x - 1] === "*";
  const cells = [];
  for (let y = -1; y <= rows.length + 2; y++) for (let x = -2; x <= right; x++) cells.push([x, y]);
  const inside = ([x, y]) => x >= -2 && x <= right && y >= -1 && y <= rows.length + 2;
  const alike = (cell) => edgeNeighbours(cell).filter((next) => inside(next) && isStar(next) === isStar(cell));
  const groups = regions(cells, alike);
  return {
    pieces: groups.filter(([first]) => isStar(first)),
    holes: groups.slice(1).filter(([first]) => !isStar(first)),
    perimeter: cells
      .filter(isStar)
      .flatMap(edgeNeighbours)
      .filter((cell) => !isStar(cell)).length,
  };
}

/** The 12 images of a star map, found by turning the triangles' centres in the plane. Rotations come first. */
export function slowImages(rows) {
  const stars = rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === "*" ? [[x, y]] : [])));
  return Array.from({ length: 12 }, (_, image) => {
    const cells = stars.map((star) => slowTurn(star, image));
    const top = Math.min(...cells.map(([, y]) => y));
    let left = Math.min(...cells.map(([x]) => x));
    if ((left + top) % 2 !== 0) left--;
    const grid = [];
    for (const [x, y] of cells) (grid[y - top] ??= [])[x - left] = "*";
    return Array.from(grid, (row = []) => Array.from(row, (mark) => mark ?? " ").join(""));
  });
}

/** Draws a mountain with these face routes for its faces 1 to 4. */
export function drawMountain(routes, indent = 0) {
  const reach = Math.max(...routes.map((route) => route.length));
  const grid = Array.from({ length: 2 * reach }, () => Array(2 * reach + indent).fill(" "));
  routes.forEach((route, face) => {
    const [steep, flat] = face === 0 || face === 3 ? "/\\" : "\\/";
    [...route].forEach((step, i) => {
      grid[face < 2 ? reach - 1 - i : reach + i][indent + (face % 2 === 0 ? reach - 1 - i : reach + i)] =
        step === "/" ? steep : flat;
    });
  });
  return grid.map((row) => row.join("").trimEnd());
}

export function slowDescent(routes) {
  const faces = routes.map((route, i) => ({
    face: i + 1,
    route,
    slope: route.replaceAll("_", "").length / route.length,
  }));
  faces.sort((a, b) => a.slope - b.slope || a.route.length - b.route.length || b.face - a.face);
  const rows = [""];
  [...faces[0].route].reverse().forEach((step, x) => {
    rows[0] = rows[0].padEnd(x) + step;
    if (step === "/") rows.unshift("");
  });
  const ties = faces.slice(1).filter(({ slope }) => slope === faces[0].slope);
  return { order: faces.map(({ face }) => face), profile: rows.slice(1), ties: ties.map(({ face }) => face).sort() };
}

/** Counts tours by trying every path. A closed one is met once in each direction from the first square. */
export function slowTourCount(squares, leaps, { closed, from, to }) {
  const movesOf = leapsFrom(squares, leaps);
  const moves = new Map(squares.map((square) => [String(square), movesOf(square).map(String)]));
  const extend = (path) => {
    const last = path.at(-1);
    if (path.length === squares.length)
      return Number(closed ? path.length > 2 && moves.get(last).includes(path[0]) : last === (to ?? last));
    return moves.get(last).reduce((sum, next) => sum + (path.includes(next) ? 0 : extend([...path, next])), 0);
  };
  if (closed) return extend([String(squares[0])]) / 2;
  return (from ? [from] : [...moves.keys()]).reduce((sum, start) => sum + extend([start]), 0);
}

/**
 * Counts tilings by trying each remaining piece on the first empty cell. A piece is {map, copies, flips}. Two tilings
 * are the same if their borders are, and are not distinct if one is a rotation or reflection of the other.
 */
export function slowTilings(rows, pieces, placed = [], grid = "triangle") {
  const [turnCount, turn] = grid === "square" ? [4, slowSquareTurn] : [6, slowTurn];
  /** Moves groups of cells to the top left together. Triangles keep their directions. */
  const normalized = (groups) => {
    const top = Math.min(...groups.flat().map(([, y]) => y));
    let left = Math.min(...groups.flat().map(([x]) => x));
    if (grid === "triangle" && (left + top) % 2 !== 0) left--;
    return groups.map((cells) => cells.map(([x, y]) => [x - left, y - top]).sort((a, b) => a[1] - b[1] || a[0] - b[0]));
  };
  const cellsOf = (map, marks = "*") =>
    map.flatMap((row, y) => [...row].flatMap((mark, x) => (marks.includes(mark) ? [[x, y]] : [])));
  const optional = cellsOf(rows, "?");
  const keyOfCells = (cells) => cells.map(String).sort().join(" ");
  const placedKeys = placed.map((cells) => keyOfCells(cells.map(([x, y]) => [x - 1, y - 1])));
  const imagesOf = ({ map, flips }, mirrored = false) => {
    const cells = cellsOf(map).map((cell) => turn(cell, mirrored ? turnCount : 0));
    const images = Array.from({ length: turnCount * (flips ? 2 : 1) }, (_, image) =>
      cells.map((cell) => turn(cell, image)),
    );
    return [...new Set(images.map((image) => JSON.stringify(normalized([image])[0])))].sort();
  };
  const shapes = pieces.map((piece) => imagesOf(piece).map((image) => JSON.parse(image)));
  const left = pieces.map(({ copies }) => (copies === "any" ? Infinity : copies));
  const tilings = new Map();
  const fill = (empty, laid) => {
    if (empty.length === 0) {
      const isWanted = placedKeys.every((key) => laid.map(keyOfCells).includes(key));
      return (
        isWanted &&
        (optional.length === 0 || left.every((copies) => copies === 0)) &&
        tilings.set(JSON.stringify(laid), laid)
      );
    }
    const [x, y] = empty[0];
    if (rows[y][x] === "?") fill(empty.slice(1), laid);
    shapes.forEach((images, kind) => {
      if (left[kind]-- > 0) {
        for (const image of images.filter(([[u, v]]) => grid === "square" || (u + v + x + y) % 2 === 0)) {
          const cells = image.map(([u, v]) => [u - image[0][0] + x, v - image[0][1] + y]);
          const rest = empty.filter(([a, b]) => !cells.some(([u, v]) => u === a && v === b));
          if (rest.length + cells.length === empty.length) fill(rest, [...laid, cells]);
        }
      }
      left[kind]++;
    });
  };
  fill(cellsOf(rows, "*?"), []);

  const tally = (mirrored) => {
    const counts = new Map();
    for (const piece of pieces) {
      const key = String(imagesOf(piece, mirrored));
      counts.set(key, (counts.get(key) ?? 0) + (piece.copies === "any" ? Infinity : piece.copies));
    }
    return String([...counts].sort());
  };
  const imageCount = tally(false) === tally(true) ? 2 * turnCount : turnCount;
  const drawn = (laid, image) => {
    // What is given is drawn too, so two drawings are equal only under a symmetry that keeps it.
    const given = [cellsOf(rows, "*?"), optional];
    const turned = [...given, ...laid].map((cells) => cells.map((cell) => turn(cell, image)));
    const tags = [
      "outline ",
      "optional ",
      ...laid.map((cells) => (placedKeys.includes(keyOfCells(cells)) ? "laid " : "")),
    ];
    return normalized(turned)
      .map((cells, i) => tags[i] + cells.join(" "))
      .sort()
      .join("|");
  };
  const keyOf = (laid) => Array.from({ length: imageCount }, (_, image) => drawn(laid, image)).sort()[0];
  return { tilingCount: tilings.size, distinctCount: new Set([...tilings.values()].map(keyOf)).size };
}

function slowSquareTurn([x, y], image) {
  let cell = [image < 4 ? x : -x, y];
  for (let turn = 0; turn < image % 4; turn++) cell = [-cell[1], cell[0]];
  return cell;
}

function slowTurn([x, y], image) {
  const height = Math.sqrt(3) / 2;
  const [across, down] = [(image < 6 ? x : -x) / 2, (y + ((x + y) % 2 === 0 ? 2 : 1) / 3) * height];
  const [cos, sin] = [Math.cos((image * Math.PI) / 3), Math.sin((image * Math.PI) / 3)];
  return [Math.round(2 * (across * cos - down * sin)), Math.floor((across * sin + down * cos) / height)];
}

/** Lists the numberings that fit the clues, each as its squares joined by spaces, by plain backtracking. */
export function slowSolutions(squares, leaps, clues, closed) {
  const movesOf = leapsFrom(squares, leaps);
  const moves = new Map(squares.map((square) => [String(square), movesOf(square).map(String)]));
  const squareOf = new Map(clues.map(([x, y, number]) => [number, `${x},${y}`]));
  const given = new Set(squareOf.values());
  const extend = (path) => {
    const options = path.length === 0 ? [...moves.keys()] : moves.get(path.at(-1));
    if (path.length === squares.length)
      return !closed || (path.length > 2 && options.includes(path[0])) ? [path.join(" ")] : [];
    const clue = squareOf.get(path.length + 1);
    const fits = (next) => (clue === undefined ? !given.has(next) && !path.includes(next) : next === clue);
    return options.filter(fits).flatMap((next) => extend([...path, next]));
  };
  return extend([]);
}

/** Lists every step of the easy and medium rules, as the manual words them. `placed` maps numbers to squares. */
export function slowSteps(squares, leaps, placed, closed) {
  const movesOf = leapsFrom(squares, leaps);
  const moves = new Map(squares.map((square) => [String(square), movesOf(square).map(String)]));
  const size = squares.length;
  const wrap = (number) => (closed ? ((number + size - 1) % size) + 1 : number);
  const besides = (number) => [wrap(number - 1), wrap(number + 1)].filter((other) => other >= 1 && other <= size);
  const numberOn = new Map([...placed].map(([number, square]) => [square, number]));
  const empty = [...moves.keys()].filter((square) => !numberOn.has(square));
  const missingBeside = (square) => besides(numberOn.get(square)).filter((other) => !placed.has(other));
  const steps = [];
  for (let number = 1; number <= size; number++) {
    const anchors = besides(number).flatMap((other) => placed.get(other) ?? []);
    const near = empty.filter((square) => anchors.every((anchor) => moves.get(anchor).includes(square)));
    if (!placed.has(number) && anchors.length > 0 && near.length === 1) steps.push(["next_to", number, near[0]]);
    if (!placed.has(number)) continue;
    const gap = [];
    while (gap.length < 5 && wrap(number + gap.length + 1) <= size && !placed.has(wrap(number + gap.length + 1)))
      gap.push(wrap(number + gap.length + 1));
    const goal = placed.get(wrap(number + gap.length + 1));
    if (gap.length < 2 || gap.length > 4 || goal === undefined) continue;
    let routes = [[placed.get(number)]];
    for (let i = 0; i < gap.length; i++) {
      routes = routes.flatMap((route) =>
        moves
          .get(route.at(-1))
          .flatMap((next) => (numberOn.has(next) || route.includes(next) ? [] : [[...route, next]])),
      );
    }
    routes = routes.filter((route) => moves.get(route.at(-1)).includes(goal));
    gap.forEach((missing, i) => {
      if (new Set(routes.map((route) => route[i + 1])).size === 1) steps.push(["short_gap", missing, routes[0][i + 1]]);
    });
  }
  for (const square of closed || (placed.has(1) && placed.has(size)) ? empty : []) {
    const ways = moves.get(square).filter((way) => !numberOn.has(way) || missingBeside(way).length > 0);
    for (const way of ways.length === 2 ? ways : [])
      if (numberOn.has(way) && missingBeside(way).length === 1) steps.push(["two_ways", missingBeside(way)[0], square]);
  }
  return steps;
}

/** Gives "easy" or "medium" if those rules fill a puzzle in. */
export function slowGrade(squares, leaps, clues, closed) {
  const placed = new Map(clues.map(([x, y, number]) => [number, `${x},${y}`]));
  let grade = "easy";
  while (placed.size < squares.length) {
    const steps = slowSteps(squares, leaps, placed, closed);
    const step = steps.find(([rule]) => rule === "next_to") ?? steps[0];
    if (step === undefined) return undefined;
    if (step[0] !== "next_to") grade = "medium";
    placed.set(step[1], step[2]);
  }
  return grade;
}
