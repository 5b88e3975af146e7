"""A race as a GIF or a WebP. Frames are drawn as they are written, so memory does not grow with the length."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

import numpy as np
from PIL import GifImagePlugin, Image

from gridsearch.engine import Race
from gridsearch.errors import InputError
from gridsearch.i18n import _
from gridsearch.render.figure import Look, RacePicture
from gridsearch.storage import atomic_write

MOST_SECONDS = 600

_FRAME = 50  # milliseconds
_UNCHANGED = 255  # the GIF colour that lets the frame before show through

Progress = Callable[[float], None]
"""Told the share that is done. An exception from it cancels the work, and leaves no file."""


def animate(
    race: Race, path: Path, look: Look, seconds: float = 5, hold: float = 2, progress: Progress = lambda share: None
) -> None:
    """The race takes `seconds`, and its last frame then stays for `hold`."""
    if not (0.1 <= seconds <= MOST_SECONDS and 0 <= hold <= 60):
        raise InputError(
            _("An animation lasts from 0.1 to {most} seconds, with a hold of up to 60.", most=MOST_SECONDS)
        )
    picture = RacePicture(race, replace(look, size=look.size or (1280, 720)))
    moving = max(min(race.last_step, round(seconds * 1000 / _FRAME)), 1)
    steps = np.linspace(0, race.last_step, moving + 1).round().astype(int).tolist()
    # A GIF counts in hundredths of a second.
    times = [*np.diff(np.linspace(0, seconds * 100, moving + 1).round()), max(round(hold * 100), _FRAME // 10)]

    palette, durations = _palette(picture, race.last_step), [10 * int(time) for time in times]

    def frame(index: int) -> Image.Image:
        progress(index / len(steps))
        return picture.at(steps[index]).image.quantize(palette=palette, dither=Image.Dither.NONE)

    with atomic_write(path) as file:
        if path.suffix.lower() == ".gif":
            _gif(file, frame, durations)
        else:
            _Film(frame, len(steps)).save(
                file, "WEBP", save_all=True, duration=durations, lossless=True, quality=0, method=1
            )


def _palette(picture: RacePicture, last_step: int) -> Image.Image:
    """One set of colours for every frame: far quicker and smaller than a set for each, and nothing flickers."""
    samples = np.vstack(
        [np.asarray(picture.at(step).image)[::2, ::2] for step in (last_step // 8, last_step // 2, last_step)]
    )
    colors = Image.fromarray(samples).getcolors(samples.size) or []
    # Weighting by the square root keeps both the flat areas exact and the few pixels of a marker.
    weighted = np.repeat([color for _count, color in colors], [int(count**0.5) for count, _color in colors], axis=0)
    return Image.fromarray(weighted[None].astype(np.uint8)).quantize(_UNCHANGED)


def _gif(file: BinaryIO, frame: Callable[[int], Image.Image], durations: list[int]) -> None:
    # Pillow's own writer would hold every frame until the end.
    before = None
    for index, duration in enumerate(durations):
        image = frame(index)
        pixels = np.asarray(image)
        if before is None:
            image.putpalette(bytes(image.getpalette() or ()).ljust(768, b"\0"))
            file.writelines(GifImagePlugin.getheader(image, info={"loop": 0})[0])
        else:
            image = Image.fromarray(pixels | (pixels == before) * np.uint8(_UNCHANGED))
        chunks = GifImagePlugin.getdata(image, duration=duration, transparency=_UNCHANGED, disposal=1)
        file.writelines(chunks)
        chunks.clear()  # Pillow keeps the list until the next full collection of garbage
        before = pixels
    file.write(b";")


class _Film(Image.Image):
    """An image of many frames, each drawn when the encoder turns to it."""

    def __init__(self, frame: Callable[[int], Image.Image], count: int) -> None:
        super().__init__()
        self._frame, self.n_frames = frame, count
        self.seek(0)

    def seek(self, frame: int) -> None:
        image = self._frame(frame).convert("RGB")
        self.im, self._mode, self._size = image.im, image.mode, image.size
