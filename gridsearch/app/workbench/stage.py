"""The lanes on screen. The pointer and the keys on a board go to that board's editor."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

from gridsearch.app.kit.ui import Control, Pointer, Ui
from gridsearch.app.kit.widgets import button as draw_button
from gridsearch.app.workbench.inspector import draw_gap, draw_inspector, draw_readout
from gridsearch.app.workbench.state import VIEWS, Workbench
from gridsearch.app.workbench.tree_pane import TreePane
from gridsearch.engine import Lane
from gridsearch.i18n import _
from gridsearch.render import cards
from gridsearch.render.boards import Board, Boards, board_type_for, legend_of
from gridsearch.render.box import Box, Point
from gridsearch.render.lane_colors import lane_colors
from gridsearch.render.legend import Entries
from gridsearch.render.scene import Scene
from gridsearch.render.theme import Color
from gridsearch.render.view import Camera

_FOCUS = "board"


class Stage:
    def __init__(self, bench: Workbench, boards: Boards, edit_lane: Callable[[int], None]) -> None:
        self._bench, self.boards, self._edit_lane = bench, boards, edit_lane
        self._first = 0
        """The lane of the first board. It is 0 unless one lane is shown alone."""
        self.trees: dict[int, TreePane] = {}
        """By lane. A lane's board in `boards` is its map, unless it shows only its tree."""

    @property
    def is_zoomed(self) -> bool:
        return self._bench.camera.zoom > 1 or any(pane.board.camera.zoom > 1 for pane in self.trees.values())

    def draw(self, ui: Ui, area: Box, compact: bool = False, only_selected: bool = False) -> None:
        """`compact` cards have no counters."""
        bench, race, board_type = self._bench, self._bench.race, board_type_for(self._bench.level)
        self._first, shown = (bench.selected, 1) if only_selected else (0, len(bench.lanes))
        del self.boards[shown:]
        with_trees = [index for index in range(self._first, self._first + shown) if bench.views[index] != "map"]
        self.trees = {index: self.trees.get(index) or TreePane() for index in with_trees}
        searchers, footer = bench.lanes[self._first :][:shown], 6 if compact else cards.FOOTER
        arranged = cards.arrange_lanes(
            ui, area, searchers, bench.level.moves, board_type.aspect_ratio(bench.level), footer
        )
        for index, card in enumerate(arranged, self._first):
            lane = race.lanes[index] if race else Lane(bench.lanes[index], None)
            color = lane_colors(ui.theme, bench.lanes)[index]
            chosen = index == bench.selected and shown > 1
            ui.fill(card.box, ui.theme.panel, 8, color if chosen else ui.theme.border)
            ui.add(Control(("lane", index), card.box, pointer=partial(self._select, index)))
            self._header(ui, card, index, lane, color)

            scene = Scene(bench.level, lane.result, bench.playback.step, bench.settings.numbers)
            scene = scene._replace(layer=bench.lab.layer_of(lane.result))
            room = card.board.copy()
            if bench.views[index] == "tree":
                self.boards.put(index - self._first, self.trees[index].board)
            else:
                box = _cut_map(room, board_type.aspect_ratio(bench.level)) if index in self.trees else room
                self._draw_map(ui, box, index, scene if race else self._placeholder(scene, index))
            if index in self.trees:
                self.trees[index].draw(ui, room, scene, partial(self._select, index))

            if problem := cards.problem_at(lane, bench.playback.step):
                cards.draw_problem(ui, card.board, problem)
            elif lane.result is None and not bench.editor.is_drawing:
                cards.draw_problem(ui, card.board, _("Searching…"))

    def draw_hover(self, ui: Ui) -> None:
        """Outline the state under the pointer or the cursor in every lane, and say what its own lane knows of it."""
        bench, found = self._bench, self._hovered(ui)
        bench.editor.pointed_at = found[1] if found else None
        for pane in self.trees.values():
            if item := pane.hovered(ui):
                if (state := pane.state_of(item[0])) is not None:
                    self._outline(ui, state, is_brush=False)
                pane.draw_inspector(ui, *item)
                return
        if found is None or any(editor.panning_from for editor in bench.editors.values()):
            return
        index, state = found
        self._outline(ui, state, is_brush=True)
        board, step = self._board(index), bench.playback.step
        result = bench.race.lanes[index].result if bench.race and not bench.editor.is_drawing else None
        layer = bench.lab.layer_of(result)
        if layer and layer.name == "gap" and bench.level.contains(state) and math.isfinite(layer.value(state)):
            draw_gap(ui, board.box_of(state), bench.level, layer, state)
        elif result is not None and result.node(state, step):
            draw_inspector(ui, board.box_of(state), bench.level, result, state, step)
        elif readout := bench.editors[board.kind].readout(state):
            draw_readout(ui, board.box_of(state), *readout)

    def outline_in_selected(self, ui: Ui, state: Any) -> None:
        lane = self._bench.selected
        for board in {self._board(lane), *([self.trees[lane].board] if lane in self.trees else [])}:
            with ui.clipped(board.box):
                board.outline_next(ui, state)

    def legend_entries(self) -> Entries:
        return legend_of([*self.boards, *(pane.board for pane in self.trees.values())])

    def focus(self, ui: Ui) -> None:
        """Give the keys to the selected lane's board."""
        if self._bench.views[self._bench.selected] == "tree":
            self._bench.show("both", self._bench.selected)
        ui.focus, ui.by_keyboard, self._bench.editor.cursor = _FOCUS, True, self._bench.level.start

    def zoom(self, factor: float, index: int = 0, at: Point | None = None) -> None:
        """Around a point of a lane's board, or else the middle of the selected lane's tree or map."""
        index = index if at else self._bench.selected
        if at is None and index in self.trees:
            self.trees[index].board.zoom(factor)
            return
        board = self._board(index)
        pixel = board.to_pixels(at) if at else (board.view.size[0] / 2, board.view.size[1] / 2)
        self._bench.camera = board.view.zoomed(self._bench.camera, factor, pixel)

    def pan(self, dx: float, dy: float) -> None:
        """By shares of a board."""
        if pane := self.trees.get(self._bench.selected):
            pane.board.pan((-dx * pane.board.box.w, -dy * pane.board.box.h))
            return
        view = self._board(self._bench.selected).view
        self._bench.camera = view.panned(self._bench.camera, (-dx * view.size[0], -dy * view.size[1]))

    def fit(self) -> None:
        self._bench.camera = Camera()
        for pane in self.trees.values():
            pane.board.camera = Camera()

    def _draw_map(self, ui: Ui, box: Box, index: int, scene: Scene) -> None:
        bench, board = self._bench, self.boards.for_lane(index - self._first, board_type_for(scene.level))
        board.draw(ui, box, scene, bench.camera)
        editor, control = bench.editors[board.kind], Control((_FOCUS, index), box)
        control.pointer, control.wheel = partial(self._pointer, index), partial(self._wheel, ui, index)
        if index == bench.selected and "cursor" in editor.actions:
            control.key, control.keys = _FOCUS, partial(editor.on_key, board)
        ui.add(control)
        with ui.clipped(box):
            editor.draw_overlay(ui, board)

    def _outline(self, ui: Ui, state: Any, is_brush: bool) -> None:
        """On every map and every tree."""
        for board in {*self.boards, *(pane.board for pane in self.trees.values())}:
            with ui.clipped(board.box):
                board.draw_cursor(ui, state, self._bench.editor.cursor_size if is_brush else 1)

    def _board(self, lane: int) -> Board:
        return self.boards[max(0, min(lane - self._first, len(self.boards) - 1))]

    def _header(self, ui: Ui, card: cards.Card, index: int, lane: Lane, color: Color) -> None:
        bench, caveat = self._bench, None if lane.result is None else lane.result.caveat
        card, view = card._replace(header=card.header.copy()), bench.next_view(index)
        switch, (label, icon) = Box.around(card.header.cut_right(18, 6).center, 24, 24), VIEWS[view]
        show = partial(bench.show, view, index)
        draw_button(ui, switch, show, icon=icon, tip=f"{_(label)}   V", key=("view", index))
        title = cards.draw_card(
            ui, card, color, lane, bench.level, bench.race, bench.playback.step, spare=36 if caveat else 16
        )
        button = Box(title.x - 5, title.y + 4, title.w + 23, title.h - 8)
        hovered = ui.add(Control(("title", index), button, partial(self._edit_lane, index), _("Change this lane")))
        ui.icon("chevron-down", (title.right + 9, title.centery), ui.theme.text if hovered else ui.theme.muted, 14)
        if caveat:
            if lane.result:  # without a path, the caveat says why it was cut off
                caveat = f"{_('May miss the cheapest path.')} {caveat}"
            mark = Box(button.right, button.y, 20, button.h)
            ui.add(Control(("caveat", index), mark, tip=caveat))
            ui.icon("triangle-alert", mark.center, ui.theme.warning, 13)

    def _placeholder(self, scene: Scene, index: int) -> Scene:
        """The last search, faded, if it still lines up with the map."""
        old = self._bench.racer.latest
        if not (old and scene.level.lines_up_with(old.level)):
            return scene
        lane = old.lanes[min(index, len(old.lanes) - 1)]
        return scene._replace(result=lane.result if lane.searcher == self._bench.lanes[index] else None, stale=True)

    def _hovered(self, ui: Ui) -> tuple[int, Any] | None:
        """The lane and the state."""
        bench, under = self._bench, ui.under()
        if ui.focus == _FOCUS and "cursor" in bench.editor.actions and bench.views[bench.selected] != "tree":
            return bench.selected, bench.editor.keyboard_state()
        for index, board in enumerate(self.boards, self._first):
            if bench.views[index] == "tree":
                continue
            if ui.held and ui.held.key == (_FOCUS, index) and bench.editor.follows_pointer_off_map:
                return index, board.state_at(ui.mouse)
            if under and under.box is board.box and bench.level.contains(state := board.state_at(ui.mouse)):
                return index, state
        return None

    def _wheel(self, ui: Ui, index: int, turns: float) -> None:
        self.zoom(1.2 ** max(-10, min(turns, 10)), index, ui.mouse)

    def _select(self, index: int, pointer: Pointer) -> None:
        if pointer.phase == "down":
            self._bench.select(index)

    def _pointer(self, index: int, pointer: Pointer) -> None:
        self._select(index, pointer)
        board = self._board(index)
        self._bench.editors[board.kind].on_pointer(board, pointer)


def _cut_map(room: Box, aspect_ratio: float) -> Box:
    """Cut the map's share off a board that also shows a tree: from the top, unless the board is very wide."""
    if room.w > 1.9 * room.h:
        return room.cut_left(min(0.45 * room.w, room.h * aspect_ratio), cards.GAP)
    return room.cut_top(min(0.4 * room.h, room.w / aspect_ratio), 4)
