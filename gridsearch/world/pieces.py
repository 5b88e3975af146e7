"""Rectangular pieces of a map, which can be lifted, turned and put down somewhere else."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from gridsearch.world import edits
from gridsearch.world.grid import Cell
from gridsearch.world.level import Level
from gridsearch.world.shapes import Rectangle


@dataclass(frozen=True, eq=False)
class Piece:
    costs: NDArray[np.float64]
    """Indexed [y, x]."""
    endpoints: Mapping[int, Cell] = field(default_factory=dict)
    """Those that travel with it, by their place in `Level.endpoints`. Cells count from the piece's top left."""

    @classmethod
    def of(cls, level: Level, rectangle: Rectangle) -> Self:
        inside = {index: cell for index, cell in enumerate(level.endpoints) if rectangle.contains(cell)}
        endpoints = {index: (x - rectangle.x, y - rectangle.y) for index, (x, y) in inside.items()}
        return cls(level.grid.costs[rectangle.area].copy(), endpoints)

    @property
    def size(self) -> tuple[int, int]:
        return self.costs.shape[1], self.costs.shape[0]

    def flipped_left_to_right(self) -> Piece:
        last = self.size[0] - 1
        return Piece(self.costs[:, ::-1], {index: (last - x, y) for index, (x, y) in self.endpoints.items()})

    def flipped_top_to_bottom(self) -> Piece:
        last = self.size[1] - 1
        return Piece(self.costs[::-1], {index: (x, last - y) for index, (x, y) in self.endpoints.items()})

    def rotated_right(self) -> Piece:
        return self._transposed().flipped_left_to_right()

    def rotated_left(self) -> Piece:
        return self._transposed().flipped_top_to_bottom()

    def placed(self, level: Level, corner: Cell) -> Level:
        """The level with this piece on it. An endpoint stays behind if it would leave the grid or land on another."""
        visible = Rectangle(*corner, *self.size).within(level.grid)
        if visible is None:
            return level
        part = visible._replace(x=visible.x - corner[0], y=visible.y - corner[1])
        endpoints = list(level.endpoints)
        taken = {cell for index, cell in enumerate(endpoints) if index not in self.endpoints}
        for index, (x, y) in self.endpoints.items():
            if visible.contains(cell := (corner[0] + x, corner[1] + y)) and cell not in taken:
                endpoints[index] = cell
        grid = edits.opened_at(level.grid.painted(visible.area, self.costs[part.area]), endpoints, level.grid)
        return replace(level, grid=grid, start=endpoints[0], goals=endpoints[1:])

    def as_whole_map(self, level: Level) -> Level:
        """For a piece that was all of the level, and may have been turned since."""
        return level.with_costs(self.costs.copy(), list(self.endpoints.values()))

    def _transposed(self) -> Piece:
        return Piece(self.costs.T, {index: (y, x) for index, (x, y) in self.endpoints.items()})
