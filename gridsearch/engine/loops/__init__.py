"""The search loops, and the parts that a loop is given.

A loop runs as plain Python over any states, and numba compiles the same source for grids.
A node is one path to a state. Nodes are numbered in the order that they are generated.
"""

from collections.abc import Iterable
from typing import Any, Protocol

NO_NODE = -1

type Reason = int
"""Why a node was not expanded, or a successor was not added to the frontier."""
REACHED, ON_PATH, BOUND, MAX_COST, DEPTH_LIMIT, MAX_EXPANDED = range(6)


class Space(Protocol):
    """What is searched."""

    def is_goal(self, state: Any, /) -> bool: ...
    def successors(self, state: Any, /) -> Iterable[tuple[Any, float]]: ...
    def heuristic(self, state: Any, /) -> float: ...


class Frontier(Protocol):
    """The nodes that are generated but not yet expanded. Its order tells one algorithm from another."""

    def __len__(self) -> int: ...
    def push(self, node: int, g: float, h: float, /) -> None: ...
    def pop(self) -> int: ...


class Reached(Protocol):
    """What a search remembers of states, in order to prune repeated ones."""

    def get(self, state: Any, default: float, /) -> float:
        """Another path to this state is kept only if it costs less than this."""

    def add(self, state: Any, node: int, g: float, /) -> None: ...
    def is_stale(self, node: int, /) -> bool: ...
    def close(self, state: Any, node: int, /) -> None: ...


class Limits(Protocol):
    """Where there is no limit, it is inf."""

    @property
    def depth_limit(self) -> float: ...
    def limit_paths(self) -> bool: ...
    def allow_path(self, g: float, h: float, /) -> bool: ...
    def allow_expansion(self, expanded: int, /) -> bool: ...
    def min_expansions(self) -> float:
        """This many are always allowed, so the loop need not ask."""


class Recorder(Protocol):
    """A loop reports everything that it does here."""

    def generate(self, state: Any, parent: int, g: float, h: float, /) -> int:
        """Give the new node's number."""

    def visit(self, node: int, /) -> tuple[Any, float]:
        """Give the node's state and g."""

    def expand(self, successors: Iterable[tuple[Any, float]], /) -> None:
        """Those that are neither generated nor discarded next were pruned as repeated states."""

    def discard(self, state: Any, g: float, h: float, /) -> None:
        """A successor is beyond a limit."""

    def cut_off(self, reason: Reason, /) -> None:
        """The node that was just visited is not expanded."""

    def depth(self, node: int, /) -> int: ...
