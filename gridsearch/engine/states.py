"""A trace refers to each state by an integer, its key. These tables go from one to the other."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridsearch.world import Cell
from gridsearch.world.grid import as_cell

type Ints = NDArray[np.int32]
type Indexes = NDArray[np.integer[Any]]


class ObjectTable:
    """Any hashable states. A sequence of them is a list."""

    def __init__(self, states: Iterable[Hashable]) -> None:
        self._states = list(dict.fromkeys(states))
        self._keys = {state: key for key, state in enumerate(self._states)}
        self.size = len(self._states)

    def key(self, state: Any) -> int | None:
        return self._keys.get(state)

    def keys(self, states: Sequence[Any]) -> Ints:
        return np.fromiter(map(self._keys.__getitem__, states), np.int32, len(states))

    def states(self, keys: Indexes) -> list[Any]:
        return [self._states[key] for key in keys.tolist()]

    sequence = states


class CellTable(NamedTuple):
    """The cells of a grid, row by row. A sequence of them is an (n, 2) array of x, y."""

    width: int
    height: int

    @property
    def size(self) -> int:
        return self.width * self.height

    def key(self, state: Any) -> int | None:
        x, y = as_cell(state, "state")
        return y * self.width + x if 0 <= x < self.width and 0 <= y < self.height else None

    def keys(self, states: Sequence[Cell]) -> Ints:
        return np.fromiter((y * self.width + x for x, y in states), np.int32, len(states))

    def states(self, keys: Indexes) -> list[Cell]:
        return [(x, y) for x, y in self.sequence(keys).tolist()]

    def sequence(self, keys: Indexes) -> NDArray[np.int64]:
        cells = np.empty((len(keys), 2), np.int64)
        np.divmod(keys, self.width, out=(cells[:, 1], cells[:, 0]))
        return cells


type StateTable = ObjectTable | CellTable
