"""A user's file as a lane in a race."""

from dataclasses import dataclass
from pathlib import Path

from gridsearch.classroom.process import UserProcess, failure_text
from gridsearch.classroom.trace import Trace
from gridsearch.engine import Result, Strategy
from gridsearch.engine.api import of_level
from gridsearch.engine.plain.problem import Problem, path_cost, problem_of
from gridsearch.engine.plain.replay import Replayed
from gridsearch.engine.race import ProgramError
from gridsearch.errors import InputError
from gridsearch.i18n import _
from gridsearch.world import AnyLevel

SECONDS = 10

_MOST_FAILED_STEPS = 10_000  # of a run that fails, perhaps by never ending
_modules: dict[Path, set[Path]] = {}
"""For each program, the user's own modules that it was seen to import."""


@dataclass(frozen=True)
class UserProgram:
    file: Path
    saved_at: int = 0
    """Tells one version of the file and its modules from the next."""

    @classmethod
    def latest(cls, file: Path) -> "UserProgram":
        return cls(file, max(map(_saved_at, (file, *_modules.get(file, ())))))

    @property
    def label(self) -> str:
        return self.file.name

    @property
    def spec(self) -> str:
        return self.file.name

    def describe(self, moves: int | None) -> str:
        return _("Your own algorithm")

    def run(self, level: AnyLevel) -> Result:
        with UserProcess(self.file, echo=True) as process:
            trace = process.run(level, SECONDS)
        _modules[self.file] = process.modules | _modules.get(self.file, set())
        if trace.failure == "unusable":
            raise InputError(failure_text(trace))
        problem = problem_of(level, Strategy())
        if fault := _fault(problem, trace):
            raise ProgramError(fault, of_level(Replayed(problem, trace.expanded[:_MOST_FAILED_STEPS], None), level))
        return of_level(Replayed(problem, trace.expanded, trace.path), level)


def _fault(problem: Problem, trace: Trace) -> str:
    if trace.failure:
        return failure_text(trace)
    if not trace.path:
        return ""
    if not problem.is_goal(trace.path[-1]):
        return _("The path ends at {state}, which is not a goal.", state=trace.path[-1])
    try:
        path_cost(problem, trace.path)
    except InputError as error:
        return str(error)
    return ""


def _saved_at(file: Path) -> int:
    try:
        return file.stat().st_mtime_ns
    except OSError:
        return 0
