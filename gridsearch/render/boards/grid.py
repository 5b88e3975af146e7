"""One search of a grid at one step."""

from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from gridsearch.engine import Result
from gridsearch.engine.history import NEVER
from gridsearch.engine.lab import HeuristicLayer
from gridsearch.engine.loops import NO_NODE
from gridsearch.engine.states import Indexes
from gridsearch.i18n import _
from gridsearch.render import legend, palette, symbols
from gridsearch.render.boards import grid_coordinates, grid_marks, heat
from gridsearch.render.boards.board import Board
from gridsearch.render.boards.grid_heat import GridHeat
from gridsearch.render.boards.terrain_layer import TerrainLayer
from gridsearch.render.box import Box, Point
from gridsearch.render.canvas import Canvas
from gridsearch.render.scene import Scene
from gridsearch.render.theme import Color, mix
from gridsearch.render.view import MIN_MARK_SIZE, Camera
from gridsearch.world import Cell, Level

_NUMBERS_FROM, _NUMBERS_FROM_POINTS = 24, 16  # pixels to a cell, and points, which matter on a dense screen
_MAX_TRAIL_CELLS = 20_000  # cells
_MAX_LOOPING_TRAIL = 500  # nodes
_MAX_SCATTERED, _MAX_JUMPS, _MAX_SIGHT_LINES = 20_000, 3000, 300


