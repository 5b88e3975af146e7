"""Moving AI's .scen files: queries on a map, each with its published length."""

import math
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from gridsearch.errors import InputError
from gridsearch.formats.source import at_line, read_text
from gridsearch.world import Cell

TOLERANCE = 0.0051  # published lengths are rounded


class Scenario(NamedTuple):
    line: int
    map: Path
    size: tuple[int, int]
    start: Cell
    goal: Cell
    length: float
    """inf where there is no path."""


def read_scenarios(path: Path) -> list[Scenario]:
    try:
        lines = enumerate(read_text(path).split("\n"), 1)
        rows = [_row(line, text, path) for line, text in lines if text.strip() and not _is_version(text)]
        if not rows:
            raise InputError("It has no rows.")
    except (InputError, OSError) as error:
        raise InputError(f"{path}: {error}") from None
    return rows


def _is_version(text: str) -> bool:
    return text.lower().split()[0] == "version"


def _row(line: int, text: str, path: Path) -> Scenario:
    try:
        name, *numbers, published = text.strip().split(None, 1)[1].rsplit(None, 7)
        width, height, x, y, goal_x, goal_y = map(int, numbers)
        length = float(published)
    except ValueError, IndexError:
        raise at_line(line, "A row is bucket, map, width, height, start x and y, goal x and y, and length.") from None
    no_path = length == 0 and (x, y) != (goal_x, goal_y)
    # The folder named in a row is often wrong, so look in the folder of the .scen file.
    map_path = path.parent / PureWindowsPath(name).name
    return Scenario(line, map_path, (width, height), (x, y), (goal_x, goal_y), math.inf if no_path else length)
