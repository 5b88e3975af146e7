"""What floats above a screen: messages, the progress of tasks, tooltips and the focus ring."""

import time
from collections.abc import Callable
from typing import NamedTuple

from gridsearch.app.kit.tooltip import Tooltip
from gridsearch.app.kit.ui import Control, Ui
from gridsearch.app.kit.widgets import button, button_width
from gridsearch.app.tasks import Task
from gridsearch.i18n import _
from gridsearch.render.box import Box
from gridsearch.render.fonts import BODY


class Message(NamedTuple):
    text: str
    is_error: bool
    until: float


class Notices:
    def __init__(self) -> None:
        self.messages: list[Message] = []
        self.tooltip = Tooltip()

    def say(self, text: str, is_error: bool = False) -> None:
        seconds = (7 if is_error else 3) + len(text) / 25
        self.messages = [
            *(old for old in self.messages[-2:] if old.text != text),
            Message(text, is_error, time.monotonic() + seconds),
        ]

    def update(self) -> bool:
        """Returns whether anything has come or gone."""
        before = len(self.messages)
        self.messages = [message for message in self.messages if message.until > time.monotonic()]
        return self.tooltip.update() or len(self.messages) != before

    def draw(self, ui: Ui, tasks: list[Task]) -> None:
        if (focused := ui.focused()) and ui.by_keyboard and not focused.typed:
            with ui.clipped(focused.clip or ui.area):
                ui.outline(focused.box, ui.theme.text)
        room = ui.area.inset(16, 49)  # a line then covers only the legend
        for task in tasks:
            box = _card(ui, room, task.label, "info", None if task.share is None else (_("Cancel"), task.cancel))
            if task.share is not None:
                ui.fill(Box(box.x + 8, box.bottom - 4, (box.w - 16) * task.share, 3), ui.theme.accent, 1)
        for message in reversed(self.messages):
            box = _card(ui, room, message.text, "triangle-alert" if message.is_error else "check")
            ui.add(Control(message, box, pointer=lambda pointer: self.messages.clear()))
        self.tooltip.draw(ui)


def _card(ui: Ui, room: Box, text: str, icon: str, offer: tuple[str, Callable[[], None]] | None = None) -> Box:
    width, extra = min(ui.width(text) + 2, 620), button_width(ui, offer[0]) + 8 if offer else 0
    strip = room.cut_bottom(min(ui.height(text, width), 6 * BODY.leading) + 12, 8)
    box = strip.middle(width + 52 + extra, strip.h)
    color = {"triangle-alert": ui.theme.bad, "check": ui.theme.good}.get(icon, ui.theme.accent)
    ui.fill(box, ui.theme.panel, 8, color)
    inner = box.inset(12, 6)
    ui.icon(icon, inner.cut_left(18, 10).center, color)
    if offer:
        button(ui, inner.cut_right(extra - 8, 8).inset(0, -3), offer[1], offer[0], look="raised", key=offer)
    ui.paragraph(text, inner)
    return box
