"""`gridsearch generate`, `convert` and `levels`."""

from dataclasses import replace
from pathlib import Path
from typing import Literal

from gridsearch.cli.options import Language, LevelOptions, RequiredOutput, check_output, parse_size, use_language
from gridsearch.cli.output import print_table, tell_note, tell_written
from gridsearch.i18n import _, level_text
lazy from gridsearch.formats import WRITABLE_SUFFIXES, load, losses, shipped, write
lazy from gridsearch.world import AnyLevel, generators


def generate(
    kind: str,
    /,
    *,
    output: RequiredOutput,
    size: str = "63x35",
    seed: int = 0,
    moves: Literal[4, 8] = 4,
    language: Language = None,
) -> None:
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
    use_language(language)
    check_output(output, WRITABLE_SUFFIXES)
    _write(replace(generators.generate(kind, *parse_size(size), seed), moves=moves), output)


def convert(
    level: str, /, *, output: RequiredOutput, language: Language = None, options: LevelOptions | None = None
) -> None:
    """Write a level in another format, and report what that format loses.

    Parameters
    ----------
    level
        A file, or the name of a shipped level.
    output
        A .toml file, which loses nothing, or .txt .csv .npy .map or .png.
    """
    use_language(language)
    check_output(output, WRITABLE_SUFFIXES)
    _write((options or LevelOptions()).load(level, output), output)


def levels(*, language: Language = None) -> None:
    """List the levels that come with gridsearch."""
    use_language(language)
    found = {name: load(path) for name, path in (shipped.levels() | shipped.levels("lectures")).items()}
    print_table(
        [
            {_("name"): name, _("map"): level.summary, _("shows"): level_text(level.description)}
            for name, level in found.items()
        ]
    )


def _write(level: AnyLevel, output: Path) -> None:
    write(level, output)
    tell_written(output)
    if lost := losses(level, output):
        tell_note(
            _(
                "A {suffix} file loses {what}. A .toml file would keep everything.",
                suffix=output.suffix,
                what="; ".join(lost),
            )
        )
