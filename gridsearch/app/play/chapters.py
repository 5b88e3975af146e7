"""The campaign's chapters, with the stars won so far."""

import math
from collections.abc import Callable
from functools import partial
from itertools import groupby

from gridsearch.app.kit.action import Action
from gridsearch.app.kit.ui import ARROWS, Ui
from gridsearch.app.kit.widgets import Scroll, button
from gridsearch.app.play.daily import DailyScreen
from gridsearch.app.play.modes import MODES
from gridsearch.app.play.screen import Entry, Navigation, PlayScreen
from gridsearch.app.play.sidebar import draw_stars_won
from gridsearch.app.play.top_bar import draw_bar_button, draw_top_bar
from gridsearch.app.shell import Shell
from gridsearch.app.thumbnails import Thumbnails
from gridsearch.game import Challenge
from gridsearch.game.campaign import campaign, identify, retired_stars
from gridsearch.game.progress import Progress
from gridsearch.game.terms import new_terms
from gridsearch.i18n import N_, _, level_text, ngettext
from gridsearch.render.box import Box
from gridsearch.render.fonts import FIGURES, SMALL, SMALL_STRONG, STRONG
from gridsearch.world import AnyLevel

_MIN_TILE = 140  # points wide


class ChapterScreen:
    """`study` opens a level in the workbench, with lanes."""

    def __init__(self, shell: Shell, study: Callable[[AnyLevel, tuple[str, ...]], None]) -> None:
        self._shell, self._study = shell, study
        self._scroll, self._thumbnails = Scroll(), Thumbnails()
        self.progress = Progress()
        with shell.reporting():
            self.progress = Progress.load()
        self.actions = {
            "back": Action(N_("Workbench"), lambda: shell.show(shell.home), ("Escape", "Ctrl+P"), "arrow-left"),
            "daily": Action(N_("Daily run"), self.show_daily_run, ("D",), "calendar-days"),
            "next": Action(N_("Continue"), lambda: self.play_named(self._first_unwon()), ("Enter",), "play"),
            **{key: Action(key, partial(shell.ui.on_key, key, True), (key,), repeats=True) for key in ARROWS},
        }

    def update(self, seconds: float) -> bool:
        self._shell.set_title(_("Campaign"))
        return self._thumbnails.end_frame()

    def draw(self, ui: Ui) -> None:
        area, challenges = ui.area, campaign()
        row = draw_top_bar(ui, area, self.actions["back"], _("Campaign"))
        draw_bar_button(ui, row, self.actions["next"], "accent")
        row.cut_right(8)
        draw_bar_button(ui, row, self.actions["daily"], "raised")
        row.cut_right(16)
        self._draw_total(ui, row)

        chapters = [(title, list(names)) for title, names in groupby(challenges, lambda name: challenges[name].chapter)]
        area = area.middle(min(area.w - 32, 1440), area.h - 16)
        columns = min(max(len(names) for _title, names in chapters), int(area.w / _MIN_TILE))
        rows = [math.ceil(len(names) / columns) for _title, names in chapters]
        height = 64 + 0.42 * area.w / columns
        with self._scroll.over(ui, area, height * sum(rows) + 28 * len(chapters)) as content:
            for number, (title, names) in enumerate(chapters, 1):
                ui.text(f"{number}   {level_text(title)}", content.cut_top(28), STRONG, ui.theme.accent)
                tiles = content.cut_top(height * rows[number - 1] - 8, 8).tiles(columns, rows[number - 1], gap=8)
                for name, tile in zip(names, tiles, strict=False):
                    self._draw_tile(ui, tile, name, challenges[name])

    def play_named(self, name: str) -> PlayScreen:
        names = list(campaign())
        following = partial(self.play_named, names[names.index(name) + 1]) if name != names[-1] else None
        screen = self._play(name, campaign()[name], following)
        screen.terms = new_terms(campaign())[name]
        return screen

    def play_level(self, level: AnyLevel) -> None:
        """Play the challenge that is open in the workbench."""
        name, challenge = identify(level)
        screen = self.play_named(name) if name in campaign() else self._play(name, challenge)
        if layout := challenge.layout_on(level):
            screen.begin(layout)

    def show_daily_run(self) -> None:
        self._shell.show(DailyScreen(self._shell, self.progress, partial(self._shell.show, self)))

    def _play(self, name: str, challenge: Challenge, following: Callable[[], object] | None = None) -> PlayScreen:
        navigation = Navigation(partial(self._shell.show, self), following, self._study)
        screen = PlayScreen(self._shell, challenge, navigation, Entry(self.progress, name))
        self._shell.show(screen)
        return screen

    def _first_unwon(self) -> str:
        return min(campaign(), key=lambda name: self.progress[name].stars)

    def _draw_total(self, ui: Ui, row: Box) -> None:
        """Stars from challenges that have left the campaign are still the player's, and are shown apart."""
        won = sum(self.progress[name].stars for name in campaign())
        row.cut_right(ui.text(f"{won} / {3 * len(campaign())}", row, FIGURES, align="right"), 6)
        ui.icon("star", row.cut_right(16, 16).center, ui.theme.star, 16, filled=True)
        if earlier := retired_stars(self.progress):
            text = ngettext(
                "{count} more star from an earlier version", "{count} more stars from an earlier version", earlier
            )
            ui.text(text, row, SMALL, ui.theme.muted, "right")

    def _draw_tile(self, ui: Ui, tile: Box, name: str, challenge: Challenge) -> None:
        record = self.progress[name]
        is_next = name == self._first_unwon() and record.stars < 3
        ui.fill(tile, ui.theme.panel, 6, ui.theme.border)
        tip = f"{_(challenge.title)}: {level_text(challenge.brief)}"
        button(ui, tile, partial(self.play_named, name), tip=tip, key=name)
        if is_next:
            ui.outline(tile, ui.theme.accent)
        tile = tile.inset(8, 6)
        footer, title = tile.cut_bottom(18), tile.cut_bottom(18, 2)
        mode = MODES[challenge.kind]
        self._thumbnails.draw(ui, tile, challenge.preview, partial(mode.decorate_preview, challenge))
        ui.text(level_text(challenge.level.name), title, STRONG if tile.w > 170 else SMALL_STRONG)
        draw_stars_won(ui, footer.cut_right(41), record.stars, record.unassisted, 12)
        if ui.width(challenge.subject, SMALL) + 19 <= footer.w:  # in a narrow tile the words matter more
            ui.icon(mode.icon, footer.cut_left(14, 5).center, ui.theme.muted, 13)
        ui.text(challenge.subject, footer, SMALL, ui.theme.muted)
