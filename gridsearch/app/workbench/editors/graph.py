"""Editing a graph with the pointer: adding, dragging and deleting nodes, and drawing edges between them."""

import math
from dataclasses import dataclass, replace
from typing import ClassVar, cast

import numpy as np
import pygame

from gridsearch.app.kit.action import Group
from gridsearch.app.kit.ui import Pointer, Ui
from gridsearch.app.menus import divider
from gridsearch.app.shell import Shell
from gridsearch.app.workbench.editors import graph_overlay
from gridsearch.app.workbench.editors.editor import Editor, Tool, Workspace
from gridsearch.app.workbench.editors.graph_keys import CURSOR_KEYS, GraphKeys
from gridsearch.app.workbench.editors.graph_menus import GraphMenus
from gridsearch.app.workbench.editors.graph_selection import GraphSelection, Item
from gridsearch.i18n import N_, _
from gridsearch.render.boards import Board
from gridsearch.render.boards.graph import GraphBoard
from gridsearch.render.box import Box, Point
from gridsearch.render.fonts import SMALL
from gridsearch.world import graph_edits
from gridsearch.world.graph import Place

_DRAG_FROM, _SNAP = 4, 5  # points
_MAX_EDGES_FOLLOWING = 500  # in a larger graph, only the outline of a dragged node moves until it is dropped
_MAX_NODES_SNAPPING = 60
_EDGE_TOOLS = ("one-way edge", "two-way edge")


@dataclass
class _Gesture:
    """From a press of the left button to its release."""

    board: GraphBoard
    item: Item
    pressed_at: Point
    at: Point
    draws_edge: bool
    grip: Point = (0, 0)
    """From the pointer to the middle of the node that it holds."""
    is_drag: bool = False
    has_left_node: bool = False
    is_shown: bool = True

    @property
    def node_center(self) -> Point:
        return self.at[0] + self.grip[0], self.at[1] + self.grip[1]


