"""The search tree of a grid, in flat arrays."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridsearch.engine.grids.compiler import OutOfRoomError, compiled, ix

CLOSED = -1
MADE, TAKEN = range(2)


@compiled
class GridRecord(NamedTuple):
    cost_to_beat: NDArray[np.float64] | NDArray[np.int32]
    unreached: float
    """What `cost_to_beat` holds for a cell at first: more than any path costs."""
    states: NDArray[np.int32]
    parents: NDArray[np.int32]
    taken: NDArray[np.int32]
    counts: NDArray[np.int64]
    replaces: bool
    """Whether a cheaper way replaces a frontier entry. If not, the loop has no use for g, and none is kept."""

    def reach(self, state: int, parent: int, g: float) -> int:
        node: int = self.counts[MADE]
        if node == len(self.states):
            raise OutOfRoomError
        self.counts[MADE] = node + 1
        self.states[ix(node)] = state
        self.parents[ix(node)] = parent
        self.cost_to_beat[ix(state)] = g if self.replaces else 0
        return node

    def is_replaced(self, node: int) -> bool:
        # The cheaper entry left the frontier first, and closed the state.
        return bool(self.cost_to_beat[ix(self.states[ix(node)])] == CLOSED)

    def close(self, node: int) -> tuple[int, float]:
        self.taken[ix(self.counts[TAKEN])] = node
        self.counts[TAKEN] += 1
        state = int(self.states[ix(node)])
        g = self.cost_to_beat[ix(state)]
        self.cost_to_beat[ix(state)] = CLOSED
        return state, g

    def forget(self) -> None:
        """Make `cost_to_beat` as new, touching only the cells that this search did."""
        for node in range(self.counts[MADE]):
            self.cost_to_beat[ix(self.states[node])] = self.unreached
