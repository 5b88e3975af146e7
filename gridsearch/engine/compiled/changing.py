"""A grid that changes one cell at a time, together with the tables that its searches use."""

import math
from collections.abc import Sequence
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gridsearch._jit import kernel
from gridsearch.engine.compass import COMPASS, SIDES_NEEDED, directions, legal_moves
from gridsearch.engine.compiled import kernels
from gridsearch.engine.compiled.costs import IntegerCosts
from gridsearch.engine.compiled.goals import goals_of
from gridsearch.engine.compiled.nearest import nearest_node
from gridsearch.engine.compiled.plan import quick_plan
from gridsearch.engine.compiled.workspace import Workspace, workspace_for
from gridsearch.engine.flood import WAY_OUT, Flood
from gridsearch.engine.limits import Limits
from gridsearch.engine.loops import NO_NODE
from gridsearch.engine.strategy import Strategy
from gridsearch.engine.units import has_common_measure, parts_in_min_cost
from gridsearch.errors import InputError
from gridsearch.world import Cell, Grid
from gridsearch.world.grid import MAX_COST, MIN_COST

_ASTAR = Strategy("astar")
_NEAR = 16  # cells
_HEADROOM = 0.9  # below a lowest cost that has no common measure with the others, since it is likely to fall again


class ChangingGrid(Grid):
    """`min_cost` and `max_cost` only bound its costs. A cost that its plans do not allow for makes it plan again."""

    def __init__(self, costs: ArrayLike, moves: int, corners: str) -> None:
        super().__init__(costs)
        self._values, self._moves, self._corners = self._costs, moves, corners
        self._values.flags.writeable = True
        self._costs = self._values.view()
        self._costs.flags.writeable = False
        self._names = directions(_ASTAR.order, moves)
        self._offsets = np.array([COMPASS[name] for name in self._names])
        self._legal = legal_moves(self, self._names, corners)
        self._samples = {self.min_cost or 1.0, self.max_cost or 1.0}
        """Costs that every later plan must allow for, so that going back to one of them needs no new plan."""
        self._plan_again()

    def open_cell(self, cell: Any, role: str) -> Cell:
        return self.any_cell(cell, role) if role == "start" else super().open_cell(cell, role)

    def set_cost(self, cell: Cell, cost: Any) -> None:
        if type(cost) is bool or not isinstance(cost, int | float | Real):
            raise InputError(f"A cost is a number, not {cost!r}.")
        if cost in (0, math.inf):
            cost = 0
        elif not MIN_COST <= float(cost) <= MAX_COST:
            raise InputError(f"A cost is from {MIN_COST} to {MAX_COST}, or 0 or inf for a wall; not {cost!r}.")
        (x, y), cost = cell, float(cost)
        was_wall = not self._values.item(y, x)
        self._values[y, x] = cost
        if was_wall != (not cost):
            _update_legal(self._legal, self._values, self._offsets, SIDES_NEEDED[self._corners], x, y)
        if cost and not self._allows(cost):
            self._samples.add(cost)
            self._plan_again()
        elif (units := self.derived.get(IntegerCosts)) is not None:
            units[y * self._plan.layout.width + x] = round(cost * self._parts / self.min_cost)

    def path(
        self, start: Cell, goals: Sequence[Cell], partial: bool, max_cost: float, max_expanded: float
    ) -> NDArray[np.int64]:
        if not partial and not (goals := [goal for goal in goals if self._values.item(goal[1], goal[0])]):
            return np.empty((0, 2), np.int64)
        plan, workspace, targets = self._plan, workspace_for(self), goals
        if partial and len(goals) == 1 and not self.is_open(goals[0]) and self.is_open(start):
            # No path can end nearer than these, so the search may stop at one and need not visit the whole map.
            targets = self._nearest_open_cells(goals[0])
        compiled_goals = goals_of(targets or goals)
        limits = Limits(float(max_expanded), math.inf, max_cost * plan.scale, math.inf, 1.0)

        def arguments() -> tuple[Any, ...]:
            parts = workspace.parts(plan.setup, plan.layout)
            return plan.quickest_space(compiled_goals), *parts, limits, start[1] * plan.layout.width + start[0]

        kind = Limits, type(compiled_goals)
        (node, _backward, _nodes, steps), _seconds = plan.run(kernels.search_within, kind, workspace, arguments)
        cells, parents, popped = workspace.tree
        if node == NO_NODE and partial:
            node = nearest_node(plan, self, goals_of(goals), cells, parents, popped[:steps])
        return np.empty((0, 2), np.int64) if node == NO_NODE else plan.solution(self, cells, parents, node)[0]

    def mark_ways_out(self, flood: Flood, max_cost: float) -> None:
        """Give each wall beside a field its best move into the field."""
        (left, top), (height, width) = flood.corner, flood.moves.shape
        legal = self._legal.reshape(self._values.shape)
        area = np.s_[top : top + height, left : left + width]
        costs, legal = np.ascontiguousarray(self._values[area]), np.ascontiguousarray(legal[area])
        _mark_ways_out(flood.moves, flood.distances, costs, legal, self._offsets, float(max_cost))

    def _nearest_open_cells(self, wall: Cell) -> list[Cell]:
        """Those at the least distance from a wall; none if that is far."""
        x, y = wall
        left, top = max(x - _NEAR, 0), max(y - _NEAR, 0)
        ys, xs = np.nonzero(self._values[top : y + _NEAR + 1, left : x + _NEAR + 1])
        squares = (xs + left - x) ** 2 + (ys + top - y) ** 2
        is_nearest = squares == squares.min(initial=_NEAR**2)
        return list(zip((xs[is_nearest] + left).tolist(), (ys[is_nearest] + top).tolist(), strict=True))

    def _allows(self, cost: float) -> bool:
        units = cost / self.min_cost * self._parts
        is_measured = not has_common_measure(self._parts) or abs(units - round(units)) <= units * 1e-15
        return self.min_cost <= cost <= self.max_cost and is_measured

    def _plan_again(self) -> None:
        kept = {key: value for key, value in self.derived.items() if value is self._legal or type(value) is Workspace}
        self.derived.clear()
        self.derived.update(kept)
        vars(self).pop("walls", None)
        self.min_cost, highest = min(self._samples), max(self._samples)
        self.max_cost = highest if highest == self.min_cost else 2 * highest  # so that rising costs need few plans
        self._parts = parts_in_min_cost(self, self._samples)
        if not has_common_measure(self._parts):
            self.min_cost *= _HEADROOM
        self.derived[parts_in_min_cost] = self._parts
        self._plan = quick_plan(self, _ASTAR, self._moves, self._corners)


