"""What a player knows of a map in fog, and what follows from it.

Take the fog for walls, and the cheapest route is one that is sure. Take it for the cheapest ground, and the cheapest
route is a lower bound. When the two cost the same, no better route can be hiding.
"""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from gridsearch.engine import Result, Strategy
from gridsearch.engine.api import run
from gridsearch.engine.race import excess
from gridsearch.game.challenge import path_cells
from gridsearch.world import Cell, Level

_UCS = Strategy("ucs")


@dataclass(frozen=True)
class Fog:
    """Opening a cell shows its four neighbours."""

    level: Level
    hides_goals: bool
    opened: tuple[Cell, ...]

    @classmethod
    def at_start(cls, level: Level, hides_goals: bool) -> Self:
        return cls(level, hides_goals, (level.start,))

    def opening(self, cell: Cell) -> Self:
        return replace(self, opened=(*self.opened, cell))

    @cached_property
    def seen(self) -> dict[Cell, None]:
        """In the order that they came into view."""
        return dict.fromkeys(near for cell in self.opened for near in (cell, *self._neighbours(cell)))

    @cached_property
    def frontier(self) -> list[Cell]:
        """The oldest first. A goal is never opened."""
        done = {*self.opened, *self.level.goals}
        return [cell for cell in self.seen if cell not in done and not self.level.is_wall(cell)]

    @property
    def known_goals(self) -> list[Cell]:
        return [goal for goal in self.level.goals if goal in self.seen or not self.hides_goals]

    @cached_property
    def as_open_ground(self) -> Level:
        """The map at its best. While no goal is known, the start stands in for one."""
        return self._filled(self.level.grid.min_cost, self.known_goals)

    @cached_property
    def route(self) -> list[Cell]:
        """The cheapest over cells that have been seen; empty if there is none."""
        return path_cells(self._sure) if self._sure is not None else []

    @property
    def cost(self) -> float:
        return math.inf if self._sure is None else self._sure.cost

    @property
    def lower_bound(self) -> float:
        return self._best_case.cost

    def lower_bound_through(self, cell: Cell) -> float:
        """For the routes that pass a frontier cell."""
        if self.hides_goals:
            return self.cost_to(cell) + self.level.grid.min_cost
        return self.cost_to(cell) + run(replace(self.as_open_ground, start=cell), _UCS).cost

    @property
    def is_proved(self) -> bool:
        return excess(self.cost, self.lower_bound) == 0

    @property
    def most_promising(self) -> Cell:
        """The frontier cell at which the best case enters the fog. There is one until the route is proved."""
        path = path_cells(self._best_case)
        first_unseen = next(index for index, cell in enumerate(path) if cell not in self.seen)
        return path[first_unseen - 1]

    @cached_property
    def frontier_costs(self) -> dict[Cell, float]:
        return {cell: self.cost_to(cell) for cell in self.frontier}

    def cost_to(self, cell: Cell) -> float:
        """Over cells that have been seen."""
        return run(replace(self._seen_only, goals=[cell]), _UCS).cost

    def moves_to_goal(self, cell: Cell) -> int:
        """If no walls were in the way."""
        return min(abs(cell[0] - x) + abs(cell[1] - y) for x, y in self.level.goals)

    @cached_property
    def _seen_only(self) -> Level:
        return self._filled(0, [goal for goal in self.level.goals if goal in self.seen])

    @cached_property
    def _sure(self) -> Result | None:
        return run(self._seen_only, _UCS) if any(goal in self.seen for goal in self.level.goals) else None

    @cached_property
    def _best_case(self) -> Result:
        goals = self.known_goals
        if self.hides_goals:  # one could be anywhere in the fog
            goals += [near for cell in self.frontier for near in self._neighbours(cell) if near not in self.seen]
        return run(replace(self.as_open_ground, goals=goals), _UCS)

    def _filled(self, cost: float, goals: list[Cell]) -> Level:
        """The level with this cost in place of the fog."""
        level = self.level
        costs = np.full(level.grid.costs.shape, float(cost))
        x, y = np.array(list(self.seen)).T
        costs[y, x] = level.grid.costs[y, x]
        return replace(level.with_costs(costs, [level.start, *(goals or [level.start])]), challenge=None)

    def _neighbours(self, cell: Cell) -> list[Cell]:
        x, y = cell
        return [near for near in ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)) if self.level.contains(near)]
