"""The help sheet, made from the table of actions."""

from collections.abc import Mapping
from itertools import groupby

from gridsearch.app.kit.action import Group
from gridsearch.app.kit.dialogs import Dialog
from gridsearch.app.kit.ui import Ui
from gridsearch.app.kit.widgets import Scroll
from gridsearch.i18n import _
from gridsearch.render.fonts import BODY, SMALL, STRONG

_ROW, _COLUMNS = 20, 3

type Section = tuple[str, list[tuple[str, str]]]


class HelpSheet(Dialog):
    def __init__(self, groups: dict[str, Group], gestures: Mapping[str, Mapping[str, str]]) -> None:
        mouse, *others = (
            (_(title), [(_(label), _(keys)) for label, keys in rows.items()]) for title, rows in gestures.items()
        )
        sections = [mouse, *((_(title), _rows(group)) for title, group in groups.items()), *others]
        self._columns: list[list[Section]] = [[] for _column in range(_COLUMNS)]
        for section in sections:
            min(self._columns, key=_height).append(section)
        self._scroll = Scroll()

    def draw(self, ui: Ui) -> None:
        height = max(map(_height, self._columns))
        with self._scroll.over(ui, self.frame(ui, _("Help"), 950, height), height) as content:
            for box, sections in zip(content.tiles(_COLUMNS, gap=24), self._columns, strict=True):
                for title, rows in sections:
                    ui.text(title, box.cut_top(_ROW), STRONG, ui.theme.accent)
                    for label, keys in rows:
                        row = box.cut_top(_ROW)
                        row.cut_right(ui.text(keys, row, SMALL, ui.theme.muted, "right"), 8)
                        ui.text(label, row, BODY)
                    box.cut_top(10)


def _rows(group: Group) -> list[tuple[str, str]]:
    """Actions that share a label share a row."""
    rows = []
    for label, actions in groupby((action for action in group.values() if action.keys), lambda action: action.label):
        first, *others = (action.shortcut for action in actions)
        rows.append((_(label).rstrip("…"), f"{first} … {others[-1][-1]}" if others else first))
    return rows


def _height(sections: list[Section]) -> int:
    return sum((len(rows) + 1) * _ROW + 10 for _title, rows in sections)
