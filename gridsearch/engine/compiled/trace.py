"""The traces of compiled searches. What a search did not record comes from its space when it is read."""

import math
from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from gridsearch.engine.compiled import kernels
from gridsearch.engine.compiled.any_angle import turning_points
from gridsearch.engine.compiled.frontiers import MAX_TIE_BREAKER
from gridsearch.engine.compiled.path_costs import PathCosts
from gridsearch.engine.compiled.plan import Plan, general_plan, quick_plan
from gridsearch.engine.compiled.record import NO_REASON
from gridsearch.engine.compiled.setting import setup_for, sides_for, space_for
from gridsearch.engine.compiled.spaces import GridSpace
from gridsearch.engine.frontiers import Order
from gridsearch.engine.loops import MAX_COST, NO_NODE
from gridsearch.engine.states import CellTable, Indexes, Ints
from gridsearch.engine.strategy import Strategy
from gridsearch.engine.trace import Trace
from gridsearch.engine.units import HUGE

if TYPE_CHECKING:
    from gridsearch.engine.problems.grid import GridProblem


class CompiledTrace(Trace):
    """g and h are kept in the plan's units."""

    is_compiled = True
    _solution: kernels.Solution | None = None
    find_plan: Callable[..., Plan]
    _order: Order

    def __init__(
        self, plan: Plan, problem: GridProblem, strategy: Strategy, goal: int, seconds: float, tree: Sequence[Ints]
    ) -> None:
        self._plan, self._problem, self._strategy, self.goal, self.seconds = plan, problem, strategy, goal, seconds
        self.keys, self.parents, self.popped = tree

    def __getstate__(self) -> dict[str, Any]:
        """Without the grid's tables, which are made again when it is loaded."""
        derived = "_plan", "_space", "_spaces", "_path_costs"
        return {name: value for name, value in vars(self).items() if name not in derived}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._plan = type(self).find_plan(
            self._problem.grid, self._strategy, self._problem.moves, self._problem.corners
        )

    @property
    def table(self) -> CellTable:  # type: ignore[override]
        return self._problem.cells

    def solution(self) -> kernels.Solution:
        if self._solution is None:
            if self.end == NO_NODE:
                return np.empty((0, 2), np.int64), math.inf
            self._solution = self._find_solution()
        return self._solution

    def g_and_h(self, nodes: Indexes) -> tuple[list[float], list[float]]:
        h, scale = self._h(nodes), self._plan.scale
        return (self._g(nodes) / scale).tolist(), np.where(h < HUGE, h / scale, math.inf).tolist()

    def sort_keys(self, nodes: Indexes) -> tuple[NDArray[Any], ...]:
        priority, tie_breaker, age = self._order.key(nodes, self._g(nodes), self._h(nodes))
        if self._order.tie_weight:
            return priority, np.floor(np.minimum(tie_breaker, MAX_TIE_BREAKER) + 0.5), age
        return priority, age

    def successors(self, step: int) -> list[tuple[Any, float]]:
        # The compiled parts also run as plain Python, which is quick enough for one node.
        node = self.popped[step - 1]
        parent = node if self.parents[node] == NO_NODE else self.parents[node]
        found = self._space_of(node).all_successors(self._plan.layout, self.keys[parent], self.keys[node])
        g = self._g(np.array([node])).item()
        return [((int(state.x), int(state.y)), float(g + cost) / self._plan.scale) for state, cost in found]

    def run_indexer(self, indexer: Callable[..., Any], *arrays: Ints) -> Any:
        return kernels.indexer(indexer)(*arrays)

    def _find_solution(self) -> kernels.Solution:
        return self._plan.solution(self._problem.grid, self.keys, self.parents, self.end)

    @abstractmethod
    def _g(self, nodes: Indexes) -> NDArray[np.float64]: ...

    @abstractmethod
    def _h(self, nodes: Indexes) -> NDArray[np.float64]: ...

    @abstractmethod
    def _space_of(self, node: int) -> Any: ...


class QuickTrace(CompiledTrace):
    """The search recorded only its tree."""

    find_plan = staticmethod(quick_plan)

    @property
    def generated_by(self) -> Ints:  # type: ignore[override]
        return self.parents

    @property
    def _order(self) -> Order:  # type: ignore[override]
        return self._plan.order

    @cached_property
    def _space(self) -> GridSpace:
        return space_for(self._plan, self._problem, self._strategy)

    @cached_property
    def _path_costs(self) -> PathCosts:
        return PathCosts(self._space.costs, self._plan.layout, self.keys, self.parents)

    def _g(self, nodes: Indexes) -> NDArray[np.float64]:
        return self._path_costs.of(nodes)

    def _h(self, nodes: Indexes) -> NDArray[np.float64]:
        h = np.empty(len(nodes))
        kernels.fill_h(self._space, self._plan.layout, self.keys[nodes], h)
        return h

    def _space_of(self, node: int) -> Any:
        return self._plan.searched(self._space)


class GeneralTrace(CompiledTrace):
    """The search recorded every column."""

    find_plan = staticmethod(general_plan)

    def __init__(
        self,
        plan: Plan,
        problem: GridProblem,
        strategy: Strategy,
        ending: kernels.Ending,
        seconds: float,
        columns: Sequence[NDArray[Any]],
    ) -> None:
        goal, self.backward_goal, _nodes, steps = ending
        super().__init__(plan, problem, strategy, goal, seconds, columns[:3])
        self._all_g, self._all_h, self.generated_by, reasons = columns[3:]
        self._order, self._reasons = setup_for(plan, problem, strategy).order, reasons[:steps]
        self.is_bidirectional = strategy.bidirectional and problem.start not in problem.goals
        worst = int(self._reasons.max())
        self.limit_reached = None if worst == NO_REASON else worst

    @cached_property
    def _spaces(self) -> list[Any]:
        return sides_for(self._plan, self._problem, self._strategy)

    @cached_property
    def cut_off(self) -> dict[int, int]:  # type: ignore[override]
        steps = np.flatnonzero(self._reasons > MAX_COST)
        return dict(zip((steps + 1).tolist(), self._reasons[steps].tolist(), strict=True))

    def _find_solution(self) -> kernels.Solution:
        grid, keys = self._problem.grid, self.keys
        if self._strategy.definition.is_any_angle:
            path = turning_points(self.table.sequence(keys[self.ancestry(self.end)]))
            return path, grid.min_cost * math.fsum(np.hypot(*np.diff(path, axis=0).T))
        if not self.is_bidirectional:
            return super()._find_solution()
        chain = keys[self.ancestry(self.goal)[:-1] + self.ancestry(self.backward_goal)[::-1]]
        return self._plan.solution(grid, chain, np.arange(-1, len(chain) - 1, dtype=np.int32), len(chain) - 1)

    def _g(self, nodes: Indexes) -> NDArray[np.float64]:
        return self._all_g.take(nodes)

    def _h(self, nodes: Indexes) -> NDArray[np.float64]:
        return self._all_h.take(nodes)

    def _space_of(self, node: int) -> Any:
        return self._spaces[0 if self.sides is None else self.sides[node]]
