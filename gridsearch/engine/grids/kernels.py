"""The compiled entry points: one to search, and a few small ones to read its record."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridsearch.engine import history, loop
from gridsearch.engine.grids.compiler import inlined, ix, kernel
from gridsearch.engine.grids.record import GridRecord
from gridsearch.engine.grids.registers import with_registers
from gridsearch.engine.grids.spaces import GridSpace
from gridsearch.engine.grids.states import NO_MOVE, Layout
from gridsearch.engine.history import Ints

Route = tuple[NDArray[np.int64], float]

_best_first = inlined(loop.best_first)


def _search(space: Any, frontier: Any, record: GridRecord, start: int) -> tuple[bool, int, int]:
    """Whether a goal was found, how many nodes were made, and how many were taken."""
    frontier, record = with_registers((frontier, record))
    frontier.clear()
    found = _best_first(space, frontier, record, record.layout.state(start, NO_MOVE))
    record.forget()
    return found, record.made.value, record.closed.value


def _route(layout: Layout, costs: NDArray[np.float64], uniform: bool, cells: Ints, parents: Ints, taken: Ints) -> Route:
    """Every cell on the way to the last node taken, those inside jumps too, and the true cost of that way."""
    node = taken[-1]
    # Following parents is the slow part, so it is done once.
    chain, count, moves = np.empty(node + 1, np.int32), 0, 0
    x, y = layout.place(cells[node])
    while node >= 0:
        chain[ix(count)] = cells[ix(node)]
        from_x, from_y = layout.place(cells[ix(node)])
        moves += max(abs(x - from_x), abs(y - from_y))
        x, y, node, count = from_x, from_y, parents[ix(node)], count + 1

    path = np.empty((moves + 1, 2), np.int64)
    path[0, 0], path[0, 1] = x, y
    first_cost, move = costs[y, x], 0
    total = lost = 0.0
    for link in range(count - 2, -1, -1):
        to_x, to_y = layout.place(chain[ix(link)])
        dx, dy = (to_x > x) - (to_x < x), (to_y > y) - (to_y < y)
        for _ in range(max(abs(to_x - x), abs(to_y - y))):
            x, y, move = x + dx, y + dy, move + 1
            path[ix(move), 0], path[ix(move), 1] = x, y
            cost = (first_cost if uniform else costs[ix(y), ix(x)]) * (math.sqrt(2) if dx & dy else 1.0)
            lost += min(total, cost) - ((total + cost) - max(total, cost))  # Neumaier's sum: ten 0.1s make 1
            total += cost
        x, y = to_x, to_y
    return path, total + lost


def _costs_so_far(
    space: GridSpace, layout: Layout, cells: Ints, parents: Ints, straight: int, diagonal: int, g: NDArray[np.float64]
) -> None:
    for node in range(len(cells)):
        cell, parent = cells[node], parents[node]
        if parent < 0:
            g[node] = 0
            continue
        (x, y), (from_x, from_y) = layout.place(cell), layout.place(cells[ix(parent)])
        dx, dy = abs(x - from_x), abs(y - from_y)
        move = straight + (diagonal - straight) * (dx == dy)  # with no branch for the processor to guess
        g[node] = g[ix(parent)] + max(dx, dy) * space.costs.of_entering(cell, move)


def _heuristics(space: GridSpace, layout: Layout, cells: Ints, h: NDArray[np.float64]) -> None:
    for k in range(len(cells)):
        h[k] = space.heuristic(layout.state(cells[k], NO_MOVE))


def _cell_steps(cells: Ints, added_at: Ints, taken_at: Ints, opened: Ints, closed: Ints) -> None:
    for node in range(len(cells)):
        cell = ix(cells[node])
        opened[cell], closed[cell] = min(opened[cell], added_at[node]), min(closed[cell], taken_at[node])


search = kernel(_search)
route = kernel(_route, allocates=True)
costs_so_far = kernel(_costs_so_far)
heuristics = kernel(_heuristics)
cell_steps = kernel(_cell_steps)
index_nodes = kernel(history.index_nodes)
