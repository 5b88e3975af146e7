"""Choosing a file: a level to open, by its thumbnail, or a name to save under."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from gridsearch import formats
from gridsearch.app.kit.dialogs import Dialog
from gridsearch.app.kit.ui import Ui
from gridsearch.app.kit.widgets import HEIGHT, Look, Scroll, TextField, button, button_width
from gridsearch.app.thumbnails import Thumbnails
from gridsearch.errors import InputError
from gridsearch.formats import shipped
from gridsearch.i18n import N_, _, level_text
from gridsearch.render.box import Box
from gridsearch.render.fonts import BODY, SMALL, STRONG
from gridsearch.storage import user_folder

_COLUMNS, _TILE = 5, 142
_SHIPPED, _LECTURES, _RECENT = N_("Shipped"), N_("Lectures"), N_("Recent")
_MY_LEVELS, _COMPUTER = N_("My levels"), N_("This computer")
_FOLDERS = _MY_LEVELS, _COMPUTER


class _Browser(Dialog):
    """A field for a path above a grid of tiles."""

    def __init__(self, choose: Callable[[Path], None]) -> None:
        self._choose = choose
        self.field, self.folder, self.error = TextField(), Path.cwd(), ""
        self._entries: list[tuple[Path, bool]] = []
        self._scroll, self._thumbnails = Scroll(), Thumbnails()

    def enter(self, folder: Path) -> None:
        self.folder, found, wanted = folder, [], {*formats.readable_suffixes(), ".py"}
        with suppress(OSError), os.scandir(folder) as entries:
            found = [(Path(entry), entry.is_dir()) for entry in entries if not entry.name.startswith((".", "__"))]
        shown = (entry for entry in found if entry[1] or entry[0].suffix.lower() in wanted)
        self._list(sorted(shown, key=lambda entry: (not entry[1], entry[0].name.lower())))

    def confirm(self) -> None:
        typed = self.field.text.strip().strip('"')
        path = self.folder / os.path.expanduser(typed)  # noqa: PTH111 (Path's own raises for an unknown user)
        if os.path.isdir(path):  # noqa: PTH112 (Path's own raises for a name that is too long)
            self.field = TextField()
            self.enter(path.resolve())
        else:
            self._pick(path)

    def _list(self, entries: list[tuple[Path, bool]]) -> None:
        self._entries, self._scroll, self.error = entries, Scroll(), ""

    def _pick(self, path: Path) -> None:
        try:
            self._choose(path)
        except (InputError, OSError) as error:
            self.error = str(error)
        else:
            self.close()

    def _folder_row(self, ui: Ui, row: Box) -> None:
        up, home = partial(self.enter, self.folder.parent), partial(self.enter, Path.home())
        button(ui, row.cut_left(HEIGHT, 4), up, icon="arrow-up", look="raised", tip=_("Up one folder"))
        button(ui, row.cut_left(HEIGHT, 8), home, icon="house", look="raised", tip=_("Home folder"))
        ui.text(str(self.folder), row, BODY, ui.theme.muted)

    def _tiles(self, ui: Ui, box: Box, on_file: Callable[[Path], None], empty: str) -> None:
        if self.error:
            ui.paragraph(self.error, box.cut_bottom(ui.height(self.error, box.w), 8), BODY, ui.theme.bad)
        if not self._entries:
            ui.paragraph(empty, box.middle(420, 60), BODY, ui.theme.muted, "center")
        rows = -(-len(self._entries) // _COLUMNS)
        with self._scroll.over(ui, box, rows * (_TILE + 8) - 8) as content:
            # A row beyond each edge is drawn too, so that the keyboard can move on to it.
            first, width = max(int(self._scroll.offset // (_TILE + 8)) - 1, 0), (content.w + 8) / _COLUMNS
            for index in range(first * _COLUMNS, min((first + int(box.h // _TILE) + 4) * _COLUMNS, len(self._entries))):
                (path, is_folder), (row, column) = self._entries[index], divmod(index, _COLUMNS)
                tile = Box(content.x + column * width, content.y + row * (_TILE + 8), width - 8, _TILE)
                self._tile(ui, tile, path, is_folder, partial(self.enter if is_folder else on_file, path))
        self.is_changing = self._thumbnails.end_frame()

    def _tile(self, ui: Ui, tile: Box, path: Path, is_folder: bool, press: Callable[[], None]) -> None:
        level, rules = (not is_folder and self._thumbnails.preview(path)) or (None, "")
        button(ui, tile, press, look="raised", tip=level_text(level.description) if level else "", key=path)
        tile = tile.inset(8)
        detail, name = tile.cut_bottom(16), tile.cut_bottom(18, 4)
        if level:
            self._thumbnails.draw(ui, tile, level)
        else:
            ui.icon("folder" if is_folder else "file", tile.center, ui.theme.muted, 36)
        ui.text(level_text(level.name) if level and shipped.is_shipped(path) else path.name, name, STRONG)
        ui.text(rules, detail, SMALL, ui.theme.muted)


class LevelBrowser(_Browser):
    def __init__(self, recent: list[Path], choose: Callable[[Path], None], current: Path | None) -> None:
        """It opens on the recent files if `current`, the open level's file, is among them."""
        super().__init__(choose)
        self._recent = recent
        self._show(_RECENT if current in recent else _SHIPPED)

    def draw(self, ui: Ui) -> None:
        body = self.frame(ui, _("Levels"), 900, 4 * (_TILE + 8) - 60)
        tabs = body.cut_top(HEIGHT, 8)
        for shelf in (_SHIPPED, _LECTURES, _RECENT, *_FOLDERS):
            look: Look = "chosen" if shelf == self._shelf else "flat"
            button(ui, tabs.cut_left(button_width(ui, _(shelf)), 4), partial(self._show, shelf), _(shelf), look=look)
        if self._shelf in _FOLDERS:
            row = body.cut_top(HEIGHT, 8)
            entry = row.cut_right(380, 8)
            self._folder_row(ui, row)
            go = entry.cut_right(button_width(ui, _("Open")), 4)
            self.field.draw(ui, entry)
            tip = _("Open the file or folder whose path is typed here")
            button(ui, go, self.confirm, _("Open"), look="raised", tip=tip)
        empty = _("No levels here yet. Save one, look on this computer, or drop a file on the window.")
        self._tiles(ui, body, self._pick, empty)

    def confirm(self) -> None:
        if self._shelf in _FOLDERS:
            super().confirm()

    def _show(self, shelf: str) -> None:
        self._shelf = shelf
        if shelf in _FOLDERS:
            self.enter(user_folder("levels") if shelf == _MY_LEVELS else Path.cwd())
        else:
            folder = "lectures" if shelf == _LECTURES else ""
            paths = self._recent if shelf == _RECENT else shipped.levels(folder).values()
            self._list([(path, False) for path in sorted(paths, key=lambda path: path.stem != shipped.DEFAULT)])


