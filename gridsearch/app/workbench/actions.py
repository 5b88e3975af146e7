"""Every action of the workbench, once. The toolbar, menus, tooltips, shortcuts and help sheet are made from this."""

import math
from functools import partial
from typing import TYPE_CHECKING

from gridsearch.app.kit.action import Action
from gridsearch.app.kit.ui import ARROWS
from gridsearch.app.workbench import forms
from gridsearch.engine import Strategy
from gridsearch.engine.race import MAX_LANES, PRESETS
from gridsearch.i18n import N_
from gridsearch.render.view import Camera
from gridsearch.world import Level, edits

if TYPE_CHECKING:
    from gridsearch.app.workbench.screen import WorkbenchScreen

Group = dict[str, Action]

TOOLS = {
    "brush": (N_("Brush"), "B", "paintbrush"),
    "line": (N_("Line"), "L", "slash"),
    "rectangle": (N_("Rectangle"), "R", "square"),
    "fill": (N_("Flood fill"), "F", "paint-bucket"),
    "eraser": (N_("Eraser"), "E", "eraser"),
    "goal": (N_("Add or remove goals"), "T", "flag"),
    "pan": (N_("Pan"), "H", "hand"),
}

MENUS = {
    "map": (N_("Map"), "map", (
        "new", "generate", "save as", "", "details", "moves", "terrain", "reading", "", "resize", "invert", "clear",
    )),
    "lanes": (N_("Lanes"), "layout-grid", (
        *PRESETS, "single", "", "edit lane", "add lane", "remove lane", "", "numbers",
    )),
    "capture": (N_("Record"), "camera", ("picture", "export", "screenshot")),
}  # fmt: skip
"""Each with its label, its icon and the names of its actions; an empty name is a dividing line."""


def action_groups(screen: "WorkbenchScreen") -> dict[str, Group]:
    return {
        N_("Play"): _play(screen),
        N_("Draw"): _draw(screen),
        N_("Map"): _map(screen),
        N_("Lanes"): _lanes(screen),
        N_("View"): _view(screen),
        N_("Files and more"): _files(screen),
    }


def _play(screen: "WorkbenchScreen") -> Group:
    bench = screen.bench

    def step(by: float) -> None:
        bench.playback.seek(bench.playback.step + by)

    return {
        "play": Action(N_("Play or pause"), lambda: bench.playback.toggle(), ("Space",)),
        "forward": Action(N_("Step forward"), partial(step, 1), ("Right", "."), "step-forward", repeats=True),
        "back": Action(N_("Step back"), partial(step, -1), ("Left", ","), "step-back", repeats=True),
        "rewind": Action(N_("Back to the start"), partial(step, -math.inf), ("Home", "Backspace"), "skip-back"),
        "finish": Action(N_("To the end"), partial(step, math.inf), ("End",), "skip-forward"),
        "faster": Action(N_("Faster"), lambda: bench.playback.change_speed(1), ("Up",), repeats=True),
        "slower": Action(N_("Slower"), lambda: bench.playback.change_speed(-1), ("Down",), repeats=True),
    }


def _draw(screen: "WorkbenchScreen") -> Group:
    bench, painter, history = screen.bench, screen.bench.painter, screen.bench.document.history

    def inks() -> int:
        return 1 + len(bench.level.terrain) if isinstance(bench.level, Level) else 0

    def tool(name: str, label: str, key: str, icon: str) -> Action:
        return Action(
            label, partial(setattr, painter, "tool", name), (key,), icon, inks, lambda: inks() and painter.tool == name
        )

    def ink(number: int) -> Action:
        return Action(
            N_("Wall or terrain"),
            partial(painter.choose_ink, number - 2),
            (str(number),),
            enabled=lambda: number <= inks(),
        )

    return {
        **{name: tool(name, *facts) for name, facts in TOOLS.items()},
        **{f"ink {number}": ink(number) for number in range(1, 10)},
        "larger": Action(N_("Larger brush"), partial(painter.change_size, 1), ("]",)),
        "smaller": Action(N_("Smaller brush"), partial(painter.change_size, -1), ("[",)),
        "undo": Action(
            N_("Undo"), bench.undo, ("Ctrl+Z",), "undo-2", lambda: history.past or painter.is_drawing, repeats=True
        ),
        "redo": Action(
            N_("Redo"), bench.redo, ("Ctrl+Y", "Ctrl+Shift+Z"), "redo-2", lambda: history.future, repeats=True
        ),
        "cursor": Action(N_("Draw with the keyboard"), screen.focus_board, ("K",), enabled=inks),
    }


