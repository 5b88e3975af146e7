"""A copy of unsaved work on disk, for the next start to offer if this one is killed."""

import secrets
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from gridsearch import formats
from gridsearch.app.workbench.document import Document
from gridsearch.storage import user_folder


class Recovery:
    """Each window has a file of its own."""

    def __init__(self) -> None:
        self.path = user_folder("state") / f"unsaved-{secrets.token_hex(4)}.toml"
        self._kept: object = None
        self._job: Future[None] | None = None
        self._failed = False
        self._pool = ThreadPoolExecutor(1, "recovery")

    def left_behind(self) -> Path | None:
        with suppress(OSError):
            return max(self.path.parent.glob("unsaved-*.toml"), key=lambda path: path.stat().st_mtime, default=None)
        return None

    def adopt(self, path: Path) -> None:
        with suppress(OSError):
            path.replace(self.path)

    def keep(self, document: Document) -> None:
        """Bring the copy up to date, on a thread. The first failure to is raised."""
        if self._job and self._job.done():
            job, self._job = self._job, None
            if job.exception() and not self._failed:
                self._failed = True
                job.result()
        wanted = document.version if document.is_unsaved else None
        # Another window may have taken the file, thinking that it was left behind.
        missing = wanted and not self._failed and not self.path.exists()
        if not self._job and (wanted != self._kept or missing):
            self._kept, level = wanted, document.history.level
            self._job = (
                self._pool.submit(formats.write, level, self.path) if wanted else self._pool.submit(discard, self.path)
            )

    def close(self) -> None:
        self._pool.shutdown()
        discard(self.path)


def discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
