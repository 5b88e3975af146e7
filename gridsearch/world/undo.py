"""Undo and redo. Only the cells that differ are kept, so a stroke on a huge map costs little."""

from dataclasses import fields
from typing import Generic, TypeVar

import numpy as np

from gridsearch.world.level import AnyLevel, Level

Tag = TypeVar("Tag")

MOST_BYTES = 1 << 30


class _Way(Generic[Tag]):
    """How to get to the level `to` from its neighbour in the history."""

    def __init__(self, neighbour: AnyLevel, to: AnyLevel, tag: Tag) -> None:
        self.tag = tag
        self._whole: AnyLevel | None = to
        self.bytes = to.grid.costs.nbytes if isinstance(to, Level) else 0
        if isinstance(to, Level) and isinstance(neighbour, Level) and to.grid.costs.shape == neighbour.grid.costs.shape:
            self._whole = None
            self._rest = {field.name: getattr(to, field.name) for field in fields(to) if field.name != "grid"}
            self._cells = np.flatnonzero(to.grid.costs != neighbour.grid.costs).astype(np.int32)
            self._costs = to.grid.costs.take(self._cells)
            self.bytes = self._cells.nbytes + self._costs.nbytes
        elif isinstance(to, Level):
            to.grid.derived.clear()

    def follow(self, neighbour: AnyLevel) -> AnyLevel:
        if self._whole:
            return self._whole
        assert isinstance(neighbour, Level)
        grid = neighbour.grid
        return Level(
            grid.painted(np.divmod(self._cells, grid.width), self._costs) if len(self._cells) else grid, **self._rest
        )


class UndoHistory(Generic[Tag]):
    """A line of levels, each with a tag of the caller's. Past MOST_BYTES the oldest are forgotten."""

    def __init__(self, level: AnyLevel, tag: Tag) -> None:
        self.level, self.tag = level, tag
        self.past: list[_Way[Tag]] = []
        self.future: list[_Way[Tag]] = []

    def push(self, level: AnyLevel, tag: Tag) -> None:
        self._go(level, tag, self.past)
        self.future.clear()
        while len(self.past) > 1 and sum(way.bytes for way in self.past) > MOST_BYTES:
            del self.past[0]

    def undo(self) -> None:
        if self.past:
            way = self.past.pop()
            self._go(way.follow(self.level), way.tag, self.future)

    def redo(self) -> None:
        if self.future:
            way = self.future.pop()
            self._go(way.follow(self.level), way.tag, self.past)

    def _go(self, level: AnyLevel, tag: Tag, way_back: list[_Way[Tag]]) -> None:
        way_back.append(_Way(level, self.level, self.tag))
        self.level, self.tag = level, tag
