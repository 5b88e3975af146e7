"""A copy of unsaved work on disk, for the next start to offer if this one is killed."""

import json
import secrets
import time
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from gridsearch.app.workbench.document import Document
from gridsearch.errors import InputError
from gridsearch.formats import level_toml
from gridsearch.i18n import _
from gridsearch.storage import atomic_write, spare_folder, user_folder, writes_abandoned
from gridsearch.world import AnyLevel


class Unsaved(NamedTuple):
    copy: Path
    name: str
    when: str
    original: Path | None


class Recovery:
    """Each window has a copy of its own, and holds a lock beside it, which the system frees if the window dies.

    The copy is in the state folder. If that cannot be written, as in a computer lab, it moves to the spare folder.
    """

    def __init__(self) -> None:
        self.path = user_folder("state") / f"unsaved-{secrets.token_hex(4)}.toml"
        self._lock = _lock_of(self.path)
        self._kept: object = None
        self._job: Future[None] | None = None
        self._failed = self._is_closed = False
        self._pool = ThreadPoolExecutor(1, "recovery")

    def left_behind(self) -> list[Unsaved]:
        """The copies of windows that are gone, newest first."""
        found = []
        for copy in _all_copies():
            with suppress(OSError, ValueError, TypeError), _lock_of(copy), copy.open("rb") as file:
                name, original = json.loads(file.readline().removeprefix(b"#"))
                changed = copy.stat().st_mtime
                when = time.strftime("%Y-%m-%d %H:%M", time.localtime(changed))
                found.append((changed, Unsaved(copy, str(name), when, Path(original) if original else None)))
        return [unsaved for _changed, unsaved in sorted(found, reverse=True)]

    def adopt(self, copy: Path) -> None:
        path = copy.with_name(self.path.name)
        with suppress(OSError):
            self._move_to(path, _lock_of(path))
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
            self._job, self._kept = self._pool.submit(self._update_for(document)), wanted

    def keep_now(self, document: Document) -> None:
        """Bring the copy up to date before returning."""
        self._pool.shutdown()
        has_failed = self._failed or (self._job and self._job.exception())
        if has_failed or document.version != self._kept:
            self._update_for(document)()

    def let_go(self) -> None:
        self._pool.shutdown()
        self._lock.release(force=True)

    def close(self) -> None:
        """Delete the copy, without waiting for one that is being written."""
        self._is_closed = True
        self._pool.shutdown(wait=False, cancel_futures=True)
        with writes_abandoned(self.path):
            self._lock.release(force=True)
            discard(self.path)

    def _update_for(self, document: Document) -> Callable[[], None]:
        if not document.is_unsaved:
            return partial(_remove, self.path)
        source = document.source
        original = str(source.path.resolve()) if source.path and source.is_writable else ""
        return partial(self._write, document.history.level, original)

    def _write(self, level: AnyLevel, original: str) -> None:
        content = f"#{json.dumps([level.name, original])}\n{level_toml.dumps(level)}".encode()
        try:
            self._write_in(user_folder("state"), content)
        except InputError as error:
            try:
                self._write_in(spare_folder(create=True), content)
            except InputError, OSError:
                raise InputError(
                    _("No copy of your unsaved work can be kept, so save it often. {cause}", cause=error)
                ) from error

    def _write_in(self, folder: Path, content: bytes) -> None:
        path = folder / self.path.name
        lock = self._lock if path == self.path else _lock_of(path)
        with atomic_write(path) as file:
            if self._is_closed:
                raise CancelledError
            lock.acquire()
            file.write(content)
        self._move_to(path, lock)
        if self._is_closed:  # `close` may have deleted only the older copy
            lock.release(force=True)
            discard(path)

    def _move_to(self, path: Path, lock: FileLock) -> None:
        """The copy is now at `path`, so drop the older one."""
        if path != self.path:
            self._lock.release(force=True)
            discard(self.path)
            self.path, self._lock = path, lock


def _all_copies() -> list[Path]:
    copies: list[Path] = []
    with suppress(OSError):
        copies += user_folder("state").glob("unsaved-*.toml")
    with suppress(OSError):
        copies += spare_folder().glob("unsaved-*.toml")
    return copies


def discard(copy: Path) -> None:
    _remove(copy)
    _remove(copy.with_suffix(".lock"))


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def _lock_of(copy: Path) -> FileLock:
    return FileLock(copy.with_suffix(".lock"), blocking=False, thread_local=False)
