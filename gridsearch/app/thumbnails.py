"""Small pictures of levels. Files are read on a thread."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from gridsearch import formats
from gridsearch.errors import InputError
from gridsearch.render.boards import Board, board_type_for
from gridsearch.render.box import Box
from gridsearch.render.canvas import Canvas, Layer
from gridsearch.world import AnyLevel

_MAX_BYTES = 20_000_000
_SIDE = 256  # cells that a preview keeps
_NEW_IN_A_FRAME = 4  # pictures; a screenful at once would stall the window


class Preview(NamedTuple):
    level: AnyLevel
    """Scaled down, so that a folder of large maps takes little memory."""
    rules: str


class Thumbnails:
    _pool = ThreadPoolExecutor(1, "thumbnail")

    def __init__(self) -> None:
        self._previews: dict[Path, Future[Preview | None]] = {}
        self._pictures: dict[int, Layer] = {}
        self._is_lacking, self._painted = False, 0

    def end_frame(self) -> bool:
        """Returns whether a preview or a picture is still to come."""
        was_lacking, self._is_lacking, self._painted = self._is_lacking, False, 0
        return was_lacking

    def preview(self, path: Path) -> Preview | None:
        """None until it is read, and if it cannot be."""
        if path not in self._previews and sum(not job.done() for job in self._previews.values()) < 8:
            self._previews[path] = self._pool.submit(_read, path)
        if path in self._previews and self._previews[path].done():
            return self._previews[path].result()
        self._is_lacking = True
        return None

    def draw(
        self, canvas: Canvas, box: Box, level: AnyLevel, decorate: Callable[[Canvas, Board], None] | None = None
    ) -> None:
        def paint(inner: Canvas) -> None:
            board = board_type_for(level).draw_thumbnail(inner, level)
            if decorate:
                decorate(inner, board)

        if id(level) not in self._pictures:
            if self._painted == _NEW_IN_A_FRAME:
                self._is_lacking = True
                return
            self._pictures[id(level)] = Layer(oversampling=2)
            self._painted += 1
        canvas.layer(self._pictures[id(level)], box, paint)


def _read(path: Path) -> Preview | None:
    try:
        if path.stat().st_size > _MAX_BYTES:
            return None
        level = formats.load(path)
        return Preview(level.scaled_down(_SIDE), level.summary)
    except InputError, OSError, MemoryError:
        return None
