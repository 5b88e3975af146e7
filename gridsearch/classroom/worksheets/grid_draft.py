"""A small random grid, which can be changed a little at a time."""

import math
from dataclasses import dataclass, replace
from functools import cache
from random import Random
from typing import Self

from gridsearch.classroom.worksheets.draft import MAX_COST, Part
from gridsearch.world import Cell, Grid, Level

_WIDTH, _HEIGHT, _WALLS = 5, 4, 5
_CELLS = [(x, y) for y in range(_HEIGHT) for x in range(_WIDTH)]
_CHEAP, _EXPENSIVE = (1, 3), (5, MAX_COST)
_DISTANCE = 3  # cells from the start to the goal


@dataclass(frozen=True)
class GridDraft:
    costs: dict[Cell, int]
    """0 for a wall."""
    start: Cell
    goal: Cell
    routes: list[Cell]
    """The cells of the straight route and of the detour, which stay open."""

    @classmethod
    def random(cls, rng: Random) -> Self:
        """It has a cheap detour, which chance alone would seldom give."""
        while True:
            start, *between, goal = detour = _random_walk(rng, _DISTANCE + 2)
            if math.dist(start, goal) != _DISTANCE:  # in one row or column, so that one path has the fewest moves
                continue
            line = [cell for cell in _CELLS if math.dist(start, cell) + math.dist(cell, goal) == _DISTANCE]
            if set(line) & set(between):
                continue
            costs = {cell: rng.randint(*(_CHEAP if cell in between else _EXPENSIVE)) for cell in _CELLS}
            walls = rng.sample([cell for cell in _CELLS if cell not in detour + line], _WALLS)
            draft = cls(costs | dict.fromkeys(walls, 0) | {start: 1, goal: 1}, start, goal, detour + line)
            if draft._is_connected():
                return draft

    def changed(self, part: Part, rng: Random) -> Self:
        """A formula gives h, so only the walls can change where it leads."""
        if part != "costs":
            return self._with_a_wall_moved(rng)
        cell = rng.choice([cell for cell in _CELLS if self.costs[cell] and cell not in (self.start, self.goal)])
        near = [cost for cost in range(1, MAX_COST + 1) if 0 < abs(cost - self.costs[cell]) <= 3]
        return replace(self, costs=self.costs | {cell: rng.choice(near)})

    def level(self) -> Level:
        rows = [[self.costs[x, y] for x in range(_WIDTH)] for y in range(_HEIGHT)]
        return Level(Grid(rows), self.start, (self.goal,))

    def _with_a_wall_moved(self, rng: Random) -> Self:
        walls = [cell for cell in _CELLS if not self.costs[cell]]
        free = [cell for cell in _CELLS if self.costs[cell] and cell not in self.routes]
        while True:
            wall, cell = rng.choice(walls), rng.choice(free)
            draft = replace(self, costs=self.costs | {cell: 0, wall: self.costs[cell]})
            if draft._is_connected():
                return draft

    def _is_connected(self) -> bool:
        reached = [self.start]
        for cell in reached:
            reached += [each for each in _around(cell) if self.costs[each] and each not in reached]
        return len(reached) == len(_CELLS) - _WALLS


@cache
def _around(cell: Cell) -> list[Cell]:
    return [other for other in _CELLS if math.dist(cell, other) == 1]


def _random_walk(rng: Random, moves: int) -> list[Cell]:
    """It visits no cell twice."""
    walk = [rng.choice(_CELLS)]
    while len(walk) <= moves:
        onward = [cell for cell in _around(walk[-1]) if cell not in walk]
        walk = [*walk, rng.choice(onward)] if onward else [rng.choice(_CELLS)]
    return walk
