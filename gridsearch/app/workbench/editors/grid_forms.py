"""The forms that reshape a grid. Each public method opens one."""

import random
from collections.abc import Callable
from typing import cast

from gridsearch.app.kit.dialogs import Choice, Form, parse_integer, parse_number
from gridsearch.app.kit.widgets import TextField
from gridsearch.app.shell import Shell
from gridsearch.app.workbench.document import Document
from gridsearch.app.workbench.editors.selector import Selector
from gridsearch.i18n import _
from gridsearch.world import Level, edits
lazy from gridsearch.world.generators import GENERATORS, check_generated_size
lazy from gridsearch.world.generators.inside import generate_inside


class GridForms:
    def __init__(self, shell: Shell, document: Document, selector: Selector, finish: Callable[[], None]) -> None:
        self._shell, self._document, self._selector, self._finish = shell, document, selector, finish
        self._kind, self._radius = "backtracker", "1"

    def resize(self) -> None:
        level = self._level()

        def apply(width_text: str, across: float, height_text: str, down: float) -> None:
            width, height = parse_integer(width_text, _("Width")), parse_integer(height_text, _("Height"))
            shift = int((width - level.grid.width) * across), int((height - level.grid.height) * down)
            self._document.commit(edits.resize(level, width, height, shift))
            self._selector.select(None)

        # Each value is the share of the change that goes before the map.
        fields: dict[str, Choice | TextField] = {
            _("Width"): TextField(str(level.grid.width)),
            _("Columns change at"): Choice({1: _("Left"), 0.5: _("Both sides"), 0: _("Right")}, 0),
            _("Height"): TextField(str(level.grid.height)),
            _("Rows change at"): Choice({1: _("Top"), 0.5: _("Both sides"), 0: _("Bottom")}, 0),
        }
        note = _("A smaller map is cropped at those sides, and a larger one gets floor there.")
        self._shell.ask(Form(_("Resize"), fields, apply, _("Apply"), note))

    def thicken(self) -> None:
        level, selected = self._level(), self._selector.rectangle

        def apply(text: str) -> None:
            radius = parse_number(text, _("Radius"))
            edits.check_radius(radius)
            self._radius = text
            self._shell.start(
                _("Working…"), lambda task: edits.thicken_walls(level, radius, selected and selected.area), done
            )

        def done(outcome: tuple[Level, bool]) -> None:
            thickened, covers_endpoint = outcome
            self._document.commit(thickened)
            if covers_endpoint:
                text = _("The unit does not fit at the start or a goal. Drag it to open ground.")
                self._shell.notices.say(text, is_error=True)

        note = _("A cell becomes a wall if a round unit in its middle would overlap a wall. The radius is in cells.")
        note += " " + _("This changes the map. Undo brings the thin walls back.")
        title = _("Thicken walls in the selection") if selected else _("Thicken walls")
        self._shell.ask(Form(title, {_("Radius"): TextField(self._radius)}, apply, _("Apply"), note))

    def generate_inside(self) -> None:
        level, selected = self._level(), self._selector.rectangle
        assert selected
        check_generated_size(*selected.size)

        def create(kind: str, text: str) -> None:
            self._kind, seed = kind, parse_integer(text, _("Seed"))
            self._shell.start(
                _("Working…"), lambda task: generate_inside(level, selected, kind, seed), self._document.commit
            )

        fields: dict[str, Choice | TextField] = {
            _("Kind"): Choice({name: _(each.label) for name, each in GENERATORS.items()}, self._kind),
            _("Seed"): TextField(str(random.randrange(1000))),
        }
        note = _("Doors join it to the open ground around it.")
        self._shell.ask(Form(_("Generate in the selection"), fields, create, _("Create"), note))

    def _level(self) -> Level:
        self._finish()
        return cast(Level, self._document.level)
