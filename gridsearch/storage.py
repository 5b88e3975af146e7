"""The user's own files: where they go, and how they are written without risk."""

import hashlib
import itertools
import json
import os
import re
import secrets
import shutil
import stat
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO, Literal

import platformdirs

from gridsearch.errors import InputError
from gridsearch.i18n import _

_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *([.:].*)?", re.IGNORECASE)

_DRAFT_NAME = re.compile(r"\.gridsearch-[0-9a-f]{12}\.part")
_STALE_SECONDS = 24 * 60 * 60
"""A draft that has not changed for this long belongs to no running program."""

_drafts: dict[BinaryIO, Path] = {}
"""The files that are being written, each with the path that it will replace."""
_drafts_lock = threading.Lock()


def user_folder(kind: Literal["state", "levels", "captures"]) -> Path:
    """The folder for settings and progress, for levels or for captures. It may not exist yet.

    GRIDSEARCH_HOME puts all three under one folder, as on a memory stick or in a test.
    """
    if home := os.environ.get("GRIDSEARCH_HOME"):
        return Path(home) / kind
    if kind == "state":
        return platformdirs.user_data_path("gridsearch", appauthor=False)
    return (
        platformdirs.user_documents_path() if kind == "levels" else platformdirs.user_pictures_path()
    ) / "gridsearch"


def spare_folder(create: bool = False) -> Path:
    """A private temporary folder that is the same at each start, for when the state folder cannot be written.

    Raises OSError if it is missing, or if someone else could read or change it.
    """
    user = "" if sys.platform == "win32" else os.getuid()  # on Windows, each user has a temporary folder
    digest = hashlib.sha256(os.fsencode(f"{user}:{user_folder('state').absolute()}")).hexdigest()
    folder = Path(tempfile.gettempdir()) / f"gridsearch-{digest[:12]}"
    if create:
        folder.mkdir(mode=0o700, exist_ok=True)
    found = folder.lstat()
    is_private = sys.platform == "win32" or (found.st_uid == user and not found.st_mode & 0o077)
    if not (is_private and stat.S_ISDIR(found.st_mode)):
        raise PermissionError(f"{folder} is not a private folder")
    return folder


@contextmanager
def atomic_write(path: Path) -> Iterator[BinaryIO]:
    """Open a file that takes the place of `path` only once it is whole. Missing folders are made."""
    if sys.platform == "win32" and (cause := _why_windows_refuses(path)):
        raise InputError(_("Cannot write {path}: {cause}.", path=path, cause=cause))
    try:
        target = path.resolve()  # write through a link, not over it
        if target.exists() and not os.access(target, os.W_OK):
            raise InputError(_("Cannot write {path}: {cause}.", path=path, cause=_("the file is read-only")))
        target.parent.mkdir(parents=True, exist_ok=True)
        _delete_stale_drafts(target.parent)
        with _draft_of(target) as file:
            with file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, file.name)
            Path(file.name).replace(target)
    except OSError as error:
        raise InputError(_("Cannot write {path}: {cause}.", path=path, cause=error.strerror or error)) from error


def _why_windows_refuses(path: Path) -> str | None:
    """Windows would not say: it writes to the device, or after a colon to a hidden stream of another file."""
    for name in path.relative_to(path.anchor).parts:
        if _WINDOWS_DEVICE.fullmatch(name):
            return _("Windows keeps the name {name} for a device", name=name)
        if found := re.search(r'[<>:"|?*]', name):
            return _("Windows allows no {character} in a name", character=found[0])
    return None


@contextmanager
def writes_abandoned(only: Path | None = None) -> Iterator[None]:
    """Delete what other threads have half written, to one path or to any. No write begins until the block ends."""
    with _drafts_lock:
        for file, target in _drafts.items():
            if only is None or target == only.resolve():
                _delete(file)
        yield


@contextmanager
def _draft_of(target: Path) -> Iterator[BinaryIO]:
    draft, file = target.parent / f".gridsearch-{secrets.token_hex(6)}.part", None
    try:
        with _drafts_lock:
            file = draft.open("x+b")
            _drafts[file] = target
        yield file
    finally:
        with suppress(OSError):
            draft.unlink()
        if file:
            with _drafts_lock:
                _drafts.pop(file, None)


def _delete_stale_drafts(folder: Path) -> None:
    """A program that is killed while it writes cannot delete its own draft."""
    for draft in folder.glob(".gridsearch-*.part"):
        with suppress(OSError):
            if _DRAFT_NAME.fullmatch(draft.name) and time.time() - draft.stat().st_mtime > _STALE_SECONDS:
                draft.unlink()


def _delete(file: BinaryIO) -> None:
    with suppress(OSError):
        file.close()  # Windows cannot delete an open file
    with suppress(OSError):
        Path(file.name).unlink()


def free_path(folder: Path, name: str, suffix: str, taken: Collection[Path] = ()) -> Path:
    """A path that no file has yet, whose name is safe on every system whatever `name` holds."""
    stem = "-".join(re.findall(r"[^\W_]+", name.lower()))[:48] or "level"
    if _WINDOWS_DEVICE.fullmatch(stem):
        stem += "-level"
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in itertools.count(1))
    return next(path for path in paths if path not in taken and not os.path.lexists(path))


def write_record(name: str, version: int, record: dict[str, Any]) -> None:
    with atomic_write(user_folder("state") / f"{name}.json") as file:
        file.write(json.dumps({"format": version, **record}, indent=1).encode())


def read_record[T](
    name: str,
    version: int,
    parse: Callable[[dict[str, Any]], T],
    migrations: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] | None = None,
) -> T:
    """Settings or progress; `parse({})` if there are none yet. A file that cannot be used is set aside, not lost.

    Each of `migrations` turns a record of an older version into one of this version.
    """
    path = user_folder("state") / f"{name}.json"
    try:
        record = json.loads(path.read_text("utf-8-sig"))
        if (found := record.pop("format")) != version:
            record = (migrations or {})[found](record)
        return parse(record)
    except FileNotFoundError, NotADirectoryError:
        return parse({})
    except OSError, ValueError, TypeError, LookupError, AttributeError, RecursionError:
        aside = free_path(path.parent, f"{name} unreadable", ".json")
        with suppress(OSError):
            path = path.rename(aside)
        raise InputError(
            _("A saved file is damaged or from a newer version. It was kept as {path}.", path=path)
        ) from None
