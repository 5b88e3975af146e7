"""Saving what is on screen: figures, animations and tables."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import pygame
lazy from PIL import Image

from gridsearch.app.kit.dialogs import parse_number
from gridsearch.app.shell import Shell
from gridsearch.app.tasks import Task
from gridsearch.app.workbench.record_form import RecordForm, Recording
from gridsearch.app.workbench.state import Workbench
from gridsearch.engine import Race
from gridsearch.errors import InputError
from gridsearch.i18n import _, language, level_text
from gridsearch.render.boards import Boards
from gridsearch.reports import rows, steps, table
from gridsearch.reports.bench import Bench
from gridsearch.storage import atomic_write, free_path, user_folder
lazy from gridsearch.render.animation import animate
lazy from gridsearch.render.figure import Figure, Look
lazy from gridsearch.render.race_figures import RacePicture, bench_chart, filmstrip, frontier_chart


class Captures:
    def __init__(self, shell: Shell, bench: Workbench, boards: Boards) -> None:
        self._shell, self._bench, self._boards = shell, bench, boards
        self._begun: set[Path] = set()
        self._last = Recording("animation", ".gif")

    def screenshot(self) -> None:
        def write(path: Path, _task: Task) -> None:
            with atomic_write(path) as file:  # Pillow, unlike pygame, lets the window run while it compresses
                Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB")).save(file, "PNG")

        picture = self._shell.ui.surface.copy()
        self.save("window", ".png", write)

    def picture(self) -> None:
        self._record(Recording("figure", ".png", self._shell.settings.theme))

    def copy(self) -> None:
        race, step, say = self._race(), self._bench.playback.step, self._shell.notices.say
        look = self._look(Recording("figure", ".png", self._shell.settings.theme))
        self._shell.start(
            _("Copying…"),
            lambda _task: _figure("figure", race, step, look).copy(),
            lambda _none: say(_("Copied the figure.")),
            blocks=False,
        )

    def choose(self) -> None:
        def record(recording: Recording) -> None:
            self._record(recording)
            self._last = recording

        self._shell.ask(RecordForm(self._last, self._bench.level.size is not None, record))

    def save_bench(self, report: Bench, suffix: str) -> None:
        if suffix in table.SUFFIXES:
            self.save("queries", suffix, lambda path, task: table.write_table(report.rows(), path))
        else:
            self.save("queries", suffix, lambda path, task: bench_chart(report, Look()).save(path))

    def _record(self, recording: Recording) -> None:
        race, step, kind, suffix = self._race(), self._bench.playback.step, recording.kind, recording.suffix
        if kind == "race":
            self.save(kind, suffix, lambda path, task: table.write_table(rows.race_rows(race), path))
        elif kind == "steps":
            lane = race.lanes[self._bench.selected]
            if (result := lane.result) is None:
                raise InputError(lane.problem)

            def write_steps(path: Path, _task: Task) -> None:
                steps.write_steps(steps.step_rows(result, step or None, recording.ancestry), path, language() != "en")

            self.save(kind, suffix, write_steps)
        elif kind == "animation":
            look, length = self._look(recording), parse_number(recording.seconds, _("Seconds"))
            self.save("race", suffix, lambda path, task: animate(race, path, look, length, progress=task.report))
        else:
            look = self._look(recording)

            def write_figure(path: Path, task: Task) -> None:
                _figure(kind, race, step, look).save(path, pages=kind == "pages", progress=task.report)

            self.save(f"step {step}" if kind == "figure" else kind, suffix, write_figure)

    def _look(self, recording: Recording) -> Look:
        bench = self._bench
        look = Look(recording.size, recording.theme, self._numbers(), bench.camera)
        views = tuple("map" if view == "map" else "tree" for view in bench.views)
        return replace(look, layer=bench.lab.layer or None, coordinates=recording.coordinates, views=views)

    def _numbers(self) -> bool | None:
        """A figure's cells are larger than the window's, but get no numbers that the window has no room for."""
        if not self._bench.settings.numbers:
            return False
        maps = [board for board in self._boards if not board.numbers_by_default]
        return True if self._bench.lab.layer or any(board.shows_numbers for board in maps) else None

    def _race(self) -> Race:
        if self._bench.race is None or self._bench.racer.is_busy:
            raise InputError(_("The searches are not done yet. Try again in a moment."))
        return self._bench.race

    def save(
        self,
        what: str,
        suffix: str,
        write: Callable[[Path, Task], None],
        companion: Callable[[Path], Path] | None = None,
    ) -> None:
        """Write a new file among the captures, on a thread. `companion` names a second file that goes with it."""
        name = f"{level_text(self._bench.level.name)[:28]} {what}"
        while True:
            self._begun.add(path := free_path(user_folder("captures"), name, suffix, self._begun))
            if not (companion and companion(path).exists()):
                break
        message = (
            _("Saved {path} and {other}", path=path, other=companion(path).name)
            if companion
            else _("Saved {path}", path=path)
        )
        self._shell.start(
            _("Saving…"),
            lambda task: write(path, task),
            lambda _none: self._shell.notices.say(message),
            blocks=False,
            saves=True,
        )


def _figure(kind: str, race: Race, step: int, look: Look) -> Figure:
    """It lays out any search tree, which can take too long for the window's thread."""
    if kind == "filmstrip":
        moments = [race.last_step * percent // 100 for percent in (5, 20, 50, 100)]
        return filmstrip(race, moments, replace(look, numbers=None))
    if kind == "pages":  # up to the step that shows, as a table of steps is
        return filmstrip(race, range((step or race.last_step) + 1), look)
    if kind == "chart":
        return frontier_chart(race, look)
    return RacePicture(race, look).at(step)
