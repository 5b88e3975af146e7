"""What everything is drawn on. A back end implements the abstract methods, and the rest are built from those."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

from gridsearch.render import fonts, symbols
from gridsearch.render.box import Box, Point
from gridsearch.render.fonts import BODY, Style
from gridsearch.render.symbols import Symbol
from gridsearch.render.theme import Color, Theme

type Align = Literal["left", "center", "right"]
type Points = Sequence[Point] | NDArray[Any]


@dataclass
class Layer:
    """A drawing that seldom changes. A canvas may keep its picture here, and use that until it is invalidated."""

    transparent: bool = False
    """If not, it starts in the panel's colour."""
    oversampling: int = 1
    """It is drawn this many times too large, and then scaled down."""
    picture: Any = None
    drawn_for: object = None

    def invalidate(self) -> None:
        self.drawn_for = None


class Canvas(ABC):
    """`size` is in pixels. All else is in points from the top left, and a point is `scale` pixels."""

    image_density = 1
    """How many pixels of an image are worth drawing across one pixel. A vector picture can be enlarged."""

    def __init__(self, size: tuple[int, int], theme: Theme, scale: float) -> None:
        self.size, self.theme, self.scale = size, theme, scale
        self.shortened: list[tuple[str, Box]] = []
        """The texts that did not fit, and where they are."""

    @abstractmethod
    def fill(self, box: Box, color: Color, radius: float = 0, border: Color | None = None) -> None: ...

    @abstractmethod
    def shade(self, box: Box, color: Color, alpha: int) -> None:
        """A translucent rectangle. An `alpha` of 255 is opaque."""

    @abstractmethod
    def outline(self, box: Box, color: Color, radius: float = 6) -> None:
        """Two points wide, inside the box."""

    @abstractmethod
    def line(self, points: Points, color: Color, width: float) -> None:
        """With round ends and corners."""

    @abstractmethod
    def stamp(self, symbol: Symbol, center: Point, size: float) -> None:
        """Draw a symbol's discs, polygons and strokes in a square of this size."""

    @abstractmethod
    def write(self, text: str, left: float, middle: float, style: Style, color: Color) -> None:
        """One line of text, exactly as given."""

    @abstractmethod
    def image(self, box: Box, indexes: NDArray[np.uint8], palette: Sequence[Color]) -> None:
        """An 8-bit picture [y, x], stretched over the box with sharp edges."""

    @abstractmethod
    def clipped(self, box: Box) -> AbstractContextManager[None]: ...

    @abstractmethod
    def layer(self, layer: Layer, box: Box, draw: Callable[[Canvas], object]) -> None:
        """`draw` gets a canvas of scale 1 that covers the box and is clipped to it. Its size is `layer_size`."""

    # A raster back end may override these five with something faster or smoother.

    def curve(self, points: Points, color: Color) -> None:
        """A thin line of a chart."""
        self.line(points, color, 1.5)

    def dense_line(self, points: Points, color: Color, width: float, casing: Color | None) -> None:
        """A line through very many points, each closer to the next than the line is wide."""
        if casing:
            self.line(points, casing, width + 2)
        self.line(points, color, width)

    def segments(self, starts: Points, ends: Points, color: Color, width: float) -> None:
        for start, end in zip(starts, ends, strict=True):
            self.line([start, end], color, width)

    def tile(self, symbol: Symbol, corners: Points, size: float) -> None:
        for left, top in corners:
            self.stamp(symbol, (left + size / 2, top + size / 2), size)

    def label(self, text: str, center: Point, style: Style, color: Color, backing: Color | None = None) -> None:
        """A short text, centred on a point."""
        width = self.width(text, style)
        if backing:
            self.fill(Box.around(center, width + 4, style.size), backing, 4)
        self.write(text, center[0] - width / 2, center[1], style, color)

    def tip(self, box: Box, text: str) -> None:  # noqa: B027 (only the window has a pointer)
        """Explain what is in the box to someone who points at it."""

    @property
    def area(self) -> Box:
        return Box(0, 0, self.size[0] / self.scale, self.size[1] / self.scale)

    def pixels(self, box: Box) -> Rect:
        left, top = round(box.x * self.scale), round(box.y * self.scale)
        return Rect(left, top, round(box.right * self.scale) - left, round(box.bottom * self.scale) - top)

    def layer_size(self, box: Box, oversampling: int = 1) -> tuple[int, int]:
        """In pixels. Equal boxes give equal sizes, wherever they are."""
        return max(int(box.w * self.scale), 1) * oversampling, max(int(box.h * self.scale), 1) * oversampling

    def disc(self, center: Point, diameter: float, color: Color) -> None:
        self.stamp(symbols.disc(color), center, diameter)

    def width(self, text: str, style: Style = BODY) -> float:
        return fonts.width(text, style.face, round(style.size * self.scale)) / self.scale

    def height(self, text: str, width: float, style: Style = BODY) -> int:
        return len(self._lines(text, width, style)) * style.leading

    def text(
        self, text: str, box: Box, style: Style = BODY, color: Color | None = None, align: Align = "left"
    ) -> float:
        """One line, shortened to fit. Returns its width."""
        room = int(box.w * self.scale) + 1
        shown, pixels, is_shortened = fonts.shorten(text, style.face, round(style.size * self.scale), room)
        if is_shortened:
            self.shortened.append((text, box.copy()))
        width = pixels / self.scale
        left = box.x if align == "left" else box.right - width if align == "right" else box.centerx - width / 2
        self.write(shown, left, box.centery, style, color or self.theme.text)
        return width

    def paragraph(
        self, text: str, box: Box, style: Style = BODY, color: Color | None = None, align: Align = "left"
    ) -> int:
        """Wrapped lines from the top of the box, as many as fit. Returns their height."""
        lines, max_lines = list(self._lines(text, box.w, style)), max(1, int(box.h + 1) // style.leading)
        if len(lines) > max_lines:
            lines[max_lines - 1 :] = [" ".join(lines[max_lines - 1 :])]
        known = len(self.shortened)
        for row, line in enumerate(lines):
            self.text(line, Box(box.x, box.y + row * style.leading, box.w, style.leading), style, color, align)
        if len(self.shortened) > known:
            self.shortened[known:] = [(text, box.copy())]
        return len(lines) * style.leading

    def _lines(self, text: str, width: float, style: Style) -> tuple[str, ...]:
        return fonts.wrap(text, style.face, round(style.size * self.scale), int(width * self.scale))
