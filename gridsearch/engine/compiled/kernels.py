"""The compiled entry points: four to search, and a few small ones to read a record."""

import math
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridsearch._jit import compiled, inlined, kernel, unsigned, with_registers
from gridsearch.engine.compiled.spaces import GridSpace
from gridsearch.engine.compiled.states import Layout
from gridsearch.engine.limits import Limits
from gridsearch.engine.loops import NO_NODE
from gridsearch.engine.loops.best_first import add_root, best_first
from gridsearch.engine.loops.bidirectional import Rule, Side, bidirectional, expand, pop_next
from gridsearch.engine.rounding import just_below
from gridsearch.engine.states import Ints

type Solution = tuple[NDArray[np.int64], float]
type Ending = tuple[int, int, int, int]
"""The goal's node, the backward side's node for it, and how many nodes and steps there were."""

for function in (best_first, add_root, bidirectional, expand, pop_next, just_below):
    inlined(function)
for part in (Limits, Rule, Side):
    compiled(part)
_NO_LIMITS = Limits()


@inlined
def _search_within(space: Any, frontier: Any, record: Any, limits: Limits, start: int) -> Ending:
    frontier, record = with_registers((frontier, record))
    frontier.clear()
    goal = best_first(space, record.tree.layout.root(start), frontier, record, limits, record, False)
    record.reset()
    return goal, NO_NODE, record.tree.nodes.value, record.tree.steps.value


def _search(space: Any, frontier: Any, record: Any, start: int) -> Ending:
    """The limits are constants here, so the compiler leaves out their tests."""
    return _search_within(space, frontier, record, _NO_LIMITS, start)


def _search_with_options(side: Any, record: Any, limits: Limits, start: int, early_goal_test: bool) -> Ending:
    (space, frontier, reached), record = with_registers((side, record))
    frontier.clear()
    goal = best_first(space, record.tree.layout.root(start), frontier, reached, limits, record, early_goal_test)
    reached.forget(record.tree.nodes.value)
    return goal, NO_NODE, record.tree.nodes.value, record.tree.steps.value


def _search_both_ways(
    forward: Any, backward: Any, record: Any, limits: Limits, rule: Rule, start: int, goals: Ints
) -> Ending:
    forward, backward, record = with_registers((forward, backward, record))
    forward.frontier.clear()
    backward.frontier.clear()
    add_root(forward.space, record.tree.layout.root(start), forward.frontier, forward.reached, record)
    for cell in goals:
        add_root(backward.space, record.tree.layout.root(cell), backward.frontier, backward.reached, record)
    goal, backward_goal = bidirectional(forward, backward, rule, limits, record)
    forward.reached.forget(record.tree.nodes.value)
    backward.reached.forget(record.tree.nodes.value)
    return goal, backward_goal, record.tree.nodes.value, record.tree.steps.value


def _solution(
    layout: Layout, costs: NDArray[np.float64], uniform: bool, cells: Ints, parents: Ints, node: int
) -> Solution:
    """Every cell of the path to a node, those inside jumps too, and the true cost of that path."""
    # Following parents is the slow part, so it is done once.
    chain, count, moves = np.empty(node + 1, np.int32), 0, 0
    x, y = layout.place(cells[node])
    while node >= 0:
        chain[unsigned(count)] = cells[unsigned(node)]
        from_x, from_y = layout.place(cells[unsigned(node)])
        moves += max(abs(x - from_x), abs(y - from_y))
        x, y, node, count = from_x, from_y, parents[unsigned(node)], count + 1

    path = np.empty((moves + 1, 2), np.int64)
    path[0, 0], path[0, 1] = x, y
    first_cost, move = costs[y, x], 0
    total = lost = 0.0
    for link in range(count - 2, -1, -1):
        to_x, to_y = layout.place(chain[unsigned(link)])
        dx, dy = (to_x > x) - (to_x < x), (to_y > y) - (to_y < y)
        for _ in range(max(abs(to_x - x), abs(to_y - y))):
            x, y, move = x + dx, y + dy, move + 1
            path[unsigned(move), 0], path[unsigned(move), 1] = x, y
            cost = (first_cost if uniform else costs[unsigned(y), unsigned(x)]) * (math.sqrt(2) if dx & dy else 1.0)
            lost += min(total, cost) - ((total + cost) - max(total, cost))  # Neumaier's sum: ten 0.1s make 1
            total += cost
        x, y = to_x, to_y
    return path, total + lost


def _fill_h(space: GridSpace, layout: Layout, cells: Ints, h: NDArray[np.float64]) -> None:
    for k in range(len(cells)):
        h[k] = space.heuristic(layout.root(cells[k]))


search = kernel(_search)
search_within = kernel(_search_within)
search_with_options = kernel(_search_with_options)
search_both_ways = kernel(_search_both_ways)
solution = kernel(_solution, allocates=True)
fill_h = kernel(_fill_h)


@cache
def indexer(function: Callable[..., Any]) -> Callable[..., Any]:
    return kernel(function)
