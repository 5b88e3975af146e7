"""A distance field: the cost between every cell and the nearest of some sources, by one uniform-cost search."""

from collections.abc import Sequence
from functools import cached_property
from math import inf
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridsearch.engine.compass import COMPASS
from gridsearch.engine.flood import UNREACHED, Flood
from gridsearch.errors import InputError
from gridsearch.world import Cell, Grid
from gridsearch.world.grid import as_cell
lazy from gridsearch.engine.compiled.fields import flood, follow  # loads numba

_BACK = np.array([(0, 0), *((-dx, -dy) for dx, dy in COMPASS.values()), (0, 0), *COMPASS.values()], np.int8)


class DistanceField:
    """Arrays are indexed [y, x], and are made when they are first read."""

    def __init__(self, flood: Flood, is_towards: bool) -> None:
        self.flood, self._is_towards = flood, is_towards
        self._distances, self._moves, self._corner, self._grid_size = flood

    @cached_property
    def distances(self) -> NDArray[np.float64]:
        """The cost from each cell to the nearest goal, or from the start to each cell; inf where there is no way."""
        return self._over_the_grid(self._distances, inf)

    @cached_property
    def directions(self) -> NDArray[np.int8]:
        """For each cell, the (dx, dy) of a move towards the nearest goal, or back to the start; (0, 0) if none."""
        return _BACK.take(self._over_the_grid(self._moves, UNREACHED), axis=0)

    @cached_property
    def cells(self) -> NDArray[np.int64]:
        """The cells that have a distance, row by row, as an (n, 2) array of x, y."""
        y, x = np.divmod(np.flatnonzero(self._distances < inf), self._moves.shape[1])
        return np.column_stack((x + self._corner[0], y + self._corner[1]))

    def cost(self, cell: Any) -> float:
        """The distance of one cell."""
        place = self._place_of(cell)
        return inf if place is None else self._distances.item(place[1], place[0])

    def path(self, cell: Any) -> NDArray[np.int64]:
        """From a cell to the nearest goal, or from the start to a cell, as an (n, 2) array; empty if there is none."""
        if place := self._place_of(cell):
            return follow(self._moves, _BACK, place, self._corner, self._is_towards)
        return np.empty((0, 2), np.int64)

    def __repr__(self) -> str:
        return "<DistanceField {}x{}>".format(*self._grid_size)

    def _place_of(self, cell: Any) -> Cell | None:
        """Where a cell is in the flood's arrays, or None if no path leads from it."""
        (x, y), (width, height) = as_cell(cell, "cell"), self._grid_size
        if not (0 <= x < width and 0 <= y < height):
            raise InputError(f"The cell {(x, y)} is off the {width}x{height} grid.")
        x, y, (rows, columns) = x - self._corner[0], y - self._corner[1], self._moves.shape
        return (x, y) if 0 <= x < columns and 0 <= y < rows and self._moves.item(y, x) != UNREACHED else None

    def _over_the_grid[T: np.generic](self, part: NDArray[T], elsewhere: float) -> NDArray[T]:
        (left, top), (width, height) = self._corner, self._grid_size
        if part.shape == (height, width):
            return part
        whole = np.full((height, width), elsewhere, part.dtype)
        whole[top : top + part.shape[0], left : left + part.shape[1]] = part
        return whole


def field_towards(grid: Grid, goals: Sequence[Cell], moves: int, corners: str, max_cost: float = inf) -> DistanceField:
    """A move costs what the entered cell does, so this is not the field from the goals turned round."""
    return DistanceField(flood(grid, goals, moves, corners, max_cost, backward=True), is_towards=True)


def field_from(grid: Grid, starts: Sequence[Cell], moves: int, corners: str, max_cost: float = inf) -> DistanceField:
    return DistanceField(flood(grid, starts, moves, corners, max_cost, backward=False), is_towards=False)
