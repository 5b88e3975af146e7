"""The level being worked on: where it came from, whether it is saved, and its history."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from gridsearch.formats.shipped import is_shipped
from gridsearch.world import AnyLevel
from gridsearch.world.undo import UndoHistory

type Stamps = dict[Path, tuple[int, int] | None]
"""The time of change and the size of each file, or None for one that is missing."""


@dataclass(eq=False)
class Source:
    """One opened, imported or generated level, through all its edits."""

    path: Path | None = None
    options: dict[str, Any] = field(default_factory=dict)
    """How the file was read."""
    rules: dict[str, Any] = field(default_factory=dict)
    """The move rules from the command line. They still hold when the file is read again."""
    saved: object = None
    """The stamp of the version that needs no saving."""
    on_disk: AnyLevel | None = None
    stamps: Stamps = field(default_factory=dict)
    """Those of its files when they were last read or written."""

    def with_rules(self, level: AnyLevel) -> AnyLevel:
        return replace(level, **self.rules) if level.moves else level

    @property
    def is_writable(self) -> bool:
        """Shipped and imported files are never written over."""
        return self.path is not None and self.path.suffix.lower() == ".toml" and not is_shipped(self.path)


class Version(NamedTuple):
    source: Source
    stamp: object


class Document:
    """Opening another level is a step in the history too, so even that can be undone."""

    def __init__(self, level: AnyLevel, source: Source) -> None:
        self.history = UndoHistory(level, _first_version(level, source))
        self._draft: AnyLevel | None = None

    @property
    def level(self) -> AnyLevel:
        return self._draft or self.history.level

    @property
    def version(self) -> Version:
        return self.history.tag

    @property
    def source(self) -> Source:
        return self.version.source

    @property
    def is_unsaved(self) -> bool:
        return self.version.stamp is not self.source.saved

    def preview(self, level: AnyLevel | None) -> None:
        """Show a stroke in progress, or with None drop it. `commit` makes all of it one change to undo."""
        self._draft = level

    def commit(self, level: AnyLevel | None = None) -> None:
        level, self._draft = level or self.level, None
        if level != self.history.level:
            self.history.push(level, Version(self.source, object()))

    def open(self, level: AnyLevel, source: Source) -> None:
        self.commit()
        self.history.push(level, _first_version(level, source))

    def mark_restored(self) -> None:
        """This level is in no file. Its history starts here, since undoing it would drop it with no question."""
        self.source.saved = self.source.on_disk = None
        self.history.past.clear()


def _first_version(level: AnyLevel, source: Source) -> Version:
    source.saved, source.on_disk = object(), level if source.is_writable else None
    return Version(source, source.saved)
