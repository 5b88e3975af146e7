"""Small pictures that are made once and drawn often: words, icons and discs. Sizes are in pixels."""

import io
from functools import cache, lru_cache

import pygame

from gridsearch.render.theme import Color
from gridsearch.resources import ASSETS

REGULAR, BOLD, MONO = "Inter-Regular", "Inter-SemiBold", "JetBrainsMono-Medium"


@cache
def font(face: str, size: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(ASSETS / "fonts" / f"{face}.ttf", max(size, 1))


@lru_cache(maxsize=8192)
def words(text: str, face: str, size: int, color: Color) -> pygame.Surface:
    return font(face, size).render(text, True, color) if width(text, face, size) else pygame.Surface((0, 0))


@lru_cache(maxsize=8192)
def width(text: str, face: str, size: int) -> int:
    return font(face, size).size(text)[0]


@lru_cache(maxsize=512)
def icon(name: str, size: int, color: Color, filled: bool = False) -> pygame.Surface:
    svg = (ASSETS / "icons" / f"{name}.svg").read_text("utf-8")
    if filled:
        svg = svg.replace('fill="none"', 'fill="currentColor"')
    svg = svg[svg.index("<svg") :].replace("currentColor", "#{:02x}{:02x}{:02x}".format(*color))
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (max(size, 1),) * 2)


@lru_cache(maxsize=512)
def disc(diameter: int, color: Color) -> pygame.Surface:
    large = pygame.Surface((4 * diameter,) * 2, pygame.SRCALPHA)
    large.fill((*color, 0))
    pygame.draw.circle(large, color, (2 * diameter,) * 2, 2 * diameter)
    return pygame.transform.smoothscale(large, (diameter, diameter))


def stamp(surface: pygame.Surface, sprite: pygame.Surface, x: float, y: float) -> None:
    """Draw a sprite with its middle at a point."""
    surface.blit(sprite, (round(x - sprite.get_width() / 2), round(y - sprite.get_height() / 2)))
