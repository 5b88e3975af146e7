"""The grid: the cost of entering each cell."""

from collections.abc import Callable, Hashable
from functools import cached_property
from operator import index
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gridsearch.errors import InputError
from gridsearch.i18n import N_, _

type Cell = tuple[int, int]
"""(x, y) from the top left. Arrays are indexed [y, x]."""


MAX_SIDE = 8192
MIN_COST, MAX_COST = 1e-120, 1e120  # so that no sum or ratio of costs can overflow

_OFF_THE_GRID = {
    "cell": N_("The cell {cell} is off the {size} grid."),
    "start": N_("The start {cell} is off the {size} grid."),
    "goal": N_("The goal {cell} is off the {size} grid."),
}
_ON_A_WALL = {"start": N_("The start {cell} is on a wall."), "goal": N_("The goal {cell} is on a wall.")}


def check_size(width: int, height: int) -> None:
    """Refuse a size before any memory is taken for it."""
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        message = N_("A grid of {width}x{height} cells is not possible: each side is from 1 to {limit}.")
        raise InputError(_(message, width=width, height=height, limit=MAX_SIDE))


def as_cell(cell: Any, role: str) -> Cell:
    try:
        x, y = cell
        return index(x), index(y)
    except TypeError, ValueError:
        raise InputError(f"The {role} must be a cell (x, y) of two integers, not {cell!r}.") from None


class Grid:
    """A rectangle of cells, each with the cost of entering it; 0 or inf is a wall. A grid never changes.

    >>> grid = Grid([[1, 0, 1], [1, 5, 1]])
    >>> grid.width, grid.height, grid.is_open((1, 0))
    (3, 2, False)
    """

    def __init__(self, costs: ArrayLike) -> None:
        given = _matrix(costs)
        if given.dtype == bool:
            raise InputError("True could mean open or wall. Use Grid.from_occupancy(walls), where true is a wall.")
        own = np.array(given, np.float64, order="C")
        if not own.min() >= 0:  # NaN fails this too
            y, x = np.argwhere(~(own >= 0))[0]
            raise InputError(f"Cell ({x}, {y}) costs {own[y, x]:g}. A cost is positive, or 0 or inf for a wall.")
        if given.dtype.kind == "f":
            own[own == np.inf] = 0
            too_small = (own < MIN_COST) & (own > 0)
            if own.max() > MAX_COST or too_small.any():
                y, x = np.argwhere((own > MAX_COST) | too_small)[0]
                raise InputError(f"Cell ({x}, {y}) costs {own[y, x]:g}. Costs run from {MIN_COST} to {MAX_COST}.")
        own.flags.writeable = False
        self._costs = own
        self.derived: dict[Hashable, Any] = {}
        """Tables that searching and drawing work out from the costs. They are kept for as long as the grid is."""

    @classmethod
    def from_occupancy(cls, walls: ArrayLike) -> Self:
        """A grid where true or non-zero is a wall and every other cell costs 1."""
        return cls((_matrix(walls) == 0).view(np.uint8))

    def painted(self, where: Any, costs: ArrayLike) -> Self:
        """A copy with the cells at a numpy index set to costs that are known to be valid, or to 0 for walls."""
        grid = object.__new__(type(self))
        grid._costs, grid.derived = self._costs.copy(), {}
        grid._costs[where] = costs
        grid._costs.flags.writeable = False
        return grid

    @property
    def costs(self) -> NDArray[np.float64]:
        """Read-only, indexed [y, x]. A wall's cost reads 0."""
        return self._costs

    @cached_property
    def walls(self) -> NDArray[np.bool_]:
        """Read-only, indexed [y, x]."""
        walls: NDArray[np.bool_] = self._costs == 0
        walls.flags.writeable = False
        return walls

    @property
    def width(self) -> int:
        return int(self._costs.shape[1])

    @property
    def height(self) -> int:
        return int(self._costs.shape[0])

    @cached_property
    def max_cost(self) -> float:
        """The highest cost of an open cell; 0 when all are walls."""
        return float(self._costs.max())

    @cached_property
    def min_cost(self) -> float:
        """The lowest cost of an open cell; 0 when all are walls."""
        is_open = ~self.walls
        if not (is_open & (self._costs < self.max_cost)).any():  # quick, and true of most large maps
            return self.max_cost
        return float(self._costs.min(where=is_open, initial=np.inf))

    def memoize[T](self, key: Hashable, make: Callable[[], T]) -> T:
        """What `make` returns, computed only the first time for each key."""
        found: T | None = self.derived.get(key)
        if found is None:
            found = self.derived[key] = make()
        return found

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def is_open(self, cell: Cell) -> bool:
        return self.contains(cell) and bool(self._costs[cell[1], cell[0]])

    def any_cell(self, cell: Any, role: str) -> Cell:
        """`cell` as plain integers, or an error that says why it cannot be the `role` (start, goal or cell)."""
        x, y = as_cell(cell, role)
        height, width = self._costs.shape
        if not (0 <= x < width and 0 <= y < height):
            raise InputError(_(_OFF_THE_GRID[role], cell=(x, y), size=f"{width}x{height}"))
        return x, y

    def open_cell(self, cell: Any, role: str) -> Cell:
        """The same, for a start or a goal that may not be a wall."""
        x, y = place = as_cell(cell, role)
        height, width = self._costs.shape
        if not (0 <= x < width and 0 <= y < height and self._costs.item(y, x)):
            raise InputError(_(_ON_A_WALL[role], cell=self.any_cell(place, role)))
        return place

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Grid) and np.array_equal(self._costs, other._costs))

    def __hash__(self) -> int:
        return hash(self._costs.shape)

    def __reduce__(self) -> tuple[type[Self], tuple[NDArray[np.float64]]]:
        return type(self), (self._costs,)

    def __repr__(self) -> str:
        return f"<Grid {self.width}x{self.height}>"


def _matrix(values: ArrayLike) -> NDArray[Any]:
    try:
        matrix = np.asarray(values)
        if matrix.dtype == object:  # Python's own big integers and fractions
            matrix = matrix.astype(np.float64)
    except TypeError, ValueError, OverflowError:
        raise InputError("A grid needs rows of numbers, all of one length.") from None
    if matrix.ndim != 2 or matrix.dtype.kind not in "biuf":
        raise InputError(f"A grid needs a 2-dimensional array of numbers, not {matrix.dtype} of shape {matrix.shape}.")
    check_size(matrix.shape[1], matrix.shape[0])
    return matrix
