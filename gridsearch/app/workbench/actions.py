"""Every action of the workbench, once. The toolbar, menus, tooltips, shortcuts and help sheet are made from this."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from gridsearch.app.kit.action import Action, Group
from gridsearch.app.kit.ui import ARROWS
from gridsearch.app.shell import Shell
from gridsearch.app.workbench.captures import Captures
from gridsearch.app.workbench.editors.editor import Editor
from gridsearch.app.workbench.editors.graph_menus import GRAPH_MENU
from gridsearch.app.workbench.files import Files
from gridsearch.app.workbench.forms import Forms
from gridsearch.app.workbench.help_sheet import HelpSheet
from gridsearch.app.workbench.queries import Queries
from gridsearch.app.workbench.stage import Stage
from gridsearch.app.workbench.state import VIEWS, Workbench
from gridsearch.engine import Strategy
from gridsearch.engine.race import MAX_LANES, PRESETS, presets_for
from gridsearch.i18n import N_
from gridsearch.world import edits
lazy from gridsearch.app.play.chapters import ChapterScreen
lazy from gridsearch.app.workbench.worksheet_form import ask_for_worksheet
lazy from gridsearch.game.campaign import note_race_watched

_LEVEL_MENU = (
    "new", "new graph", "generate", "save as", "copy map", "paste map", "",
    "details", "moves", "terrain", "reading", "",
)  # fmt: skip
MENUS = {
    "grid": (N_("Map"), "map", (*_LEVEL_MENU, "resize", "thicken", "invert", "clear")),
    "graph": (N_("Graph"), "waypoints", (*_LEVEL_MENU, *GRAPH_MENU)),
    "lanes": (N_("Lanes"), "layout-grid", (
        *PRESETS, "single", "", "edit lane", "add lane", "remove lane", "", *(f"view {name}" for name in VIEWS), "",
        "lab", "numbers",
    )),
    "capture": (N_("Record"), "camera", ("picture", "copy figure", "export", "worksheet", "screenshot")),
}  # fmt: skip
"""Each with its label, its icon and the names of its actions; an empty name is a dividing line.

Of the first two, the toolbar has the one for the kind of level that is open.
"""


def action_groups(shell: Shell, bench: Workbench, stage: Stage, files: Files, forms: Forms) -> dict[str, Group]:
    def show_help() -> None:
        shown = {
            title: {name: each for name, each in group.items() if each.applies()} for title, group in groups.items()
        }
        shell.ask(HelpSheet({title: group for title, group in shown.items() if group}, bench.editor.help))

    groups: dict[str, Group] = {
        N_("Play"): _play(bench),
        N_("Draw"): _draw(shell, bench, stage),
        N_("Selection"): {},  # an editor fills it; of two actions with one key, the earlier comes first
        N_("Map"): _map(bench, files, forms),
        N_("Lanes"): _lanes(bench, forms),
        N_("View"): _view(bench, stage),
        N_("Files and more"): _files(shell, bench, stage, files, forms, show_help),
    }
    for editor in bench.editors.values():
        for title, group in editor.action_groups(shell).items():
            groups[title] = _while_in_use(bench, editor, group) | groups[title]
    return groups


def _while_in_use(bench: Workbench, editor: Editor, actions: Group) -> Group:
    return {name: action.only_while(lambda: bench.editor is editor) for name, action in actions.items()}


def _editing(bench: Workbench, actions: Group) -> Group:
    """The same actions, each offered only while the level's editor supports it."""

    def is_supported(name: str) -> bool:
        return name in bench.editor.actions

    return {name: action.only_while(partial(is_supported, name)) for name, action in actions.items()}


def _play(bench: Workbench) -> Group:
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


def _draw(shell: Shell, bench: Workbench, stage: Stage) -> Group:
    history = bench.document.history

    return {
        "undo": Action(
            N_("Undo"), bench.undo, ("Ctrl+Z",), "undo-2", lambda: history.past or bench.editor.is_drawing, repeats=True
        ),
        "redo": Action(
            N_("Redo"), bench.redo, ("Ctrl+Y", "Ctrl+Shift+Z"), "redo-2", lambda: history.future, repeats=True
        ),
        **_editing(bench, {"cursor": Action(N_("Draw with the keyboard"), partial(stage.focus, shell.ui), ("K",))}),
    }


def _map(bench: Workbench, files: Files, forms: Forms) -> Group:
    changes = {
        "details": Action(N_("Name and description…"), forms.details, ("F2",), "wrench"),
        "moves": Action(N_("Move rules…"), forms.move_rules, ("M",)),
        "terrain": Action(N_("Terrain costs…"), forms.terrain_costs, ("C",)),
        "invert": Action(N_("Swap walls and floor"), partial(bench.edit, edits.invert), ("Ctrl+I",)),
        "clear": Action(N_("Clear"), partial(bench.edit, edits.clear), ("Ctrl+Delete",)),
    }
    return {
        "new": Action(N_("New map…"), forms.new_map, ("Ctrl+N",)),
        "new graph": Action(N_("New graph"), forms.new_graph, ("Ctrl+Shift+N",)),
        "generate": Action(N_("Generate…"), forms.generator, ("Ctrl+G",)),
        "reading": Action(N_("Legend of the file…"), files.edit_legend, enabled=files.is_imported),
        "copy map": Action(N_("Copy the map as text"), files.copy, ("Ctrl+C",)),
        "paste map": Action(N_("Paste a map"), files.paste, ("Ctrl+V",)),
        **_editing(bench, changes),
    }


