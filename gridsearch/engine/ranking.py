"""The order of the frontier at any step.

A large frontier's priorities are slow to work out, but most are not needed. A compiled search always popped its lowest
node, so a node that was still there when another was popped cannot come before that one.
"""

from bisect import bisect_right
from collections.abc import Callable
from typing import Any

import numpy as np

from gridsearch.engine.history import NEVER, History
from gridsearch.engine.states import Indexes
from gridsearch.engine.trace import Trace

_LARGE = 2000  # nodes


class Ranking:
    """`backward` picks one side of a bidirectional search. Without it the forward side comes first."""

    def __init__(self, trace: Trace, history: History) -> None:
        self._trace, self._history = trace, history
        self._last_answers: dict[str, tuple[object, Any]] = {}

    def first_nodes(self, step: int, limit: int | None, backward: bool | None) -> Indexes:
        """The first `limit` nodes of the frontier, the next to be popped first."""
        nodes = self._history.frontier(step, backward)
        if limit is None or not self._follows_pops(nodes, backward):
            return self._sorted(nodes, limit)

        def from_pops() -> Indexes:
            pops = self._pops(nodes)
            last = pops[limit] if limit < len(pops) else NEVER
            return self._sorted(nodes[self._history.left_at[nodes] <= last], limit)

        return self._remembered("first nodes", (step, limit, backward), from_pops)

    def tie_count(self, step: int, backward: bool | None) -> int:
        """How many nodes of the frontier share the lowest priority."""
        nodes = self._history.frontier(step, backward)
        if not self._follows_pops(nodes, backward) or not len(pops := self._pops(nodes)):
            priorities = self._priorities(nodes)
            return int((priorities == priorities.min()).sum()) if len(nodes) else 0

        def priority_at(pop: int) -> Any:
            return self._priorities(self._trace.popped[pop - 1 : pop])[0]

        def from_pops() -> int:
            lowest = priority_at(pops[0])
            tied_pops = bisect_right(pops, lowest, key=priority_at)
            last = pops[tied_pops] if tied_pops < len(pops) else NEVER
            unpopped = nodes[(self._history.left_at[nodes] <= last) & (self._history.popped_at(nodes) == NEVER)]
            return tied_pops + int((self._priorities(unpopped) == lowest).sum())

        return self._remembered("tie count", (step, backward), from_pops)

    def _follows_pops(self, nodes: Indexes, backward: bool | None) -> bool:
        is_one_queue = backward is not None or not self._trace.is_bidirectional
        return self._trace.is_compiled and is_one_queue and len(nodes) > _LARGE

    def _pops(self, nodes: Indexes) -> Indexes:
        """The steps that will pop some of these nodes, in order."""
        steps = self._history.popped_at(nodes)
        pops: Indexes = np.sort(steps[steps != NEVER])
        return pops

    def _priorities(self, nodes: Indexes) -> Any:
        return self._trace.sort_keys(nodes)[0]

    def _sorted(self, nodes: Indexes, limit: int | None) -> Indexes:
        keys, sides = self._trace.sort_keys(nodes), self._trace.sides
        if sides is not None and len(np.unique(sides[nodes])) > 1:
            keys = sides[nodes], *keys
        if limit is not None and limit < len(nodes):  # sorting only the lowest priorities is quicker
            is_low = keys[0] <= np.partition(keys[0], limit)[limit]
            nodes, keys = nodes[is_low], tuple(column[is_low] for column in keys)
        order: Indexes = np.lexsort(keys[::-1])
        return nodes[order[:limit]]

    def _remembered[T](self, question: str, arguments: object, answer: Callable[[], T]) -> T:
        """At the end of a search few nodes will be popped, so the answer is slow, and every frame asks for it."""
        known: tuple[object, T] | None = self._last_answers.get(question)
        if known is None or known[0] != arguments:
            known = self._last_answers[question] = arguments, answer()
        return known[1]