class GraphEditor(Editor):
    actions = frozenset(("details", "cursor"))
    harmless_tool = "move node"
    tools: ClassVar = {
        "move node": Tool(N_("Select and move"), "M", "mouse-pointer-2"),
        "add node": Tool(N_("Add nodes"), "B", "circle-plus"),
        "one-way edge": Tool(N_("One-way edges"), "W", "move-up-right"),
        "two-way edge": Tool(N_("Two-way edges"), "L", "slash"),
        "erase item": Tool(N_("Eraser"), "E", "eraser"),
        "start node": Tool(N_("Set the start"), "S", "circle-play"),
        "goal node": Tool(N_("Add or remove goals"), "T", "flag"),
    }
    help: ClassVar = {
        N_("Mouse"): {
            N_("Move a node, draw an edge or pan"): N_("Drag"),
            N_("Move a node with any tool"): N_("Shift+drag"),
            N_("Add a node, or type in one"): N_("Double click"),
            N_("Menu of a node or an edge"): N_("Right button"),
            N_("Zoom"): N_("Wheel"),
        },
        N_("Draw with the keyboard"): CURSOR_KEYS,
    }
    _HINTS: ClassVar = {
        "move node": N_("Double-click to add a node, or to type in one."),
        "add node": N_("Click to add a node. Tab goes to its h."),
        "one-way edge": N_("Drag from node to node, then type the cost."),
        "two-way edge": N_("Drag from node to node, then type the cost."),
        "erase item": N_("Click a node or an edge."),
        "start node": N_("Click a node."),
        "goal node": N_("Click a node."),
    }

    _menus: GraphMenus

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.selection = GraphSelection(workspace.document)
        self._keys = GraphKeys(self.selection)
        self._gesture: _Gesture | None = None
        self._last_used: Board | None = None
        """The board that shows the entry."""

    @property
    def is_drawing(self) -> bool:
        return bool(self.selection.entry or (self._gesture and self._gesture.is_drag))

    def own_actions(self, shell: Shell) -> Group:
        self._menus = GraphMenus(shell, self.selection)
        return super().own_actions(shell) | self._menus.actions()

    def draw_options(self, shell: Shell, box: Box, actions: Group) -> None:
        ui, hint = shell.ui, _(self._HINTS[self.tool])
        divider(ui, box.cut_left(9, 8))
        ui.paragraph(hint, box.middle(box.w, min(ui.height(hint, box.w, SMALL), box.h)), SMALL, ui.theme.muted)

    def draw_overlay(self, ui: Ui, board: Board) -> None:
        board, selection, gesture = cast(GraphBoard, board), self.selection, self._gesture
        item, under = selection.item, ui.under()
        if under and under.box is board.box and not (gesture or self.panning_from or board.state_at(ui.mouse)):
            graph_overlay.draw_item(ui, board, board.edge_at(ui.mouse), ui.theme.muted)
        graph_overlay.draw_item(ui, board, item, ui.theme.accent)
        if isinstance(item, str) and not self.is_drawing:
            graph_overlay.draw_successor_order(ui, board, item)
        if gesture and gesture.board is board and gesture.is_drag:
            self._draw_gesture(ui, gesture)
        if selection.level.contains(self._keys.edge_from):
            ends = [board.box_of(name).center for name in (self._keys.edge_from, self.keyboard_state())]
            graph_overlay.draw_edge(ui, ends, ui.theme.accent, self._keys.two_way)
        if selection.entry and selection.entry.is_open and item is not None and board is self._last_used:
            place = graph_overlay.box_of(ui, board, item)
            selection.entry.draw(ui, place, board.box.inset(2), covers=isinstance(item, int))

    def on_pointer(self, board: Board, pointer: Pointer) -> None:
        if self.panning_from:
            super().on_pointer(board, pointer)
        elif pointer.phase == "down":
            self._press(cast(GraphBoard, board), pointer)
        elif self._gesture and pointer.phase == "move":
            self._move(self._gesture, pointer)
        elif self._gesture:
            self._release(self._gesture, pointer)

    def on_key(self, board: Board, name: str) -> bool:
        board = self._last_used = cast(GraphBoard, board)
        if not self.selection.level.contains(self._keys.edge_from):
            self._keys.edge_from = None
        is_used = self._gesture is None and self._keys.on_key(board, self.keyboard_state(), name)
        if is_used:
            self._bring_into_view(board, self.keyboard_state())
        return is_used

    def keyboard_state(self) -> str:
        level, item = self.selection.level, self.selection.item
        self.cursor = next(name for name in (item, self.cursor, level.start) if level.contains(name))
        return str(self.cursor)

    def flush(self) -> bool:
        entry, gesture = self.selection.entry, self._gesture
        if entry and (entry.has_lost_focus or not entry.is_open):
            self.selection.finish()
            return True
        if entry:
            return entry.follow_typing()
        if gesture is None or gesture.is_shown:
            return False
        gesture.is_shown = True
        if not gesture.draws_edge and self._follows_drag:
            gesture.board.drawing.is_held = True
            self._preview_move(gesture)
        return True

    def finish(self) -> None:
        gesture, self._gesture, self._keys.edge_from = self._gesture, None, None
        if gesture and gesture.is_drag and not gesture.draws_edge:
            gesture.board.drawing.is_held = False
            self._preview_move(gesture)
            self.selection.commit(replace(self.selection.level), gesture.item)  # a new level is laid out afresh
        self.selection.finish()

    @property
    def _follows_drag(self) -> bool:
        return len(self.selection.level.graph.edges) <= _MAX_EDGES_FOLLOWING

    def _bring_into_view(self, board: GraphBoard, name: str) -> None:
        if name in board.layout.geometry.index and not board.box.collidepoint(board.box_of(name).center):
            (x, y), (width, height) = board.layout.center_of(name), board.view.size
            self._workspace.camera = board.view.panned(self._workspace.camera, (width / 2 - x, height / 2 - y))

    def _press(self, board: GraphBoard, pointer: Pointer) -> None:
        self.finish()
        self._last_used, item = board, self._item_at(board, pointer.at)
        if pointer.button == pygame.BUTTON_MIDDLE:
            super().on_pointer(board, pointer)
        elif pointer.button == pygame.BUTTON_RIGHT:
            self._menus.open_for(item, pointer.at)
        else:
            draws_edge = self.tool in _EDGE_TOOLS and not pointer.shift
            self._gesture = _Gesture(board, item, pointer.at, pointer.at, draws_edge)
            self.selection.select(item)
            if isinstance(item, str):
                x, y = board.box_of(board.state_at(pointer.at)).center
                self._gesture.grip = x - pointer.at[0], y - pointer.at[1]

    def _move(self, gesture: _Gesture, pointer: Pointer) -> None:
        if not gesture.is_drag and math.dist(pointer.at, gesture.pressed_at) < _DRAG_FROM:
            return
        if not isinstance(gesture.item, str):
            self._gesture, self.panning_from = None, gesture.pressed_at
            super().on_pointer(gesture.board, pointer)
            return
        gesture.at, gesture.is_drag, gesture.is_shown = pointer.at, True, False
        gesture.has_left_node |= self._item_at(gesture.board, pointer.at) != gesture.item

    def _release(self, gesture: _Gesture, pointer: Pointer) -> None:
        self.finish()
        if not gesture.is_drag or (gesture.draws_edge and not gesture.has_left_node):
            self._click(gesture, is_double=pointer.clicks > 1)
        elif gesture.draws_edge and gesture.board.box.collidepoint(gesture.at):
            source, target = str(gesture.item), self._item_at(gesture.board, gesture.at)
            two_way = self.tool == "two-way edge"
            if isinstance(target, str):
                self.selection.connect(source, target, two_way)
            else:
                self.selection.add_node(self._place_at(gesture.board, gesture.at), source, two_way)

    def _click(self, gesture: _Gesture, is_double: bool) -> None:
        selection, item = self.selection, gesture.item
        if self.tool == "erase item":
            selection.delete(item)
        elif self.tool in ("start node", "goal node"):
            if isinstance(item, str):
                selection.change(graph_edits.set_start if self.tool == "start node" else graph_edits.toggle_goal, item)
        elif item is None:
            if is_double or self.tool == "add node":
                selection.add_node(self._place_at(gesture.board, gesture.at))
        elif is_double or self.tool != "move node":
            selection.type_in(item)

    def _preview_move(self, gesture: _Gesture) -> None:
        """A node is never put on top of another: it waits where it last had room."""
        board, name = gesture.board, str(gesture.item)
        if self._follows_drag and self._is_taken(board, gesture.node_center, name):
            return
        level = graph_edits.move_node(
            self.selection.committed_level, name, self._place_at(board, gesture.node_center, name)
        )
        self.selection.preview(level, name)

    def _draw_gesture(self, ui: Ui, gesture: _Gesture) -> None:
        board, color = gesture.board, ui.theme.accent
        node = board.box_of(gesture.item)
        if gesture.draws_edge:
            reach = math.dist(node.center, gesture.at)
            if gesture.has_left_node and not node.collidepoint(gesture.at):
                x, y = pygame.Vector2(node.center).move_towards(gesture.at, min(node.h / 2 + 4, reach / 2))
                graph_overlay.draw_edge(ui, [(x, y), gesture.at], color, self.tool == "two-way edge")
        elif not self._follows_drag:
            successors = self.selection.level.graph.successor_names(str(gesture.item))
            ends = [board.box_of(name).center for name in successors]
            ui.segments([gesture.node_center] * len(ends), np.reshape(ends, (-1, 2)), color, 1)
            ui.fill(Box.around(gesture.node_center, *node.size), color, node.h)

    def _item_at(self, board: GraphBoard, point: Point) -> Item:
        name = board.state_at(point)
        if name is None:
            return board.edge_at(point)
        return self.selection.level.graph.nodes[board.layout.geometry.index[name]]  # it may just have been renamed

    def _is_taken(self, board: GraphBoard, point: Point, moved: str) -> bool:
        layout = board.layout
        distances = np.hypot(*(layout.centers - board.to_pixels(point)).T)
        distances[layout.geometry.index[moved]] = math.inf
        return bool(distances.min() < layout.box_of(moved).h)

    def _place_at(self, board: GraphBoard, point: Point, moved: str | None = None) -> Place:
        """Within the board, and in line with any other node that it is nearly in line with."""
        room, layout = board.box.inset(8), board.layout
        pixel = board.to_pixels((min(max(point[0], room.x), room.right), min(max(point[1], room.y), room.bottom)))
        place = list(layout.place_at(pixel))
        others = [index for name, index in layout.geometry.index.items() if name != moved]
        if 0 < len(others) <= _MAX_NODES_SNAPPING:
            for axis in (0, 1):
                gaps = abs(layout.centers[others, axis] - pixel[axis])
                if gaps.min() <= _SNAP * board.scale:
                    place[axis] = layout.geometry.places[others[gaps.argmin()], axis].item()
        return place[0], place[1]
