"""The system's fonts, for the scripts that our own fonts lack, such as Chinese, Arabic and Hebrew."""

from functools import cache, lru_cache
from pathlib import Path

import pygame
import pygame.freetype

# Plain sans-serif fonts of Windows, macOS and Linux, as pygame names them. Any other font is tried after these.
_PREFERRED = (
    "segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "leelawadeeui",
    "arial", "hiraginosansgb", "applesdgothicneo", "arialunicodems",
    "notosans", "notosansarabic", "notosanshebrew", "dejavusans", "notosanscjksc", "droidsansfallback",
)  # fmt: skip
_EMBEDDABLE = (".ttf", ".otf", ".ttc")


@cache
def has_glyph(file: Path, character: str) -> bool:
    face = _open(file)
    return face is not None and face.get_metrics(character, size=12) != [None]


@cache
def font_with(character: str) -> Path | None:
    """The first of the system's fonts that can draw a character."""
    return next((file for file in _files() if has_glyph(file, character)), None)


@cache
def _files() -> list[Path]:
    names = pygame.font.get_fonts()
    ordered = [name for name in _PREFERRED if name in names] + sorted(names, key=lambda name: "sans" not in name)
    files = dict.fromkeys(Path(file) for name in ordered if (file := pygame.font.match_font(name)))
    # macOS has a Last Resort font, which draws a box for every character.
    return [file for file in files if file.suffix.lower() in _EMBEDDABLE and file.stem != "LastResort"]


@lru_cache(maxsize=16)  # each holds its file open
def _open(file: Path) -> pygame.freetype.Font | None:
    """None for a damaged font, or one that has only bitmaps."""
    pygame.freetype.init()
    try:
        face = pygame.freetype.Font(file)
    except OSError, pygame.error:
        return None
    return face if face.scalable else None
