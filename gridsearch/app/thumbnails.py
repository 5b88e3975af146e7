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


class Preview(NamedTuple):
    level: AnyLevel
    """Scaled down, so that a folder of large maps takes little memory."""
    rules: str


class Thumbnails:
    _pool = ThreadPoolExecutor(1, "thumbnail")

    def __init__(self) -> None:
        self._previews: dict[Path, Future[Preview | None]] = {}
        self._pictures: dict[int, Layer] = {}
        self._waiting: set[Path] = set()

    @property
    def is_busy(self) -> bool:
        """Whether a preview that was asked for has not been given yet."""
        busy, self._waiting = bool(self._waiting), set()
        return busy

    def preview(self, path: Path) -> Preview | None:
        """None until it is read, and if it cannot be."""
        if path not in self._previews and sum(not job.done() for job in self._previews.values()) < 8:
            self._previews[path] = self._pool.submit(_read, path)
        if path in self._previews and self._previews[path].done():
            return self._previews[path].result()
        self._waiting.add(path)
        return None

    def draw(
        self, canvas: Canvas, box: Box, level: AnyLevel, decorate: Callable[[Canvas, Board], None] | None = None
    ) -> None:
        def paint(inner: Canvas) -> None:
            board = board_type_for(level).draw_thumbnail(inner, level)
            if decorate:
                decorate(inner, board)

        canvas.layer(self._pictures.setdefault(id(level), Layer(oversampling=2)), box, paint)


def _read(path: Path) -> Preview | None:
    try:
        if path.stat().st_size > _MAX_BYTES:
            return None
        level = formats.load(path)
        return Preview(level.scaled_down(_SIDE), level.summary)
    except InputError, OSError, MemoryError:
        return None
