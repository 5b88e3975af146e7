"""A state of a search on a grid, and the cell numbers that the record keeps it as."""

from typing import Any, NamedTuple

import numpy as np

from gridsearch._jit import compiled

NO_MOVE = 8


class GridState(NamedTuple):
    """A cell, and how it was entered."""

    cell: Any
    """y * width + x, unsigned so that it indexes with no check for a negative."""
    x: int
    y: int
    move: int
    parent: Any
    """The cell of its parent in the search tree; its own for a root."""


@compiled
class Layout(NamedTuple):
    width: int
    reciprocal: int
    """For `place`, which multiplies because dividing is slow. Exact for every cell of the largest grid."""

    @classmethod
    def of(cls, width: int) -> Layout:
        return cls(width, (1 << 40) // width + 1)

    def place(self, cell: int) -> tuple[int, int]:
        y = (int(cell) * self.reciprocal) >> 40
        return int(cell) - y * self.width, y

    def state(self, cell: int, move: int, parent: int) -> GridState:
        x, y = self.place(cell)
        return GridState(np.uint32(cell), x, y, np.int64(move), np.uint32(parent))  # type: ignore[arg-type]

    def root(self, cell: int) -> GridState:
        return self.state(cell, NO_MOVE, cell)
