"""The result of a search in plain Python."""

import math
import time
from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridsearch.engine.history import History
from gridsearch.engine.loop import best_first
from gridsearch.engine.plain.parts import HeapFrontier, Tree
from gridsearch.engine.plain.problem import Problem, zero
from gridsearch.engine.result import Nodes, Result
from gridsearch.engine.strategy import Strategy
from gridsearch.errors import InputError
from gridsearch.i18n import _, number
from gridsearch.world import GraphLevel


class PlainResult(Result):
    """Making one runs the search."""

    def __init__(self, problem: Problem, strategy: Strategy, reopen: bool = True) -> None:
        if strategy.algorithm == "jps":
            raise InputError(_("Jump point search needs a grid."))
        if strategy.heuristic_on(4) == "zero":
            problem = Problem(problem.start, problem.is_goal, problem.successors, zero)
        self.strategy, self.level = strategy, None
        self._informed, self._reopen = problem.heuristic is not zero, reopen
        replaces = strategy.facts.uses_g
        # Without a heuristic only a negative cost could reopen a state, and then `reach` gets to refuse it.
        tree = Tree(replaces, reopens=replaces and (reopen or not self._informed))
        frontier = self._new_frontier(tree)
        began = time.perf_counter()
        self.found = best_first(problem, frontier, tree, problem.start)
        self.seconds = time.perf_counter() - began
        self._state_of, self._parent_of, self._order = tree.states, tree.parents, tree.taken
        self._g, self._h = tree.costs_so_far, frontier.estimates
        self._path_nodes = self._ancestry(tree.taken[-1]) if self.found else []
        self._path = [*map(tree.states.__getitem__, self._path_nodes)]
        self._cost = self._g[tree.taken[-1]] if self.found else math.inf

    @property
    def path(self) -> list[Any]:
        return self._path

    @property
    def cost(self) -> float:
        return self._cost

    @property
    def last_step(self) -> int:
        return len(self._order)

    def tree(self, key: Callable[[Any], int]) -> tuple[NDArray[np.int32], NDArray[np.int32], NDArray[np.int32]]:
        """The nodes' states as numbers, their parents, and the order in which they were taken."""
        return np.array(list(map(key, self._state_of)), np.int32), self._parents, self._taken

    def _new_frontier(self, tree: Tree) -> HeapFrontier:
        return HeapFrontier(self.strategy.rule)

    def _parent_numbers(self) -> list[int]:
        return self._parent_of

    @cached_property
    def _parents(self) -> NDArray[np.int32]:  # type: ignore[override]
        return np.array(self._parent_of, np.int32)

    @cached_property
    def _taken(self) -> NDArray[np.int32]:  # type: ignore[override]
        return np.array(self._order, np.int32)

    @cached_property
    def _numbers(self) -> dict[Hashable, int]:
        return {state: key for key, state in enumerate(dict.fromkeys(self._state_of))}

    @cached_property
    def _keys(self) -> NDArray[np.int32]:  # type: ignore[override]
        return self.tree(self._numbers.__getitem__)[0]

    @cached_property
    def _history(self) -> History:
        return History(self._keys, len(self._numbers), self._makers, self._taken)

    def _key(self, state: Any) -> int | None:
        return self._numbers.get(state)

    def _states(self, nodes: Nodes) -> list[Any]:
        return [self._state_of[node] for node in nodes.tolist()]

    _hashable_states = _states

    def _g_and_h(self, nodes: Nodes) -> tuple[list[float], list[float]]:
        return [self._g[node] for node in nodes], [self._h[node] for node in nodes]

    def _ranks(self, nodes: Nodes) -> tuple[NDArray[Any], NDArray[Any]]:
        # As places in sorted order, since an int or a Fraction may hold more than a float can.
        numbers = self._g_and_h(nodes)
        f, h = (np.array(each, object) for each in (HeapFrontier.priorities(self.strategy.rule, *numbers), numbers[1]))
        return np.unique(f, return_inverse=True)[1], np.unique(h, return_inverse=True)[1]

    def _moves_cost_the_same(self) -> bool:
        return isinstance(self.level, GraphLevel) and len({edge.cost for edge in self.level.graph.edges}) <= 1

    def _heuristic_fault(self) -> str | None:
        if not self._informed:
            return None
        if not self._reopen:
            return _("Without reopening, A* needs a heuristic that is consistent.")
        for state, h, remaining in self._known_distances():
            if self.strategy.weight * h > remaining * (1 + 1e-9):
                return _(
                    "h overestimates at {state}: it says {h}, and the goal is {cost} away.",
                    state=state,
                    h=number(float(h)),
                    cost=number(float(remaining)),
                )
        return None

    def _known_distances(self) -> list[tuple[Any, float, float]]:
        """States with their h, and a cost at which a goal can be reached from them."""
        if not isinstance(self.level, GraphLevel):
            return [(self._state_of[node], self._h[node], self.cost - self._g[node]) for node in self._path_nodes]
        graph = self.level.graph
        backwards: dict[str | None, list[tuple[str, float]]] = {node: [] for node in graph.nodes}
        backwards[None] = [(goal, 0) for goal in self.level.goals]
        for source, onward in graph.successors.items():
            for target, cost in onward:
                backwards[target].append((source, cost))
        flood = PlainResult(Problem(None, lambda node: False, backwards.__getitem__, zero), Strategy("ucs"))
        reached = ((flood._state_of[node], flood._g[node]) for node in flood._order[1:])
        return [(name, graph.estimates.get(name, 0), g) for name, g in reached]
