"""A copy of unsaved work on disk, for the next start to offer if this one is killed."""

import json
import secrets
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from gridsearch.app.workbench.document import Document
from gridsearch.formats import own
from gridsearch.storage import atomic_write, user_folder
from gridsearch.world import AnyLevel


class Unsaved(NamedTuple):
    copy: Path
    name: str
    when: str
    original: Path | None


class Recovery:
    """Each window has a copy of its own, and holds a lock beside it, which the system frees if the window dies."""

    def __init__(self) -> None:
        self.path = user_folder("state") / f"unsaved-{secrets.token_hex(4)}.toml"
        self._lock = _lock_of(self.path)
        self._kept: object = None
        self._job: Future[None] | None = None
        self._failed = False
        self._pool = ThreadPoolExecutor(1, "recovery")

    def left_behind(self) -> Unsaved | None:
        with suppress(OSError):
            for copy in sorted(self.path.parent.glob("unsaved-*.toml"), key=lambda path: -path.stat().st_mtime):
                with suppress(OSError, ValueError), _lock_of(copy), copy.open("rb") as file:
                    name, original = json.loads(file.readline().removeprefix(b"#"))
                    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(copy.stat().st_mtime))
                    return Unsaved(copy, name, when, Path(original) if original else None)
        return None

    def adopt(self, copy: Path) -> None:
        with suppress(OSError):
            self._lock.acquire()
            copy.replace(self.path)
        _remove(copy.with_suffix(".lock"))

    def keep(self, document: Document) -> None:
        """Bring the copy up to date, on a thread. The first failure to is raised."""
        if self._job and self._job.done():
            job, self._job = self._job, None
            if job.exception() and not self._failed:
                self._failed = True
                job.result()
        wanted = document.version if document.is_unsaved else None
        if not self._job and wanted != self._kept:
            self._kept, source = wanted, document.source
            original = str(source.path.resolve()) if source.path and source.is_writable else ""
            if wanted:
                self._job = self._pool.submit(self._write, document.history.level, original)
            else:
                self._job = self._pool.submit(_remove, self.path)

    def let_go(self) -> None:
        self._pool.shutdown()
        self._lock.release(force=True)

    def close(self) -> None:
        self.let_go()
        discard(self.path)

    def _write(self, level: AnyLevel, original: str) -> None:
        with atomic_write(self.path) as file:
            self._lock.acquire()
            file.write(f"#{json.dumps([level.name, original])}\n{own.dumps(level)}".encode())


def discard(copy: Path) -> None:
    _remove(copy)
    _remove(copy.with_suffix(".lock"))


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def _lock_of(copy: Path) -> FileLock:
    return FileLock(copy.with_suffix(".lock"), blocking=False, thread_local=False)
