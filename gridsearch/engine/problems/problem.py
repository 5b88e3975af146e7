"""What a result may ask of the thing that was searched."""

from abc import ABC, abstractmethod
from dataclasses import replace
from functools import cache
from typing import Any

from gridsearch.engine.heuristic_check import HeuristicCheck
from gridsearch.engine.loops import NO_NODE
from gridsearch.engine.recorder import RecordedTrace
from gridsearch.engine.result import Result
from gridsearch.engine.space import Heuristic, Space
from gridsearch.engine.states import CellTable
from gridsearch.engine.strategy import Strategy
from gridsearch.engine.trace import Trace
from gridsearch.errors import InputError
from gridsearch.i18n import _
from gridsearch.world import AnyLevel


class Problem(ABC):
    level: AnyLevel | None = None
    has_uniform_costs = False
    """Whether every move is known to cost the same."""

    @abstractmethod
    def heuristic_fault(self, result: Result) -> str | None:
        """Why the heuristic of this search cannot be trusted, if it cannot."""

    def reopens(self, strategy: Strategy) -> bool:
        """Whether A* reopens closed states here."""
        return strategy.reopens

    def landmarks(self, strategy: Strategy) -> list[Any]:
        return []

    def search_in_python(self, space: Space, strategy: Strategy) -> RecordedTrace:
        algorithm = strategy.definition
        if algorithm.needs_grid and not space.has_long_moves:
            raise InputError(_("{algorithm} needs a grid.", algorithm=_(algorithm.title)))
        trace = algorithm.search(space, strategy)
        if strategy.partial and trace.goal == NO_NODE:
            trace.end_at_lowest(self._distance_to_goal(space))
        return trace

    def _distance_to_goal(self, space: Space) -> Heuristic:
        """What a partial path should end with least of."""
        return space.heuristic


class LevelProblem(Problem):
    optimal_strategy = Strategy("ucs")
    """The quickest that is sure to find a cheapest path."""
    cells: CellTable | None = None

    @abstractmethod
    def space(self, strategy: Strategy) -> Space: ...

    @abstractmethod
    def check(self, strategy: Strategy) -> HeuristicCheck:
        """A strategy's heuristic, with its weight, compared with the true costs."""

    def search(self, strategy: Strategy) -> Trace:
        """By the quickest means that this kind of level has."""
        return self.plain_search(strategy)

    def plain_search(self, strategy: Strategy) -> Trace:
        """In plain Python."""
        if (reopens := self.reopens(strategy)) != strategy.reopens:
            strategy = replace(strategy, reopen=reopens)
        space = self.space(strategy)
        if strategy.can_repeat_states:  # the record then holds each state's successors once, not for each visit
            successors = space.successors
            space = replace(space, successors=cache(lambda state: tuple(successors(state))))
        trace = self.search_in_python(space, strategy)
        trace.cells = self.cells
        return trace

    def heuristic_fault(self, result: Result) -> str | None:
        """Graph search that does not reopen needs a consistent heuristic. Any other needs an admissible one."""
        strategy, check = result.strategy, self.check(result.strategy)
        if overestimates := check.overestimates(1):
            return overestimates[0].describe()
        if strategy.can_reopen and not self.reopens(strategy) and (inconsistencies := check.inconsistencies(1)):
            return inconsistencies[0].describe()
        return None
