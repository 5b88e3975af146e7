"""A user's file as a lane in a race."""

from dataclasses import dataclass
from pathlib import Path

from gridsearch.classroom.process import UserProcess, failure_text
from gridsearch.engine import Result, Strategy
from gridsearch.engine.api import of_level
from gridsearch.engine.plain.problem import problem_of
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
        problem = problem_of(level, Strategy())
        try:
            if trace.failure:
                raise InputError(failure_text(trace))
            if trace.path and trace.path[-1] not in level.goals:
                raise InputError(_("The path ends at {state}, which is not a goal.", state=trace.path[-1]))
            return of_level(Replayed(problem, trace.expanded, trace.path), level)
        except InputError as error:
            if trace.failure == "unusable":
                raise
            so_far = of_level(Replayed(problem, trace.expanded[:_MOST_FAILED_STEPS], None), level)
            raise ProgramError(str(error), so_far) from None


def _saved_at(file: Path) -> int:
    try:
        return file.stat().st_mtime_ns
    except OSError:
        return 0
