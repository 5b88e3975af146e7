"""A grid as the loop sees it. A state is y * width + x."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridsearch.engine.grids.compiler import compiled, inlined, ix
from gridsearch.engine.grids.costs import ScaledCosts, WholeCosts
from gridsearch.engine.grids.goals import Boxes, ahead, around, nearest
from gridsearch.engine.grids.moves import each_move
from gridsearch.engine.heuristics import Metric, Sides
from gridsearch.world import MAX_SIDE

SEVERAL = -1

compiled(Sides)
compiled(Metric)


@inlined
def reciprocal(width: int) -> int:
    """For `place`, which multiplies because dividing is slow. Exact for every state of the largest grid."""
    return (1 << 40) // width + 1


@inlined
def place(state: int, width: int, reciprocal: int) -> tuple[int, int]:
    y = (state * reciprocal) >> 40
    return state - y * width, y


@compiled
class GridSpace(NamedTuple):
    only_goal: int
    """The state of the one goal, or SEVERAL."""
    goals: Boxes
    width: int
    reciprocal: int
    legal: NDArray[np.uint8]
    offsets: NDArray[np.int64]
    """For each move, what it adds to a state."""
    informed: bool
    metric: Metric | Sides
    costs: ScaledCosts | WholeCosts

    def place(self, state: int) -> tuple[int, int]:
        return place(state, self.width, self.reciprocal)

    def is_goal(self, state: int) -> bool:
        if self.only_goal != SEVERAL:
            return state == self.only_goal
        x, y = self.place(state)
        return bool(nearest(self.goals, ahead, (x, y, 0, 0), 1) == 0)

    def heuristic(self, state: int) -> float:
        if not self.informed:
            return 0
        x, y = self.place(state)
        if self.only_goal != SEVERAL:
            return self.metric.distance(abs(x - self.goals[0, 0]), abs(y - self.goals[0, 1]))
        farther_than_any = self.metric.distance(MAX_SIDE, MAX_SIDE)
        return nearest(self.goals, around, (x, y, self.metric), farther_than_any)  # type: ignore[no-any-return]

    def successors(self, state: int) -> Iterator[tuple[int, float]]:
        return each_move(self, state, self.legal[ix(state)])

    def move(self, state: int, k: int) -> tuple[int, float]:
        child: Any = np.uint32(state + self.offsets[ix(k)])  # unsigned, since the loop indexes with it
        return child, self.costs.of_entering(child, k)
