"""From a file to a level. Each module in readers/ has SUFFIXES and `read(path, options)`."""

import os
import pkgutil
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from gridsearch.errors import InputError, UnclearFileError
from gridsearch.formats import level_toml, readers, shipped
from gridsearch.formats.legend import Legend
from gridsearch.formats.options import ReadOptions
from gridsearch.formats.readers import toml as toml_reader
from gridsearch.formats.source import name_of, with_plain_newlines
from gridsearch.formats.symbols import SymbolMap
from gridsearch.i18n import _
from gridsearch.world import AnyLevel, GraphLevel
lazy from gridsearch.formats.readers import text as text_reader


def load(path: str | os.PathLike[str], **options: Any) -> AnyLevel:
    """Read a level file of any format that gridsearch knows, or a shipped level by name.

    A symbol is a character, a cell's text, a colour, a tile's id or a layer's name. If the meaning of one is not
    clear, the error lists the symbols and gives options for the likeliest reading. What was assumed is in
    `level.notes`.

    walls: the symbols that are walls.
    costs: symbols, each mapped to its cost. Floor costs 1.
    start: a symbol, a cell (x, y) or a node's name.
    goal: the same, or a list of them.
    invert: swap walls and floor, as for a matrix in which 1 is open.
    cell: for a picture, the number of pixels per cell, or "auto" to read a drawn maze at its own scale.
    labels: for a table, whether numbers that count along its first row or column are labels.
    table: whether a table is a "grid", or the edges of a "graph".
    cost_column: for a list of edges, the heading of the column that holds the costs, or "none".
    """
    file, chosen = shipped.resolve(path), ReadOptions(**options)
    with errors_naming(path):
        return to_level(read(file, chosen), chosen, name_of(file), file)


def read(path: Path, options: ReadOptions) -> SymbolMap | AnyLevel:
    """A file's symbols, or the whole level if it needs no legend. A file with an unknown suffix is tried as text."""
    if path.suffix.lower() in toml_reader.SUFFIXES:  # our own, which need not wait for the other readers to load
        return toml_reader.read(path, options)
    reader = _readers().get(path.suffix.lower(), _readers()[".txt"])
    found: SymbolMap | AnyLevel = reader.read(path, options)
    return found


def read_pasted(text: str, options: ReadOptions) -> SymbolMap | AnyLevel:
    """As `read`, for a text that is in no file."""
    text = with_plain_newlines(text)
    if re.search(r"^(format *= *\d|map *= *''')", text[:4000], re.MULTILINE):
        return level_toml.loads(text, _("Untitled"), options)
    found = text_reader.parse(text, options)
    return found if isinstance(found, SymbolMap) else replace(found, name=_("Untitled"))


def to_level(found: SymbolMap | AnyLevel, options: ReadOptions, name: str, path: Path | None = None) -> AnyLevel:
    """Finish what a reader began."""
    files = (path.resolve(),) if path else ()
    if isinstance(found, SymbolMap):
        legend = Legend(found, options)
        legend.check()
        return legend.draft().level(name, files=(*files, *(file.resolve() for file in found.other_files)))
    if isinstance(found, GraphLevel):
        options.allow(("start", "goal", "table", "cost_column"))
        found = replace(found, start=options.start or found.start, goals=options.goal or found.goals)
    return replace(found, files=files)


@contextmanager
def errors_naming(name: object) -> Iterator[None]:
    """Put the file's name in front of any error."""
    try:
        yield
    except UnclearFileError as error:
        raise UnclearFileError([f"{name}: {error.summary[0]}", *error.summary[1:]], error.readings) from None
    except InputError as error:
        raise InputError(f"{name}: {error}") from None
    except OSError as error:
        raise InputError(f"{name}: {error.strerror or error}.") from None


def readable_suffixes() -> list[str]:
    return sorted(_readers())


@cache
def _readers() -> dict[str, ModuleType]:
    modules = [import_module(f"{readers.__name__}.{found.name}") for found in pkgutil.iter_modules(readers.__path__)]
    return {suffix: module for module in modules for suffix in module.SUFFIXES}
