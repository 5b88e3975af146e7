"""The one search loop. Every algorithm is a choice of space, frontier and record for it.

It runs as plain Python over any states, and numba compiles this same source for grids.
"""

from collections.abc import Iterable
from typing import Any, Protocol, TypeVar

State = TypeVar("State")

NO_PARENT = -1


class Space(Protocol[State]):
    """What is searched."""

    def is_goal(self, state: State, /) -> bool: ...
    def successors(self, state: State, /) -> Iterable[tuple[State, float]]: ...
    def heuristic(self, state: State, /) -> float: ...


class Frontier(Protocol):
    """The nodes that wait. Its order is what tells one algorithm from another."""

    def empty(self) -> bool: ...
    def push(self, node: int, g: float, h: float, /) -> None: ...
    def pop(self) -> int: ...


class Record(Protocol[State]):
    """The search tree. A node is one way to a state, and nodes are numbered as they are made."""

    @property
    def cost_to_beat(self) -> Any:
        """Indexed by state: a new way there counts only if it costs less than this."""

    def reach(self, state: State, parent: int, g: float, /) -> int: ...
    def is_replaced(self, node: int, /) -> bool: ...
    def close(self, node: int, /) -> tuple[State, float]: ...


def best_first(space: Space[State], frontier: Frontier, record: Record[State], start: State) -> bool:
    """Search until a goal is taken (True) or the frontier runs out (False). The record tells the rest."""
    cost_to_beat = record.cost_to_beat
    frontier.push(record.reach(start, NO_PARENT, 0), 0, space.heuristic(start))
    while not frontier.empty():
        node = frontier.pop()
        if record.is_replaced(node):
            continue
        state, cost_so_far = record.close(node)
        if space.is_goal(state):
            return True
        for child, cost in space.successors(state):
            g = cost_so_far + cost
            if g >= cost_to_beat[child]:
                continue
            frontier.push(record.reach(child, node, g), g, space.heuristic(child))
    return False
