"""A distance field: the cost between every cell and the nearest of some sources, by one uniform-cost search."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from math import inf
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridsearch.engine.compass import COMPASS
from gridsearch.errors import InputError
from gridsearch.world import Cell, Grid
from gridsearch.world.grid import as_cell
lazy from gridsearch.engine.compiled.fields import flood, follow  # loads numba

UNREACHED, SOURCE = 0, 9
"""In a field's array of moves. Any other number is 1 plus the place in COMPASS of the move that entered the cell."""

_BACK = np.array([(0, 0), *((-dx, -dy) for dx, dy in COMPASS.values()), (0, 0)], np.int8)


class Flood(NamedTuple):
    distances: NDArray[np.float64]
    moves: NDArray[np.uint8]
    is_filled: bool
    """Whether the distances of the cells that were not reached are set, to inf. For a small range they are not."""


class DistanceField:
    """Arrays are indexed [y, x], and are made when they are first read."""

    ways_out: Callable[[Cell], Iterable[tuple[Cell, float]]] | None = None
    """For a map that changes: the moves that leave a wall, with their costs."""

    def __init__(self, flood: Flood, is_towards: bool) -> None:
        (self._distances, self._moves, self._is_filled), self._is_towards = flood, is_towards

    @cached_property
    def distances(self) -> NDArray[np.float64]:
        """The cost from each cell to the nearest goal, or from the start to each cell; inf where there is no way."""
        if not self._is_filled:
            np.copyto(self._distances, inf, where=self._moves == UNREACHED)
        return self._distances

    @cached_property
    def directions(self) -> NDArray[np.int8]:
        """For each cell, the (dx, dy) of a move towards the nearest goal, or back to the start; (0, 0) if none."""
        return _BACK.take(self._moves, axis=0)

    @cached_property
    def cells(self) -> NDArray[np.int64]:
        """The cells that have a distance, row by row, as an (n, 2) array of x, y."""
        y, x = np.divmod(np.flatnonzero(self._moves != UNREACHED), self._moves.shape[1])
        return np.column_stack((x, y))

    def cost(self, cell: Any) -> float:
        """The distance of one cell."""
        x, y = self._on_the_grid(cell)
        return inf if self._moves.item(y, x) == UNREACHED else self._distances.item(y, x)

    def path(self, cell: Any) -> NDArray[np.int64]:
        """From a cell to the nearest goal, or from the start to a cell, as an (n, 2) array; empty if there is none."""
        cell = x, y = self._on_the_grid(cell)
        path = follow(self._moves, _BACK, x, y, self._is_towards)
        if not len(path) and self._is_towards and self.ways_out:
            ways = ((cost + self.cost(way), way) for way, cost in self.ways_out(cell))
            total, way = min(ways, default=(inf, cell))
            if total < inf:
                return np.vstack([cell, self.path(way)])
        return path

    def __repr__(self) -> str:
        height, width = self._moves.shape
        return f"<DistanceField {width}x{height}>"

    def _on_the_grid(self, cell: Any) -> Cell:
        (x, y), (height, width) = as_cell(cell, "cell"), self._moves.shape
        if not (0 <= x < width and 0 <= y < height):
            raise InputError(f"The cell {(x, y)} is off the {width}x{height} grid.")
        return x, y


def field_towards(grid: Grid, goals: Sequence[Cell], moves: int, corners: str, max_cost: float = inf) -> DistanceField:
    """A move costs what the entered cell does, so this is not the field from the goals turned round."""
    return DistanceField(flood(grid, goals, moves, corners, max_cost, backward=True), is_towards=True)


def field_from(grid: Grid, starts: Sequence[Cell], moves: int, corners: str, max_cost: float = inf) -> DistanceField:
    return DistanceField(flood(grid, starts, moves, corners, max_cost, backward=False), is_towards=False)