class SaveBrowser(_Browser):
    def __init__(self, suggested: Path, choose: Callable[[Path], None]) -> None:
        def choose_with_suffix(path: Path) -> None:
            has_suffix = path.suffix.lower() in formats.WRITABLE_SUFFIXES
            choose(path if has_suffix else path.with_name(path.name + self._suffix))

        super().__init__(choose_with_suffix)
        self._suffix, self._focused = suggested.suffix, TextField()
        self.enter(suggested.parent)
        self.field = TextField(suggested.stem)

    def draw(self, ui: Ui) -> None:
        if self._focused is not self.field:
            ui.focus = self._focused = self.field
        body = self.frame(ui, _("Save as"), 900, 3 * (_TILE + 8) + 20)
        row, suffixes = body.cut_bottom(HEIGHT, 12), formats.WRITABLE_SUFFIXES
        save, kinds = row.cut_right(96, 16), row.cut_right(56 * len(suffixes), 8)
        self.field.draw(ui, row)
        for box, suffix in zip(kinds.tiles(len(suffixes), gap=4), suffixes, strict=True):
            look: Look = "chosen" if suffix == self._suffix else "raised"
            button(ui, box, partial(setattr, self, "_suffix", suffix), suffix, look=look)
        button(ui, save, self.confirm, _("Save"), look="accent")
        self._folder_row(ui, body.cut_top(HEIGHT, 8))
        self._tiles(
            ui, body, lambda path: setattr(self, "field", TextField(path.name)), _("This folder has no levels yet.")
        )
