"""The order of a frontier, and frontiers for any states."""

from collections.abc import Sequence
from heapq import heappop, heappush
from numbers import Real
from typing import Any, NamedTuple

from gridsearch.engine.rounding import rounded

type Entry = tuple[Any, Any, int]
"""A priority, a tie breaker and an age. The age is the node's number, negated if the newest comes first."""


class Order(NamedTuple):
    """Every frontier gives out its nodes in this order, and every trace lists them in it."""

    g_weight: float
    h_weight: float
    tie_weight: float
    """Multiplies h to break ties; 0 if h does not break them."""
    newest: bool
    """Whether the newest of equal nodes comes first, and not the oldest."""

    def key(self, node: Any, g: Any, h: Any) -> tuple[Any, Any, Any]:
        """The lowest key is popped first. It takes numbers, or arrays of them."""
        g_weight, h_weight, tie_weight, newest = self
        priority = g_weight * g + h_weight * h if h_weight else g_weight * g  # 0 times an infinite h is not 0
        tie_breaker = tie_weight * h if tie_weight else 0
        age = -node if newest else node
        return priority, tie_breaker, age


class PriorityQueue(list[Entry]):
    """A binary heap."""

    __slots__ = ("_key",)

    def __init__(self, order: Order) -> None:
        self._key = order.key

    def __repr__(self) -> str:
        """For a debugger: the nodes in the order that they will be popped, stale ones included."""
        nodes = (f"node {abs(age)} at priority {priority}" for priority, _tie_breaker, age in sorted(self))
        return f"<frontier: {', '.join(nodes) or 'empty'}>"

    def push(self, node: int, g: float, h: float) -> None:
        priority, tie_breaker, age = self._key(node, g, h)
        heappush(self, (rounded(priority), tie_breaker, age))

    def pop(self) -> int:  # type: ignore[override]
        _priority, _tie_breaker, age = heappop(self)
        return abs(age)


class AlphabeticalQueue(PriorityQueue):
    """Ties are broken by the states' names."""

    def __init__(self, order: Order, states: Sequence[Any]) -> None:
        super().__init__(order)
        self._states = states

    def push(self, node: int, g: float, h: float) -> None:
        priority, _tie_breaker, age = self._key(node, g, h)
        heappush(self, (rounded(priority), name_order(self._states[node]), age))


def name_order(state: Any) -> tuple[Any, ...]:
    """A key that sorts any states: numbers by value, tuples item by item, and all else as text without its case."""
    if isinstance(state, Real):
        return 0, state
    if isinstance(state, tuple):
        return 1, [name_order(item) for item in state]
    return 2, str(state).casefold(), str(state)
