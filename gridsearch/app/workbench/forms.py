"""The workbench's forms. Each public method opens one."""

import random
from dataclasses import replace

from gridsearch.app.kit.dialogs import Choice, Form, parse_integer, parse_number
from gridsearch.app.kit.widgets import TextField
from gridsearch.app.settings import SCALES
from gridsearch.app.shell import Shell
from gridsearch.app.workbench.files import Files
from gridsearch.app.workbench.lane_form import LaneForm
from gridsearch.app.workbench.state import Workbench
from gridsearch.i18n import LANGUAGES, _, level_text
from gridsearch.render.theme import THEMES
from gridsearch.world import CORNERS, check_size, edits, graph_edits
lazy from gridsearch.world.generators import GENERATORS, generate

_DEFAULT_SIZE = 45, 25


class Forms:
    def __init__(self, shell: Shell, bench: Workbench, files: Files) -> None:
        self._shell, self._bench, self._files = shell, bench, files
        self._last_generator = "terrain"

    def new_map(self) -> None:
        def create(*sides: str) -> None:
            size = _parse_size(*sides)
            self._files.replace_with(lambda: replace(edits.blank(*size), name=_("Untitled")))

        self._shell.ask(Form(_("New map"), self._size_fields(), create, _("Create")))

    def new_graph(self) -> None:
        """With one lane, which leaves the most room to draw."""
        self._bench.editors["graph"].choose_tool("add node")
        self._files.replace_with(lambda: replace(graph_edits.blank(), name=_("Untitled"), lanes=("astar",)))

    def generator(self) -> None:
        def create(kind: str, width: str, height: str, seed: str) -> None:
            size, number = _parse_size(width, height), parse_integer(seed, _("Seed"))
            self._last_generator = kind
            self._files.replace_with(lambda: generate(kind, *size, number))

        kinds = Choice({name: _(each.label) for name, each in GENERATORS.items()}, self._last_generator)
        fields = {_("Kind"): kinds, **self._size_fields(), _("Seed"): TextField(str(random.randrange(1000)))}
        note = _("The same kind, size and seed give the same map.")
        self._shell.ask(Form(_("Generate a map"), fields, create, _("Create"), note))

    def details(self) -> None:
        def apply(name: str, description: str) -> None:
            self._bench.edit(lambda level: replace(level, name=name or level.name, description=description))

        name, description = level_text(self._bench.level.name), level_text(self._bench.level.description)
        fields = {_("Name"): TextField(name), _("Description"): TextField(description)}
        self._shell.ask(Form(_("Name and description"), fields, apply, _("Apply")))

    def move_rules(self) -> None:
        def apply(moves: int, corners: str) -> None:
            self._bench.edit(lambda level: replace(level, moves=moves, corners=corners))

        level = self._bench.painter.level
        moves = Choice({count: _("{count} moves", count=count) for count in (4, 8)}, level.moves)
        corners = Choice({name: _(label) for name, label in CORNERS.items()}, level.corners, lambda: moves.value == 8)
        fields = {_("Moves"): moves, _("Corners"): corners}
        note = _("They belong to the level, so every lane follows them.")
        self._shell.ask(Form(_("Move rules"), fields, apply, _("Done"), note, live=True))

    def terrain_costs(self) -> None:
        def apply(*texts: str) -> None:
            costs = [parse_number(text, _(name)) for text, (name, _cost) in zip(texts, shown, strict=True)]
            self._bench.edit(lambda level: edits.set_terrain_costs(level, costs))

        shown = self._bench.painter.level.terrain[:10]
        fields: dict[str, TextField] = {}
        for name, cost in shown:
            exact = f"{cost:g}" if float(f"{cost:g}") == cost else f"{cost:.17g}"
            label = _(name).capitalize()
            fields[f"{label} ({len(fields) + 1})" if label in fields else label] = TextField(exact)
        note = _("Cells that are already painted change with their terrain.")
        self._shell.ask(Form(_("Terrain costs"), fields, apply, _("Apply"), note))

    def lane(self, index: int) -> None:
        self._shell.ask(LaneForm(self._bench, index))

    def settings(self) -> None:
        shell, now = self._shell, self._shell.settings

        def apply(theme: str, scale: float, language: str) -> None:
            is_new_language = language != now.language
            now.theme, now.scale, now.language = theme, scale, language
            shell.save_settings()
            if is_new_language:
                shell.apply_language()
                form.close()
                self.settings()

        fields = {
            _("Theme"): Choice({name: _(theme.label) for name, theme in THEMES.items()}, now.theme),
            _("Size"): Choice({scale: f"{scale:.0%}" if scale else _("Auto") for scale in SCALES}, now.scale),
            _("Language"): Choice({"": _("Auto"), **LANGUAGES}, now.language),
        }
        note = _("The size is never more than the window has room for.")
        shell.ask(form := Form(_("Settings"), fields, apply, _("Done"), note, live=True))

    def _size_fields(self) -> dict[str, Choice | TextField]:
        width, height = self._bench.level.size or _DEFAULT_SIZE
        return {_("Width"): TextField(str(width)), _("Height"): TextField(str(height))}


def _parse_size(width: str, height: str) -> tuple[int, int]:
    size = parse_integer(width, _("Width")), parse_integer(height, _("Height"))
    check_size(*size)
    return size
