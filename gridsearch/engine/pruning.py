"""What a search over any states does when it reaches a state again.

Each of these is a dictionary that says what another path to a state must cost less than.
"""

from collections.abc import Hashable, Sequence
from math import inf
from typing import Literal

from gridsearch.engine.loops import NO_NODE
from gridsearch.engine.rounding import just_below

type Keep = Literal["first", "cheapest", "newest"]
"""Which of two paths to a state stays on the frontier."""

NEVER = -inf
"""No path costs less than this, so every further path to the state is pruned."""


class TreeSearch(dict[Hashable, float]):
    """It remembers nothing, so it prunes nothing."""

    def add(self, state: Hashable, node: int, g: float) -> None:
        pass

    def is_stale(self, node: int) -> bool:
        return False

    def close(self, state: Hashable, node: int) -> None:
        pass


class CycleCheck(TreeSearch):
    """It remembers only the path to the node that is being expanded."""

    def __init__(self, states: Sequence[Hashable], parents: Sequence[int]) -> None:
        self._states, self._parents = states, parents
        self._path: dict[int, Hashable] = {}

    def close(self, state: Hashable, node: int) -> None:
        # Only the part that differs from the last path changes. In a depth-first search that part is short.
        branch = []
        while node != NO_NODE and node not in self._path:
            branch.append(node)
            node = self._parents[node]
        while self._path and next(reversed(self._path)) != node:
            _old_node, old_state = self._path.popitem()
            del self[old_state]
        for node in reversed(branch):
            self._path[node] = self._states[node]
            self[self._states[node]] = NEVER


class GraphSearch(dict[Hashable, float]):
    """It remembers every reached state. A state has one node on the frontier at most."""

    __slots__ = ("_keep", "_newest", "_reopen", "_replaced", "is_stale")

    def __init__(self, keep: Keep, reopen: bool) -> None:
        self._keep, self._reopen = keep, reopen
        self._newest: dict[Hashable, int] = {}
        self._replaced: set[int] = set()
        self.is_stale = self._replaced.__contains__
        """Whether a later node has replaced this one."""

    def add(self, state: Hashable, node: int, g: float) -> None:
        if state in self._newest:
            self._replaced.add(self._newest[state])
        self._newest[state] = node
        if self._keep == "cheapest":
            self[state] = just_below(g)
        elif self._keep == "first":
            self[state] = NEVER

    def close(self, state: Hashable, node: int) -> None:
        if not self._reopen:
            self[state] = NEVER

    def node_of(self, state: Hashable) -> int:
        return self._newest.get(state, NO_NODE)
