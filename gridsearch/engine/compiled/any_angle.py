"""Theta* as a space: a successor that the parent of a state can see is reached from that parent, in a straight line.

A line is blocked by any wall that it touches, even at a corner. So it never passes between two walls that touch.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridsearch._jit import compiled, each_move, unsigned
from gridsearch.engine.compiled.spaces import GridSpace
from gridsearch.engine.compiled.states import NO_MOVE, GridState, Layout
from gridsearch.world import Grid


def wall_counts(grid: Grid) -> NDArray[np.int32]:
    """A summed-area table: [y, x] is the number of walls above y and to the left of x."""
    counts = np.zeros((grid.height + 1, grid.width + 1), np.int32)
    np.cumsum(grid.walls, axis=1, dtype=np.int32, out=counts[1:, 1:])
    return np.cumsum(counts, axis=0, out=counts)


def turning_points(path: NDArray[np.int64]) -> NDArray[np.int64]:
    """A path without the points that lie on the way from the one before to the one after."""
    before, after = np.diff(path[:-1], axis=0), np.diff(path[1:], axis=0)
    is_straight = (before[:, 0] * after[:, 1] == before[:, 1] * after[:, 0]) & ((before * after).sum(axis=1) > 0)
    return np.delete(path, np.flatnonzero(is_straight) + 1, axis=0)


@compiled
class AnyAngleSpace(NamedTuple):
    wall_counts: NDArray[np.int32]
    layout: Layout
    grid: GridSpace

    @classmethod
    def of(cls, counts: NDArray[np.int32], grid: GridSpace) -> AnyAngleSpace:
        return cls(counts, Layout.of(counts.shape[1] - 1), grid)

    def is_goal(self, state: GridState) -> bool:
        return self.grid.is_goal(state)

    def heuristic(self, state: GridState) -> float:
        return self.grid.heuristic(state)

    def successors(self, state: GridState) -> Iterator[tuple[GridState, float]]:
        return each_move(self, state, self.grid.legal[state.cell])

    def all_successors(self, layout: Layout, parent: int, cell: int) -> Iterator[tuple[GridState, float]]:
        return self.successors(layout.state(cell, NO_MOVE, parent))

    def move(self, state: GridState, k: int) -> tuple[GridState, float]:
        """A shortcut costs what the line from the parent does, less what was paid to come from there to here."""
        child, cost = self.grid.move(state, k)
        x, y = self.layout.place(state.parent)
        if child.cell == state.parent or not self.is_in_sight(x, y, child.x, child.y):
            return child, cost
        extra = self.line_cost(child.x - x, child.y - y) - self.line_cost(state.x - x, state.y - y)
        return GridState(child.cell, child.x, child.y, child.move, state.parent), extra

    def line_cost(self, dx: int, dy: int) -> float:
        return float(np.rint(math.sqrt(dx * dx + dy * dy) * self.grid.costs.of_line(0, 1, 0)))  # type: ignore[union-attr]

    def is_in_sight(self, x: int, y: int, to_x: int, to_y: int) -> bool:
        """The line is tested in stretches of columns, or of rows if it is steep. A clear stretch doubles the next."""
        is_steep = abs(to_y - y) > abs(to_x - x)
        if is_steep:
            x, y, to_x, to_y = y, x, to_y, to_x
        if to_x < x:
            x, y, to_x, to_y = to_x, to_y, x, y
        run, rise = to_x - x, to_y - y
        first, length = 0, run + 1
        while first <= run:
            last = min(first + length - 1, run)
            # Where the line enters and leaves the stretch, in units of 1 / (2 * run) of a cell.
            entry, leave = max(2 * first - 1, 0) * rise, min(2 * last + 1, 2 * run) * rise
            low = y - (run - min(entry, leave)) // (2 * run)
            high = y + (max(entry, leave) + run) // (2 * run)
            if not (
                self.has_walls(low, x + first, high, x + last)
                if is_steep
                else self.has_walls(x + first, low, x + last, high)
            ):
                first, length = last + 1, 2 * length
            elif first == last:
                return False
            else:
                length = (last - first + 1) // 2
        return True

    def has_walls(self, left: int, top: int, right: int, bottom: int) -> bool:
        above, below = self.wall_counts[unsigned(top)], self.wall_counts[unsigned(bottom + 1)]
        return bool(
            below[unsigned(right + 1)] - below[unsigned(left)] != above[unsigned(right + 1)] - above[unsigned(left)]
        )
