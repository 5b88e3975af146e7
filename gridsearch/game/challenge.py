"""What every kind of challenge has: the rules from a level's [challenge] table, and an attempt to meet them."""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from gridsearch.engine import Result, Strategy
from gridsearch.errors import InputError
from gridsearch.formats.fields import get, only, typed
from gridsearch.i18n import _
from gridsearch.world import AnyLevel, Cell

MAX_CELLS = 128 * 128  # every move is judged by a fresh search

type Table = Mapping[str, Any]


class Challenge(ABC):
    """A subclass reads its own keys from the table, and raises InputError for any that is wrong."""

    kind: ClassVar[str]
    """Its name in a level file."""
    title: ClassVar[str]
    """In English, marked for translation."""
    keys: ClassVar[tuple[str, ...]]
    higher_is_better: ClassVar[bool] = False
    """Of an attempt's score."""
    workbench_shows_answer: ClassVar[bool] = True
    """Whether watching its race in the workbench gives the answer away."""
    retry_keeps_layout: ClassVar[bool] = True
    """Whether the player's work stays for the next try, so that it can be improved."""

    lanes: tuple[Strategy, ...]
    """The searches that it uses. The workbench races these."""

    def __init__(self, level: AnyLevel, table: Table) -> None:
        only(table, ("kind", "chapter", "brief", "hint", "lesson", *self.keys))
        check_size(level)
        if level.start in level.goals:
            raise InputError(_("A challenge needs a goal that is not the start."))
        self.level = level
        self.chapter: str = get(table, "chapter", str, "")
        self.brief: str = get(table, "brief", str, "")
        self.hint: str = get(table, "hint", str, "")
        self.lesson: str = get(table, "lesson", str, "")

    @property
    def subject(self) -> str:
        """A word or two for its tile among the chapters."""
        return self.lanes[0].label

    @property
    def preview(self) -> AnyLevel:
        """What its tile shows."""
        return self.level

    @abstractmethod
    def begin(self) -> Attempt: ...

    def is_played_on(self, level: AnyLevel) -> bool:
        """Whether a level in the workbench is this challenge. The lanes that race on it do not matter."""
        return replace(level, lanes=self.level.lanes) == self.level

    def layout_on(self, level: AnyLevel) -> Any:
        """The player's work that such a level holds, as `Attempt.restore` takes it; None if it holds none."""
        return None


class Attempt(ABC):
    """One try at a challenge."""

    challenge: Challenge
    level: AnyLevel
    """As the player has changed it."""

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @property
    @abstractmethod
    def stars(self) -> int: ...

    @property
    @abstractmethod
    def score(self) -> float:
        """The number to better, such as a cost or a count of mistakes."""

    @property
    def is_scored(self) -> bool:
        """Whether the score can stand as a best. Little work is no record if the task was left undone."""
        return True

    @abstractmethod
    def shortfall(self) -> str:
        """After fewer than three stars: the gap, and where the loss began. It must not give the answer away."""

    def layout(self) -> Any:
        """The work that is kept when the player leaves, as JSON values; None if there is none."""
        return None

    def restore(self, layout: Any) -> None:  # noqa: B027 (only some kinds keep work)
        """Take up what `layout` returned. It comes from a file: raise InputError if it does not fit."""

    def snapshot(self) -> Any:
        """As `layout`, but with what Retry forgets, such as mistakes. A daily run has no second tries."""
        return self.layout()

    def resume(self, snapshot: Any) -> None:
        self.restore(snapshot)


def check_size(level: AnyLevel) -> None:
    if level.state_count > MAX_CELLS:
        raise InputError(_("A challenge has at most {limit} cells.", limit=MAX_CELLS))


def check_reachable(path_cost: float) -> None:
    if path_cost == math.inf:
        raise InputError(_("A challenge needs a goal that can be reached."))


def read_rivals(table: Table, default: Sequence[str], most: int) -> tuple[Strategy, ...]:
    specs = get(table, "rivals", list, list(default))[:most]
    return tuple(Strategy.parse(typed(spec, str, "rivals")) for spec in specs)


def path_cells(result: Result) -> list[Cell]:
    return [(x, y) for x, y in result.path.tolist()]


def one_of(value: str, key: str, choices: tuple[str, ...]) -> str:
    if value not in choices:
        raise InputError(_("`{key}` must be {kind}.", key=key, kind=" / ".join(choices)))
    return value
