"""What is sent to a user's program, and what comes back. It is plain data, so the child process starts quickly."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

from gridsearch.i18n import _

MAX_FAILED_STEPS = 10_000
"""How much is kept of a run that fails, perhaps by never ending."""

type State = Any
type Failure = Literal[
    "", "syntax", "no function", "unknown form", "exception", "recursion", "bad path", "endless", "timeout", "memory",
    "crash", "not run",
]  # fmt: skip


class MazeLayout(NamedTuple):
    """How a maze differs from the usual one, in which 1 is a wall and a cell is (row, column)."""

    invert: bool = False
    xy: bool = False


class Source(NamedTuple):
    """A user's file, and how to find the function in it."""

    file: Path
    algorithm: str = ""
    function: str = ""
    shares_folder: bool = False
    """Whether other students' files are beside it."""
    layout: MazeLayout = MazeLayout()


class Task(NamedTuple):
    """A level, as tables."""

    start: State
    goals: tuple[State, ...]
    successors: Mapping[State, list[tuple[State, float]]]
    estimates: Mapping[State, float]
    places: Mapping[State, tuple[float, float]]
    """The coordinates of a graph's nodes, if it has any."""
    rows: Sequence[bytes] = ()
    """For a program that takes a maze: 1 is a wall. Its states are (row, column)."""
    layout: MazeLayout = MazeLayout()


class Limits(NamedTuple):
    cpu_seconds: float
    """Time on the processor, so that a busy machine does not change a mark."""
    seconds: float
    """Time on the clock, for a program that waits for something."""
    repeats: int = 0
    """Calls of `successors` in a row, with no new state among them."""

    @property
    def timeout_text(self) -> str:
        return _("It was still running after {seconds} s.", seconds=f"{self.cpu_seconds:g}")


class Transcript(NamedTuple):
    expanded: Sequence[State] = ()
    """The states that it called `successors` with, in order."""
    path: list[State] | None = None
    failure: Failure = ""
    detail: str = ""
    line: int | None = None
    """Where it failed: in the user's file, or else in `module`."""
    module: str = ""
    met_goal: bool = False
    start_tests: int = 0
    """How many times it asked whether the start is a goal."""
    omits_start: bool = False
    """Whether the start had to be put in front of the path that it returned."""
    modules: tuple[str, ...] = ()
    """The paths of the user's own modules that it has imported."""
    function: str = ""
    form: str = ""
    """These two are set in the reply to loading the file. Its `detail` is then the first statement that failed."""

    @property
    def failure_text(self) -> str:
        """The detail, with its place."""
        text = _("line {line}: {cause}", line=self.line, cause=self.detail) if self.line else self.detail
        return f"{Path(self.module).name}, {text}" if self.module else text

    @property
    def was_stopped(self) -> bool:
        """Whether its process ended. Such a run is too slow to repeat many times."""
        return self.failure in ("timeout", "memory", "crash")
