"""A race as a GIF or a WebP. Frames are drawn as they are written, so memory does not grow with the length."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from gridsearch.engine import Race
from gridsearch.errors import InputError
from gridsearch.i18n import _
from gridsearch.progress import Progress, ignore_progress
from gridsearch.render.figure import Look
from gridsearch.render.palette import masked
from gridsearch.render.race_figures import RacePicture
from gridsearch.storage import atomic_write

MAX_SECONDS = 600

_FRAME_TIME = 50  # milliseconds
_EXACT = 192  # the commonest flat colours, which are kept as they are
_UNCHANGED = 255  # the GIF colour that lets the frame before show through


def animate(
    race: Race, path: Path, look: Look, seconds: float = 5, hold: float = 2, progress: Progress = ignore_progress
) -> None:
    """The race takes `seconds`, and its last frame then stays for `hold`."""
    if not (0.1 <= seconds <= MAX_SECONDS and 0 <= hold <= 60):
        raise InputError(
            _("An animation lasts from 0.1 to {limit} seconds, with a hold of up to 60.", limit=MAX_SECONDS)
        )
    picture = RacePicture(race, replace(look, size=look.size or (1280, 720)))
    moving = max(min(race.last_step, round(seconds * 1000 / _FRAME_TIME)), 1)
    steps = np.linspace(0, race.last_step, moving + 1).round().astype(int).tolist()
    # A GIF counts in hundredths of a second.
    hundredths = np.diff(np.linspace(0, seconds * 100, moving + 1).round())
    durations = [*(10 * int(time) for time in hundredths), max(10 * round(hold * 100), _FRAME_TIME)]

    def frame(index: int) -> Image.Image:
        progress(index / len(steps))
        return picture.at(steps[index]).image

    samples = (picture.at(step).image for step in (0, race.last_step // 8, race.last_step // 2, race.last_step))
    write_animation(path, frame, durations, samples)


def write_animation(
    path: Path, frame: Callable[[int], Image.Image], durations: list[int], samples: Iterable[Image.Image]
) -> None:
    """`frame` draws the frame at an index, and `durations` are in milliseconds. The colours come from `samples`."""
    palette = _Palette(samples)

    def indexed_frame(index: int) -> Image.Image:
        return palette.apply(frame(index))

    with atomic_write(path) as file:
        if path.suffix.lower() == ".gif":
            _write_gif(file, indexed_frame, durations)
        else:
            frames = _LazyFrames(indexed_frame, len(durations))
            frames.save(file, "WEBP", save_all=True, duration=durations, lossless=True, quality=0, method=1)


class _Palette:
    """One set of colours for every frame: far quicker and smaller than a set for each, and nothing flickers."""

    def __init__(self, frames: Iterable[Image.Image]) -> None:
        samples = np.vstack([np.asarray(frame)[::2, ::2] for frame in frames])
        counted = sorted(Image.fromarray(samples).getcolors(samples.size) or [], reverse=True)
        # A small flat patch shows a wrong colour more than the many blends at the edges of letters do.
        flat = samples[1:, 1:][(samples[1:, 1:] == samples[:-1, :-1]).all(axis=2)]
        flat_colors = Image.fromarray(flat[None]).getcolors(flat.size) or []
        flat_counts: dict[object, int] = {color: count for count, color in flat_colors}
        counted.sort(key=lambda each: -flat_counts.get(each[1], 0))
        counts = np.array([count for count, _color in counted])
        colors = np.array([color for _count, color in counted], np.uint8)
        if len(colors) > _UNCHANGED:
            # Weighting by the square root leaves room for the few pixels of a marker.
            rare = np.repeat(colors[_EXACT:], np.sqrt(counts[_EXACT:]).astype(int), axis=0)
            blends = Image.fromarray(rare[None]).quantize(_UNCHANGED - _EXACT).getpalette()
            colors = np.vstack([colors[:_EXACT], np.array(blends, np.uint8).reshape(-1, 3)])
        self._colors = colors.tobytes()
        self._index_of = _index_table(colors)

    def apply(self, image: Image.Image) -> Image.Image:
        packed = np.frombuffer(image.tobytes("raw", "RGBX"), "<u4") & 0xFFFFFF
        indexed = Image.frombytes("P", image.size, self._index_of.take(packed).tobytes())
        indexed.putpalette(self._colors)
        return indexed


def _index_table(colors: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """The index of the nearest of `colors`, for every [blue, green, red]."""
    palette = Image.new("P", (1, 1))
    palette.putpalette(colors.tobytes())
    coarse = np.moveaxis(np.indices((64, 64, 64), np.uint8)[::-1] * np.uint8(4), 0, -1)
    nearest = Image.fromarray(coarse.reshape(64, -1, 3)).quantize(palette=palette, dither=Image.Dither.NONE)
    table = np.asarray(nearest).reshape(64, 64, 64).repeat(4, 2).repeat(4, 1).repeat(4, 0)
    # Pillow ignores the last two bits of each channel, so it can miss a colour that the palette has.
    red, green, blue = colors.T
    table[blue, green, red] = np.arange(len(colors))
    return table


def _write_gif(file: BinaryIO, frame: Callable[[int], Image.Image], durations: list[int]) -> None:
    # Pillow's own writer would hold every frame until the end.
    before = None
    for index, duration in enumerate(durations):
        image = frame(index)
        pixels = np.asarray(image)
        if before is None:
            image.putpalette(bytes(image.getpalette() or ()).ljust(768, b"\0"))
            file.writelines(GifImagePlugin.getheader(image, info={"loop": 0})[0])
        else:
            image = Image.fromarray(pixels | masked(_UNCHANGED, pixels == before))
        chunks = GifImagePlugin.getdata(image, duration=duration, transparency=_UNCHANGED, disposal=1)
        file.writelines(chunks)
        chunks.clear()  # Pillow keeps the list until the next full collection of garbage
        before = pixels
    file.write(b";")


class _LazyFrames(Image.Image):
    """An image of many frames, each drawn when the encoder turns to it."""

    def __init__(self, frame: Callable[[int], Image.Image], count: int) -> None:
        super().__init__()
        self._frame, self.n_frames = frame, count
        self.seek(0)

    def seek(self, frame: int) -> None:
        image = self._frame(frame).convert("RGB")
        self.im, self._mode, self._size = image.im, image.mode, image.size
