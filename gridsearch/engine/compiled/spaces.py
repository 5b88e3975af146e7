"""A grid as the loop sees it."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridsearch._jit import compiled, each_move, unsigned
from gridsearch.engine.compiled.costs import IntegerCosts, ScaledCosts
from gridsearch.engine.compiled.goals import Goals
from gridsearch.engine.compiled.states import NO_MOVE, GridState, Layout
from gridsearch.engine.heuristics import Coefficients, Metric

compiled(Coefficients)
compiled(Metric)

type MoveTable = NDArray[Any]
"""For each move: dx, dy, the `offset` that it adds to a cell's number, and a mask of the moves worth making next."""


def move_table(offsets: Sequence[tuple[int, int]], width: int, skips_dominated: bool) -> MoveTable:
    table = np.zeros(NO_MOVE + 1, [(field, np.int64) for field in ("dx", "dy", "offset", "onward")])
    table[NO_MOVE]["onward"] = 0xFF
    for move, (dx, dy) in enumerate(offsets):
        # The previous cell is closed, and the four beside it already have cheaper paths than via this cell.
        onward = sum(
            1 << k for k, (next_dx, next_dy) in enumerate(offsets) if abs(dx + next_dx) + abs(dy + next_dy) > 1
        )
        table[move] = dx, dy, dy * width + dx, onward if skips_dominated else 0xFF
    return table


@compiled
class GridSpace(NamedTuple):
    goals: Goals
    legal: NDArray[np.uint8]
    moves: MoveTable
    informed: bool
    metric: Metric | Coefficients
    costs: ScaledCosts | IntegerCosts

    def is_goal(self, state: GridState) -> bool:
        return self.goals.include(state.x, state.y)

    def heuristic(self, state: GridState) -> float:
        return self.goals.distance_from(state.x, state.y, self.metric) if self.informed else 0

    def successors(self, state: GridState) -> Iterator[tuple[GridState, float]]:
        return each_move(self, state, self.legal[state.cell] & self.moves[unsigned(state.move)]["onward"])

    def all_successors(self, layout: Layout, parent: int, cell: int) -> Iterator[tuple[GridState, float]]:
        """With those that the search skips because it would discard them."""
        return self.successors(layout.root(cell))

    def move(self, state: GridState, k: int) -> tuple[GridState, float]:
        child = self.moved(state, k, 1)
        return child, self.costs.of_entering(child.cell, k)

    def moved(self, state: GridState, k: int, times: int) -> GridState:
        move = self.moves[unsigned(k)]
        cell = np.uint32(state.cell + times * move["offset"])
        return GridState(cell, state.x + times * move["dx"], state.y + times * move["dy"], k, state.cell)


@compiled
class BackwardSpace(NamedTuple):
    """Successors are a cell's predecessors. A move is legal both ways, but here it costs the cell that it leaves."""

    grid: GridSpace

    def is_goal(self, state: GridState) -> bool:
        return self.grid.is_goal(state)

    def heuristic(self, state: GridState) -> float:
        return self.grid.heuristic(state)

    def successors(self, state: GridState) -> Iterator[tuple[GridState, float]]:
        return each_move(self, state, self.grid.legal[state.cell] & self.grid.moves[unsigned(state.move)]["onward"])

    def all_successors(self, layout: Layout, parent: int, cell: int) -> Iterator[tuple[GridState, float]]:
        return self.successors(layout.root(cell))

    def move(self, state: GridState, k: int) -> tuple[GridState, float]:
        return self.grid.moved(state, k, 1), self.grid.costs.of_entering(state.cell, k)
