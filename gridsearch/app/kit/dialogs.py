"""Dialogs: a question, a form and a menu. While one is open, nothing beneath it takes input."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from gridsearch.app.kit.action import Action
from gridsearch.app.kit.ui import Control, Ui
from gridsearch.app.kit.widgets import HEIGHT, Look, TextField, button, button_width
from gridsearch.errors import InputError
from gridsearch.i18n import _
from gridsearch.render.box import Box
from gridsearch.render.fonts import BODY, HEADING, SMALL

type Buttons = Mapping[str, Callable[[], object]]
"""By label; the first is what Enter does."""

PADDING = 20
_CHROME = 2 * PADDING + 40  # the padding and the title


class Dialog(ABC):
    is_open = True
    is_changing = False
    """Whether it needs drawing again though nothing has happened."""

    def close(self) -> None:
        self.is_open = False

    def cancel(self) -> None:
        self.close()

    def confirm(self) -> None:  # noqa: B027 (most dialogs have nothing for Enter to do)
        pass

    @abstractmethod
    def draw(self, ui: Ui) -> None: ...

    def frame(self, ui: Ui, title: str, width: float, height: float, shade: bool = True) -> Box:
        """Draw an empty dialog around a body of this size, or as near as fits, and return the body's box."""
        ui.block()
        if shade:
            ui.shade(ui.area, (6, 8, 14), 140)
        box = ui.area.middle(min(width + 2 * PADDING, ui.area.w - 32), min(height + _CHROME, ui.area.h - 24))
        if not shade:  # out of the way of what it changes
            box.x = ui.area.right - 12 - box.w
        ui.fill(box, ui.theme.panel, 12, ui.theme.muted if not shade else ui.theme.border)
        body = box.inset(PADDING)
        header = body.cut_top(28, 12)
        button(ui, header.cut_right(28), self.cancel, icon="x", tip=f"{_('Close')}   Esc")
        ui.text(title, header, HEADING)
        return body

    def buttons(self, ui: Ui, body: Box, buttons: Buttons) -> None:
        row = body.cut_bottom(HEIGHT, 16)
        for index, (label, press) in enumerate(buttons.items()):
            box = row.cut_right(max(button_width(ui, label), 80), 8)
            button(ui, box, press, label, look="raised" if index else "accent")


class Question(Dialog):
    def __init__(self, title: str, text: str, answers: Buttons) -> None:
        self.title, self.text = title, text
        self._answers = {label: partial(self._answer, then) for label, then in answers.items()}

    def confirm(self) -> None:
        next(iter(self._answers.values()))()

    def draw(self, ui: Ui) -> None:
        body = self.frame(ui, self.title, 440, ui.height(self.text, 440) + HEIGHT + 20)
        self.buttons(ui, body, self._answers)
        ui.paragraph(self.text, body)

    def _answer(self, then: Callable[[], object]) -> None:
        self.close()
        then()


@dataclass
class Choice:
    """One of a few options, all in view."""

    options: Mapping[Any, str]
    value: Any
    enabled: Callable[[], object] = lambda: True