def _update_legal_moves(
    legal: NDArray[np.uint8], costs: NDArray[np.float64], offsets: NDArray[np.int64], sides_needed: int, x: int, y: int
) -> None:
    """For the cells round one that has become a wall or stopped being one."""
    height, width = costs.shape
    for row in range(max(y - 1, 0), min(y + 2, height)):
        for column in range(max(x - 1, 0), min(x + 2, width)):
            mask = 0
            for bit in range(len(offsets)):
                to_x, to_y = column + offsets[bit, 0], row + offsets[bit, 1]
                if 0 <= to_x < width and 0 <= to_y < height and costs[to_y, to_x]:
                    open_sides = int(costs[row, to_x] > 0) + int(costs[to_y, column] > 0)
                    if to_x == column or to_y == row or open_sides >= sides_needed:
                        mask |= 1 << bit
            legal[row * width + column] = mask


_update_legal = kernel(_update_legal_moves)


def _mark_best_moves_from_walls(
    moves: NDArray[np.uint8],
    distances: NDArray[np.float64],
    costs: NDArray[np.float64],
    legal: NDArray[np.uint8],
    offsets: NDArray[np.int64],
    max_cost: float,
) -> None:
    height, width = costs.shape
    for y in range(height):
        for x in range(width):
            if costs[y, x] or not legal[y, x]:
                continue
            best = math.inf
            for bit in range(len(offsets)):
                to_x, to_y = x + offsets[bit, 0], y + offsets[bit, 1]
                if legal[y, x] >> bit & 1 and 0 <= to_x < width and 0 <= to_y < height:
                    length = 1 if to_x == x or to_y == y else math.sqrt(2)
                    total = costs[to_y, to_x] * length + distances[to_y, to_x]
                    if total < best and total <= max_cost:
                        best, moves[y, x] = total, WAY_OUT + bit


_mark_ways_out = kernel(_mark_best_moves_from_walls)
