"""What a user of SciPy or OR-Tools would write instead of calling gridwalk.

Usage: baseline.py leaper|polyiamond|compare|tour|puzzles LENGTH
It reads a body of LENGTH bytes from standard input. Then, for each further line, it solves it and prints the answer.
So start-up, imports and reading the input are never timed.
"""

import json
import sys

import numpy as np
from scipy import ndimage
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components, shortest_path


def leaper(body):
    """Counts the covering leapers, with one graph for each candidate that gcd and colour do not rule out."""
    squares = np.array(json.loads(body))
    squares -= squares.min(axis=0)
    count = len(squares)
    width, height = squares.max(axis=0) + 1
    number = np.full((width, height), -1, np.int32)
    number[squares[:, 0], squares[:, 1]] = np.arange(count)

    offsets = np.abs(squares[1:] - squares[0])
    step = np.gcd.reduce(offsets, axis=None)
    two_colours = (offsets.sum(axis=1) // step % 2).any()
    leaps = np.unique(np.sort(offsets, axis=1), axis=0)
    leaps = leaps[(np.gcd(*leaps.T) == step) & (leaps.sum(axis=1) // step % 2 == two_colours)]

    found = 0
    for m, n in leaps:
        # Each square has four places for edges, which start as loops. That is already the CSR layout.
        targets = np.repeat(number[:, :, None], 4, axis=2)
        for place, (dx, dy) in enumerate([(m, n), (n, m)]):
            if dx < width and dy < height:
                targets[: width - dx, : height - dy, 2 * place] = number[dx:, dy:]
                targets[: width - dx, dy:, 2 * place + 1] = number[dx:, : height - dy]
        edges = targets[squares[:, 0], squares[:, 1]]
        edges = np.where(edges < 0, np.arange(count, dtype=np.int32)[:, None], edges).ravel()
        graph = csr_array((np.ones(4 * count), edges, np.arange(0, 4 * count + 1, 4, dtype=np.int32)), (count, count))
        found += connected_components(graph, directed=False, return_labels=False) == 1
    return {"leaperCount": int(found)}


def polyiamond(body):
    """Counts pieces and holes in a map whose rows are all one length.

    ndimage.label joins every cell to the same neighbours, but a triangle's depend on its direction. The usual cure is a
    row of connectors between rows, which doubles the array. Splitting it by direction and by row parity, into axes of
    length two, gives the same links at the map's own size.
    """
    stars = np.frombuffer(body, np.uint8).reshape(-1, body.index(b"\n") + 1)[:, :-1] == ord("*")
    height, width = stars.shape
    grid = np.zeros((height + 4 + height % 2, width + 8 + width % 2), bool)
    grid[2 : 2 + height, 4 : 4 + width] = stars
    cells = np.array([[grid[::2, 2::2], grid[1::2, 1:-1:2]], [grid[::2, 3::2], grid[1::2, 2::2]]])

    links = np.zeros((3, 3, 3, 3), bool)
    for offset in np.array([(0, 0, 0, 0), (1, 0, 0, 0), (1, 0, 0, -1), (1, 1, 0, 0), (1, -1, 1, -1)]):
        links[tuple(1 + offset)] = links[tuple(1 - offset)] = True
    labels = np.empty(cells.shape, np.int32)
    return {
        "pieceCount": ndimage.label(cells, links, labels),
        "holeCount": ndimage.label(~cells, links, labels) - 1,
    }


def knight_edges(squares):
    """Each knight's move, both ways, as two arrays of square numbers."""
    places = np.array(squares) - np.min(squares, axis=0) + 2
    number = np.full(places.max(axis=0) + 3, -1)
    number[places[:, 0], places[:, 1]] = np.arange(len(places))
    moves = [(dx, dy) for dx in range(-2, 3) for dy in range(-2, 3) if abs(dx * dy) == 2]
    targets = np.concatenate([number[places[:, 0] + dx, places[:, 1] + dy] for dx, dy in moves])
    return np.tile(np.arange(len(places)), 8)[targets >= 0], targets[targets >= 0]


def compare(body):
    """The knight's diameter, from all the shortest paths."""
    squares = json.loads(body)
    sources, targets = knight_edges(squares)
    graph = csr_array((np.ones(len(sources)), (sources, targets)), (len(squares), len(squares)))
    distances = shortest_path(graph, unweighted=True)
    return {"diameter": int(distances.max(initial=0, where=np.isfinite(distances)))}


def shogi(body):
    """The regions and diameter of the pawn, lance, knight, silver, gold and king, from all the shortest paths."""
    number = {tuple(square): i for i, square in enumerate(json.loads(body))}
    front = [(-1, -1), (0, -1), (1, -1)]
    gold, back = front + [(-1, 0), (1, 0), (0, 1)], [(-1, 1), (1, 1)]
    pieces = [([(0, -1)], 1), ([(0, -1)], len(number)), ([(-1, -2), (1, -2)], 1), (front + back, 1), (gold, 1), (gold + back, 1)]
    measures = []
    for directions, repeats in pieces:
        arcs = []
        for (x, y), source in number.items():
            for dx, dy in directions:
                for k in range(1, repeats + 1):
                    if (x + k * dx, y + k * dy) not in number:
                        break
                    arcs.append((source, number[x + k * dx, y + k * dy]))
        graph = csr_array((np.ones(len(arcs)), tuple(np.array(arcs).T)), (len(number), len(number)))
        count, labels = connected_components(graph, connection="strong")
        regions = [np.flatnonzero(labels == label) for label in np.flatnonzero(np.bincount(labels) > 1)]
        diameters = [shortest_path(graph[region][:, region], unweighted=True).max() for region in regions]
        measures.append([count, int(max(diameters, default=0))])
    return measures


def tour(body):
    """A closed knight's tour, by CP-SAT's circuit constraint."""
    from ortools.sat.python import cp_model

    model = cp_model.CpModel()
    model.AddCircuit([(int(a), int(b), model.NewBoolVar("")) for a, b in zip(*knight_edges(json.loads(body)))])
    return {"exists": cp_model.CpSolver().Solve(model) in (cp_model.OPTIMAL, cp_model.FEASIBLE)}


def puzzles(body):
    """Counts up to two solutions of each numbered board, by a circuit through an added vertex and a number on each square."""
    from ortools.sat.python import cp_model

    class StopAtTwo(cp_model.CpSolverSolutionCallback):
        count = 0

        def on_solution_callback(self):
            self.count += 1
            if self.count == 2:
                self.StopSearch()

    leaps = {"W": [{0, 1}], "K": [{0, 1}, {1}], "WF": [{0, 1}, {1}], "N": [{1, 2}]}
    counts = []
    for puzzle in json.loads(body):
        rows = enumerate(puzzle["board"])
        cells = [(x, y, cell) for y, row in rows for x, cell in enumerate(row.split()) if cell != "*"]
        size = len(cells)
        model = cp_model.CpModel()
        numbers = [model.NewIntVar(*((1, size) if cell == "_" else (int(cell),) * 2), "") for _, _, cell in cells]
        arcs = []
        for a, (x, y, _) in enumerate(cells):
            arcs += [(size, a, model.NewBoolVar("")), (a, size, model.NewBoolVar(""))]
            model.Add(numbers[a] == 1).OnlyEnforceIf(arcs[-2][2])
            model.Add(numbers[a] == size).OnlyEnforceIf(arcs[-1][2])
            for b, (u, v, _) in enumerate(cells):
                if {abs(x - u), abs(y - v)} in leaps[puzzle["leap"]]:
                    arcs.append((a, b, model.NewBoolVar("")))
                    model.Add(numbers[b] == numbers[a] + 1).OnlyEnforceIf(arcs[-1][2])
        model.AddCircuit(arcs)
        solver, found = cp_model.CpSolver(), StopAtTwo()
        solver.parameters.enumerate_all_solutions = True
        solver.Solve(model, found)
        counts.append(found.count)
    return counts


solve = {work.__name__: work for work in (tour, puzzles, leaper, polyiamond, compare, shogi)}[sys.argv[1]]
sent = sys.stdin.buffer.read(int(sys.argv[2]))
for _ in sys.stdin.buffer:
    print(json.dumps(solve(sent)), flush=True)
