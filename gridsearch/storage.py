"""The user's own files: where they go, and how they are written without risk."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, Literal

import platformdirs

from gridsearch.errors import InputError


def user_folder(kind: Literal["state", "levels", "captures"]) -> Path:
    """The folder for settings and progress, for levels or for captures. It may not exist yet.

    GRIDSEARCH_HOME puts all three under one folder, as on a memory stick or in a test.
    """
    if home := os.environ.get("GRIDSEARCH_HOME"):
        return Path(home) / kind
    if kind == "state":
        return platformdirs.user_data_path("gridsearch", appauthor=False)
    return (platformdirs.user_documents_path() if kind == "levels" else platformdirs.user_pictures_path()) / "gridsearch"


@contextmanager
def atomic_write(path: Path) -> Iterator[BinaryIO]:
    """Open a file that takes the place of `path` only once it is whole. Missing folders are made."""
    target = path.resolve()  # write through a link, not over it
    draft = target.parent / f".gridsearch-{secrets.token_hex(6)}.part"
    try:
        if target.exists() and not os.access(target, os.W_OK):
            raise InputError(f"Cannot write {path}: the file is read-only.")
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
        raise InputError(f"Cannot write {path}: {error.strerror or error}.") from error
