"""Running a program on its cases, within limits of time."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from gridsearch.classroom.cases import Case, Group
from gridsearch.classroom.conventions import ANY_MOVES
from gridsearch.classroom.process import UserProcess
from gridsearch.classroom.rules import Rule
from gridsearch.classroom.transcript import Limits, MazeLayout, Transcript

SECONDS = 2
"""Of processor time, for a small case. A large case, or a teacher's, has five times as long."""

_BRIEF_SECONDS = 0.2  # for a small case once a program has been stopped; such a case should take milliseconds
_MAX_STOPS: dict[Group, int] = {"small": 5, "no path": 2, "large": 1, "added": 2}


class Run(NamedTuple):
    case: Case
    transcript: Transcript
    was_cut_short: bool = False
    """Whether it was stopped before a case's full time, which makes it a poor example."""

    @property
    def moves_diagonally(self) -> bool:
        """Only a program that takes a maze chooses its own moves."""
        if self.case.form.shows_steps:
            return False
        return any(abs(a[0] - b[0]) == abs(a[1] - b[1]) == 1 for a, b in pairwise(self.transcript.path or ()))


class Runner:
    def __init__(self, process: UserProcess, rule: Rule, layout: MazeLayout) -> None:
        self._process, self._rule, self._layout = process, rule, layout

    def run_all(self, cases: Sequence[Case]) -> list[Run]:
        """A program that has to be stopped must not take minutes to score, so not every case is then run.

        Stops that a right program could have are counted apart, so that they never cost it another case.
        """
        runs, stops = [], Counter[tuple[Group, bool]]()
        has_finished = is_endless = moves_diagonally = False
        for case in cases:
            may_not_finish = case.facts(self._rule).may_not_finish
            similar, max_stops = (case.group, may_not_finish), _MAX_STOPS[case.group]
            is_hopeless = (case.group != "small" and not has_finished) or (case.group == "large" and is_endless)
            if is_hopeless or stops[similar] >= max_stops:
                runs.append(Run(case, Transcript(failure="not run")))
                continue
            # The cases were chosen for 4 moves. With 8, more are too much for a search that keeps no closed set.
            needs_4_moves = moves_diagonally and case.facts(self._rule, ANY_MOVES).may_not_finish
            run = self.run(case, is_brief=needs_4_moves or stops[similar] > 0)
            runs.append(run)
            moves_diagonally |= run.moves_diagonally
            has_finished |= not run.transcript.was_stopped
            is_endless |= run.transcript.failure == "endless" and not may_not_finish
            if run.transcript.failure == "memory":
                stops[similar] = max_stops
            elif run.transcript.was_stopped and (may_not_finish or not needs_4_moves):
                stops[similar] += 1
        return runs

    def run(self, case: Case, layout: MazeLayout | None = None, is_brief: bool = False) -> Run:
        seconds: float = SECONDS
        if case.group in ("large", "added"):
            seconds = SECONDS if case.facts(self._rule).may_not_finish else 5 * SECONDS
        elif is_brief:
            seconds = _BRIEF_SECONDS
        limits = Limits(seconds, 3 * seconds + 1, case.max_repeats(self._rule))
        transcript = self._process.run(case.task._replace(layout=layout or self._layout), limits)
        return Run(case, transcript, seconds == _BRIEF_SECONDS and transcript.failure == "timeout")

    def run_alone(self, case: Case) -> Run:
        """As the first case of a new process."""
        self._process.load()
        return self.run(case)
