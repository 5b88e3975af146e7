"""Undo and redo. The history keeps patches rather than levels, so a stroke on a huge map costs little."""

from gridsearch.world.level import AnyLevel, Patch

MAX_BYTES = 1 << 30


class UndoHistory[Tag]:
    """A sequence of levels, each with a tag of the caller's. Past MAX_BYTES the oldest are forgotten."""

    def __init__(self, level: AnyLevel, tag: Tag) -> None:
        self.level, self.tag = level, tag
        self.past: list[tuple[Patch, Tag]] = []
        self.future: list[tuple[Patch, Tag]] = []

    def push(self, level: AnyLevel, tag: Tag) -> None:
        self._move_to(level, tag, self.past)
        self.future.clear()
        while len(self.past) > 1 and sum(patch.nbytes for patch, _tag in self.past) > MAX_BYTES:
            del self.past[0]

    def undo(self) -> None:
        if self.past:
            patch, tag = self.past.pop()
            self._move_to(patch.apply(self.level), tag, self.future)

    def redo(self) -> None:
        if self.future:
            patch, tag = self.future.pop()
            self._move_to(patch.apply(self.level), tag, self.past)

    def _move_to(self, level: AnyLevel, tag: Tag, stack: list[tuple[Patch, Tag]]) -> None:
        stack.append((self.level.patch_from(level), self.tag))
        self.level, self.tag = level, tag
