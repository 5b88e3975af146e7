"""Playing one challenge."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from gridsearch.app.kit.action import Action
from gridsearch.app.kit.dialogs import Question
from gridsearch.app.kit.ui import ARROWS, Pointer, Ui
from gridsearch.app.kit.widgets import Scroll, action_button, button, button_width
from gridsearch.app.play import sidebar
from gridsearch.app.play.effects import CONFETTI_SECONDS, draw_confetti
from gridsearch.app.play.finale import Finale
from gridsearch.app.play.mode import Mode
from gridsearch.app.play.modes import MODES
from gridsearch.app.play.top_bar import draw_top_bar
from gridsearch.app.shell import Shell
from gridsearch.errors import InputError
from gridsearch.game import Attempt, Challenge
from gridsearch.game.progress import Progress, Record
from gridsearch.game.terms import Term
from gridsearch.i18n import N_, _, level_text
from gridsearch.render import legend
from gridsearch.render.boards import Board, Boards
from gridsearch.render.box import Box
from gridsearch.render.fonts import STRONG
from gridsearch.render.theme import mix
from gridsearch.world import AnyLevel


class Navigation(NamedTuple):
    """Where a challenge leads."""

    back: Callable[[], None]
    following: Callable[[], object] | None = None
    study: Callable[[AnyLevel, tuple[str, ...]], None] | None = None
    """Opens a level in the workbench, with lanes."""
    finished: Callable[[Attempt], None] = lambda attempt: None
    """Called as soon as each attempt is over."""


class Entry(NamedTuple):
    """Where a challenge's results are kept."""

    progress: Progress
    name: str


