"""The canvas of the window and of raster figures. Symbols, words and layers are drawn once and then copied."""

import io
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import pairwise
from typing import Any, Self

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from gridsearch.render import fonts, symbols
from gridsearch.render.box import Box, Point
from gridsearch.render.canvas import Canvas, Layer, Points
from gridsearch.render.fonts import Style
from gridsearch.render.symbols import Symbol
from gridsearch.render.theme import Color, Theme
from gridsearch.resources import ASSETS


class PygameCanvas(Canvas):
    def __init__(self, surface: Surface, theme: Theme, scale: float) -> None:
        super().__init__(surface.size, theme, scale)
        self.surface = surface

    @classmethod
    def offscreen(cls, size: tuple[int, int], theme: Theme, scale: float) -> Self:
        return cls(Surface(size, 0, 32, (0xFF0000, 0xFF00, 0xFF, 0)), theme, scale)

    def bgrx(self) -> bytes:
        """The pixels of an offscreen canvas, row by row."""
        return self.surface.get_buffer().raw

    def fill(self, box: Box, color: Color, radius: float = 0, border: Color | None = None) -> None:
        x, y, width, height = self.pixels(box)
        if width <= 0 or height <= 0:
            return
        corner = min(round(radius * self.scale), width // 2, height // 2)
        line = max(1, round(self.scale))
        if corner:
            ring = _ring(corner, line, color, border)
            for column, row in ((0, 0), (0, 1), (1, 0), (1, 1)):
                spot = x + column * (width - corner), y + row * (height - corner)
                self.surface.blit(ring, spot, (column * corner, row * corner, corner, corner))
        # A cross of strips, so that no pixel of a large box is drawn twice.
        across, down = width - 2 * corner, height - 2 * corner
        pygame.draw.rect(self.surface, color, (x, y + corner, width, down))
        for top in (y, y + height - corner):
            pygame.draw.rect(self.surface, color, (x + corner, top, across, corner))
        if border:
            for top in (y, y + height - line):
                pygame.draw.rect(self.surface, border, (x + corner, top, across, line))
            for left in (x, x + width - line):
                pygame.draw.rect(self.surface, border, (left, y + corner, line, down))

    def shade(self, box: Box, color: Color, alpha: int) -> None:
        rect = self.pixels(box)
        if self.surface.get_flags() & pygame.SRCALPHA:  # a transparent layer is blended later, as a whole
            self.surface.fill((*color, alpha), rect)
        else:
            self.surface.blit(_translucent(rect.size, color, alpha), rect)

    def outline(self, box: Box, color: Color, radius: float = 6) -> None:
        pygame.draw.rect(self.surface, color, self.pixels(box), round(2 * self.scale), round(radius * self.scale))

    def line(self, points: Points, color: Color, width: float) -> None:
        corners, width = self._scaled(points).tolist(), round(width * self.scale)
        if len(corners) > (600 if width > 4 else 24):  # with more corners, smoothing is slow and hardly shows
            pygame.draw.lines(self.surface, color, False, corners, width)
            return
        for (x, y), (to_x, to_y) in pairwise(corners):
            if x == to_x:
                rect = round(x - width / 2), round(min(y, to_y)), width, round(abs(to_y - y))
                pygame.draw.rect(self.surface, color, rect)
            elif y == to_y:
                rect = round(min(x, to_x)), round(y - width / 2), round(abs(to_x - x)), width
                pygame.draw.rect(self.surface, color, rect)
            else:
                pygame.draw.aaline(self.surface, color, (x - 0.5, y - 0.5), (to_x - 0.5, to_y - 0.5), width)
        joint = sprite(symbols.disc(color), width)
        self.surface.fblits([(joint, (round(x - width / 2), round(y - width / 2))) for x, y in corners])

    def stamp(self, symbol: Symbol, center: Point, size: float) -> None:
        self._blit_centered(sprite(symbol, round(size * self.scale)), center)

    def write(self, text: str, left: float, middle: float, style: Style, color: Color) -> None:
        words = _words(text, style.face, round(style.size * self.scale), color)
        self.surface.blit(words, (round(left * self.scale), round(middle * self.scale - words.height / 2)))

    def image(self, box: Box, indexes: NDArray[np.uint8], palette: Sequence[Color]) -> None:
        picture, rect = pygame.image.frombuffer(indexes.tobytes(), indexes.shape[::-1], "P"), self.pixels(box)
        picture.set_palette(palette)
        self.surface.blit(pygame.transform.scale(picture, rect.size), rect)

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(before.clip(self.pixels(box)))
        yield
        self.surface.set_clip(before)

    def layer(self, layer: Layer, box: Box, draw: Callable[[Canvas], object]) -> None:
        size = self.layer_size(box, layer.oversampling)
        if layer.drawn_for != (size, self.theme):
            if layer.transparent:
                layer.picture = Surface(size, pygame.SRCALPHA)
            else:
                if layer.picture is None or layer.picture.size != size:
                    layer.picture = Surface(size, 0, self.surface)
                layer.picture.fill(self.theme.panel)
            draw(PygameCanvas(layer.picture, self.theme, 1))
            if layer.oversampling > 1:
                layer.picture = pygame.transform.smoothscale(layer.picture, self.layer_size(box))
            layer.drawn_for = size, self.theme
        self.surface.blit(layer.picture, self.pixels(box))

    def curve(self, points: Points, color: Color) -> None:
        for lift in range(max(2, round(1.5 * self.scale))):
            pygame.draw.aalines(self.surface, color, False, (self._scaled(points) - (0, 0.7 * lift)).tolist())

    def dense_line(self, points: Points, color: Color, width: float, casing: Color | None) -> None:
        x, y = self._scaled(points).T.astype(np.intp)
        visible = (x >= 0) & (x < self.surface.width) & (y >= 0) & (y < self.surface.height)
        marked = np.zeros((self.surface.height, self.surface.width), np.uint8)
        marked[y[visible], x[visible]] = 1
        dots = pygame.image.frombuffer(marked.data, self.surface.size, "P")
        dots.set_colorkey(0)
        mask = pygame.mask.from_surface(dots)
        for ink, pixels in ((casing, round((width + 2) * self.scale)), (color, round(width * self.scale))):
            if ink:
                widened = mask.convolve(pygame.Mask((pixels, pixels), fill=True))
                widened.to_surface(self.surface, setcolor=ink, unsetcolor=None, dest=(-(pixels // 2),) * 2)

    def segments(self, starts: Points, ends: Points, color: Color, width: float) -> None:
        pixels = round(width * self.scale)
        # By columns, since a list for each point would keep the garbage collector busy.
        for x, y, to_x, to_y in zip(*self._scaled(starts).T.tolist(), *self._scaled(ends).T.tolist(), strict=True):
            pygame.draw.line(self.surface, color, (x, y), (to_x, to_y), pixels)

    def tile(self, symbol: Symbol, corners: Points, size: float) -> None:
        picture = sprite(symbol, round(size * self.scale))
        self.surface.fblits([(picture, corner) for corner in self._scaled(corners).round().tolist()])

    def label(self, text: str, center: Point, style: Style, color: Color, backing: Color | None = None) -> None:
        words = _words(text, style.face, round(style.size * self.scale), color)
        if backing:
            rect = pygame.Rect(0, 0, words.width, fonts.font(style.face, round(style.size * self.scale)).get_height())
            rect.center = int(center[0] * self.scale), int(center[1] * self.scale)
            pygame.draw.rect(self.surface, backing, rect.inflate(4, -rect.height // 4), border_radius=4)
        self._blit_centered(words, center)

    def icon(self, name: str, center: Point, color: Color, size: float = 18, filled: bool = False) -> None:
        """Only the window has icons."""
        self._blit_centered(_icon(name, round(size * self.scale), color, filled), center)

    def _scaled(self, points: Points) -> NDArray[Any]:
        return np.asarray(np.multiply(points, self.scale))

    def _blit_centered(self, picture: Surface, center: Point) -> None:
        left, top = center[0] * self.scale - picture.width / 2, center[1] * self.scale - picture.height / 2
        self.surface.blit(picture, (round(left), round(top)))


@lru_cache(maxsize=1024)
def sprite(symbol: Symbol, pixels: int) -> Surface:
    """Drawn four times too large and scaled down, for smooth edges."""
    side = 4 * pixels
    large = Surface((side, side), pygame.SRCALPHA)
    large.fill((*symbol.edge, 0))
    for shape in symbol.shapes:
        color, points = (*shape.color, shape.alpha), np.multiply(shape.points, side).tolist()
        if shape.kind == "disc":
            pygame.draw.circle(large, color, points[0], shape.size * side)
        elif shape.kind == "polygon":
            pygame.draw.polygon(large, color, points)
        else:
            pygame.draw.lines(large, color, False, points, round(shape.size * side))
    return pygame.transform.smoothscale(large, (pixels, pixels))


@lru_cache(maxsize=256)
def _ring(radius: int, line: int, color: Color, border: Color | None) -> Surface:
    """A disc, perhaps with a border, whose quarters are the corners of a box."""
    ring = sprite(symbols.disc(border or color), 2 * radius).copy()
    if border and radius > line:
        ring.blit(sprite(symbols.disc(color), 2 * (radius - line)), (line, line))
    return ring


@lru_cache(maxsize=8192)
def _words(text: str, face: str, pixels: int, color: Color) -> Surface:
    own_font, width = fonts.font(face, pixels), fonts.width(text, face, pixels)
    runs = [(run, fonts.font_of_run(run, pixels)) for run in fonts.runs(text, face)]
    if width and len(runs) == 1 and runs[0][1] is own_font:
        return own_font.render(runs[0][0].text, True, color)
    # Other fonts can be taller. The margins are equal, so that the line's middle stays where it is.
    margin, left = pixels // 2, 0
    words = Surface((width, own_font.get_height() + 2 * margin), pygame.SRCALPHA)
    for run, font in runs:
        if run_width := fonts.run_width(run, pixels):  # SDL refuses to draw a text with no width
            words.blit(font.render(run.text, True, color), (left, margin + own_font.get_ascent() - font.get_ascent()))
            left += run_width
    return words


@lru_cache(maxsize=512)
def _icon(name: str, pixels: int, color: Color, filled: bool) -> Surface:
    svg = (ASSETS / "icons" / f"{name}.svg").read_text("utf-8")
    if filled:
        svg = svg.replace('fill="none"', 'fill="currentColor"')
    svg = svg[svg.index("<svg") :].replace("currentColor", "#{:02x}{:02x}{:02x}".format(*color))
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (max(pixels, 1),) * 2)


@lru_cache(maxsize=1)
def _translucent(size: tuple[int, int], color: Color, alpha: int) -> Surface:
    surface = Surface(size, pygame.SRCALPHA)
    surface.fill((*color, alpha))
    return surface
