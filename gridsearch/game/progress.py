"""What the player has won, seen and built, kept from one run to the next."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Self

from gridsearch.errors import InputError
from gridsearch.game.challenge import Attempt
from gridsearch.storage import read_record, write_record

FORMAT = 2


@dataclass(frozen=True)
class Record:
    """Of one challenge."""

    stars: int = 0
    unassisted: int = 0
    """The most stars that were won before the answer had been seen."""
    answer_seen: bool = False
    best: float | None = None
    best_layout: Any = None
    layout: Any = None
    """The work in hand, from `Attempt.layout`."""

    def __post_init__(self) -> None:
        stars_are_valid = self.stars in range(4) and self.unassisted in range(4)
        if not (stars_are_valid and isinstance(self.best, int | float | None)):
            raise ValueError(self)

    def after(self, attempt: Attempt) -> Self:
        """With a finished attempt counted."""
        sign = 1 if attempt.challenge.higher_is_better else -1
        record = self
        if attempt.is_scored and (self.best is None or sign * attempt.score > sign * self.best):
            record = replace(self, best=attempt.score, best_layout=attempt.layout())
        unassisted = self.unassisted if self.answer_seen else max(self.unassisted, attempt.stars)
        return replace(record, stars=max(self.stars, attempt.stars), unassisted=unassisted)


@dataclass
class Progress:
    """Each change reads the file first, so that what another window has won meanwhile is kept."""

    records: dict[str, Record] = field(default_factory=dict)
    """By name. Those of challenges that have left the campaign stay."""
    daily: dict[str, Any] = field(default_factory=dict)
    """The daily run's state, as JSON values."""
    _is_unsaved: bool = False

    @classmethod
    def load(cls) -> Self:
        return read_record("progress", FORMAT, cls._parse, {1: _from_format_1})

    def __getitem__(self, name: str) -> Record:
        return self.records.get(name, Record())

    def finish(self, name: str, attempt: Attempt) -> None:
        self._change(name, lambda record: record.after(attempt))

    def see_answer(self, name: str) -> None:
        self._change(name, lambda record: replace(record, answer_seen=True))

    def keep_layout(self, name: str, layout: Any) -> None:
        self._change(name, lambda record: replace(record, layout=layout))

    def keep_daily(self, changes: dict[str, Any]) -> None:
        """Set some keys of `daily`, and leave the others."""
        self._refresh()
        self.daily |= changes
        self._save()

    def _change(self, name: str, change: Callable[[Record], Record]) -> None:
        self._refresh()
        self.records[name] = change(self[name])
        self._save()

    def _refresh(self) -> None:
        with suppress(InputError):  # a damaged file is set aside, and this copy takes its place
            stored = self.load()
            if self._is_unsaved:  # the last write failed, so the file may be the older of the two
                stored.records = {
                    name: record for name, record in stored.records.items() if record.stars > self[name].stars
                }
                stored.daily |= self.daily
            self.records |= stored.records
            self.daily |= stored.daily

    def _save(self) -> None:
        self._is_unsaved = True
        records = {name: asdict(record) for name, record in self.records.items()}
        write_record("progress", FORMAT, {"challenges": records, "daily": self.daily})
        self._is_unsaved = False

    @classmethod
    def _parse(cls, stored: dict[str, Any]) -> Self:
        records = {name: Record(**record) for name, record in stored.get("challenges", {}).items()}
        return cls(records, {**stored.get("daily", {})})


def _from_format_1(stored: dict[str, Any]) -> dict[str, Any]:
    """Format 1 held only stars. None of them counts as assisted."""
    won = stored.get("stars", {})
    return {"challenges": {name: {"stars": stars, "unassisted": stars} for name, stars in won.items()}}
