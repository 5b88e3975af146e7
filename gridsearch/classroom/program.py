"""A user's file as a lane in a race."""

from dataclasses import dataclass
from pathlib import Path

from gridsearch.classroom.process import UserProcess, failure_text
from gridsearch.engine import Result, Strategy
from gridsearch.engine.api import of_level
from gridsearch.engine.plain.problem import problem_of
from gridsearch.engine.plain.replay import Replayed
from gridsearch.errors import InputError
from gridsearch.i18n import _
from gridsearch.world import AnyLevel

SECONDS = 10


@dataclass(frozen=True)
class UserProgram:
    file: Path
    saved_at: int = 0
    """Tells one version of the file from the next."""

    @classmethod
    def latest(cls, file: Path) -> "UserProgram":
        try:
            return cls(file, file.stat().st_mtime_ns)
        except OSError:
            return cls(file)

    @property
    def label(self) -> str:
        return self.file.name

    @property
    def spec(self) -> str:
        return self.file.name

    def describe(self, moves: int | None) -> str:
        return _("Your own algorithm")

    def run(self, level: AnyLevel) -> Result:
        with UserProcess(self.file) as process:
            trace = process.run(level, SECONDS)
        if trace.failure:
            raise InputError(failure_text(trace))
        if trace.path and trace.path[-1] not in level.goals:
            raise InputError(_("The path ends at {state}, which is not a goal.", state=trace.path[-1]))
        return of_level(Replayed(problem_of(level, Strategy()), trace.expanded, trace.path), level)
