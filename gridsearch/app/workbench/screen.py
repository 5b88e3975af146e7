"""The workbench's parts, put together."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from gridsearch.app.kit.ui import Ui
from gridsearch.app.shell import Shell
from gridsearch.app.workbench import bars, panel, stage
from gridsearch.app.workbench.actions import action_groups
from gridsearch.app.workbench.document import Source
from gridsearch.app.workbench.files import Files
from gridsearch.app.workbench.forms import Forms
from gridsearch.app.workbench.presenter import Presenter
from gridsearch.app.workbench.state import Workbench
from gridsearch.i18n import N_, _, level_text
from gridsearch.render import legend
from gridsearch.render.boards import Boards
from gridsearch.render.box import Box
from gridsearch.world import AnyLevel
lazy from gridsearch.game.campaign import note_race_watched

_FIRST_HINT = {
    "grid": N_("Press Space to race. Drag on a map to paint, or to move the start and the goal. F1 lists every key."),
    "graph": N_("Press Space to race. Right-click a node or an edge to change it. F1 lists every key."),
}


class WorkbenchScreen:
    def __init__(self, shell: Shell, level: AnyLevel, path: Path, options: dict[str, Any]) -> None:
        self.shell, self.bench = shell, Workbench(level, Source(path, options), shell.settings)
        self.files, boards = Files(shell, self.bench), Boards()
        forms = Forms(shell, self.bench, self.files)
        self.stage, self.panel = stage.Stage(self.bench, boards, forms.lane), panel.Panel(self.bench)
        groups = action_groups(shell, self.bench, self.stage, self.files, forms)
        self.presenter = Presenter(shell, self.bench, self.stage)
        groups[N_("Presenting")] = self.presenter.actions
        self.actions = self.presenter.actions | {
            name: action for group in groups.values() for name, action in group.items()
        }
        self._watched: object = None
        """The [challenge] table of the last level whose race was seen. An edit keeps it, so each is noted once."""
        self.files.remember()
        self.files.offer_recovery()

    def update(self, seconds: float) -> bool:
        self.shell.set_title(level_text(self.bench.level.name), self.bench.document.is_unsaved)
        if self.bench.playback.step and self.bench.level.challenge is not self._watched:
            self._watched = self.bench.level.challenge
            note_race_watched(self.bench.level)
        has_new_tree = any(pane.layouts.has_news for pane in self.stage.trees.values())
        return self.files.reloader.update() | self.bench.update(seconds) | has_new_tree

    def draw(self, ui: Ui) -> None:
        if self.presenter.is_on:
            self.presenter.draw(ui)
            return
        area = ui.area
        bars.draw_toolbar(self.shell, area.cut_top(bars.BAR), self.bench, self.actions)
        side, timeline = area.cut_right(panel.WIDTH), area.cut_bottom(bars.BAR)
        area = area.inset(8, 0)
        area.cut_top(8)
        key = area.cut_bottom(legend.ROW + 2).inset(4, 1)
        self._banner(ui, area)
        self.stage.draw(ui, area)
        legend.draw_legend(ui, key, self.stage.legend_entries())
        bars.draw_timeline(self.shell, timeline, self.bench, self.actions)
        self.panel.draw(ui, side, self.actions)
        if not self.shell.dialog:
            self.stage.draw_hover(ui)

    def drop(self, path: Path) -> None:
        self.files.open(path)

    def before_leaving(self, then: Callable[[], None]) -> None:
        self.presenter.stop()  # or the size of the screen would be saved as that of the window
        self.files.before_leaving(then)

    def keep_safe(self) -> None:
        self.files.recovery.keep(self.bench.document)

    def rescue(self) -> None:
        self.files.rescue()

    def close(self) -> None:
        self.files.recovery.close()
        self.bench.racer.close()

    def _banner(self, ui: Ui, area: Box) -> None:
        settings = self.shell.settings

        def hinted() -> None:
            settings.hinted = True
            self.shell.save_settings()

        if self.bench.notes:
            change = {_("Change…"): self.actions["reading"].run} if self.files.is_imported() else {}
            bars.draw_banner(ui, area, " ".join(self.bench.notes), change, self.bench.notes.clear)
        elif not settings.hinted:
            play = {_("Play the game"): self.actions["campaign"].run}
            bars.draw_banner(ui, area, _(_FIRST_HINT[self.bench.level.kind]), play, hinted)
            if self.bench.playback.at_end and not ui.held:
                hinted()
