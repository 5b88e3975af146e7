"""Text fields on the board, for a node's name and h or an edge's cost."""

from collections.abc import Callable, Hashable, Mapping
from typing import NamedTuple

from gridsearch.app.kit.ui import Control, Ui
from gridsearch.app.kit.widgets import TextField
from gridsearch.errors import InputError
from gridsearch.render.box import Box
from gridsearch.render.fonts import SMALL

_HEIGHT, _PADDING = 26, 4


class Field(NamedTuple):
    text: str
    is_number: bool = True


class Entry:
    """Enter, or a click elsewhere, keeps the fields' texts. Tab goes to the next field, and Escape restores them all.

    `apply` gets the texts whenever they change, and may turn them down with an InputError.
    """

    def __init__(self, fields: Mapping[str, Field], apply: Callable[..., object]) -> None:
        self._fields = {label: _EntryField(field, self._on_key) for label, field in fields.items()}
        self._apply, self.error, self.is_open = apply, "", True
        self._first_texts = self._applied = self._texts
        self._refusal: InputError | None = None
        self._ui: Ui | None = None
        self._focus_before: Hashable = None

    @property
    def has_lost_focus(self) -> bool:
        return self._ui is not None and not (self._ui.focus in self._fields.values() and self._ui.focused())

    @property
    def _texts(self) -> list[str]:
        return [field.text.strip() for field in self._fields.values()]

    def follow_typing(self) -> bool:
        """Returns whether the texts have changed. While they are not valid, the first texts stand in for them."""
        if self._texts == self._applied:
            return False
        self._applied, self.error, self._refusal = self._texts, "", None
        try:
            self._apply(*self._texts)
        except InputError as refusal:
            self._refusal = refusal
            self._apply(*self._first_texts)
        return True

    def submit(self) -> None:
        self.follow_typing()
        if self._refusal:
            raise self._refusal
        self.close()

    def close(self) -> None:
        self.is_open = False
        if self._ui and self._ui.focus in self._fields.values():
            self._ui.focus = self._focus_before

    def draw(self, ui: Ui, beside: Box, room: Box, covers: bool) -> None:
        """Over `beside` if it `covers` it. Otherwise below it, or else above it."""
        if self._ui is None:
            self._ui, self._focus_before, ui.focus = ui, ui.focus, next(iter(self._fields.values()))
        widths = [
            (ui.width(label, SMALL) + 8, min(max(ui.width(field.text) + 20, 44), 130))
            for label, field in self._fields.items()
        ]
        width = max(sum(map(sum, widths)) + (len(widths) + 1) * _PADDING, 220 if self.error else 0)
        error_height = ui.height(self.error, width - 4 * _PADDING, SMALL)
        box = Box(beside.centerx - width / 2, beside.bottom + 6, width, _HEIGHT + 2 * _PADDING + error_height)
        if covers:
            box.y = beside.centery - _HEIGHT / 2 - _PADDING
        elif box.bottom > room.bottom:
            box.bottom = beside.y - 6
        box.clamp_ip(room)
        ui.add(Control(self, box.copy(), typed=lambda text: None))
        ui.fill(box, ui.theme.raised, 8, ui.theme.bad if self.error else ui.theme.muted)
        box = box.inset(_PADDING)
        row = box.cut_top(_HEIGHT)
        for (label, field), (label_width, field_width) in zip(self._fields.items(), widths, strict=True):
            ui.text(label, row.cut_left(label_width), SMALL, ui.theme.muted, "center")
            field.draw(ui, row.cut_left(field_width, _PADDING))
        ui.paragraph(self.error, box.inset(_PADDING, 0), SMALL, ui.theme.bad)

    def _on_key(self, field: _EntryField, name: str) -> bool:
        fields = list(self._fields.values())
        if name == "Escape":
            self._apply(*self._first_texts)
            self.close()
        elif name in ("Tab", "Shift+Tab") and self._ui:
            self._ui.focus = following = fields[(fields.index(field) + (1 if name == "Tab" else -1)) % len(fields)]
            following.select_all()
        elif name == "Enter" or field.is_shortcut(name):
            try:
                self.submit()
            except InputError as error:
                self.error = str(error)
            return name == "Enter" or self.is_open
        else:
            return TextField.on_key(field, name)
        return True


class _EntryField(TextField):
    def __init__(self, field: Field, on_key: Callable[[_EntryField, str], bool]) -> None:
        super().__init__(field.text)
        self._field, self._on_key = field, on_key

    def on_key(self, name: str) -> bool:
        return self._on_key(self, name)

    def is_shortcut(self, name: str) -> bool:
        """Whether the key is meant for the window, since it has no use here. E can be part of a number: 1e6."""
        is_untouched = self.text == self._field.text
        if self._field.is_number and (name == "Space" or (len(name) == 1 and name.isalpha())):
            return name != "E" or is_untouched
        return is_untouched and name in ("Space", "Ctrl+Z")
