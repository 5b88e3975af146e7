"""The canvas of SVG and PDF files."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from gridsearch.render import fonts
from gridsearch.render.box import Box, Point
from gridsearch.render.canvas import Canvas, Layer, Points
from gridsearch.render.fonts import Style
from gridsearch.render.symbols import Symbol
from gridsearch.render.theme import Color, Theme
from gridsearch.render.vector import EXACT_FONT_SIZE
from gridsearch.render.vector.shapes import Bitmap, Circle, Clipped, Drawing, Paint, Polyline, Rectangle, Shape, Text

_MAX_RECTANGLES = 4000  # a map that needs more is embedded as an image
_BITMAP_DENSITY = 2  # the least image pixels to a pixel of the page, since viewers blur an image that they enlarge


class VectorCanvas(Canvas):
    """It lists what is drawn, in `drawing`."""

    image_density = 4

    def __init__(self, size: tuple[int, int], theme: Theme, scale: float) -> None:
        super().__init__(size, theme, scale)
        self._shapes: list[Shape] = []
        self.drawing = Drawing(size, self._shapes)
        # Where this canvas is on the page, and how many of the page's pixels one of its points takes.
        self._origin: Point = 0, 0
        self._zoom = scale

    def fill(self, box: Box, color: Color, radius: float = 0, border: Color | None = None) -> None:
        self._rectangle(box, radius, Paint(color, border, self._zoom if border else 0))

    def shade(self, box: Box, color: Color, alpha: int) -> None:
        self._rectangle(box, 0, Paint(color, opacity=alpha / 255))

    def outline(self, box: Box, color: Color, radius: float = 6) -> None:
        self._rectangle(box, radius, Paint(None, color, 2 * self._zoom))

    def line(self, points: Points, color: Color, width: float) -> None:
        self._shapes.append(Polyline(self._points(points), Paint(None, color, width * self._zoom)))

    def stamp(self, symbol: Symbol, center: Point, size: float) -> None:
        for shape in symbol.shapes:
            points = self._points((np.asarray(shape.points) - 0.5) * size + center)
            length, opacity = shape.size * size * self._zoom, shape.alpha / 255
            if shape.kind == "disc":
                self._shapes.append(Circle(points[0], length, Paint(shape.color, opacity=opacity)))
            elif shape.kind == "polygon":
                self._shapes.append(Polyline(points, Paint(shape.color, opacity=opacity)))
            else:
                self._shapes.append(Polyline(points, Paint(None, shape.color, length, opacity)))

    def write(self, text: str, left: float, middle: float, style: Style, color: Color) -> None:
        if not (text := fonts.printable_line(text)).strip():
            return
        size = max(round(style.size * self.scale), 1) / self.scale * self._zoom
        font = fonts.font(style.face, EXACT_FONT_SIZE)
        below_middle = (font.get_ascent() - font.get_height() / 2) / EXACT_FONT_SIZE * size
        x, y = self._point(left, middle)
        width = self.width(text, style) * self._zoom
        self._shapes.append(Text(text, x, y + below_middle, width, style.face, size, color))

    def image(self, box: Box, indexes: NDArray[np.uint8], palette: Sequence[Color]) -> None:
        box, (rows, columns) = self._box(box), indexes.shape
        begins_run = np.ones(indexes.shape, bool)
        begins_run[:, 1:] = indexes[:, 1:] != indexes[:, :-1]
        if begins_run.sum() > _MAX_RECTANGLES or box.w < 2 * columns:
            self._shapes.append(Bitmap(box, _bitmap(box, indexes, palette)))
            return
        width, height = box.w / columns, box.h / rows
        for row in range(rows):
            firsts = np.flatnonzero(begins_run[row]).tolist()
            for first, end in zip(firsts, [*firsts[1:], columns], strict=True):
                # Each reaches under the next, since viewers show a hairline between shapes that only touch.
                run = Box(box.x + first * width, box.y + row * height, (end - first) * width + 1.5, height + 1.5)
                self._shapes.append(Rectangle(run.clip(box), 0, Paint(palette[indexes[row, first]])))

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        outer, self._shapes = self._shapes, []
        outer.append(Clipped(self._box(box), self._shapes))
        yield
        self._shapes = outer

    def layer(self, layer: Layer, box: Box, draw: Callable[[Canvas], object]) -> None:
        inner = VectorCanvas(self.layer_size(box, layer.oversampling), self.theme, 1)
        inner._origin, inner._zoom = self._point(box.x, box.y), self._zoom / self.scale / layer.oversampling
        if not layer.transparent:
            inner.fill(inner.area, self.theme.panel)
        draw(inner)
        self._shapes.append(Clipped(self._box(box), inner.drawing.shapes))

    def part(self, box: Box, magnification: float) -> VectorCanvas:
        """A canvas over a box of this one, on which everything is `magnification` times as large."""
        size = round(box.w * self.scale / magnification), round(box.h * self.scale / magnification)
        inner = VectorCanvas(size, self.theme, self.scale)
        inner._origin, inner._zoom = self._point(box.x, box.y), self._zoom * magnification
        self._shapes.append(Clipped(self._box(box), inner.drawing.shapes))
        return inner

    def dense_line(self, points: Points, color: Color, width: float, casing: Color | None) -> None:
        """Points that repeat the one before are left out, to keep the file small."""
        points = np.asarray(points)
        super().dense_line(points[np.r_[True, (points[1:] != points[:-1]).any(axis=1)]], color, width, casing)

    def _rectangle(self, box: Box, radius: float, paint: Paint) -> None:
        """Its stroke is inside the box."""
        if box.w > 0 and box.h > 0:
            box = self._box(box).inset(paint.width / 2)
            radius = min(max(radius * self._zoom - paint.width / 2, 0), box.w / 2, box.h / 2)
            self._shapes.append(Rectangle(box, radius, paint))

    def _point(self, x: float, y: float) -> Point:
        return float(self._origin[0] + x * self._zoom), float(self._origin[1] + y * self._zoom)

    def _points(self, points: Points) -> list[Point]:
        return [self._point(x, y) for x, y in np.asarray(points).tolist()]

    def _box(self, box: Box) -> Box:
        return Box(*self._point(box.x, box.y), box.w * self._zoom, box.h * self._zoom)


def _bitmap(box: Box, indexes: NDArray[np.uint8], palette: Sequence[Color]) -> Image.Image:
    factor = math.ceil(_BITMAP_DENSITY * box.w / indexes.shape[1])
    image = Image.fromarray(indexes.repeat(factor, axis=0).repeat(factor, axis=1))
    image.putpalette(np.array(palette, np.uint8).tobytes())
    return image