class Form(Dialog):
    """`submit` gets the fields' values in order, and may turn them down with an InputError.

    A live form submits at every change, and stays open.
    """

    _WIDTH, _LABELS = 470, 130

    def __init__(
        self,
        title: str,
        fields: Mapping[str, Choice | TextField],
        submit: Callable[..., object],
        ok: str,
        note: str = "",
        live: bool = False,
        more: Buttons | None = None,
    ) -> None:
        self.title, self.fields, self.note, self.error = title, fields, note, ""
        self._submit, self._live, self._submitted = submit, live, self._values()
        self._buttons = {ok: self.confirm, **(more or {})} | ({} if live else {_("Cancel"): self.cancel})
        self._is_new = True

    def confirm(self) -> None:
        if self._try():
            self.close()

    def draw(self, ui: Ui) -> None:
        if self._live and self._values() != self._submitted:
            self._try()
        if self._is_new and not self._live:
            ui.focus = next((field for field in self.fields.values() if isinstance(field, TextField)), None)
        self._is_new, message = False, self.error or self.note
        rows = {label: self._rows(ui, field) for label, field in self.fields.items()}
        message_height = max(ui.height(text, self._WIDTH) for text in (self.error, self.note, " "))
        height = sum(len(each) * (HEIGHT + 4) + 6 for each in rows.values()) + message_height + HEIGHT + 16
        body = self.frame(ui, self.title, self._WIDTH, height, shade=not self._live)
        for label, field in self.fields.items():
            area = body.cut_top(len(rows[label]) * (HEIGHT + 4), 6)
            ui.text(label, area.cut_left(self._LABELS).cut_top(HEIGHT), color=ui.theme.muted)
            for row in rows[label]:
                self._draw_row(ui, area.cut_top(HEIGHT, 4), field, row)
        self.buttons(ui, body, self._buttons)
        ui.paragraph(message, body, BODY, ui.theme.bad if self.error else ui.theme.muted)

    def _draw_row(self, ui: Ui, box: Box, field: Choice | TextField, values: list[Any]) -> None:
        if isinstance(field, TextField):
            field.draw(ui, box)
            return
        for value in values:
            label, press = field.options[value], partial(setattr, field, "value", value) if field.enabled() else None
            look: Look = "chosen" if value == field.value else "raised"
            button(ui, box.cut_left(button_width(ui, label) - 4, 4), press, label, look=look, key=(id(field), value))

    def _rows(self, ui: Ui, field: Choice | TextField) -> list[list[Any]]:
        rows: list[list[Any]] = [[]]
        used = 0.0
        for value, label in field.options.items() if isinstance(field, Choice) else ():
            used += (width := button_width(ui, label))
            if used > self._WIDTH - self._LABELS + 4:
                rows, used = [*rows, []], width
            rows[-1].append(value)
        return rows

    def _values(self) -> list[Any]:
        return [field.value if isinstance(field, Choice) else field.text.strip() for field in self.fields.values()]

    def _try(self) -> bool:
        self._submitted, self.error = self._values(), ""
        try:
            self._submit(*self._submitted)
        except InputError as error:
            self.error = str(error)
        return not self.error


class Menu(Dialog):
    """It opens at the control that was pressed. None is a dividing line."""

    _ROW = 28

    def __init__(self, anchor: Box, items: Sequence[Action | None]) -> None:
        self._anchor, self._items = anchor, [item for item in items if item is None or item.applies()]
        while self._items[-1] is None:
            self._items.pop()

    def draw(self, ui: Ui) -> None:
        ui.block()
        ui.add(Control("outside", ui.area, pointer=lambda pointer: self.close()))
        width = max(ui.width(_(item.label)) + ui.width(item.shortcut, SMALL) for item in self._items if item) + 76
        box = Box(
            self._anchor.x, self._anchor.bottom + 4, width, sum(self._ROW if item else 9 for item in self._items) + 8
        )
        if box.bottom > ui.area.bottom:
            box.bottom = self._anchor.y - 4
        box.clamp_ip(ui.area.inset(4))
        ui.add(Control("inside", box.copy()))
        ui.fill(box, ui.theme.panel, 8, ui.theme.border)
        box = box.inset(4)
        for item in self._items:
            if item is None:
                ui.fill(box.cut_top(9).inset(4), ui.theme.border)
                continue
            row, color = box.cut_top(self._ROW), ui.theme.text if item.enabled() else ui.theme.muted
            button(ui, row.copy(), partial(self._choose, item) if item.enabled() else None, key=(self, item.label))
            row = row.inset(8, 0)
            mark = row.cut_left(16, 8)
            if item.checked():
                ui.icon("check", mark.center, ui.theme.accent, 15)
            ui.text(item.shortcut, row, SMALL, ui.theme.muted, "right")
            ui.text(_(item.label), row, BODY, color)

    def _choose(self, item: Action) -> None:
        self.close()
        item.run()


def parse_integer(text: str, name: str) -> int:
    if not (text.isdecimal() and len(text) < 19):
        raise InputError(_("`{key}` must be {kind}.", key=name, kind=_("an integer")))
    return int(text)


def parse_number(text: str, name: str) -> float:
    try:
        return float(text.replace(",", "."))
    except ValueError:
        raise InputError(_("`{key}` must be {kind}.", key=name, kind=_("a number"))) from None
