"""The one search loop. Every algorithm is a choice of space, frontier and record for it.

It runs as plain Python over any states, and numba compiles this same source for grids. Two things in it are only for
plain Python's speed: methods are looked up once, and `tuple` fetches a large graph's edges from memory all together.
"""

from collections.abc import Iterable
from math import inf
from typing import Protocol, TypeVar

State = TypeVar("State")

NO_PARENT = -1


class Space(Protocol[State]):
    """What is searched."""

    def is_goal(self, state: State, /) -> bool: ...
    def successors(self, state: State, /) -> Iterable[tuple[State, float]]: ...
    def heuristic(self, state: State, /) -> float: ...


class Frontier(Protocol):
    """The nodes that wait. Its order is what tells one algorithm from another."""

    def __len__(self) -> int: ...
    def push(self, node: int, g: float, h: float, /) -> None: ...
    def pop(self) -> int: ...


class Record(Protocol[State]):
    """The search tree. A node is one way to a state, and nodes are numbered as they are made."""

    def cost_to_beat(self, state: State, if_new: float, /) -> float:
        """Another way to a state counts only if it costs less than this."""

    def reach(self, state: State, parent: int, g: float, /) -> int: ...
    def is_replaced(self, node: int, /) -> bool: ...
    def close(self, node: int, /) -> tuple[State, float]: ...


def best_first(space: Space[State], frontier: Frontier, record: Record[State], start: State) -> bool:
    """Search until a goal is taken (True) or the frontier runs out (False). The record tells the rest."""
    is_goal, successors, heuristic = space.is_goal, space.successors, space.heuristic
    cost_to_beat = record.cost_to_beat
    frontier.push(record.reach(start, NO_PARENT, 0), 0, heuristic(start))
    while frontier:
        node = frontier.pop()
        if record.is_replaced(node):
            continue
        state, cost_so_far = record.close(node)
        if is_goal(state):
            return True
        for child, cost in tuple(successors(state)):
            g = cost_so_far + cost
            if g >= cost_to_beat(child, inf):
                continue
            frontier.push(record.reach(child, node, g), g, heuristic(child))
    return False
