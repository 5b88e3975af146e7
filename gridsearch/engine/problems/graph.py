"""A graph of named nodes."""

from functools import cached_property

from gridsearch.engine.costs_to_goals import costs_in_python
from gridsearch.engine.heuristic_check import GraphCheck
from gridsearch.engine.problems.problem import LevelProblem
from gridsearch.engine.space import Backward, Heuristic, Space, zero
from gridsearch.engine.strategy import Strategy
from gridsearch.errors import InputError
from gridsearch.i18n import _
from gridsearch.world import GraphLevel


class GraphProblem(LevelProblem):
    level: GraphLevel

    def __init__(self, level: GraphLevel) -> None:
        self.level = level
        self.has_uniform_costs = len({edge.cost for edge in level.graph.edges}) <= 1
        self._checks: dict[Strategy, GraphCheck] = {}

    def space(self, strategy: Strategy) -> Space:
        level = self.level
        return Space(
            level.start,
            frozenset(level.goals).__contains__,
            level.graph.successors.__getitem__,
            self._heuristic(strategy),
            lambda: Backward(list(dict.fromkeys(level.goals)), self._predecessors.__getitem__),
        )

    def check(self, strategy: Strategy) -> GraphCheck:
        """It is kept, because the window asks for it in every frame."""
        if strategy not in self._checks:
            heuristic, graph = self._heuristic(strategy), self.level.graph
            h = {name: strategy.limits.weight * heuristic(name) for name in graph.nodes}
            self._checks[strategy] = GraphCheck(h, self.distances, graph.successors)
        return self._checks[strategy]

    @cached_property
    def distances(self) -> dict[str, float]:
        """The true cost to the nearest goal, from each node that can reach one."""
        return costs_in_python(Backward(self.level.goals, self._predecessors.__getitem__))

    @cached_property
    def _predecessors(self) -> dict[str, list[tuple[str, float]]]:
        """In the same order as successors."""
        found: dict[str, list[tuple[str, float]]] = {name: [] for name in self.level.graph.nodes}
        for source, target, cost, two_way in self.level.graph.edges:
            found[target].append((source, cost))
            if two_way:
                found[source].append((target, cost))
        return self.level.graph.in_order(found)

    def _heuristic(self, strategy: Strategy) -> Heuristic:
        if strategy.has_own_heuristic:
            raise InputError(_("A formula needs a grid. On a graph, each node has its own h."))
        return zero if strategy.heuristic == "zero" else self.level.graph.heuristic
