"""Sorting a picture's pixels into a few colours with names."""

import colorsys
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
lazy from PIL import Image

from gridsearch.formats.symbols import Custom, SymbolMap, count_values
from gridsearch.i18n import _
from gridsearch.world import Cell
from gridsearch.world.regions import Mask, Regions

type Rgb = tuple[int, int, int]

MARGIN = "margin"
_MAX_EXACT_COLOURS = 16
_MIN_CHROMA = 64  # below this difference between its channels, a colour is a grey
_HUES = {"red": 20, "orange": 45, "yellow": 70, "green": 165, "cyan": 195, "blue": 260, "purple": 335}  # upper bounds
FAMILIES = ("black", "white", *_HUES)


class Colour(NamedTuple):
    name: str
    family: str
    rgb: Rgb

    @property
    def is_dark(self) -> bool:
        return _is_dark(self.rgb)

    @property
    def is_grey(self) -> bool:
        return self.family not in _HUES


class PictureMap(SymbolMap):
    def __init__(
        self, cells: NDArray[np.uint8], names: Mapping[Any, str], custom: Custom, picture: Image.Image
    ) -> None:
        super().__init__(cells, names, custom)
        self._picture = picture
        self.colours: dict[str, Colour] = {}
        self.is_inverted = False

    def set_colours(self, colours: list[Colour]) -> None:
        self.colours = {colour.name: colour for colour in colours}
        self.aliases = {name: [] for name in (*FAMILIES, MARGIN)}
        for colour in colours:
            for alias in (colour.family, _hex(colour.rgb), "dark" if colour.is_dark else "light"):
                self.aliases.setdefault(alias, []).append(colour.name)

    def add(self, symbol: str, mask: Mask) -> None:
        key = len(self.names)
        self.names[key], self.cells = symbol, np.where(mask, np.uint8(key), self.cells)
        self.counts = self.named_counts(count_values(self.cells))

    def places(self, symbol: str) -> list[Cell]:
        """The middle of each patch of a colour. Specks beside a large patch are left out."""
        mask = self.where(symbol)
        rows, columns = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
        top, left = int(rows[0]), int(columns[0])
        rest, largest = mask[top : rows[-1] + 1, left : columns[-1] + 1].copy(), 0
        places: list[Cell] = []
        while rest.any():
            if len(places) == 8:
                return super().places(symbol)
            regions = Regions(rest)
            patch = regions.mask(regions.largest)
            ys, xs = np.nonzero(patch)
            largest = largest or len(ys)
            if 5 * len(ys) < largest:
                break
            middle = np.argmin((ys - ys.mean()) ** 2 + (xs - xs.mean()) ** 2)
            places.append((left + int(xs[middle]), top + int(ys[middle])))
            rest &= ~patch
        return places

    def group(self, symbol: str) -> str:
        return _("Colours")

    def picture(self) -> Image.Image:
        return self._picture

    def swatch(self, symbol: str) -> Image.Image | None:
        return Image.new("RGB", (1, 1), self.colours[symbol].rgb) if symbol in self.colours else None


def by_colour(picture: Image.Image) -> tuple[NDArray[np.uint8], list[Colour]]:
    """Each pixel's index in a list of colours. A few exact colours stay apart, and many are sorted into families."""
    if picture.has_transparency_data:  # as if on white paper
        picture = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture.convert("RGBA"))
    black, white = Colour("black", "black", (0, 0, 0)), Colour("white", "white", (255, 255, 255))
    if picture.mode == "1":
        return (np.asarray(picture).view(np.uint8) != 0).view(np.uint8), [black, white]
    picture = picture if picture.mode in ("L", "RGB") else picture.convert("RGB")
    if listed := picture.getcolors(_MAX_EXACT_COLOURS):
        return _by_exact_colour(picture, sorted(value for _count, value in listed))
    cells = (np.asarray(picture.convert("L")) >= 128).view(np.uint8)
    colours = [black, white]
    if picture.mode == "RGB":
        _add_families(picture, cells, colours)
    return cells, colours


def _by_exact_colour(picture: Image.Image, values: list[Any]) -> tuple[NDArray[np.uint8], list[Colour]]:
    rgbs = [(value, value, value) for value in values] if picture.mode == "L" else values
    greys = list(Image.fromarray(np.array([rgbs], np.uint8)).convert("L").tobytes())
    if len(set(greys)) == len(greys):  # then one byte tells the colours apart, which is quicker
        index_of_grey = bytes(greys.index(grey) if grey in greys else 0 for grey in range(256))
        grey_picture = picture if picture.mode == "L" else picture.convert("L")
        cells = np.frombuffer(grey_picture.tobytes().translate(index_of_grey), np.uint8)
    else:
        packed = np.frombuffer(picture.tobytes("raw", "RGBX"), "<u4") & 0xFFFFFF
        keys = [int.from_bytes(bytes(rgb), "little") for rgb in rgbs]
        cells = np.select([packed == key for key in keys], list(np.arange(len(keys), dtype=np.uint8)))
    families = [_family(rgb) for rgb in rgbs]
    names = [family if families.count(family) == 1 else _hex(rgb) for family, rgb in zip(families, rgbs, strict=True)]
    return cells.reshape(picture.height, picture.width), list(map(Colour, names, families, rgbs, strict=True))


def _add_families(picture: Image.Image, cells: NDArray[np.uint8], colours: list[Colour]) -> None:
    """Take the coloured pixels out of black and white. A few scattered ones are a photograph's noise, and stay."""
    red, green, blue = map(np.asarray, picture.split())
    chroma = np.maximum(np.maximum(red, green), blue) - np.minimum(np.minimum(red, green), blue)
    coloured = np.flatnonzero(chroma >= _MIN_CHROMA)
    if not len(coloured):
        return
    pixels = np.column_stack([channel.flat[coloured] for channel in (red, green, blue)])
    hues = np.asarray(Image.fromarray(pixels[None]).convert("HSV"))[0, :, 0]
    family_of_hue = np.searchsorted(list(_HUES.values()), np.arange(256) * 360 / 255, "right") % len(_HUES)
    families = family_of_hue.astype(np.uint8)[hues]
    for index, family in enumerate(_HUES):
        is_member = families == index
        mask = np.zeros(cells.shape, bool)
        mask.flat[coloured[is_member]] = True
        is_solid = (mask[2:] & mask[1:-1] & mask[:-2]) if is_member.any() else mask[:0]
        is_vivid = (chroma.flat[coloured[is_member]] >= 160).any()
        if is_vivid or (is_solid[:, 2:] & is_solid[:, 1:-1] & is_solid[:, :-2]).any():
            cells[mask] = len(colours)
            r, g, b = map(int, np.median(pixels[is_member][:100_000], axis=0))
            colours.append(Colour(family, family, (r, g, b)))


def _family(rgb: Rgb) -> str:
    if max(rgb) - min(rgb) < _MIN_CHROMA:
        return "black" if _is_dark(rgb) else "white"
    hue = 360 * colorsys.rgb_to_hsv(*rgb)[0]
    return next((family for family, bound in _HUES.items() if hue < bound), "red")


def _is_dark(rgb: Rgb) -> bool:
    return 299 * rgb[0] + 587 * rgb[1] + 114 * rgb[2] < 127_500


def _hex(rgb: Rgb) -> str:
    return "#" + bytes(rgb).hex()