def _map(screen: "WorkbenchScreen") -> Group:
    bench, files = screen.bench, screen.files
    on_grid = partial(Action, enabled=lambda: isinstance(bench.level, Level))
    return {
        "new": Action(N_("New map…"), partial(screen.ask, forms.new_map), ("Ctrl+N",)),
        "generate": Action(N_("Generate…"), partial(screen.ask, forms.generator), ("Ctrl+G",)),
        "details": on_grid(N_("Name and description…"), partial(screen.ask, forms.details), ("F2",), "wrench"),
        "moves": on_grid(N_("Move rules…"), partial(screen.ask, forms.move_rules), ("M",)),
        "terrain": on_grid(N_("Terrain costs…"), partial(screen.ask, forms.terrain_costs), ("C",)),
        "reading": Action(N_("How the file is read…"), partial(screen.ask, forms.reading), enabled=files.is_imported),
        "resize": on_grid(N_("Resize…"), partial(screen.ask, forms.resize), ("Ctrl+R",)),
        "invert": on_grid(N_("Swap walls and floor"), partial(bench.edit, edits.invert), ("Ctrl+I",)),
        "clear": on_grid(N_("Clear"), partial(bench.edit, edits.clear), ("Ctrl+Delete",)),
    }


def _lanes(screen: "WorkbenchScreen") -> Group:
    bench = screen.bench

    def preset(label: str, specs: tuple[str, ...], key: str) -> Action:
        lanes = tuple(map(Strategy.parse, specs))
        return Action(label, partial(bench.set_lanes, lanes), (key,), checked=lambda: bench.lanes == lanes)

    def add() -> None:
        bench.set_lanes([*bench.lanes, Strategy()])
        screen.edit_lane(len(bench.lanes) - 1)

    def remove() -> None:
        bench.set_lanes([lane for index, lane in enumerate(bench.lanes) if index != bench.selected])

    def several() -> bool:
        return len(bench.lanes) > 1

    return {
        **{label: preset(label, specs, f"Ctrl+{n}") for n, (label, specs) in enumerate(PRESETS.items(), 1)},
        "single": Action(
            N_("This lane alone"), lambda: bench.set_lanes([bench.lanes[bench.selected]]), ("Ctrl+4",), enabled=several
        ),
        "edit lane": Action(N_("Change this lane"), lambda: screen.edit_lane(bench.selected), ("A",)),
        "add lane": Action(N_("Add a lane"), add, ("Ctrl+L",), enabled=lambda: len(bench.lanes) < MAX_LANES),
        "remove lane": Action(N_("Remove this lane"), remove, ("Ctrl+Shift+L",), enabled=several),
        "next lane": Action(N_("Next lane"), lambda: bench.select(bench.selected + 1), ("Page Down",)),
    }


def _view(screen: "WorkbenchScreen") -> Group:
    bench, stage, settings = screen.bench, screen.stage, screen.shell.settings

    def pan(key: str, dx: int, dy: int) -> Action:
        return Action(N_("Pan"), partial(stage.pan, dx / 8, dy / 8), (f"Shift+{key}",), repeats=True)

    return {
        "zoom in": Action(N_("Zoom in"), partial(stage.zoom, 1.4), ("+", "="), repeats=True),
        "zoom out": Action(N_("Zoom out"), partial(stage.zoom, 1 / 1.4), ("-",), repeats=True),
        "fit": Action(
            N_("Fit the map"),
            lambda: setattr(bench, "camera", Camera()),
            ("0",),
            "maximize",
            lambda: bench.camera.zoom > 1,
        ),
        **{f"pan {key}": pan(key, *step) for key, step in ARROWS.items()},
        "numbers": Action(
            N_("Numbers in cells"),
            lambda: setattr(settings, "numbers", not settings.numbers),
            ("N",),
            checked=lambda: settings.numbers,
        ),
    }


def _files(screen: "WorkbenchScreen") -> Group:
    bench, files, captures = screen.bench, screen.files, screen.captures
    return {
        "open": Action(N_("Levels"), files.browse, ("Ctrl+O", "O"), "folder-open"),
        "save": Action(N_("Save"), files.save, ("Ctrl+S",), "save"),
        "save as": Action(N_("Save as…"), files.save_as, ("Ctrl+Shift+S",)),
        "picture": Action(N_("Save a figure"), captures.picture, ("P",)),
        "export": Action(N_("Animation, filmstrip or table…"), captures.choose, ("Ctrl+E",)),
        "screenshot": Action(N_("Screenshot of the window"), captures.screenshot, ("F12",)),
        "campaign": Action(N_("Campaign"), screen.to_campaign, ("Ctrl+P",), "gamepad-2"),
        "challenge": Action(
            N_("Play this challenge"), screen.to_challenge, enabled=lambda: bench.level.challenge is not None
        ),
        "settings": Action(N_("Settings"), partial(screen.ask, forms.settings), ("Ctrl+,",), "settings"),
        "quit": screen.shell.quit_action,
        "help": Action(N_("Help"), screen.help, ("F1", "?"), "circle-question-mark"),
    }
