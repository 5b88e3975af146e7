"""All that the workbench knows. It needs no window."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any, cast

from gridsearch.app.settings import Settings
from gridsearch.app.workbench.document import Document, Source
from gridsearch.app.workbench.editors.editor import Editor
from gridsearch.app.workbench.editors.graph import GraphEditor
from gridsearch.app.workbench.editors.grid import GridEditor
from gridsearch.app.workbench.lab import Lab
from gridsearch.app.workbench.playback import Playback
from gridsearch.app.workbench.racer import Racer
from gridsearch.engine import Race, Searcher, Strategy
from gridsearch.engine.algorithms import CLASSIC
from gridsearch.engine.conventions import shared_conventions
from gridsearch.engine.race import MAX_LANES, PRESETS, presets_for, strategies_of
from gridsearch.errors import InputError
from gridsearch.i18n import N_, _
from gridsearch.render.view import Camera
from gridsearch.world import AnyLevel
lazy from gridsearch.classroom.program import UserProgram
lazy from gridsearch.game import challenge_of

VIEWS = {
    "map": (N_("Show the map"), "map"),
    "tree": (N_("Show the search tree"), "network"),
    "both": (N_("Show the tree and the map"), "columns-2"),
}
"""What a lane can show, each with its label and its icon."""


class Workbench:
    def __init__(self, level: AnyLevel, source: Source, settings: Settings) -> None:
        self.document, self.settings = Document(level, source), settings
        self.camera, grid_editor = Camera(), GridEditor(self)
        self.editors = defaultdict[str, Editor](lambda: Editor(self), grid=grid_editor, graph=GraphEditor(self))
        """By the kind of board. A board with no editor of its own can only be panned."""
        self.painter, self.racer = grid_editor.painter, Racer()
        self.lab = Lab()
        self.lanes: tuple[Searcher, ...] = ()
        self.views = ["map"] * MAX_LANES
        """What each lane shows: map, tree or both."""
        self._selected = 0
        self._start_afresh()

    @property
    def level(self) -> AnyLevel:
        return self.document.level

    @property
    def editor(self) -> Editor:
        """The one that changes the level."""
        return self.editors[self.level.kind]

    @property
    def race(self) -> Race | None:
        """None while the searches are catching up with an edit."""
        return self.racer.current(self.level, self.lanes)

    @property
    def selected(self) -> int:
        """The lane that the side panel explains."""
        return min(self._selected, len(self.lanes) - 1)

    def select(self, lane: int) -> None:
        self._selected = lane % len(self.lanes)

    def update(self, seconds: float) -> bool:
        """Returns whether anything changed."""
        changed = self.editor.flush()
        if self.document.source is not self._source:
            self._start_afresh()
        self.lanes = tuple(map(_latest_version, self.lanes))
        changed |= self.racer.update(self.level, self.lanes)
        changed |= self.lab.update(self.race)
        if race := self.race:
            changed |= self.playback.playing
            self.playback.last = race.last_step
            self.playback.advance(seconds)
        return changed

    def edit(self, change: Callable[[Any], AnyLevel]) -> None:
        self.editor.finish()
        self.document.commit(change(self.level))

    def undo(self) -> None:
        self.editor.finish()
        self.document.history.undo()

    def redo(self) -> None:
        self.editor.finish()
        self.document.history.redo()

    def open(self, level: AnyLevel, source: Source) -> None:
        self.editor.finish()
        self.document.open(level, source)
        self._start_afresh()

    def reload(self, level: AnyLevel) -> None:
        """Show a newer version of the same file. The view stays, and so do the lanes unless the file changed them."""
        is_alike = (level.lanes, level.summary) == (self.level.lanes, self.level.summary)
        self.editor.finish()
        self.document.open(level, self.document.source)
        if not is_alike:
            self._start_afresh()

    def set_lanes(self, lanes: Sequence[Searcher]) -> None:
        if len(lanes) > MAX_LANES:
            raise InputError(_("A race has at most {limit} lanes. Remove one first.", limit=MAX_LANES))
        if len(lanes) < len(self.lanes) and all(lane in self.lanes for lane in lanes):  # those left keep their views
            self.views[: len(lanes)] = [self.views[self.lanes.index(lane)] for lane in lanes]
        self.lanes = tuple(lanes)
        self.settings.lanes = list(self.specs()) or self.settings.lanes

    def next_view(self, lane: int) -> str:
        names = list(VIEWS)
        return names[(names.index(self.views[lane]) + 1) % len(names)]

    def show(self, view: str, lane: int | None = None) -> None:
        """In one lane, or else in all."""
        self.editor.finish()
        self.views = [view if lane in (index, None) else old for index, old in enumerate(self.views)]

    def with_conventions(self, strategies: Iterable[Strategy]) -> tuple[Strategy, ...]:
        """New lanes follow the conventions that the present ones share."""
        shared = shared_conventions(lane for lane in self.lanes if isinstance(lane, Strategy))
        return tuple(strategy.adopting(**shared) for strategy in strategies)

    def remove_lane(self) -> None:
        self.set_lanes([lane for index, lane in enumerate(self.lanes) if index != self.selected])

    def specs(self) -> tuple[str, ...]:
        return tuple(lane.spec for lane in self.lanes if isinstance(lane, Strategy))

    def _start_afresh(self) -> None:
        """For another level: its own lanes if it names any, and the user's programs stay."""
        self._source, self.camera, self.playback = self.document.source, Camera(), Playback()
        self.notes = list(self.level.notes)
        specs = tuple(self.settings.lanes)
        if specs in PRESETS.values() and specs not in presets_for(self.level).values():
            specs = CLASSIC
        strategies = tuple(map(Strategy.parse, specs))
        try:
            strategies = strategies_of(self.level) if self.level.lanes else strategies
        except InputError as error:
            self.notes.append(str(error))
        try:
            if self.level.challenge is not None:
                challenge_of(self.level)
        except InputError as error:
            self.notes.append(f"[challenge]: {error}")
        programs = [lane for lane in self.lanes if not isinstance(lane, Strategy)]
        self.lanes = (*strategies[: MAX_LANES - len(programs)], *programs)
        self.racer.latest, self._selected = None, len(self.lanes) - 1


def _latest_version(lane: Searcher) -> Searcher:
    """A user's program runs again when its file is saved."""
    if isinstance(lane, Strategy):
        return lane
    program = cast(UserProgram, lane)
    return UserProgram.latest(program.file, program.function)
