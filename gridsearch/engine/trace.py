"""The trace: what a loop reported. It is all that a result, a table or a picture knows of a search."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridsearch.engine.loops import NO_NODE, Reason
from gridsearch.engine.states import Indexes, Ints, StateTable

type Status = Literal["found", "no path", "cut off"]


class Discard(NamedTuple):
    """A successor that was beyond a limit."""

    state: Any
    g: float
    h: float


class Iteration(NamedTuple):
    """Its root is put on the frontier by the last step of the iteration before."""

    bound: float
    first_step: int
    first_node: int


def mark_sides(parents: Ints, sides: Ints) -> None:
    for node in range(1, len(parents)):
        sides[node] = 1 if parents[node] == NO_NODE else sides[parents[node]]


class Trace(ABC):
    """Arrays are indexed by node. Step n pops the nth node and expands it. A state may have many nodes."""

    seconds = 0.0
    is_compiled = False
    goal: int
    """The solution's last node, or NO_NODE. In a bidirectional search, the forward side's last."""
    backward_goal = NO_NODE
    """The backward side's node at the same state."""
    nearest = NO_NODE
    """Where a partial path ends."""
    is_bidirectional = False
    table: StateTable
    keys: Ints
    """Each node's state."""
    parents: Ints
    generated_by: Ints
    """The node whose step generated it, which is usually its parent."""
    popped: Ints
    """The node that each step popped."""
    cut_off: Mapping[int, Reason] = {}
    """The steps whose node was not expanded because of a limit."""
    limit_reached: Reason | None = None
    """The limit that kept the search from looking everywhere, if one did."""
    iterations: Sequence[Iteration] = ()
    replaces = True
    """Whether a state's new node replaces its older one on the frontier, as in graph search."""

    @property
    def status(self) -> Status:
        if self.goal != NO_NODE:
            return "found"
        return "no path" if self.limit_reached is None else "cut off"

    @property
    def end(self) -> int:
        """The last node of the path."""
        return self.nearest if self.goal == NO_NODE else self.goal

    @cached_property
    def sides(self) -> Ints | None:
        """In a bidirectional search: 0 for a node of the forward search, and 1 for one of the backward search."""
        if not self.is_bidirectional:
            return None
        sides = np.zeros(len(self.parents), np.int32)
        self.run_indexer(mark_sides, self.parents, sides)
        return sides

    @abstractmethod
    def solution(self) -> tuple[Any, float]:
        """The path and its cost."""

    @abstractmethod
    def g_and_h(self, nodes: Indexes) -> tuple[list[float], list[float]]:
        """As the search used them."""

    @abstractmethod
    def sort_keys(self, nodes: Indexes) -> tuple[NDArray[Any], ...]:
        """Columns that sort the nodes as the frontier did, with the priority first."""

    @abstractmethod
    def successors(self, step: int) -> list[tuple[Any, float]]:
        """The state and g of each successor of the node that a step expanded, in the order that the loop met them."""

    def discards(self, step: int) -> Sequence[Discard]:
        """Those that were over IDA*'s bound, and perhaps those that were over `max_cost`."""
        return ()

    @abstractmethod
    def run_indexer(self, indexer: Callable[..., Any], *arrays: Ints) -> Any:
        """Call a loop over arrays: compiled, if this search was."""

    def ancestry(self, node: int, limit: int | None = None) -> list[int]:
        """The nodes from the root to this one, or the last `limit` of them."""
        nodes: list[int] = []
        parents = self.parents.data  # Python indexes a memoryview faster than an array
        while node != NO_NODE and len(nodes) != limit:
            nodes.append(node)
            node = parents[node]
        return nodes[::-1]
