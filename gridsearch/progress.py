"""How slow work reports its progress."""

from collections.abc import Callable

type Progress = Callable[[float], None]
"""Told the share that is done. An exception from it cancels the work, and leaves no file."""


def ignore_progress(share: float) -> None:
    pass
