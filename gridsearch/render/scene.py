"""What a board is asked to show."""

from typing import Any, NamedTuple

import numpy as np

from gridsearch.engine import Node, Result
from gridsearch.engine.lab import HeuristicLayer
from gridsearch.engine.loops import NO_NODE
from gridsearch.engine.states import Indexes
from gridsearch.world import AnyLevel


class Scene(NamedTuple):
    level: AnyLevel
    result: Result | None = None
    step: int = 0
    numbers: bool = True
    """Whether to show g, h and f where there is room."""
    stale: bool = False
    """Whether the result is of an older level, and so is only a faint placeholder."""
    route: tuple[Any, ...] = ()
    """A path that a player has drawn."""
    layer: HeuristicLayer | None = None
    """It takes the place of the closed set."""
    marks_current: bool = True
    """Whether a tree marks the path to the node just popped."""

    @property
    def finished(self) -> bool:
        return self.result is not None and self.step >= self.result.last_step

    @property
    def priority_name(self) -> str:
        return self.result.strategy.priority_name if self.result is not None else ""

    @property
    def is_bidirectional(self) -> bool:
        return self.result is not None and self.result.trace.is_bidirectional

    @property
    def forgets(self) -> bool:
        """Whether the search has no closed set, and so drops each node that does not lead to the frontier."""
        return self.result is not None and not self.result.strategy.has_closed_set

    def reached(self, keys: Indexes | None = None) -> list[Node]:
        """The newest node of each state that has been reached. `keys` chooses states by their numbers in the trace.

        In a bidirectional search a state can have one on each side. Those of the backward side come first.
        """
        if self.result is None or self.stale:
            return []
        step, states = self.result.clamp(self.step), self.result.trace.table.size
        slots = np.arange(states) if keys is None else keys
        nodes = self.result.history.latest(np.r_[slots + states, slots] if self.is_bidirectional else slots, step)
        return self.result.nodes(nodes[nodes != NO_NODE], step)

    def meetings(self) -> list[Any]:
        """The states where this step brought the two sides together. At the end, the one that the path goes through."""
        if self.result is None or self.stale or self.layer:
            return []
        if self.finished:
            return [] if self.result.meeting is None else [self.result.meeting]
        return [own.state for own, _other in self.result.meetings(self.step)]

    def looks_like(self, other: Scene) -> bool:
        same_step = self.step == other.step or (self.finished and other.finished)
        return self.level is other.level and self.result is other.result and self[3:] == other[3:] and same_step
