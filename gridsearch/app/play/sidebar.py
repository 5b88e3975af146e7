"""The panel beside a challenge's board: the task and the score, and afterwards the verdict."""

from gridsearch.app.kit.action import Action
from gridsearch.app.kit.ui import Ui
from gridsearch.app.kit.widgets import HEIGHT, action_button, stars
from gridsearch.app.play.mode import Mode
from gridsearch.i18n import _, level_text
from gridsearch.render.box import Box
from gridsearch.render.fonts import BODY, BOLD, FIGURES, HEADING, SMALL, STRONG, Style
from gridsearch.render.theme import Color, mix

WIDTH = 328

_BRIEF, _TARGET = Style(BODY.face, 14), Style(BODY.face, 12)
_SCORE = Style(BOLD, 28)
_STAR_SECONDS = 0.25


def draw_frame(ui: Ui, box: Box, mode: Mode) -> Box:
    """The panel and the kind of challenge. Returns the room that is left."""
    ui.fill(box, ui.theme.panel)
    ui.fill(box.cut_left(1), ui.theme.border)
    box = box.inset(16, 14)
    row = box.cut_top(20, 6)
    ui.icon(mode.icon, row.cut_left(16, 8).center, ui.theme.accent, 16)
    ui.text(_(mode.attempt.challenge.title), row, STRONG, ui.theme.accent)
    return box


def draw_brief(ui: Ui, box: Box, mode: Mode) -> None:
    box.cut_top(ui.paragraph(level_text(mode.attempt.challenge.brief), Box(*box.topleft, box.w, 120), _BRIEF), 10)


def draw_score(ui: Ui, box: Box, mode: Mode) -> None:
    """The large numbers, and under them the scores to beat."""
    theme, readouts, records = ui.theme, mode.readouts(), mode.records()
    card = box.cut_top(94, 8)
    ui.fill(card, theme.raised, 8)
    card = card.inset(12, 8)
    row = card.cut_top(56, 2)
    needed = [max(ui.width(label, SMALL), ui.width(value, _SCORE), 56) + 4 for label, value in readouts]
    stretch = row.w / sum(needed)
    for index, (label, value) in enumerate(readouts):
        column = row.cut_left(needed[index] * stretch)
        ui.text(label, column.cut_top(16), SMALL, theme.muted)
        ui.text(value, column, _SCORE, theme.text if index else theme.accent)
    for label, value in records:
        card.cut_left(ui.text(label, card, SMALL, theme.muted), 6)
        card.cut_left(ui.text(value, card, FIGURES), 16)


def draw_targets(ui: Ui, box: Box, mode: Mode, won: int) -> None:
    for needed, target in enumerate(mode.targets(), 1):
        row = box.cut_top(21)
        stars(ui, row.cut_left(44, 8), needed, 12)
        if won >= needed:
            ui.icon("check", row.cut_right(16).center, ui.theme.good, 15)
        ui.text(target, row, _TARGET, ui.theme.text if won >= needed else ui.theme.muted)
    box.cut_top(10)


def draw_buttons(ui: Ui, box: Box, actions: dict[str, Action]) -> None:
    """Those that have a label, in rows of three from the last, and then the one that commits."""
    shown = [action for name, action in actions.items() if action.label and name != "commit"]
    for end in reversed(range(len(shown), 0, -3)):
        row = shown[max(end - 3, 0) : end]
        for part, action in zip(box.cut_top(HEIGHT - 2, 6).tiles(len(row), gap=6), row, strict=True):
            action_button(ui, part, action, labelled=True, look="raised")
    if "commit" in actions:
        action_button(ui, box.cut_top(HEIGHT + 2, 8), actions["commit"], labelled=True, look="accent")


def draw_verdict(ui: Ui, box: Box, won: int, is_assisted: bool, headline: str, age: float) -> None:
    """The stars appear one by one, from an `age` of 0."""
    shown = min(won, int(age / _STAR_SECONDS) + 1)
    draw_stars_won(ui, box.cut_top(52), shown, 0 if is_assisted else shown, 40)
    ui.text(headline, box.cut_top(26), HEADING, align="center")
    if is_assisted:
        ui.text(_("Assisted: you have seen the answer."), box.cut_top(18), SMALL, ui.theme.muted, "center")
    box.cut_top(8)


def draw_stars_won(ui: Ui, box: Box, won: int, unassisted: int, size: float) -> None:
    """Stars that were won after seeing the answer are hollow."""
    for index, part in enumerate(box.middle(3.45 * size, size).tiles(3)):
        color = ui.theme.star if index < won else ui.theme.border
        ui.icon("star", part.center, color, size, filled=not unassisted <= index < won)


def draw_note(ui: Ui, box: Box, text: str, color: Color) -> None:
    if text:
        area = box.cut_top(ui.height(text, box.w - 24) + 16, 6)
        ui.fill(area, mix(ui.theme.panel, color, 0.14), 8)
        ui.paragraph(text, area.inset(12, 8))
