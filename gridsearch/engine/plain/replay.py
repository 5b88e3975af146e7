"""The loop, taking states in an order that someone else chose: a player, or a user's own program."""

import math
from collections import deque
from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridsearch.engine.history import Ints
from gridsearch.engine.plain.parts import HeapFrontier, Tree
from gridsearch.engine.plain.problem import Problem, path_cost, with_unit_costs
from gridsearch.engine.plain.result import PlainResult
from gridsearch.engine.result import Node, Nodes
from gridsearch.engine.strategy import Rule, Strategy
from gridsearch.errors import InputError
from gridsearch.i18n import _


class ScriptedFrontier(HeapFrontier):
    """Gives out the states of a script. After it the search ends, or with `carry_on` goes on by its own rule."""

    def __init__(self, rule: Rule, tree: Tree, script: Sequence[Hashable], carry_on: bool) -> None:
        super().__init__(rule)
        self.script, self._tree, self._carry_on = deque(script), tree, carry_on
        self._waiting: dict[Hashable, int] = {}
        self._closed: dict[Hashable, int] = {}
        self.revived_by: dict[int, int] = {}
        """For each node that takes a closed state again: the node that was taken just before it."""

    def __len__(self) -> int:
        return len(self.script) or (len(self._waiting) if self._carry_on else 0)

    def push(self, node: int, g: float, h: float) -> None:
        super().push(node, g, h)
        self._waiting[self._tree.states[node]] = node

    def pop(self) -> int:  # type: ignore[override]
        state = self.script.popleft() if self.script else self._next_by_rule()
        if state not in self._waiting:
            self._revive(state)
        node = self._closed[state] = self._waiting.pop(state)
        return node

    def _next_by_rule(self) -> Hashable:
        while True:  # past nodes that the script took, or that were replaced
            node = super().pop()
            if self._waiting.get(state := self._tree.states[node]) == node:
                return state  # type: ignore[no-any-return]

    def _revive(self, state: Hashable) -> None:
        if state not in self._closed:
            raise InputError(_("It used {state}, which successors never gave it.", state=state))
        old = self._closed[state]
        node = self._tree.repeat(old)
        self.revived_by[node] = self._tree.taken[-1]
        self.push(node, self._tree.costs_so_far[old], self.estimates[old])


class Guided(PlainResult):
    """An algorithm whose first steps take `picks`, so that each pick can be judged.

    The order within one depth of BFS is only a tie rule, so BFS is judged as UCS with every move costing 1.
    """

    def __init__(self, problem: Problem, algorithm: str, picks: Sequence[Hashable]) -> None:
        self._picks = picks
        if algorithm == "bfs":
            problem, algorithm = with_unit_costs(problem), "ucs"
        super().__init__(problem, Strategy(algorithm), reopen=False)

    def allowed(self, step: int) -> list[Node]:
        """The nodes that may be taken after `step`: those of lowest priority, give or take rounding."""
        waiting = self.frontier_nodes(step)
        return [node for node in waiting if math.isclose(node.f, waiting[0].f, rel_tol=1e-9)]

    def _new_frontier(self, tree: Tree) -> HeapFrontier:
        return ScriptedFrontier(self.strategy.rule, tree, self._picks, carry_on=True)


class Replayed(PlainResult):
    """Some other program's search: the states that it expanded and the legal path, if any, that it returned.

    Its frontier cannot be seen, so this shows the states that it was given and has not expanded since, each with the
    cheapest way that it was told of.
    """

    def __init__(self, problem: Problem, expanded: Sequence[Hashable], path: Sequence[Hashable] | None) -> None:
        self._script = [*expanded, *(path or ())[-1:]]
        is_last = lambda state: bool(path) and not self._scripted.script  # noqa: E731
        super().__init__(replace(problem, is_goal=is_last), Strategy("astar"))
        self._path = list(path or ())
        self._cost = path_cost(problem, self._path) if path else math.inf

    @property
    def caveat(self) -> str:
        return _("g, h and f are the true values, which your code's may not be.")

    def _new_frontier(self, tree: Tree) -> HeapFrontier:
        self._scripted = ScriptedFrontier(self.strategy.rule, tree, self._script, carry_on=False)
        return self._scripted

    @cached_property
    def _makers(self) -> Ints:
        makers = self._parents.copy()
        makers[list(self._scripted.revived_by)] = list(self._scripted.revived_by.values())
        return makers

    def _ranks(self, nodes: Nodes) -> tuple[NDArray[Any], NDArray[Any]]:
        order = self._history.taken_at
        later = self._history.following[nodes]
        soonest = order[nodes]
        while (later >= 0).any():  # a node that is replaced has its turn when its replacement does
            soonest = np.minimum(soonest, order[later])
            later = np.where(later >= 0, self._history.following[later], -1)
        return soonest, soonest
