"""The options that several commands share."""

import os
import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from cyclopts import Group, Parameter

from gridsearch import i18n
from gridsearch.cli.output import tell
from gridsearch.errors import InputError

if TYPE_CHECKING:
    from gridsearch.engine import Searcher
    from gridsearch.world import AnyLevel

Output = Annotated[Path | None, Parameter(name=["--output", "-o"])]
Algorithms = Annotated[list[str] | None, Parameter(name=["--algorithm", "-a"])]
Json = Annotated[bool, Parameter(name="--json")]

_Cell = Parameter(allow_leading_hyphen=True)


@Parameter(name="*", group=Group("The level", sort_key=1))
@dataclass
class LevelOptions:
    start: Annotated[str | None, _Cell] = None
    """X,Y from the top left, or a node's name."""
    goal: Annotated[list[str], _Cell] = field(default_factory=list)
    """X,Y or a node's name. Repeat it for several, of which any will do."""
    moves: Literal[4, 8] | None = None
    """Without or with diagonals."""
    corners: Literal["never", "one", "always"] | None = None
    """Whether a diagonal may cut a wall's corner."""
    invert: bool = False
    """Swap walls and floor."""
    cell: str = "1"
    """In a picture: the pixels to a cell, or auto."""
    labels: Literal["yes", "no"] | None = None
    """In a table: whether numbers that count along the first row or column are labels."""
    wall: list[str] = field(default_factory=list)
    """A Tiled layer or tile ids (3-7,12), or a map's character, that is a wall. Repeatable."""
    cost: list[str] = field(default_factory=list)
    """NAME=COST for such a layer, tile or character. Repeatable."""

    def reading(self) -> dict[str, Any]:
        from gridsearch.formats.source import parse_costs

        return {
            "invert": self.invert,
            "cell": int(self.cell) if self.cell.isdecimal() else self.cell,
            "labels": self.labels and self.labels == "yes",
            "walls": self.wall,
            "costs": parse_costs(self.cost),
        }

    def load(self, name: str | Path, output: Path | None = None, quiet: bool = False) -> "AnyLevel":
        """The level as these options have it. What its reader assumed goes to stderr."""
        from gridsearch.formats import load
        from gridsearch.world import GraphLevel

        level = load(name, **self.reading())
        if output and os.path.isfile(output) and any(map(output.samefile, level.files)):  # noqa: PTH113
            raise InputError(f"Cannot write {output}: the level is read from it.")
        is_graph = isinstance(level, GraphLevel)
        if is_graph and (self.moves or self.corners):
            raise InputError("--moves and --corners are for grids, and this level is a graph.")
        end = str if is_graph else _cell
        changes: dict[str, Any] = {
            "start": self.start and end(self.start),
            "goals": tuple(map(end, self.goal)),
            "moves": self.moves,
            "corners": self.corners,
        }
        level = replace(level, **{key: value for key, value in changes.items() if value})
        for note in () if quiet else level.notes:
            is_about_an_end = re.search(r"\(\d+, \d+\)", note)
            if not (is_about_an_end and self.start and self.goal):
                tell(f"note: {note}")
        return level


@Parameter(name="*", group=Group("The search", sort_key=2))
@dataclass
class SearchOptions:
    ties: Literal["auto", "oldest", "newest", "nearest"] = "auto"
    """Which to take among equal priorities."""
    order: str = "NESW"
    """The order of neighbours, by compass names."""
    language: Literal["en", "pt_BR", "es"] | None = None
    """For figures and explanations. By default, the system's."""

    def __post_init__(self) -> None:
        if self.language:
            i18n.set_language(self.language)

    def searchers(self, given: list[str] | None, default: tuple[str, ...]) -> list["Searcher"]:
        """From -a, which lists algorithms and users' files between commas. `default` can name no file."""
        from gridsearch.classroom.program import UserProgram
        from gridsearch.engine import Strategy
        from gridsearch.engine.race import MAX_LANES

        specs = [spec.strip() for text in given or () for spec in text.split(",") if spec.strip()] or list(default)
        if len(specs) > MAX_LANES:
            raise InputError(f"A race has at most {MAX_LANES} lanes, not {len(specs)}.")
        return [
            UserProgram(Path(spec))
            if given and spec.lower().endswith(".py")
            else Strategy.parse(spec, ties=self.ties, order=self.order)
            for spec in specs
        ]


def size(text: str) -> tuple[int, int]:
    return _two_numbers(text, "[xX×]", "A size is WIDTHxHEIGHT, as in 64x48")


def check_output(path: Path | None, suffixes: tuple[str, ...]) -> str:
    """The output's suffix. It is checked before any work is done."""
    if path and path.suffix.lower() not in suffixes:
        raise InputError(f"Cannot write {path}: its name must end in one of {' '.join(suffixes)}.")
    return path.suffix.lower() if path else ""


def _cell(text: str) -> tuple[int, int]:
    return _two_numbers(text.strip("() "), ",", "A cell is X,Y, as in 3,4")


def _two_numbers(text: str, between: str, form: str) -> tuple[int, int]:
    if not (found := re.fullmatch(rf"(-?\d{{1,9}}) *{between} *(-?\d{{1,9}})", text)):
        raise InputError(f"{form}; not {text!r}.")
    return int(found[1]), int(found[2])
