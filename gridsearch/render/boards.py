"""The boards of a window or a figure. Each is redrawn only when what it shows has changed."""

from collections.abc import Hashable
from typing import Any, NamedTuple

import pygame

from gridsearch.render.box import Box, Point
from gridsearch.render.graph_board import GraphBoard, graph_view
from gridsearch.render.grid_board import GridBoard
from gridsearch.render.ground import Ground
from gridsearch.render.pen import Pen
from gridsearch.render.scene import Scene
from gridsearch.render.theme import Theme
from gridsearch.render.view import Camera, View
from gridsearch.world import GraphLevel


class Placed(NamedTuple):
    """A board as it was drawn. Its methods take and give points of the pen, not pixels."""

    box: Box
    scale: float
    view: View
    graph: GraphBoard | None
    scene: Scene

    def local(self, point: Point) -> Point:
        left, top = self._corner
        return point[0] * self.scale - left, point[1] * self.scale - top

    def state_at(self, point: Point) -> Any:
        """A node's name or None, or a cell that may be off the grid."""
        local = self.local(point)
        return self.graph.node_at(local, self.scene) if self.graph else self.view.cell_at(local)

    def box_of(self, state: Any) -> Box:
        x, y, width, height = (
            self.graph.box_of(state, self.scene) if self.graph else (*self.view.corner(state), *(self.view.scale,) * 2)
        )
        left, top = self._corner
        return Box((left + x) / self.scale, (top + y) / self.scale, width / self.scale, height / self.scale)

    @property
    def _corner(self) -> tuple[int, int]:
        return round(self.box.x * self.scale), round(self.box.y * self.scale)


class _Drawn(NamedTuple):
    scene: Scene
    board: GridBoard | GraphBoard
    surface: pygame.Surface


class Boards:
    def __init__(self) -> None:
        self.ground: Ground | None = None
        self._graph: GraphBoard | None = None
        self._drawn: dict[Hashable, _Drawn] = {}

    def draw(self, pen: Pen, box: Box, scene: Scene, camera: Camera = Camera(), key: Hashable = 0) -> Placed:
        """`key` tells this board from the others."""
        # Whole pixels of width and height, so that equal boxes give equal views wherever they are.
        size, last = (int(box.w * pen.scale), int(box.h * pen.scale)), self._drawn.get(key)
        board = self._board(scene, size, camera, pen.theme, last.board if last else None)
        view = board.view if isinstance(board, GraphBoard) else board.ground.view
        if not (last and last.board is board and last.scene.looks_like(scene)):
            surface = (
                last.surface if last and last.surface.size == view.size else pygame.Surface(view.size, 0, pen.surface)
            )
            surface.fill(pen.theme.panel)
            board.draw(surface, scene)
            last = self._drawn[key] = _Drawn(scene, board, surface)
        pen.surface.blit(last.surface, pen.pixels(box))
        return Placed(box, pen.scale, view, board if isinstance(board, GraphBoard) else None, scene)

    def keep(self, count: int) -> None:
        """Let go of the records behind all but the first boards."""
        self._drawn = {key: self._drawn[key] for key in range(count) if key in self._drawn}

    def _board(
        self, scene: Scene, size: tuple[int, int], camera: Camera, theme: Theme, last: GridBoard | GraphBoard | None
    ) -> GridBoard | GraphBoard:
        level, graph = scene.level, self._graph
        if isinstance(level, GraphLevel):
            view, self.ground = graph_view(size, camera), None
            if not (graph and graph.level is level and (graph.view, graph.theme) == (view, theme)):
                graph = self._graph = GraphBoard(level, view, theme)
            return graph
        view = View.of(size, (level.grid.width, level.grid.height), camera)
        if not (self.ground and self.ground.shows(level, view, theme)):
            self.ground = Ground(level, view, theme)
        if isinstance(last, GridBoard) and last.ground is self.ground and last.result is scene.result:
            return last
        return GridBoard(self.ground, scene)
