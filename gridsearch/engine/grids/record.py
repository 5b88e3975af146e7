"""The search tree of a grid, in flat arrays."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridsearch.engine.grids.compiler import OutOfRoomError, compiled, ix, prefetch
from gridsearch.engine.grids.registers import Register
from gridsearch.engine.grids.states import GridState, Layout

CLOSED = -1


class TreeFullError(OutOfRoomError):
    """There is no room for another node."""


@compiled
class GridRecord(NamedTuple):
    layout: Layout
    bars: NDArray[np.float64] | NDArray[np.int32]
    """The cost to beat, for each cell."""
    unreached: float
    """What `bars` holds for a cell at first: more than any path costs."""
    cells: NDArray[np.int32]
    parents: NDArray[np.int32]
    taken: NDArray[np.int32]
    moves: NDArray[np.uint8]
    replaces: bool
    """Whether a cheaper way replaces a frontier entry. If not, the loop has no use for g, and none is kept."""
    made: Register = Register()
    closed: Register = Register()
    """How many nodes have been made, and how many taken."""

    def cost_to_beat(self, state: GridState, if_new: float) -> float:
        return self.bars[state.cell]  # type: ignore[no-any-return]  # for a new cell, `unreached` is as good as `if_new`

    def reach(self, state: GridState, parent: int, g: float) -> int:
        node = self.made.value
        if node == len(self.cells):
            raise TreeFullError
        self.made.value += 1
        self.cells[ix(node)], self.moves[ix(node)], self.parents[ix(node)] = state.cell, state.move, parent
        self.bars[state.cell] = g if self.replaces else 0
        # By its turn, the rows above and below will be in the cache.
        prefetch(self.bars, state.cell - self.layout.width)
        prefetch(self.bars, state.cell + self.layout.width)
        return node

    def is_replaced(self, node: int) -> bool:
        # The cheaper entry left the frontier first, and closed the state.
        return bool(self.bars[ix(self.cells[ix(node)])] == CLOSED)

    def close(self, node: int) -> tuple[GridState, float]:
        state = self.layout.state(self.cells[ix(node)], self.moves[ix(node)])
        g = self.bars[state.cell]
        self.bars[state.cell] = CLOSED
        self.taken[ix(self.closed.value)] = node
        self.closed.value += 1
        return state, g

    def forget(self) -> None:
        """Make `bars` as new, touching only the cells that this search did."""
        for node in range(self.made.value):
            self.bars[ix(self.cells[node])] = self.unreached