def _lanes(bench: Workbench, forms: Forms) -> Group:
    def preset(label: str, specs: tuple[str, ...], key: str) -> Action:
        lanes = partial(bench.with_conventions, tuple(map(Strategy.parse, specs)))
        action = Action(label, lambda: bench.set_lanes(lanes()), (key,), checked=lambda: bench.lanes == lanes())
        return action.only_while(lambda: label in presets_for(bench.level))

    def add() -> None:
        bench.set_lanes([*bench.lanes, *bench.with_conventions([Strategy()])])
        forms.lane(len(bench.lanes) - 1)

    def several() -> bool:
        return len(bench.lanes) > 1

    return {
        **{label: preset(label, specs, f"Ctrl+{n}") for n, (label, specs) in enumerate(PRESETS.items(), 1)},
        "single": Action(
            N_("This lane alone"), lambda: bench.set_lanes([bench.lanes[bench.selected]]), ("Ctrl+4",), enabled=several
        ),
        "edit lane": Action(N_("Change this lane"), lambda: forms.lane(bench.selected), ("A",)),
        "add lane": Action(N_("Add a lane"), add, ("Ctrl+L",), enabled=lambda: len(bench.lanes) < MAX_LANES),
        "remove lane": Action(N_("Remove this lane"), bench.remove_lane, ("Ctrl+Shift+L",), enabled=several),
        "next lane": Action(N_("Next lane"), lambda: bench.select(bench.selected + 1), ("Page Down",)),
    }


def _view(bench: Workbench, stage: Stage) -> Group:
    settings = bench.settings

    def pan(key: str, dx: int, dy: int) -> Action:
        return Action(N_("Pan"), partial(stage.pan, dx / 8, dy / 8), (f"Shift+{key}",), repeats=True)

    def view(name: str) -> Action:
        return Action(
            VIEWS[name][0],
            lambda: bench.show(name, bench.selected),
            checked=lambda: bench.views[bench.selected] == name,
        )

    def next_view(every_lane: bool) -> None:
        bench.show(bench.next_view(bench.selected), None if every_lane else bench.selected)

    return {
        **{f"view {name}": view(name) for name in VIEWS},
        "next view": Action(N_("Map, tree or both"), partial(next_view, False), ("V",)),
        "next view everywhere": Action(N_("Map, tree or both, in every lane"), partial(next_view, True), ("Shift+V",)),
        "zoom in": Action(N_("Zoom in"), partial(stage.zoom, 1.4), ("+", "="), repeats=True),
        "zoom out": Action(N_("Zoom out"), partial(stage.zoom, 1 / 1.4), ("-",), repeats=True),
        "fit": Action(N_("Fit the map"), stage.fit, ("0",), "maximize", lambda: stage.is_zoomed),
        **{f"pan {key}": pan(key, *step) for key, step in ARROWS.items()},
        "lab": Action(N_("Heuristic lab"), bench.lab.toggle, ("Shift+H",), checked=lambda: bool(bench.lab.layer)),
        "numbers": Action(
            N_("Show g, h and f"),
            lambda: setattr(settings, "numbers", not settings.numbers),
            ("N",),
            checked=lambda: settings.numbers,
        ),
    }


def _files(
    shell: Shell, bench: Workbench, stage: Stage, files: Files, forms: Forms, show_help: Callable[[], None]
) -> Group:
    captures = Captures(shell, bench, stage.boards)

    def chapters() -> ChapterScreen:
        return ChapterScreen(shell, lambda level, lanes: files.replace_with(lambda: replace(level, lanes=lanes)))

    def play_challenge() -> None:
        if bench.playback.step:
            note_race_watched(bench.level)  # it may have been edited since its race was first seen
        chapters().play_level(bench.level)

    return {
        "open": Action(N_("Levels"), files.browse, ("Ctrl+O", "O"), "folder-open"),
        "save": Action(N_("Save"), files.save, ("Ctrl+S",), "save"),
        "save as": Action(N_("Save as…"), files.save_as, ("Ctrl+Shift+S",)),
        "picture": Action(N_("Save a figure"), captures.picture, ("P",)),
        "copy figure": Action(N_("Copy the figure"), captures.copy, ("Ctrl+Shift+C",)),
        "export": Action(N_("PDF, SVG, animation or table…"), captures.choose, ("Ctrl+E",)),
        "worksheet": Action(N_("Worksheet and key…"), lambda: ask_for_worksheet(shell, bench, captures)),
        "queries": Action(
            N_("Random queries…"), Queries(shell, bench, captures).choose, enabled=lambda: bench.level.size is not None
        ),
        "screenshot": Action(N_("Screenshot of the window"), captures.screenshot, ("F12",)),
        "campaign": Action(N_("Campaign"), lambda: shell.show(chapters()), ("Ctrl+P",), "gamepad-2"),
        "challenge": Action(
            N_("Play this challenge"), play_challenge, enabled=lambda: bench.level.challenge is not None
        ),
        "settings": Action(N_("Settings"), forms.settings, ("Ctrl+,",), "settings"),
        "quit": shell.quit_action,
        "help": Action(N_("Help"), show_help, ("F1", "?"), "circle-question-mark"),
    }
