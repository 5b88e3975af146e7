"""What one run of a user's function did."""

from collections.abc import Hashable
from typing import Literal, NamedTuple


class Trace(NamedTuple):
    expanded: list[Hashable]
    """The states that it called `successors` with, in order."""
    path: list[Hashable] | None = None
    failure: Literal["", "unusable", "exception", "timeout", "endless", "bad path"] = ""
    detail: str = ""
    line: int | None = None
    """Where in the user's file it failed."""