class GridBoard(Board):
    """It keeps the visible part of the result, so a new step costs only a few comparisons of small arrays."""

    kind = "grid"
    numbers_by_default = False

    _terrain: TerrainLayer
    _heat: GridHeat | None = None
    _sampled: tuple[TerrainLayer, object] | None = None
    """What `_opened` and `_closed` were sampled from."""

    @staticmethod
    def aspect_ratio(level: Level) -> float:
        return level.grid.width / level.grid.height

    @property
    def level(self) -> Level:
        return cast(Level, self.scene.level)

    @property
    def endpoint_size(self) -> int:
        """In pixels. On a large map an endpoint's mark is wider than its cell."""
        scale = self.view.scale
        return round(
            min(max(scale * 1.1, min(self.view.size) / 48, MIN_MARK_SIZE), max(30, 20 * self.scale) + scale / 8)
        )

    def draw_with_coordinates(self, canvas: Canvas, box: Box, scene: Scene, camera: Camera = Camera()) -> None:
        self.draw(canvas, grid_coordinates.leave_room(canvas, box, cast(Level, scene.level).size), scene, camera)
        grid_coordinates.draw(canvas, self.box, self.view)

    def legend_entries(self, searching: bool) -> legend.Entries:
        scene, theme = self.scene, self.theme
        entries = legend.common_entries(theme, searching, scene.forgets)
        if scene.layer:
            entries = heat.legend_entries(scene.layer, theme) | {_("Frontier"): legend.solid_frontier(theme, False)}
        if scene.is_bidirectional:
            entries |= legend.bidirectional_entries(theme)
        for label, backward in ((_("Frontier"), False), (_("Backward frontier"), True)):
            if label in entries and self._terrain.is_detailed:
                entries[label] = legend.outlined_frontier(theme, backward)
        if self._landmarks:
            entries |= legend.landmark_entries(theme)
        if scene.layer:
            return entries
        entries |= self._terrain.legend_entries()
        if scene.result is not None and self.shows_numbers:
            shows_all = grid_marks.shows_all_numbers(self.view, scene.priority_name)
            entries |= legend.number_entries(scene.result.strategy.label, scene.priority_name, shows_all)
        return entries

    @property
    def shows_numbers(self) -> bool:
        has_room = self.view.scale >= max(_NUMBERS_FROM, _NUMBERS_FROM_POINTS * self.scale)
        return self.scene.numbers and has_room and not self.scene.stale

    @property
    def _landmarks(self) -> list[Cell]:
        return [] if self.scene.result is None or self.scene.stale else self.scene.result.landmarks

    @property
    def _colors(self) -> list[Color]:
        return palette.colors(self.theme, self.scene.stale, self._terrain.is_detailed)

    def _extent(self, scene: Scene, size: tuple[int, int]) -> tuple[int, int]:
        return cast(Level, scene.level).size

    def _state_at(self, pixel: Point) -> Cell:
        return self.view.cell_at(pixel)

    def _bounds(self, state: Any) -> tuple[float, float, float, float]:
        return *self.view.corner(state), self.view.scale, self.view.scale

    def _cursor(self, box: Box, size: int) -> tuple[Box, float]:
        before = (size - 1) // 2
        brush = Box(box.x - before * box.w, box.y - before * box.h, box.w * size, box.h * size)
        return brush, brush.h if size > 3 else 3

    def _paint(self, canvas: Canvas) -> None:
        scene, view, theme, level = self.scene, self.view, self.theme, self.level
        terrain = self._shared.get(TerrainLayer)
        if not (terrain and terrain.shows(level, view, theme) and terrain.density == canvas.image_density):
            terrain = self._shared[TerrainLayer] = TerrainLayer(level, view, theme, canvas.image_density)
        self._terrain, result = terrain, scene.result
        endpoints = dict.fromkeys(level.goals, symbols.goal(theme)) | {level.start: symbols.start(theme)}
        if result is None:
            self._sampled = None
            terrain.draw(canvas, terrain.unreached, self._colors)
        elif scene.layer:
            self._draw_heat(canvas, scene.layer, result)
        else:
            step = min(scene.step, result.last_step)
            cells = self._cells(result, step)
            terrain.draw(canvas, cells, self._colors, numbered=self.shows_numbers)
            if terrain.is_detailed:
                terrain.outline_frontier(canvas, cells, scene.stale)
            self._draw_lines(canvas, result, step, self.shows_numbers)
            if self.shows_numbers:
                self._draw_numbers(canvas, cells, endpoints)
        grid_marks.draw_path(canvas, view, scene.route, theme.path, theme.casing)
        size = self.endpoint_size
        for cell in self._landmarks:
            canvas.stamp(symbols.landmark(theme), *self._landmark_place(cell))
        for cell, symbol in endpoints.items():
            canvas.stamp(symbol, view.middle(cell), size)
        for cell in scene.meetings():
            canvas.stamp(symbols.meeting(theme), view.middle(cell), round(1.2 * size))

    def _landmark_place(self, cell: Cell) -> tuple[Point, float]:
        """Its mark's middle and size. It leaves a cell's number clear, and stays whole at the edge of a large map."""
        view = self.view
        if self.shows_numbers:
            return view.corner((cell[0] + 0.2, cell[1] + 0.8)), view.scale * 0.4
        size = self.endpoint_size
        inset = max(size - view.scale, 0) / 2 / view.scale
        x, y = np.clip(cell, inset, np.subtract(self.level.size, 1 + inset))
        return view.corner((x + 0.5, y + 0.5)), size

    def _draw_heat(self, canvas: Canvas, layer: HeuristicLayer, result: Result) -> None:
        """Of the search, it shows only the frontier, and at the end the path."""
        scene, view, theme = self.scene, self.view, self.theme
        numbers = scene.numbers and view.scale >= _NUMBERS_FROM_POINTS * self.scale
        if self._heat is None or self._heat.made_for != (layer, self._terrain, numbers):
            self._heat = GridHeat(layer, self._terrain, view, theme, numbers)
        if scene.finished:
            self._heat.draw_cells(canvas)
            grid_marks.draw_path(canvas, view, result.path, theme.path, None, 0.4)
        elif self._terrain.is_detailed:
            self._heat.draw_cells(canvas)
            self._terrain.outline_frontier(canvas, self._cells(result, scene.step), faded=False)
        else:
            self._heat.draw_cells(canvas, self._cells(result, scene.step) % palette.STATES >= palette.BACKWARD_FRONTIER)
        self._heat.draw_marks(canvas)

    def _cells(self, result: Result, step: int) -> NDArray[np.uint8]:
        """Each visible cell's index in the palette."""
        terrain, steps = self._terrain, result.history.slot_steps(step)
        if self._sampled is None or self._sampled[0] is not terrain or self._sampled[1] is not steps:
            self._sampled = terrain, steps
            self._opened, self._closed = map(terrain.earliest, steps)
            if result.trace.is_bidirectional:
                self._opened_backward = terrain.earliest(steps[0][self.level.state_count :])
        is_closed = self._closed <= step
        is_frontier = (self._opened <= step) & ~is_closed
        shade = np.minimum(self._closed, step).astype(np.float32)
        shade *= (palette.SHADES - 0.01) / max(step, 1)
        states = palette.masked(shade.astype(np.uint8) + 1, is_closed) | palette.masked(palette.FRONTIER, is_frontier)
        if self.scene.forgets:
            kept_at = np.full(self.level.state_count, NEVER, np.int32)
            kept_at[result.trace.keys[result.history.kept(step)]] = step
            states[is_closed & (terrain.earliest(kept_at) == NEVER)] = palette.FORGOTTEN
        if result.trace.is_bidirectional:
            states[is_frontier & (self._opened_backward <= step)] = palette.BACKWARD_FRONTIER
        cells: NDArray[np.uint8] = states + terrain.unreached
        if terrain.stride > 1 and result.frontier_sizes[step] <= _MAX_SCATTERED:
            # Sampling would miss most of a frontier that is one cell thick.
            nodes, sides = result.history.frontier(step), result.trace.sides
            x, y = ((result.states(nodes) - terrain.first) // terrain.stride).T
            visible = (x >= 0) & (x < cells.shape[1]) & (y >= 0) & (y < cells.shape[0])
            is_backward = False if sides is None else sides[nodes[visible]]
            frontier = np.where(is_backward, palette.BACKWARD_FRONTIER, palette.FRONTIER)
            cells[y[visible], x[visible]] = palette.STATES * palette.FLOOR + frontier
        return cells

    def _draw_lines(self, canvas: Canvas, result: Result, step: int, numbered: bool) -> None:
        scene, view, theme = self.scene, self.view, self.theme
        if result.strategy.definition.has_long_moves:
            self._draw_jumps(canvas, result, step)
        if scene.finished:
            is_plain = scene.stale or numbered
            color = mix(theme.path, theme.terrain["floor"], 0.5 if scene.stale else 0)
            grid_marks.draw_path(canvas, view, result.path, color, None if is_plain else theme.casing)
            if result.strategy.definition.is_any_angle and not is_plain:
                grid_marks.draw_turning_points(canvas, view, result.path[1:-1], theme)
        elif self.level.state_count <= _MAX_TRAIL_CELLS and not scene.stale and (node := result.popped(step)):
            grid_marks.draw_path(canvas, view, _trail(result, step), theme.path, None, 0.4)
            if view.scale >= 8:
                canvas.outline(Box(*view.corner(node.state), view.scale + 1, view.scale + 1), theme.path, 0)

    def _draw_jumps(self, canvas: Canvas, result: Result, step: int) -> None:
        """The newest edges of the search tree. Any-angle edges would hide the map, so only the frontier's show."""
        count, parents, color = result.history.node_count(step), result.trace.parents, self.theme.accent
        nodes: Indexes = np.arange(max(count - _MAX_JUMPS, 0), count)
        if result.strategy.definition.is_any_angle:
            if self.scene.finished:
                return
            nodes = result.history.frontier(step)
            nodes = nodes[:: len(nodes) // _MAX_SIGHT_LINES + 1]
            color = mix(color, self.theme.terrain["floor"], 0.3)
        nodes = nodes[parents[nodes] != NO_NODE]
        starts, ends = (self.view.middles(result.states(each)) for each in (parents[nodes], nodes))
        canvas.segments(starts, ends, color, 2 if self.view.scale >= 12 and color == self.theme.accent else 1)

    def _draw_numbers(self, canvas: Canvas, cells: NDArray[np.uint8], endpoints: dict[Cell, Any]) -> None:
        """In a large cell a goal shows its numbers too. Its mark then moves to a corner, and out of `endpoints`."""
        view, colors, (left, top) = self.view, self._colors, self._terrain.first
        priority_name = self.scene.priority_name
        for node in {node.state: node for node in self.scene.reached(self._terrain.visible_keys())}.values():
            x, y = node.state
            if node.state in endpoints and (view.scale < grid_marks.LARGE_CELL or node.state == self.level.start):
                continue
            grid_marks.draw_numbers(canvas, view, node, priority_name, colors[cells[y - top, x - left]])
            if node.state in endpoints:
                canvas.stamp(endpoints.pop(node.state), view.corner((x + 0.82, y + 0.82)), view.scale * 0.36)


def _trail(result: Result, step: int) -> Any:
    """The path to the node that a step popped. In tree search it can loop for very long, so only its end shows."""
    limit = _MAX_LOOPING_TRAIL if result.strategy.pruning_rule == "none" else None
    return result.states(np.array(result.trace.ancestry(int(result.trace.popped[step - 1]), limit), np.intp))
