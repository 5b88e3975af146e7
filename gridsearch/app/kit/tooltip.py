"""The tip for what the user has just moved to, with the pointer or with the keys."""

import time

from gridsearch.app.kit.ui import Ui
from gridsearch.render.box import Box
from gridsearch.render.fonts import BODY

_DELAY = 0.45  # seconds


class Tooltip:
    """A click, a key or a change in what it describes puts it away, until the user moves again."""

    def __init__(self) -> None:
        self.text = ""
        """What it says, while it shows."""
        self._due_at: float | None = None
        self._is_due = self._follows_focus = False

    def show_soon(self, follows_focus: bool = False) -> None:
        self.hide()
        self._due_at, self._follows_focus = time.monotonic() + _DELAY, follows_focus

    def hide(self) -> None:
        self.text, self._due_at, self._is_due = "", None, False

    def update(self) -> bool:
        """Returns whether its time has just come."""
        if self._due_at is None or time.monotonic() < self._due_at:
            return False
        self._due_at, self._is_due = None, True
        return True

    def draw(self, ui: Ui) -> None:
        if not self._is_due:
            return
        text, anchor = self._find(ui)
        if not text or ui.held or self.text not in ("", text):
            self.hide()
            return
        self.text, width = text, min(ui.width(text) + 2, 340)
        box = Box(anchor.centerx - width / 2 - 8, anchor.bottom + 6, width + 16, min(ui.height(text, width), 200) + 10)
        if box.bottom > ui.area.bottom:
            box.bottom = anchor.y - 6
        box.clamp_ip(ui.area.inset(4))
        ui.fill(box, ui.theme.text, 6)
        ui.paragraph(text, box.inset(8, 5), BODY, ui.theme.panel)

    def _find(self, ui: Ui) -> tuple[str, Box]:
        """A control's tip, or the whole of a text that was shortened; and where that is."""
        control = ui.focused() if self._follows_focus else ui.under()
        if control and (control.tip or self._follows_focus):
            return control.tip, control.box
        return next(((text, box) for text, box in ui.shortened if box.collidepoint(ui.mouse)), ("", ui.area))
