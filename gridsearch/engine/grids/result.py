"""The result of a search on a grid."""

import math
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridsearch.engine.grids import kernels
from gridsearch.engine.grids.kernels import Route
from gridsearch.engine.grids.plan import Plan
from gridsearch.engine.grids.spaces import GridSpace
from gridsearch.engine.grids.units import EXACT
from gridsearch.engine.history import NEVER, History, Ints
from gridsearch.engine.result import Node, Nodes, Result
from gridsearch.i18n import _
from gridsearch.world import Cell, Grid, Level
from gridsearch.world.grid import as_cell


class GridResult(Result):
    """The search keeps only its tree. g, h and the rest follow from it, and are worked out when first asked for."""

    _route: Route | None = None

    def __init__(
        self,
        grid: Grid,
        plan: Plan,
        goals: tuple[Cell, ...],
        found: bool,
        seconds: float,
        tree: tuple[Ints, Ints, Ints],
    ) -> None:
        self.grid, self._plan, self._goals = grid, plan, goals
        self.strategy, self.found, self.seconds = plan.strategy, found, seconds
        self._keys, self._parents, self._taken = tree

    @cached_property
    def level(self) -> Level:  # type: ignore[override]
        start = self._hashable_states(np.zeros(1, int))[0]
        return Level(self.grid, start, self._goals, self._plan.moves, self._plan.corners, name="")

    @property
    def path(self) -> NDArray[np.int64]:
        return (self._route or self._find_route())[0]

    @property
    def cost(self) -> float:
        return (self._route or self._find_route())[1]

    @cached_property
    def cell_steps(self) -> tuple[Ints, Ints]:
        """The step at which each cell was opened, and the step at which it was closed; NEVER where it was not."""
        opened, closed = np.full((2, *self.grid.costs.shape), NEVER, np.int32)
        kernels.cell_steps(self._keys, self._history.added_at, self._history.taken_at, opened.ravel(), closed.ravel())
        return opened, closed

    def waiting_at(self, step: int) -> NDArray[np.int64]:
        """The frontier after `step` in no particular order, which is quicker than `frontier_at`."""
        return self._states(self._history.waiting(self._step(step)))

    def nodes_within(self, area: tuple[slice, slice], step: int) -> list[Node]:
        """What was known after `step` of each cell that had been reached in an area, [y, x]."""
        step, history = self._step(step), self._history
        nodes = history.first.reshape(self.grid.costs.shape)[area].ravel()
        nodes = nodes[history.added_at[nodes] <= step]
        while (replaced := history.added_at[history.following[nodes]] <= step).any():
            nodes[replaced] = history.following[nodes[replaced]]
        return self._nodes(nodes, step)

    def edges(self, step: int, limit: int) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """The newest `limit` edges of the tree after `step`: the parents' cells and the children's."""
        made = self._history.made_by(self._step(step))
        nodes = np.arange(max(1, made - limit), made)
        nodes = nodes[self._parents[nodes] >= 0]
        return self._states(self._parents[nodes]), self._states(nodes)

    def _suffered_rounding(self) -> bool:
        """Whether rounding mattered beside the cheapest move, or let a node leave before its cheaper replacement."""
        plan = self._plan
        safe = EXACT * max(1, plan.cheapest_move / 1024)
        if plan.dearest_move * self.grid.costs.size >= safe and self._g[self._taken].max() >= safe:
            return True
        if plan.order.newest or not plan.order.h_weight:  # the replacement wins a tie, or f is g itself
            return False
        latest = np.empty(self.grid.costs.size, np.int32)
        latest[self._keys] = np.arange(self.generated)
        return bool((latest[self._keys[self._taken]] != self._taken).any())

    def prepare(self) -> None:
        super().prepare()
        self.cell_steps  # noqa: B018

    def _find_route(self) -> Route:
        if self.found:
            self._route = self._plan.route(self.grid, self._keys, self._parents, self._taken)
        else:
            self._route = np.empty((0, 2), np.int64), math.inf
        return self._route

    @cached_property
    def _space(self) -> GridSpace:
        return self._plan.space(self._goals)

    @cached_property
    def _history(self) -> History:
        return History(self._keys, self.grid.costs.size, self._makers, self._taken, kernels.index_nodes)

    @cached_property
    def _g(self) -> NDArray[np.float64]:
        plan, g = self._plan, np.empty(self.generated)
        kernels.costs_so_far(self._space, plan.layout, self._keys, self._parents, *plan.straight_and_diagonal, g)
        return g

    def _h(self, nodes: Nodes) -> NDArray[np.float64]:
        h = np.empty(len(nodes))
        kernels.heuristics(self._space, self._plan.layout, self._keys[nodes], h)
        return h

    def _key(self, state: Any) -> int | None:
        x, y = as_cell(state, "state")
        return y * self.grid.width + x if self.grid.contains((x, y)) else None

    def _states(self, nodes: Nodes) -> NDArray[np.int64]:
        cells = np.empty((len(nodes), 2), np.int64)
        np.divmod(self._keys[nodes], self.grid.width, out=(cells[:, 1], cells[:, 0]))
        return cells

    def _hashable_states(self, nodes: Nodes) -> list[Cell]:
        return [(x, y) for x, y in self._states(nodes).tolist()]

    def _g_and_h(self, nodes: Nodes) -> tuple[list[float], list[float]]:
        scale = self._plan.scale
        return (self._g[nodes] / scale).tolist(), (self._h(nodes) / scale).tolist()

    def _ranks(self, nodes: Nodes) -> tuple[NDArray[Any], NDArray[Any]]:
        rule, h = self._plan.order, self._h(nodes)
        return rule.g_weight * self._g[nodes] + rule.h_weight * h, h

    def _moves_cost_the_same(self) -> bool:
        return self._plan.moves == 4 and self._plan.uniform

    def _heuristic_fault(self) -> str | None:
        overestimates = self.strategy.heuristic == "manhattan" and self.strategy.weight * 2 > math.sqrt(2)
        if self._plan.moves == 8 and overestimates:
            return _("Manhattan overestimates when moves can be diagonal.")
        return None
