"""A grid as the loop sees it."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridsearch.engine.grids.compiler import compiled, ix
from gridsearch.engine.grids.costs import ScaledCosts, WholeCosts
from gridsearch.engine.grids.goals import ManyGoals, OneGoal
from gridsearch.engine.grids.moves import each_move
from gridsearch.engine.grids.states import NO_MOVE, GridState
from gridsearch.engine.heuristics import Metric, Sides

compiled(Sides)
compiled(Metric)

MoveTable = NDArray[Any]
"""For each move: dx, dy, the `offset` that it adds to a cell's number, and a mask of the moves worth making next."""


def move_table(steps: Sequence[tuple[int, int]], width: int) -> MoveTable:
    table = np.zeros(NO_MOVE + 1, [(field, np.int64) for field in ("dx", "dy", "offset", "onward")])
    table[NO_MOVE]["onward"] = 0xFF
    for move, (dx, dy) in enumerate(steps):
        # The cell just left is closed, and the four beside it already have ways cheaper than any through here.
        onward = sum(1 << k for k, (next_dx, next_dy) in enumerate(steps) if abs(dx + next_dx) + abs(dy + next_dy) > 1)
        table[move] = dx, dy, dy * width + dx, onward
    return table


@compiled
class GridSpace(NamedTuple):
    goals: OneGoal | ManyGoals
    legal: NDArray[np.uint8]
    moves: MoveTable
    informed: bool
    metric: Metric | Sides
    costs: ScaledCosts | WholeCosts

    def is_goal(self, state: GridState) -> bool:
        return self.goals.include(state.x, state.y)

    def heuristic(self, state: GridState) -> float:
        return self.goals.distance_from(state.x, state.y, self.metric) if self.informed else 0

    def successors(self, state: GridState) -> Iterator[tuple[GridState, float]]:
        return each_move(self, state, self.legal[state.cell] & self.moves[ix(state.move)]["onward"])

    def move(self, state: GridState, k: int) -> tuple[GridState, float]:
        child = self.moved(state, k, 1)
        return child, self.costs.of_entering(child.cell, k)

    def moved(self, state: GridState, k: int, times: int) -> GridState:
        move = self.moves[ix(k)]
        cell = np.uint32(state.cell + times * move["offset"])
        return GridState(cell, state.x + times * move["dx"], state.y + times * move["dy"], k)
