"""The cost of a move, in units: in a small-integer form and a general one."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridsearch.engine.grids.compiler import compiled, ix


@compiled
class WholeCosts(NamedTuple):
    units: NDArray[np.uint16]
    mask: int
    """All ones; or 0 where every cell costs the same, so that one number serves for all and stays in cache."""

    def of_entering(self, state: int, move: int) -> float:
        return np.int64(self.units[ix(state & self.mask)])  # type: ignore[return-value]


@compiled
class ScaledCosts(NamedTuple):
    costs: NDArray[np.float64]
    mask: int
    scales: NDArray[np.float64]
    """For each move, the units in a cost of 1."""

    def of_entering(self, state: int, move: int) -> float:
        return float(np.rint(self.costs[ix(state & self.mask)] * self.scales[ix(move)]))
