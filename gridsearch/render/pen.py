"""Drawing in points, which a scale turns into pixels."""

from bisect import bisect
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Literal, NamedTuple

import pygame

from gridsearch.render import sprites
from gridsearch.render.box import Box, Point
from gridsearch.render.theme import Color, Theme


class Style(NamedTuple):
    face: str
    size: float

    @property
    def leading(self) -> int:
        return round(self.size * 1.42)


BODY, STRONG = Style(sprites.REGULAR, 13), Style(sprites.BOLD, 13)
SMALL, SMALL_STRONG = Style(sprites.REGULAR, 11), Style(sprites.BOLD, 11)
HEADING, TITLE = Style(sprites.BOLD, 16), Style(sprites.BOLD, 22)
FIGURES, CODE = Style(sprites.MONO, 12), Style(sprites.MONO, 11)

Align = Literal["left", "center", "right"]

_MOST_CHARACTERS = 1000  # more than any box holds


class Pen:
    def __init__(self, surface: pygame.Surface, theme: Theme, scale: float) -> None:
        self.surface, self.theme, self.scale = surface, theme, scale
        self.shortened: list[tuple[str, Box]] = []
        """The texts that did not fit, and where they are."""

    @property
    def area(self) -> Box:
        return Box(0, 0, self.surface.get_width() / self.scale, self.surface.get_height() / self.scale)

    def pixels(self, box: Box) -> pygame.Rect:
        left, top = round(box.x * self.scale), round(box.y * self.scale)
        return pygame.Rect(left, top, round(box.right * self.scale) - left, round(box.bottom * self.scale) - top)

    @contextmanager
    def within(self, box: Box) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(before.clip(self.pixels(box)))
        yield
        self.surface.set_clip(before)

    def fill(self, box: Box, color: Color, radius: float = 0, border: Color | None = None) -> None:
        rect, corner, line = self.pixels(box), round(radius * self.scale), max(1, round(self.scale)) * bool(border)
        if rect.w <= 0 or rect.h <= 0:
            return
        corner = min(corner, rect.w // 2, rect.h // 2)
        if corner:
            ring = _ring(corner, line, color, border)
            for right, low in ((0, 0), (0, 1), (1, 0), (1, 1)):
                spot = rect.x + right * (rect.w - corner), rect.y + low * (rect.h - corner)
                self.surface.blit(ring, spot, (right * corner, low * corner, corner, corner))
        # A cross of strips, so that no pixel of a large box is drawn twice.
        x, y, width, height = rect
        across, down = width - 2 * corner, height - 2 * corner
        strips = (
            (x + corner, y, across, corner),
            (x, y + corner, width, down),
            (x + corner, y + height - corner, across, corner),
        )
        for strip in strips:
            pygame.draw.rect(self.surface, color, strip)
        if border:
            for edge in (y, y + height - line):
                pygame.draw.rect(self.surface, border, (x + corner, edge, across, line))
            for edge in (x, x + width - line):
                pygame.draw.rect(self.surface, border, (edge, y + corner, line, down))

    def outline(self, box: Box, color: Color, radius: float = 6) -> None:
        pygame.draw.rect(self.surface, color, self.pixels(box), round(2 * self.scale), round(radius * self.scale))

    def cursor(self, box: Box, radius: float) -> None:
        """An outline in two tones, so that it shows on any cell."""
        self.outline(box, self.theme.casing, radius)
        self.outline(box.inset(-2), self.theme.text, radius)

    def disc(self, center: Point, diameter: float, color: Color) -> None:
        self._stamp(sprites.disc(round(diameter * self.scale), color), center)

    def icon(self, name: str, center: Point, color: Color, size: float = 18, filled: bool = False) -> None:
        self._stamp(sprites.icon(name, round(size * self.scale), color, filled), center)

    def width(self, text: str, style: Style = BODY) -> float:
        return sprites.width(_printable(text), style.face, round(style.size * self.scale)) / self.scale

    def text(
        self, text: str, box: Box, style: Style = BODY, color: Color | None = None, align: Align = "left"
    ) -> float:
        """One line, shortened to fit. Gives its width."""
        scale = self.scale
        sprite, is_whole = _line(
            text, style.face, round(style.size * scale), int(box.w * scale) + 1, color or self.theme.text
        )
        if not is_whole:
            self.shortened.append((text, box.copy()))
        width = sprite.width / scale
        x = box.x if align == "left" else box.right - width if align == "right" else box.centerx - width / 2
        self.surface.blit(sprite, (round(x * scale), round(box.centery * scale - sprite.height / 2)))
        return width

    def lines(self, text: str, width: float, style: Style = BODY) -> tuple[str, ...]:
        return _wrapped(_printable(text), style.face, round(style.size * self.scale), int(width * self.scale))

    def height(self, text: str, width: float, style: Style = BODY) -> int:
        return len(self.lines(text, width, style)) * style.leading

    def paragraph(
        self, text: str, box: Box, style: Style = BODY, color: Color | None = None, align: Align = "left"
    ) -> int:
        """Wrapped lines from the top of the box, as many as fit. Gives their height."""
        lines, most, box = list(self.lines(text, box.w, style)), max(1, int(box.h + 1) // style.leading), box.copy()
        lines[most - 1 :] = [" ".join(lines[most - 1 :])] if len(lines) >= most else []
        known = len(self.shortened)
        for row, line in enumerate(lines):
            self.text(line, Box(box.x, box.y + row * style.leading, box.w, style.leading), style, color, align)
        self.shortened[known:] = [(text, box)] * (len(self.shortened) > known)
        return len(lines) * style.leading

    def _stamp(self, sprite: pygame.Surface, center: Point) -> None:
        sprites.stamp(self.surface, sprite, center[0] * self.scale, center[1] * self.scale)


@lru_cache(maxsize=256)
def _ring(radius: int, line: int, color: Color, border: Color | None) -> pygame.Surface:
    """A disc, perhaps with a border, whose quarters are the corners of a box."""
    ring = sprites.disc(2 * radius, border or color).copy()
    if border and radius > line:
        ring.blit(sprites.disc(2 * (radius - line), color), (line, line))
    return ring


def _printable(text: str) -> str:
    text = text[:_MOST_CHARACTERS]
    return text if text.isprintable() else "".join(mark if mark.isprintable() else " " for mark in text)


@lru_cache(maxsize=4096)
def _line(text: str, face: str, size: int, room: int, color: Color) -> tuple[pygame.Surface, bool]:
    """As much of a text as fits, and whether that is all of it."""
    text = _printable(text)
    if sprites.width(text, face, size) <= room:
        return sprites.words(text, face, size, color), True
    keep = _most_that_fit(text, face, size, room - sprites.width("…", face, size))
    return sprites.words(text[:keep].rstrip() + "…" * bool(keep), face, size, color), False


@lru_cache(maxsize=512)
def _wrapped(text: str, face: str, size: int, room: int) -> tuple[str, ...]:
    lines = []
    while text:
        keep = max(_most_that_fit(text, face, size, room), 1)
        if keep < len(text) and " " in text[1 : keep + 1]:
            keep = text.rindex(" ", 1, keep + 1)
        lines.append(text[:keep])
        text = text[keep:].lstrip()
    return tuple(lines)


def _most_that_fit(text: str, face: str, size: int, room: int) -> int:
    font = sprites.font(face, size)
    if len(text) < 80 and sprites.width(text, face, size) <= room:
        return len(text)
    return bisect(range(1, len(text) + 1), room, key=lambda count: font.size(text[:count])[0])
