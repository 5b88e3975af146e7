"""The bar across the top of each of the game's screens."""

from collections.abc import Iterable

from gridsearch.app.kit.action import Action
from gridsearch.app.kit.ui import Ui
from gridsearch.app.kit.widgets import HEIGHT, Look, action_button, button_width
from gridsearch.i18n import _
from gridsearch.render.box import Box
from gridsearch.render.fonts import HEADING


def draw_top_bar(ui: Ui, area: Box, back: Action, title: str, tools: Iterable[Action] = ()) -> Box:
    """Cut the bar off `area`, and return the room that is left between the title and the tools."""
    bar = area.cut_top(48)
    ui.fill(bar, ui.theme.panel)
    ui.fill(bar.cut_bottom(1), ui.theme.border)
    row = bar.middle(bar.w - 16, HEIGHT)
    action_button(ui, row.cut_left(_width(ui, back), 16), back, labelled=True)
    for action in reversed(list(tools)):
        draw_bar_button(ui, row, action)
    row.cut_left(ui.text(title, Box(*row.topleft, row.w - 16, row.h), HEADING), 16)
    return row


def draw_bar_button(ui: Ui, row: Box, action: Action, look: Look = "flat") -> None:
    """Cut it off the right of `row`."""
    action_button(ui, row.cut_right(_width(ui, action)), action, labelled=True, look=look)


def _width(ui: Ui, action: Action) -> float:
    return button_width(ui, _(action.label), action.icon)
