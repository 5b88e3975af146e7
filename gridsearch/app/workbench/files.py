"""Opening and saving. Nothing is overwritten or discarded without asking."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from gridsearch import formats
from gridsearch.app.kit import clipboard
from gridsearch.app.kit.dialogs import Question
from gridsearch.app.shell import Shell
from gridsearch.app.workbench.browser import LevelBrowser, SaveBrowser
from gridsearch.app.workbench.document import Source
from gridsearch.app.workbench.importing import Importer
from gridsearch.app.workbench.recovery import Recovery, Unsaved, discard
from gridsearch.app.workbench.reloading import Reloader
from gridsearch.app.workbench.state import Workbench
from gridsearch.engine.algorithms import CLASSIC
from gridsearch.engine.race import MAX_LANES
from gridsearch.errors import InputError
from gridsearch.formats import level_toml
from gridsearch.formats.saving import as_text
from gridsearch.formats.shipped import is_shipped
from gridsearch.i18n import _, level_text
from gridsearch.storage import free_path, user_folder
from gridsearch.world import AnyLevel
lazy from gridsearch.classroom.program import UserProgram

type Then = Callable[[], object]


def _nothing() -> None:
    pass


class Files:
    def __init__(self, shell: Shell, bench: Workbench) -> None:
        self._shell, self._bench, self._document = shell, bench, bench.document
        self.recovery = Recovery()
        self.importer = Importer(shell, self._show)
        self.reloader = Reloader(shell, bench, self.importer)

    def is_imported(self) -> bool:
        path = self._document.source.path
        return path is not None and path.suffix.lower() != ".toml"

    def browse(self) -> None:
        recent = [Path(path) for path in self._shell.settings.recent]
        path = self._document.source.path
        self._shell.ask(LevelBrowser(recent, self.open, path and path.resolve()))

    def open(self, path: Path, options: dict[str, Any] | None = None) -> None:
        if path.suffix.lower() == ".py":
            text = _(
                "{name} is a program, and can do whatever you can on this computer. Run it only if you trust it.",
                name=path.name,
            )
            self._ask(
                _("Run this file as a lane?"),
                text,
                {_("Cancel"): _nothing, _("Run it"): partial(self._add_program, path)},
            )
        else:
            self.importer.open(Source(path, options or {}))

    def edit_legend(self) -> None:
        self.importer.edit_legend(self._document.source)

    def paste(self) -> None:
        if not (text := clipboard.get_text()).strip():
            raise InputError(_("The clipboard holds no text. Copy a maze or a table, and paste again."))
        self.importer.paste(text)

    def copy(self) -> None:
        def put(text: str) -> None:
            clipboard.put_text(text)
            self._shell.notices.say(_("The map was copied as text."))

        self._finish_stroke()
        level = self._bench.level
        self._shell.start(_("Copying…"), lambda task: as_text(level), put)

    def replace_with(self, make: Callable[[], AnyLevel], source: Source | None = None) -> None:
        self._shell.start(_("Opening…"), lambda task: make(), lambda level: self._show(level, source or Source()))

    def _show(self, level: AnyLevel, source: Source) -> None:
        """The current level stays until the user has had a say about unsaved work."""

        def show() -> None:
            self._bench.open(level, source)
            self._shell.show(self._shell.home)
            self.remember()

        self.before_leaving(show)

    def remember(self) -> None:
        if (path := self._document.source.path) and not is_shipped(path):
            self._shell.settings.remember(path)
            self._shell.save_settings()

    def before_leaving(self, then: Then) -> None:
        self._finish_stroke()
        if not self._document.is_unsaved:
            then()
            return
        text = _("{name} has changes that are not saved.", name=level_text(self._bench.level.name))
        self._ask(
            _("Save your changes?"),
            text,
            {_("Save"): partial(self.save, then), _("Discard"): then, _("Cancel"): _nothing},
        )

    def rescue(self) -> None:
        self._finish_stroke()
        self.recovery.keep_now(self._document)

    def offer_recovery(self) -> None:
        self._offer(self.recovery.left_behind())

    def _offer(self, copies: Sequence[Unsaved]) -> None:
        """One by one, until one is restored. Those that are left stay for the next start."""
        if not copies:
            return
        found, offer_next = copies[0], partial(self._offer, copies[1:])

        def restore(level: AnyLevel) -> None:
            self._bench.open(level, Source(found.original))
            self._document.mark_restored()
            self.recovery.adopt(found.copy)

        def discard_it() -> None:
            discard(found.copy)
            offer_next()

        load = partial(self._shell.start, _("Opening…"), lambda task: formats.load(found.copy), restore)
        text = _(
            "{name} was not saved when gridsearch stopped. It was last changed on {when}.",
            name=level_text(found.name),
            when=found.when,
        )
        answers = {_("Restore"): load, _("Discard"): discard_it, _("Later"): offer_next}
        self._ask(_("Restore your map?"), text, answers)

    def save(self, then: Then = _nothing) -> None:
        source = self._document.source
        if not (source.is_writable and source.path):
            self.save_as(then)
            return
        path, write = source.path, partial(self._write, source.path, then)

        def is_as_we_left_it(_task: object) -> bool:
            with suppress(OSError, UnicodeError):
                return source.on_disk is not None and path.read_text("utf-8") == level_toml.dumps(source.on_disk)
            return not path.exists()

        text = _("{name} was typed or changed elsewhere. Saving rewrites it, and drops any comments.", name=path.name)
        answers = {_("Save as…"): partial(self.save_as, then), _("Replace"): write, _("Cancel"): _nothing}
        self._shell.start(
            _("Saving…"),
            is_as_we_left_it,
            lambda ours: write() if ours else self._ask(_("Replace the file?"), text, answers),
            saves=True,
        )

    def save_as(self, then: Then = _nothing) -> None:
        source = self._document.source
        folder = source.path.parent if source.path and source.is_writable else user_folder("levels")
        suggested = free_path(folder, level_text(self._bench.level.name), ".toml")
        self._ask_where(suggested, then)

    def _ask_where(self, suggested: Path, then: Then, error: str = "") -> None:
        browser = SaveBrowser(suggested, partial(self._check_and_write, then=then))
        browser.error = error
        self._shell.ask(browser)

    def _check_and_write(self, path: Path, then: Then) -> None:
        lost = formats.losses(self._bench.level, path)
        if is_shipped(path) or (self.is_imported() and path.resolve() in self._bench.level.files):
            raise InputError(_("Shipped and imported files are never written over. Choose another name or folder."))
        warnings = [_("{name} exists already.", name=path.name)] if path.exists() else []
        if lost:
            warnings.append(
                _(
                    "A {suffix} file loses {what}. A .toml file keeps everything.",
                    suffix=path.suffix,
                    what="; ".join(lost),
                )
            )
        if warnings:
            title, yes = (_("Replace the file?"), _("Replace")) if path.exists() else (_("Export anyway?"), _("Export"))
            self._ask(title, " ".join(warnings), {_("Cancel"): _nothing, yes: partial(self._write, path, then)})
        else:
            self._write(path, then)

    def _write(self, path: Path, then: Then) -> None:
        self._finish_stroke()
        is_export = path.suffix.lower() != ".toml"  # an export does not hold the whole level, so that stays unsaved
        version, specs, named = self._document.version, self._bench.specs(), self._bench.level
        if named.name == _("Untitled") and not is_export:
            named = replace(named, name=path.stem)
        level = replace(named, lanes=() if specs == CLASSIC else specs)

        def write(_task: object) -> InputError | None:
            try:
                formats.write(level, path)
            except InputError as error:
                return error
            return None

        def written(error: InputError | None) -> None:
            if error:
                self._ask_where(path, then, str(error))
                return
            self._shell.notices.say(_("Saved {path}", path=path))
            if not is_export:
                source, stamp = version
                if self._document.version == version:
                    self._document.commit(named)
                    stamp = self._document.version.stamp
                source.path, source.options, source.saved, source.on_disk = path, {}, stamp, level
                source.stamps, source.rules = {}, {}
                self.remember()
                then()

        self._shell.start(_("Saving…"), write, written, saves=True)

    def _finish_stroke(self) -> None:
        with self._shell.reporting():  # a stroke that memory cannot hold must not keep the rest from being saved
            self._bench.editor.finish()

    def _add_program(self, path: Path) -> None:
        others = [lane for lane in self._bench.lanes if not (isinstance(lane, UserProgram) and lane.file == path)]
        programs = UserProgram.all_in(path)[:MAX_LANES]
        if len(programs) > 1:  # a file of several algorithms takes the room that it needs
            others = others[: MAX_LANES - len(programs)]
        self._bench.set_lanes([*others, *programs])
        self._bench.select(-1)

    def _ask(self, title: str, text: str, answers: dict[str, Any]) -> None:
        self._shell.ask(Question(title, text, answers))