class PlayScreen:
    """With no `entry` nothing is saved, and there is no answer to be shown."""

    mode: Mode

    def __init__(self, shell: Shell, challenge: Challenge, navigation: Navigation, entry: Entry | None = None) -> None:
        self._shell, self.challenge, self._navigation, self._entry = shell, challenge, navigation, entry
        self.terms: list[Term] = []
        """Those that appear here for the first time."""
        self.boards, self._scroll, self._side_height = Boards(), Scroll(), 0.0
        self._hinted = False
        self._saved_layout = self.record.layout
        self.tools = {
            "hint": Action(
                N_("Hint"),
                partial(setattr, self, "_hinted", True),
                ("H",),
                "lightbulb",
                lambda: challenge.hint and not self._hinted and not self.finale,
            ),
            "show": Action(
                N_("Show me"), self._ask_to_show, ("S",), "eye", self._can_show, lambda: self.mode.shows_answer
            ),
            "retry": Action(N_("Retry"), self.retry, ("R",), "rotate-ccw"),
            "study": Action(N_("Open in the workbench"), self._study, ("W",), "wrench", lambda: navigation.study),
        }
        """The top bar's actions."""
        self._back = Action(N_("Chapters"), navigation.back, ("Escape",), "arrow-left")
        label = N_("Next challenge") if navigation.following else N_("Back to the chapters")
        self._next = Action(label, navigation.following or navigation.back, ("Enter",))
        self._skip = Action(N_("Skip to the result"), self._skip_race, ("Enter", "Space"))
        self.begin(self._saved_layout)

    def begin(self, layout: object = None) -> None:
        attempt = self.challenge.begin()
        if layout is not None:
            with suppress(InputError):  # it was saved for an older form of the challenge
                attempt.restore(layout)
        self.show_attempt(attempt)

    def show_attempt(self, attempt: Attempt) -> None:
        self.mode = MODES[self.challenge.kind](attempt)
        self.mode.record, self.mode.shows_record = self.record, self._entry is not None
        self.finale: Finale | None = None
        self.remark, self._is_refusal = "", False
        self._age, self._headline, self._shortfall = 0.0, "", ""
        self._move_actions = {
            name: replace(action, run=partial(self._play, action.run)) for name, action in self.mode.actions.items()
        }
        for key in (*ARROWS, "Enter"):
            move = partial(self.mode.key, key)
            self._move_actions[key] = Action("", partial(self._play, move), (key,), repeats=key in ARROWS)

    def retry(self) -> None:
        self.begin(self.mode.attempt.layout() if self.challenge.retry_keeps_layout else None)

    @property
    def record(self) -> Record:
        return self._entry.progress[self._entry.name] if self._entry else Record()

    @property
    def has_verdict(self) -> bool:
        return self.finale is not None and self._age >= self.finale.seconds

    @property
    def actions(self) -> dict[str, Action]:
        stage = {"next": self._next if self.has_verdict else self._skip} if self.finale else self._move_actions
        return {"back": self._back} | self.tools | stage

    def update(self, seconds: float) -> bool:
        self._shell.set_title(level_text(self.challenge.level.name))
        self._keep_layout()  # a mode's own controls change it too
        if self.finale is None or self._age > self.finale.seconds + CONFETTI_SECONDS:
            return False
        self._age += seconds
        return True

    def draw(self, ui: Ui) -> None:
        area = ui.area
        row = draw_top_bar(ui, area, self._back, level_text(self.challenge.level.name), self.tools.values())
        self.draw_status(ui, row)
        side, area = area.cut_right(sidebar.WIDTH), area.inset(8)
        key = area.cut_bottom(legend.ROW - 7, 1)
        if self.finale:
            self.finale.draw(ui, area, self.boards, self._age)
            if self.mode.attempt.stars == 3:
                draw_confetti(ui, area, self._age - self.finale.seconds)
        else:
            self._draw_terms(ui, area)
            self.mode.draw(ui, area, self.boards, self._pointer)
        legend.draw_legend(ui, Box(key.x + 4, key.y, key.w - 8, legend.ROW), self.mode.legend_entries(self.boards))
        self._draw_side(ui, sidebar.draw_frame(ui, side, self.mode))

    def draw_status(self, ui: Ui, row: Box) -> None:
        """A subclass may use what is left of the top bar."""

    def _draw_terms(self, ui: Ui, area: Box) -> None:
        """Cut the meanings of the new terms off the top of `area`."""
        if self.terms:
            indent = max(ui.width(_(term.name), STRONG) for term in self.terms) + 12
            heights = [ui.height(_(term.meaning), area.w - 24 - indent) for term in self.terms]
            box = area.cut_top(sum(heights) + 16, 8)
            ui.fill(box, mix(ui.theme.panel, ui.theme.accent, 0.12), 8)
            box = box.inset(12, 8)
            for term, height in zip(self.terms, heights, strict=True):
                row = box.cut_top(height)
                ui.text(_(term.name), row.cut_left(indent).cut_top(STRONG.leading), STRONG, ui.theme.accent)
                ui.paragraph(_(term.meaning), row)

    def _draw_side(self, ui: Ui, side: Box) -> None:
        if self.finale:
            self._draw_exits(ui, side.cut_bottom(40, 8))
        with self._scroll.over(ui, side, self._side_height) as content:
            box = Box(*content.topleft, content.w, 10_000)  # as tall as it needs to be; what does not fit scrolls
            if self.finale and self.has_verdict:
                self._draw_verdict(ui, box, self._age - self.finale.seconds)
            else:
                self._draw_task(ui, box)
            self._side_height = box.y - content.y - 8

    def _draw_exits(self, ui: Ui, row: Box) -> None:
        if not self.has_verdict:
            action_button(ui, row, self._skip, labelled=True, look="raised")
            return
        if (retry := self.tools.get("retry")) and retry.enabled() and self.mode.can_improve:
            label = _("Improve")
            button(ui, row.cut_left(button_width(ui, label) + 24, 8), retry.run, label, look="raised", tip=retry.tip)
        action_button(ui, row, self._next, labelled=True, look="accent")

    def _draw_task(self, ui: Ui, box: Box) -> None:
        mode, theme = self.mode, ui.theme
        sidebar.draw_brief(ui, box, mode)
        sidebar.draw_score(ui, box, mode)
        sidebar.draw_targets(ui, box, mode, 0 if self.finale else mode.attempt.stars)
        if self.finale:
            return
        mode.draw_controls(ui, box)
        sidebar.draw_buttons(ui, box, self._move_actions)
        sidebar.draw_note(ui, box, *mode.status(theme))
        sidebar.draw_note(ui, box, self.remark, theme.bad if self._is_refusal else theme.good)
        if self._hinted:
            sidebar.draw_note(ui, box, level_text(self.challenge.hint), theme.warning)
        else:
            box.cut_top(ui.paragraph(_(mode.instructions), box, color=theme.muted), 8)

    def _draw_verdict(self, ui: Ui, box: Box, age: float) -> None:
        won, self.mode.record = self.mode.attempt.stars, self.record
        is_assisted = won > self.record.unassisted and self.record.answer_seen
        sidebar.draw_verdict(ui, box, won, is_assisted, self._headline, age)
        sidebar.draw_score(ui, box, self.mode)
        sidebar.draw_targets(ui, box, self.mode, won)
        sidebar.draw_note(ui, box, self._shortfall, ui.theme.warning)
        if won == 3 or not self.mode.lesson_is_answer:
            sidebar.draw_note(ui, box, level_text(self.challenge.lesson), ui.theme.accent)

    def _pointer(self, board: Board, pointer: Pointer) -> None:
        self.mode.cursor = None
        if not self.finale:
            self._play(partial(self.mode.pointer, board, pointer), keep_remark=pointer.phase != "down")

    def _play(self, move: Callable[[], object], keep_remark: bool = False) -> None:
        try:
            remark = move()
            if remark or not keep_remark:
                self.remark, self._is_refusal = str(remark or ""), False
        except InputError as error:
            self.remark, self._is_refusal = str(error), True
        attempt = self.mode.attempt
        if attempt.over and not self.finale:
            self._finish(attempt)
        self._keep_layout()

    def _keep_layout(self) -> None:
        if self._entry and (layout := self.mode.attempt.layout()) != self._saved_layout:
            self._saved_layout = layout
            self._entry.progress.keep_layout(self._entry.name, self._saved_layout)

    def _finish(self, attempt: Attempt) -> None:
        self.finale, before = self.mode.finale(), self.record.best
        self._shortfall = attempt.shortfall() if attempt.stars < 3 else ""
        if self._entry:
            with self._shell.reporting():
                self._entry.progress.finish(self._entry.name, attempt)
        self._headline = self.mode.headline(is_record=before not in (None, self.record.best))
        self._navigation.finished(attempt)

    def _skip_race(self) -> None:
        self._age = self.finale.seconds if self.finale else 0

    def _can_show(self) -> bool:
        return self._entry is not None and self.mode.has_answer

    def _ask_to_show(self) -> None:
        if self.record.answer_seen or self.record.unassisted == 3:
            self._toggle_answer()
        else:
            text = _("Any more stars that you win here will be marked as assisted.")
            answers = {_("Show me"): self._toggle_answer, _("Cancel"): lambda: None}
            self._shell.ask(Question(_("Show the answer?"), text, answers))

    def _toggle_answer(self) -> None:
        if self.finale:
            self.retry()
        self.mode.shows_answer = not self.mode.shows_answer
        if self._entry:
            self._entry.progress.see_answer(self._entry.name)

    def _study(self) -> None:
        if self._navigation.study:
            self._navigation.study(self.mode.attempt.level, tuple(lane.spec for lane in self.challenge.lanes))
