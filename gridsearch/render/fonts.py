"""The type styles, and how much room a text takes. Every canvas measures here, so all lay a page out alike."""

import re
import unicodedata
from bisect import bisect
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame

from gridsearch.i18n import _
from gridsearch.render.text_runs import Run, font_for, split_into_runs
from gridsearch.resources import ASSETS

REGULAR, BOLD, MONO = "Inter-Regular", "Inter-SemiBold", "JetBrainsMono-Medium"

_MAX_CHARACTERS = 1000  # more than any box holds
_SCRIPTS = {
    "ARABIC": "Arab",
    "HEBREW": "Hebr",
    "DEVANAGARI": "Deva",
    "BENGALI": "Beng",
    "TAMIL": "Taml",
    "THAI": "Thai",
}
"""Scripts whose letters join or combine: the first word of their characters' names, and their ISO 15924 codes."""


class Style(NamedTuple):
    face: str
    size: float

    @property
    def leading(self) -> int:
        return round(self.size * 1.42)


BODY, STRONG = Style(REGULAR, 13), Style(BOLD, 13)
SMALL, SMALL_STRONG = Style(REGULAR, 11), Style(BOLD, 11)
HEADING, TITLE = Style(BOLD, 16), Style(BOLD, 22)
FIGURES, CODE = Style(MONO, 12), Style(MONO, 11)


@cache
def file_of(face: str) -> Path:
    return ASSETS / "fonts" / f"{face}.ttf"


def font(face: str, pixels: int) -> pygame.font.Font:
    return _load(file_of(face), pixels, False, "")


def runs(text: str, face: str) -> list[Run]:
    """A line's parts from left to right. Where the face lacks a character, a font of the system stands in."""
    return split_into_runs(printable_line(text), file_of(face))


def font_of_run(run: Run, pixels: int) -> pygame.font.Font:
    script = "" if run.text.isascii() else _SCRIPTS.get(unicodedata.name(run.text[0], "").partition(" ")[0], "")
    return _load(run.file, pixels, run.right_to_left, script)


def run_width(run: Run, pixels: int) -> int:
    return font_of_run(run, pixels).size(run.text)[0]


@lru_cache(maxsize=8192)
def width(text: str, face: str, pixels: int) -> int:
    return _measure(text, face, pixels)


def missing_font_note(texts: Iterable[str]) -> str:
    """What to tell the user if no font can draw some of these texts; otherwise empty."""
    characters = dict.fromkeys("".join(printable_line(text) for text in texts if not text.isascii()))
    missing = next(
        (each for each in characters if each.isprintable() and font_for(each, file_of(REGULAR)) is None), None
    )
    if missing is None:
        return ""
    return _(
        "No font on this computer has {character}, so it cannot be drawn. Install a font for its script.",
        character=f"U+{ord(missing):04X} {unicodedata.name(missing, '')}".strip(),
    )


@lru_cache(maxsize=4096)
def shorten(text: str, face: str, pixels: int, room: int) -> tuple[str, int, bool]:
    """As much of a text as fits in `room` pixels, the width of that, and whether any was left out."""
    text, is_shortened = printable_line(text), width(text, face, pixels) > room
    if is_shortened:
        keep = _fitting_length(text, face, pixels, room - width("…", face, pixels))
        text = text[:keep].rstrip() + "…" if keep else ""
    return text, width(text, face, pixels), is_shortened


@lru_cache(maxsize=512)
def wrap(text: str, face: str, pixels: int, room: int) -> tuple[str, ...]:
    text, lines = printable_line(text), []
    while text:
        keep = _fitting_words(text, face, pixels, room) or max(_fitting_length(text, face, pixels, room), 1)
        lines.append(text[:keep])
        text = text[keep:].lstrip()
    return tuple(lines)


@cache
def _load(file: Path, pixels: int, right_to_left: bool, script: str) -> pygame.font.Font:
    pygame.font.init()
    loaded = pygame.font.Font(file, max(pixels, 1))
    if right_to_left:
        loaded.set_direction(pygame.DIRECTION_RTL)
    if script:
        loaded.set_script(script)
    return loaded


def _measure(text: str, face: str, pixels: int) -> int:
    return sum(run_width(run, pixels) for run in runs(text, face))


def printable_line(text: str) -> str:
    """The zero-width non-joiner stays, since Persian spelling needs it, and so does the left-to-right mark."""
    text = text[:_MAX_CHARACTERS]
    if text.isprintable():
        return text
    return "".join(character if character.isprintable() or character in "\u200c\u200e" else " " for character in text)


def _fitting_words(text: str, face: str, pixels: int, room: int) -> int:
    """The length of the whole words that fit."""
    ends = [space.start() for space in re.finditer(" |$", text)]
    count = bisect(ends, room, key=lambda end: width(text[:end], face, pixels))
    return ends[count - 1] if count else 0


def _fitting_length(text: str, face: str, pixels: int, room: int) -> int:
    return bisect(range(1, len(text) + 1), room, key=lambda count: _measure(text[:count], face, pixels))
