"""Be the algorithm: the player picks each state that the search takes."""

from dataclasses import replace
from typing import Any

from gridsearch.engine import Result
from gridsearch.engine.api import of_level
from gridsearch.engine.explain import priority_of
from gridsearch.engine.plain.problem import problem_of
from gridsearch.engine.plain.replay import Guided
from gridsearch.errors import InputError
from gridsearch.game.challenge import Challenge
from gridsearch.i18n import _
from gridsearch.world import Grid, Level

MISTAKES = (2, 0)
"""The most that two stars and three allow."""


class Mimic:
    result: Result
    """The search with the player's picks, carried on to its end."""

    def __init__(self, challenge: Challenge) -> None:
        self.challenge, self.level = challenge, challenge.level
        self._algorithm = challenge.algorithm.algorithm
        self._problem = problem_of(self.level, challenge.algorithm)
        self.picks: list[Any] = [self.level.start]  # the first step is no choice
        self.mistakes = 0
        self._refused: set[Any] = set()
        self._seen_as = self.level
        if self._algorithm == "bfs" and isinstance(self.level, Level):  # so that a cell's g is its depth
            self._seen_as = replace(self.level, grid=Grid.from_occupancy(self.level.grid.walls))
        self._search()
        if not self.result.found:
            raise InputError(_("A challenge needs a goal that can be reached."))

    @property
    def step(self) -> int:
        return len(self.picks)

    @property
    def shows_numbers(self) -> bool:
        diagonal_depths = self._algorithm == "bfs" and isinstance(self.level, Level) and self.level.moves == 8
        return self.challenge.numbers and not diagonal_depths

    @property
    def over(self) -> bool:
        return self.step >= self.result.last_step or 0 < self.challenge.picks < self.step

    @property
    def stars(self) -> int:
        return self.over * (1 + sum(self.mistakes <= most for most in MISTAKES))

    def options(self) -> list[Any]:
        """The frontier, in an order that gives nothing away."""
        return sorted(node.state for node in self._guide.frontier_nodes(self.step))

    def allowed(self) -> list[Any]:
        return [node.state for node in self._guide.allowed(self.step)]

    def pick(self, state: Any) -> str:
        """Take a state, and say why it was right. Only a wrong pick on the frontier counts as a mistake, and once."""
        if self.over:
            return ""
        node = self._guide.node(state, self.step)
        if node is None or node.closed:
            raise InputError(
                _("That one is closed already.") if node else _("Pick from the frontier: the bright ones.")
            )
        its, best = priority_of(self._algorithm, node), self._guide.allowed(self.step)[0]
        if state not in self.allowed():
            self.mistakes += state not in self._refused
            self._refused.add(state)
            raise InputError(
                _(
                    "Not yet: it has {its}, while another is waiting with {lower}.",
                    its=its,
                    lower=priority_of(self._algorithm, best),
                )
            )
        self.picks.append(state)
        self._refused.clear()
        self._search()
        return _("Right: {its} was the lowest.", its=its)

    def _search(self) -> None:
        self._guide = Guided(self._problem, self._algorithm, self.picks)
        self.result = of_level(self._guide, self._seen_as)
