"""The cost of a move, in units: in a small-integer form and a general one."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridsearch.engine.grids.compiler import compiled, ix


@compiled
class WholeCosts(NamedTuple):
    uniform: bool
    """Whether every cell costs the same. Then the array is never read."""
    units: NDArray[np.uint16]

    def of_entering(self, cell: int, move: int) -> float:
        return 1 if self.uniform else np.int64(self.units[ix(cell)])  # type: ignore[return-value]


@compiled
class ScaledCosts(NamedTuple):
    uniform: bool
    costs: NDArray[np.float64]
    scales: NDArray[np.float64]
    """For each move, the units in a cost of 1; or if every cell costs the same, the units in that cost."""

    def of_entering(self, cell: int, move: int) -> float:
        scale: float = self.scales[ix(move)]
        return scale if self.uniform else float(np.rint(self.costs[ix(cell)] * scale))
