"""The user's own files: where they go, and how they are written without risk."""

import itertools
import json
import os
import re
import secrets
import shutil
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO, Literal, TypeVar

import platformdirs

from gridsearch.errors import InputError
from gridsearch.i18n import _

T = TypeVar("T")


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


@contextmanager
def atomic_write(path: Path) -> Iterator[BinaryIO]:
    """Open a file that takes the place of `path` only once it is whole. Missing folders are made."""
    target = path.resolve()  # write through a link, not over it
    draft = target.parent / f".gridsearch-{secrets.token_hex(6)}.part"
    try:
        if target.exists() and not os.access(target, os.W_OK):
            raise InputError(_("Cannot write {path}: {cause}.", path=path, cause=_("the file is read-only")))
        target.parent.mkdir(parents=True, exist_ok=True)
        file = draft.open("x+b")
        try:
            with file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(_("Cannot write {path}: {cause}.", path=path, cause=error.strerror or error)) from error


def free_path(folder: Path, name: str, suffix: str, taken: Collection[Path] = ()) -> Path:
    """A path that no file has yet, whose name is safe on every system whatever `name` holds."""
    stem = "-".join(re.findall(r"[^\W_]+", name.lower()))[:48] or "level"
    if re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", stem):  # devices, on Windows
        stem += "-level"
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in itertools.count(1))
    return next(path for path in paths if path not in taken and not os.path.lexists(path))


def write_record(name: str, version: int, record: dict[str, Any]) -> None:
    with atomic_write(user_folder("state") / f"{name}.json") as file:
        file.write(json.dumps({"format": version, **record}, indent=1).encode())


def read_record(name: str, version: int, parse: Callable[[dict[str, Any]], T]) -> T:
    """Settings or progress; `parse({})` if there are none yet. A file that cannot be used is set aside, not lost."""
    path = user_folder("state") / f"{name}.json"
    try:
        record = json.loads(path.read_text("utf-8-sig"))
        if record.pop("format") != version:
            raise ValueError(version)
        return parse(record)
    except (FileNotFoundError, NotADirectoryError):
        return parse({})
    except (OSError, ValueError, TypeError, LookupError, AttributeError, RecursionError):
        aside = free_path(path.parent, f"{name} unreadable", ".json")
        with suppress(OSError):
            path = path.rename(aside)
        raise InputError(
            _("A saved file is damaged or from a newer version. It was kept as {path}.", path=path)
        ) from None
