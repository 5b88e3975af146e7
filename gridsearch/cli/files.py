"""`gridsearch generate`, `convert` and `levels`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

from cyclopts import Parameter

from gridsearch.cli import options as shared
from gridsearch.cli.output import print_table, tell
from gridsearch.i18n import level_text
lazy from gridsearch import formats
lazy from gridsearch.formats import WRITABLE_SUFFIXES, load, shipped
lazy from gridsearch.world import AnyLevel
lazy from gridsearch.world.generators import generate as generated

Output = Annotated[Path, Parameter(name=["--output", "-o"])]


def generate(kind: str, /, *, output: Output, size: str = "63x35", seed: int = 0, moves: Literal[4, 8] = 4) -> None:
    """Make a level that has a path.

    Parameters
    ----------
    kind
        backtracker, prim, kruskal, division, braid, rooms, caves, scatter or terrain.
    output
        As for convert.
    size
        WIDTHxHEIGHT; 63x35 by default.
    seed
        The same seed gives the same level.
    moves
        4 without diagonals, or 8 with them.
    """
    shared.check_output(output, WRITABLE_SUFFIXES)
    _write(replace(generated(kind, *shared.size(size), seed), moves=moves), output)


def convert(level: str, /, *, output: Output, options: shared.LevelOptions | None = None) -> None:
    """Write a level in another format, and report what that format loses.

    Parameters
    ----------
    level
        A file, or the name of a shipped level.
    output
        A .toml file, which loses nothing, or .txt .csv .npy .map or .png.
    """
    shared.check_output(output, WRITABLE_SUFFIXES)
    _write((options or shared.LevelOptions()).load(level, output), output)


def levels() -> None:
    """List the levels that come with gridsearch."""
    found = {name: load(path) for name, path in (shipped.levels() | shipped.levels("lectures")).items()}
    print_table(
        [{"name": name, "map": level.summary, "shows": level_text(level.description)} for name, level in found.items()]
    )


def _write(level: AnyLevel, output: Path) -> None:
    formats.write(level, output)
    tell(f"Wrote {output}")
    if lost := formats.losses(level, output):
        tell(f"note: A {output.suffix} file loses {'; '.join(lost)}. A .toml file would keep everything.")
