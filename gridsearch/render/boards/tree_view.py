"""Which part of a search tree a board shows, and how much of each node there is room for."""

from functools import cached_property
from typing import Literal

import numpy as np

from gridsearch.engine.loops import NO_NODE
from gridsearch.render.boards.tree_layout import Array
from gridsearch.render.boards.tree_model import SearchTree
from gridsearch.render.box import Box, Point
from gridsearch.render.view import Camera

_MIN_FULL, _MAX_ZOOM = 0.7, 1.5  # magnifications: the least at which all of a node can be read, and the greatest
_MIN_FULL_IN_A_CROWD = 0.9  # a large tree fills the board with nodes, and more would slow the frame
_MIN_SHORT = 17  # points across and down, for a node that shows a letter
_MIN_EDGE = 14  # points between rows
_MAX_SHORT, _MAX_SAMPLED = 400, 20_000  # items

type Detail = Literal["full", "short", "dots"]


class TreeView:
    """In the pixels of a board, where a point is `scale` pixels.

    The whole tree is squeezed to fit each way by itself. Zooming in first undoes the tighter of the two squeezes.
    """

    def __init__(self, tree: SearchTree, room: Box, scale: float, camera: Camera) -> None:
        self.tree, self.room, self.scale = tree, room, scale
        inner = room.inset(0, 4 * scale)  # a mark on the last row needs the margin
        self._size, self._extent = np.maximum(inner.size, 1), np.array([tree.width, tree.height])
        fit = np.minimum(self._size / self._extent, _MAX_ZOOM * scale)
        self.max_zoom = float(_MAX_ZOOM * scale / fit.min())
        zoom = min(max(camera.zoom, 1), self.max_zoom)
        self._stretch = np.maximum(fit, fit.min() * zoom)
        spare = self._size - self._extent * self._stretch
        wanted = self._size / 2 - self._extent * self._stretch * camera.focus
        self._origin = np.where(spare >= 0, spare * (0.5, 0.3), np.clip(wanted, spare, 0)) + inner.topleft
        self.camera = Camera(zoom, self._share_at(room.center))

        across, down = self._stretch.tolist()
        self._row = down * tree.row_height
        self.zoom: float = min(across, self._row / (tree.node_height + _MIN_EDGE), _MAX_ZOOM * scale)
        """How many pixels a point of a node takes."""
        self.pitch: float = min(across * tree.usual_width, self._row)
        """The pixels that a node has to itself."""
        least = _MIN_FULL if len(tree) <= _MAX_SHORT else _MIN_FULL_IN_A_CROWD
        self.detail: Detail = "full" if self.zoom >= least * scale else "dots"
        self.node_height = tree.node_height * self.zoom
        if self.detail == "dots":
            is_short = self.pitch >= _MIN_SHORT * scale and len(tree) <= _MAX_SHORT
            self.detail = "short" if is_short else "dots"
            short_height = (24 if self.has_two_lines else 13) * scale
            self.node_height = short_height if is_short else float(np.clip(0.7 * self.pitch, 3 * scale, 12 * scale))

    @property
    def has_two_lines(self) -> bool:
        """Whether a node that is cut short has room for its priority under its name."""
        return bool(self._row >= 31 * self.scale)

    @property
    def has_badges(self) -> bool:
        """Whether there is room for the order of expansion on the nodes' corners."""
        return self.detail == "full" or (self.detail == "short" and bool(self._row >= 38 * self.scale))

    @cached_property
    def items(self) -> Array:
        """Those that show, or whose edges do. Where many share each pixel, an even sample stands for them."""
        tree = self.tree
        left, top = (self.room.topleft - self._origin) / self._stretch
        right, bottom = (self.room.bottomright - self._origin) / self._stretch
        first, end = tree.depths.searchsorted([int(top / tree.row_height), int(bottom / tree.row_height) + 2])
        items: Array = first + np.flatnonzero((tree.rights[first:end] >= left) & (tree.lefts[first:end] <= right))
        return items[:: len(items) // _MAX_SAMPLED + 1]

    @cached_property
    def centers(self) -> Array:
        return self.centers_of(self.items)

    @cached_property
    def is_inside(self) -> Array:
        """Which of `items` show themselves, and not only their edges."""
        across, down = abs(self.centers - self.room.center).T * 2
        widths = self.tree.widths[self.items] * self._stretch[0]
        is_inside: Array = (across <= self.room.w + widths) & (down <= self.room.h + 1.5 * self.node_height)
        return is_inside

    @cached_property
    def edges(self) -> tuple[Array, Array]:
        """For each of `items`, where the edge from its parent starts and ends. It is cut short outside the board."""
        parents = self.tree.parents[self.items]
        is_root = parents == NO_NODE
        drop = np.outer(~is_root, (0, 0 if self.detail == "dots" else self.node_height / 2))
        starts, ends = self.centers_of(np.where(is_root, self.items, parents)) + drop, self.centers - drop
        run, rise = (ends - starts).T
        slope = np.divide(rise, run, out=np.zeros(len(run)), where=run != 0)
        for points in (starts, ends):
            x = points[:, 0].clip(self.room.left - 8, self.room.right + 8)
            points[:, 1] += (x - points[:, 0]) * slope
            points[:, 0] = x
        return starts, ends

    def centers_of(self, items: Array) -> Array:
        points = np.column_stack((self.tree.x[items], (self.tree.depths[items] + 0.5) * self.tree.row_height))
        centers: Array = points * self._stretch + self._origin
        return centers

    def box_of(self, item: int) -> Box:
        (left, top), across = self._origin.tolist(), float(self._stretch[0])
        center = left + self.tree.x[item] * across, top + (self.tree.depths[item] + 0.5) * self._row
        zoom = self.zoom if self.detail == "full" else min(across, _MIN_FULL * self.scale)
        width = self.node_height if self.detail == "dots" else self.tree.widths[item] * zoom
        return Box.around(center, width, self.node_height)

    def depths_in_view(self, deepest: int) -> Array:
        """Enough depths from 0 to `deepest` to draw a path through the rows that show."""
        first, last = ((y - self._origin[1]) / self._row for y in (self.room.top, self.room.bottom))
        first, last = max(int(first) - 1, 0), min(int(last) + 1, deepest)
        return np.linspace(first, last, int(np.clip(last - first + 1, 0, self.room.h / 3 + 2))).round().astype(int)

    def zoomed(self, factor: float, at: Point) -> Camera:
        """A camera that is `factor` closer, with the same part of the tree under the point."""
        after = TreeView(self.tree, self.room, self.scale, self.camera._replace(zoom=self.camera.zoom * factor))
        x, y = self._share_at(at) + np.subtract(self.room.center, at) / (self._extent * after._stretch)
        return Camera(after.camera.zoom, (x, y))

    def panned(self, by: Point) -> Camera:
        return self.camera._replace(focus=self._share_at((self.room.centerx - by[0], self.room.centery - by[1])))

    def like(self, old: TreeView) -> TreeView:
        """After a fold: this view at the old magnification, with the folded node where it was."""
        changed = old.tree.source.folded ^ self.tree.source.folded
        node = min(changed, default=self.tree.source.iteration.first_node)
        zoom = old.camera.zoom * self.max_zoom / old.max_zoom
        view = TreeView(self.tree, self.room, self.scale, Camera(zoom))
        before, after = (each.centers_of(np.array([each.tree.item_of(node) or 0]))[0] for each in (old, view))
        return TreeView(self.tree, self.room, self.scale, view.panned(before - after))

    def close_to(self, item: int) -> Camera:
        """A camera in which this item is in the middle, and can be read."""
        return Camera(self.max_zoom / _MAX_ZOOM, self._share_at(self.centers_of(np.array([item]))[0]))

    def _share_at(self, pixel: Point) -> Point:
        x, y = ((pixel - self._origin) / (self._extent * self._stretch)).tolist()
        return x, y
