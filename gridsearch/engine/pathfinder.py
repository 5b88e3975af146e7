"""Paths on a map that changes, for a game loop. It keeps no trace, and a change costs the same on a map of any size."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gridsearch.engine.api import CellLike, cells_of, distance_field
from gridsearch.engine.fields import DistanceField
from gridsearch.engine.rounding import just_above
from gridsearch.engine.strategy import limit_or_inf
from gridsearch.world import Grid, check_moves
from gridsearch.world.level import Corners, Moves
lazy from gridsearch.engine.compiled import changing  # loads numba


class Pathfinder:
    """A* on costs that may change. Use each one from one thread at a time.

    >>> finder = Pathfinder([[1, 1, 1], [1, 1, 1]])
    >>> finder.set_cost((1, 0), 0)
    >>> finder.path((0, 0), (2, 0)).tolist()
    [[0, 0], [0, 1], [1, 1], [2, 1], [2, 0]]
    """

    def __init__(self, costs: Grid | ArrayLike, moves: Moves = 4, corners: Corners = "never") -> None:
        check_moves(moves, corners)
        self._moves, self._corners = moves, corners
        self._map = changing.ChangingGrid(costs.costs if isinstance(costs, Grid) else costs, moves, corners)

    @property
    def costs(self) -> NDArray[np.float64]:
        """A read-only view, indexed [y, x], that follows every change. A wall's cost reads 0."""
        costs: NDArray[np.float64] = self._map.costs
        return costs

    def set_cost(self, cell: CellLike, cost: float) -> None:
        """0 or inf makes it a wall."""
        self._map.set_cost(self._map.any_cell(cell, "cell"), cost)

    def path(
        self,
        start: CellLike,
        goal: CellLike | Iterable[CellLike],
        *,
        partial: bool = False,
        max_cost: float | None = None,
        max_expanded: int | None = None,
    ) -> NDArray[np.int64]:
        """A cheapest path to the nearest goal, as an (n, 2) array of x, y; empty if none is found within the limits.

        The start may be a wall, so that a unit can walk out of one. With `partial`, where no goal is reached, the path
        leads to the reached cell that is nearest to one.
        """
        ends = self._map.any_cell(start, "start"), cells_of(goal, "goal", self._map.any_cell)
        limits = just_above(limit_or_inf("max_cost", max_cost)), limit_or_inf("max_expanded", max_expanded)
        path: NDArray[np.int64] = self._map.path(*ends, partial, *limits)
        return path

    def distance_field(
        self,
        goal: CellLike | Iterable[CellLike] | None = None,
        *,
        start: CellLike | Iterable[CellLike] | None = None,
        max_cost: float | None = None,
    ) -> DistanceField:
        """As `gs.distance_field`, for the map as it is now. A start may be a wall, and a path may begin on one."""
        field = distance_field(
            self._map, goal, start=start, moves=self._moves, corners=self._corners, max_cost=max_cost
        )
        if goal is not None:
            self._map.mark_ways_out(field.flood, just_above(limit_or_inf("max_cost", max_cost)))
        return field

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.costs, self._moves, self._corners)

    def __repr__(self) -> str:
        return f"<Pathfinder {self._map.width}x{self._map.height}>"
