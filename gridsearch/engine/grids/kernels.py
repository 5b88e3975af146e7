"""The compiled entry points: one to search, and a few small ones to read its record."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridsearch.engine import history, loop
from gridsearch.engine.grids.compiler import inlined, ix, kernel
from gridsearch.engine.grids.record import MADE, TAKEN, GridRecord
from gridsearch.engine.grids.spaces import GridSpace, place, reciprocal
from gridsearch.engine.history import Ints

_best_first = inlined(loop.best_first)


def _search(space: Any, frontier: Any, record: GridRecord, start: int) -> bool:
    frontier.clear()
    record.counts[MADE] = record.counts[TAKEN] = 0
    found = _best_first(space, frontier, record, start)
    record.forget()
    return found


def _route(states: Ints, parents: Ints, taken: Ints, costs: NDArray[np.float64]) -> tuple[NDArray[np.int64], float]:
    """Every cell on the way to the last node taken, those inside jumps too, and the true cost of that way."""
    node, width = taken[-1], costs.shape[1]
    inverse = reciprocal(width)
    # Following parents is the slow part, so it is done once.
    chain, count = np.empty(node + 1, np.int32), 0
    while node >= 0:
        chain[ix(count)] = states[ix(node)]
        node, count = parents[ix(node)], count + 1

    moves = 0
    for k in range(1, count):
        (x, y), (to_x, to_y) = place(chain[ix(k)], width, inverse), place(chain[ix(k - 1)], width, inverse)
        moves += max(abs(to_x - x), abs(to_y - y))

    path = np.empty((moves + 1, 2), np.int64)
    total = lost = 0.0
    x, y = place(chain[count - 1], width, inverse)
    path[0, 0], path[0, 1] = x, y
    for move in range(1, moves + 1):
        to_x, to_y = place(chain[ix(count - 2)], width, inverse)
        dx, dy = (to_x > x) - (to_x < x), (to_y > y) - (to_y < y)
        x, y = x + dx, y + dy
        if x == to_x and y == to_y:
            count -= 1
        path[move, 0], path[move, 1] = x, y
        cost = costs[ix(y), ix(x)] * (math.sqrt(2) if dx & dy else 1.0)
        lost += min(total, cost) - ((total + cost) - max(total, cost))  # Neumaier's sum: ten 0.1s make 1
        total += cost
    return path, total + lost


def _costs_so_far(
    space: GridSpace, states: Ints, parents: Ints, straight: int, diagonal: int, g: NDArray[np.float64]
) -> None:
    for node in range(len(states)):
        state, parent = states[node], parents[node]
        if parent < 0:
            g[node] = 0
            continue
        (x, y), (from_x, from_y) = space.place(state), space.place(states[ix(parent)])
        dx, dy = abs(x - from_x), abs(y - from_y)
        move = straight + (diagonal - straight) * (dx == dy)  # with no branch for the processor to guess
        g[node] = g[ix(parent)] + max(dx, dy) * space.costs.of_entering(state, move)


def _heuristics(space: GridSpace, states: Ints, h: NDArray[np.float64]) -> None:
    for k in range(len(states)):
        h[k] = space.heuristic(states[k])


def _cell_steps(states: Ints, added_at: Ints, taken_at: Ints, opened: Ints, closed: Ints) -> None:
    for node in range(len(states)):
        cell = ix(states[node])
        opened[cell], closed[cell] = min(opened[cell], added_at[node]), min(closed[cell], taken_at[node])


search = kernel(_search)
route = kernel(_route, allocates=True)
costs_so_far = kernel(_costs_so_far)
heuristics = kernel(_heuristics)
cell_steps = kernel(_cell_steps)
index_nodes = kernel(history.index_nodes)
