"""A user's file as a lane in a race."""

import re
from dataclasses import dataclass
from pathlib import Path

from gridsearch.classroom.forms import FORMS
from gridsearch.classroom.process import UserProcess
from gridsearch.classroom.rules import defined_functions, rule_named
from gridsearch.classroom.submissions import source_text
from gridsearch.classroom.tasks import task_of
from gridsearch.classroom.transcript import MAX_FAILED_STEPS, Limits, Source, Transcript
from gridsearch.engine import Result, run
from gridsearch.engine.problems import problem_of, space_of
from gridsearch.engine.race import ProgramError
from gridsearch.engine.scripted import replay, replay_path
from gridsearch.errors import InputError
from gridsearch.i18n import _
from gridsearch.world import AnyLevel

SECONDS = 10

_MAX_REPEATS = 10_000  # iterative deepening repeats many states before it reaches a new one
_OUR_FORM = re.compile(
    r"""
      ^search\ *=
    | ^def\ search (\[.*?\])? \(            # perhaps with type parameters
      (\s*\* | (?!\s*prob) ([^,()]*,){3})  # any number of parameters, or four that are not Berkeley's
    """,
    re.MULTILINE | re.VERBOSE,
)
_modules: dict[Path, set[Path]] = {}
"""For each program, the user's own modules that it was seen to import."""


@dataclass(frozen=True)
class UserProgram:
    file: Path
    saved_at: int = 0
    """Tells one version of the file and its modules from the next."""
    function: str = ""
    """Its name, or its algorithm's. It is needed only if the file has several searches."""

    @classmethod
    def parse(cls, spec: str) -> list[UserProgram]:
        """The lanes for FILE.py or FILE.py:FUNCTION; none if `spec` is something else."""
        if not (found := re.fullmatch(r"(.*\.py)(?::(\w+))?", spec, re.IGNORECASE | re.DOTALL)):
            return []
        return [cls(Path(found[1]), function=found[2])] if found[2] else cls.all_in(Path(found[1]))

    @classmethod
    def all_in(cls, file: Path) -> list[UserProgram]:
        """A lane for each algorithm that the file has a function for."""
        text = source_text(file)
        algorithms = dict.fromkeys(rule.name for name in defined_functions(text) if (rule := rule_named(name)))
        if len(algorithms) < 2 or _OUR_FORM.search(text):
            return [cls.latest(file)]
        return [cls.latest(file, algorithm) for algorithm in algorithms]

    @classmethod
    def latest(cls, file: Path, function: str = "") -> UserProgram:
        return cls(file, max(map(_saved_at, (file, *_modules.get(file, ())))), function)

    @property
    def label(self) -> str:
        return self.spec

    @property
    def spec(self) -> str:
        return f"{self.file.name}:{self.function}" if self.function else self.file.name

    def describe(self, moves: int | None) -> str:
        return _("Your own algorithm")

    def run(self, level: AnyLevel) -> Result:
        with UserProcess(Source(self.file, function=self.function), echo=True) as process:
            try:
                loaded = process.load()
                if loaded.failure:
                    raise InputError(loaded.failure_text)
                form, limits = FORMS[loaded.form], Limits(SECONDS, SECONDS, _MAX_REPEATS + 40 * level.state_count)
                transcript = process.run(task_of(level, form), limits)
            finally:
                _modules[self.file] = process.modules | _modules.get(self.file, set())
        space, path = space_of(level), transcript.path
        if path and not form.shows_steps:
            path = [(column, row) for row, column in path]
        try:
            if transcript.failure and not _means_no_path(level, transcript):
                raise InputError(transcript.failure_text)
            if path:
                space.solution_cost(path)
        except InputError as error:
            raise ProgramError(str(error), replay(level, space, transcript.expanded[:MAX_FAILED_STEPS], None)) from None
        return replay(level, space, transcript.expanded, path) if form.shows_steps else replay_path(level, space, path)


def _means_no_path(level: AnyLevel, transcript: Transcript) -> bool:
    """An exception is one way to say that there is no path."""
    return transcript.failure == "exception" and not run(level, problem_of(level).optimal_strategy).found


def _saved_at(file: Path) -> int:
    try:
        return file.stat().st_mtime_ns
    except OSError:
        return 0
