"""Buttons, stars, a text field and a scrolling area."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Literal

from gridsearch.app.kit.action import Action
from gridsearch.app.kit.typed_text import TypedText
from gridsearch.app.kit.ui import Control, Pointer, Ui
from gridsearch.engine.formula import FormulaError
from gridsearch.errors import InputError
from gridsearch.i18n import _
from gridsearch.render.box import Box
from gridsearch.render.fonts import BODY, STRONG
from gridsearch.render.theme import ink_on, mix

type Look = Literal["flat", "raised", "accent", "chosen"]

HEIGHT = 32


def button_width(ui: Ui, label: str, icon: str = "") -> float:
    if not label:
        return HEIGHT
    # On Windows, letters are rounded to pixels in a way that can make the regular face the wider one.
    return max(ui.width(label, BODY), ui.width(label, STRONG)) + (46 if icon else 24)


def button(
    ui: Ui,
    box: Box,
    press: Callable[[], object] | None,
    label: str = "",
    icon: str = "",
    look: Look = "flat",
    tip: str = "",
    key: Hashable = None,
) -> None:
    """With no `press` it is greyed out."""
    theme = ui.theme
    hovered = ui.add(Control(key or label or tip, box, press, tip))
    fill = {
        "flat": theme.panel,
        "raised": theme.raised,
        "accent": theme.accent,
        "chosen": mix(theme.panel, theme.accent, 0.2),
    }[look]
    fill = fill if press or look == "flat" else theme.raised
    if hovered and press:
        ui.fill(box, mix(fill, theme.text, 0.1), 6)
    elif look != "flat":
        ui.fill(box, fill, 6)
    ink = ink_on(fill) if look == "accent" else theme.accent if look == "chosen" else theme.text
    ink = ink if press else mix(theme.muted, fill, 0.45)
    room = box.middle(min(button_width(ui, label, icon) - 22, box.w - 4), box.h) if label else box.copy()
    if icon:
        place, size = (room.cut_left(16, 6), 16) if label else (room, 18)
        ui.icon(icon, place.center, ink, size, filled=look == "accent" and not label)
    if label:
        ui.text(label, room, STRONG if look == "accent" else BODY, ink, "center")


def action_button(ui: Ui, box: Box, action: Action, labelled: bool = False, look: Look = "flat") -> None:
    press = action.run if action.enabled() else None
    label, tip = _(action.label) if labelled else "", action.tip if action.keys or not labelled else ""
    button(ui, box, press, label, action.icon, "chosen" if action.checked() else look, tip, action.label)


def stars(ui: Ui, box: Box, won: int, size: float = 16) -> None:
    for index, part in enumerate(box.middle(3.45 * size, size).tiles(3)):
        ui.icon("star", part.center, ui.theme.star if index < won else ui.theme.border, size, filled=True)


class TextField(TypedText):
    """One line of text. A drag selects; a double click selects a word, and a triple click everything."""

    def __init__(self, text: str = "") -> None:
        super().__init__(text)
        self._scrolled, self._was_focused = 0.0, False
        self.placeholder = ""
        self.mistake: tuple[int, int] | None = None
        """Where the part of the text that is wrong starts and ends."""

    def mark_mistake(self, error: InputError | None) -> None:
        """Mark the part of a formula that is wrong, or else the whole text."""
        if isinstance(error, FormulaError) and error.text:
            self.mistake = error.start, error.end
        else:
            self.mistake = None if error is None else (0, len(self.text))

    def draw(self, ui: Ui, box: Box) -> None:
        theme, focused, room = ui.theme, ui.focus is self, box.inset(8, 0)
        if focused and not self._was_focused and ui.by_keyboard:
            self.select_all()
        self._was_focused = focused
        anchor, caret, width = (ui.width(self.text[:place]) for place in (self.anchor, self.caret, None))
        hidden = max(width + 2 - room.w, 0) if focused else 0
        self._scrolled = min(max(self._scrolled, caret + 2 - room.w), caret, hidden)  # the caret stays in view
        line = Box(room.x - self._scrolled, room.y, width + 2, room.h)

        ui.add(Control(self, box, pointer=partial(self._on_pointer, ui, line), keys=self.on_key, typed=self.insert))
        ui.fill(box, theme.background, 6, theme.bad if self.mistake else theme.accent if focused else theme.border)
        with ui.clipped(room):
            if self.mistake:
                left, right = (ui.width(self.text[:place]) for place in self.mistake)
                wrong = Box(line.x + left, line.y, max(right - left, 8), line.h).inset(0, 5)
                ui.fill(wrong, mix(theme.background, theme.bad, 0.3))
                ui.fill(wrong.cut_bottom(2), theme.bad)
            if not self.text:
                ui.text(self.placeholder, room, color=mix(theme.muted, theme.background, 0.35))
            if focused and anchor != caret:
                selected = Box(line.x + min(anchor, caret), line.y, abs(caret - anchor), line.h)
                ui.fill(selected.inset(0, 6), mix(theme.background, theme.accent, 0.35))
            elif focused:
                ui.fill(Box(line.x + caret, line.y + 7, 1.5, line.h - 14), theme.text)
            ui.text(self.text, line)

    def _on_pointer(self, ui: Ui, line: Box, pointer: Pointer) -> None:
        if pointer.clicks == 1 or pointer.phase == "down":
            x = pointer.at[0] - line.x
            place = min(range(len(self.text) + 1), key=lambda place: abs(ui.width(self.text[:place]) - x))
            self.move_caret(place, extend=pointer.shift or pointer.phase != "down")
        if pointer.clicks == 2:
            self.select_word()
        elif pointer.clicks > 2:
            self.select_all()


class Scroll:
    def __init__(self) -> None:
        self.offset = 0.0
        self._followed: Hashable = None

    @contextmanager
    def over(self, ui: Ui, box: Box, height: float) -> Iterator[Box]:
        """Returns the box of the whole content, of which only the part inside `box` shows."""
        max_offset = max(height - box.h, 0)
        self.offset = max(0, min(self.offset, max_offset))

        def scroll(by: float) -> bool:
            self.offset += by
            return bool(by)

        def drag(pointer: Pointer) -> None:
            self.offset = (pointer.at[1] - box.y) / box.h * height - box.h / 2

        first = len(ui.controls)
        ui.add(Control((self, "area"), box, wheel=lambda turns: scroll(-48 * turns)))
        with ui.clipped(box):
            yield Box(box.x, box.y - self.offset, box.w - 12 if max_offset else box.w, height)
        if (focused := ui.focused()) in ui.controls[first:] and focused and ui.focus != self._followed:
            self._followed = ui.focus
            scroll(min(focused.box.y - box.y, 0) + max(focused.box.bottom - box.bottom, 0))
        if max_offset:
            track, length = box.copy().cut_right(10), max(box.h * box.h / height, 24)
            steps = {"Up": -48, "Down": 48, "Page Up": -box.h, "Page Down": box.h}
            ui.add(Control(self, track, pointer=drag, keys=lambda name: scroll(steps.get(name, 0))))
            ui.fill(
                Box(track.x + 4, box.y + (box.h - length) * min(self.offset / max_offset, 1), 5, length),
                mix(ui.theme.border, ui.theme.muted, 0.3),
                2,
            )
