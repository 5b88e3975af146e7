"""A file read with some options, guesses and all. It is made on a thread, and needs no window."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace

from gridsearch.errors import InputError
from gridsearch.formats.conventions.layout import are_joined
from gridsearch.formats.legend import Legend
from gridsearch.formats.loading import to_level
from gridsearch.formats.options import Meanings, ReadOptions, typed_cell
from gridsearch.formats.symbols import QuestionError, Reading, SymbolMap
from gridsearch.i18n import _
from gridsearch.world import AnyLevel

type Read = Callable[[ReadOptions], SymbolMap | AnyLevel]


@dataclass
class Preview:
    options: ReadOptions
    """They leave no doubt, and name each symbol by itself."""
    symbols: SymbolMap | None = None
    """None if the file can only be a graph."""
    meanings: Meanings = field(default_factory=dict)
    counts: dict[str, int] = field(default_factory=dict)
    level: AnyLevel | None = None
    problem: str = ""
    """Why there is no level, or what is wrong with it."""
    doubt: str = ""
    guessed: list[str] = field(default_factory=list)
    readings: list[Reading] = field(default_factory=list)


def preview_of(read: Read, options: ReadOptions) -> Preview:
    try:
        found = read(options)
    except QuestionError as error:
        doubt, readings = error.question
        return replace(preview_of(read, readings[0].options), doubt=doubt, readings=readings)
    if not isinstance(found, SymbolMap):
        preview = Preview(options, level=to_level(found, options, ""))
        if options.table == "graph":
            with suppress(InputError):
                table = read(ReadOptions(table="grid"))
                preview.symbols = table if isinstance(table, SymbolMap) else None
        return preview

    legend = Legend(found, options)
    if not legend.is_clear:
        readings = legend.readings()
        return replace(
            preview_of(read, readings[0].options), doubt=legend.doubt, guessed=legend.unclear, readings=readings
        )
    start = options.start if typed_cell(options.start or "") else None
    goals = [name for name in options.goal if typed_cell(name)]
    plain = replace(options, walls=(), costs={}, start=start, goal=goals).with_meanings(legend.given)
    preview = Preview(plain, found, legend.meanings, found.counts)
    try:
        preview.level = level = legend.draft().level("")
        if not are_joined(~level.grid.walls, level.start, level.goals):
            preview.problem = _("There is no path from the start to a goal.")
    except InputError as error:
        preview.problem = str(error)
    return preview
