"""A Tiled map's own look, for the legend screen. A tile whose picture is missing is a plain colour."""

import colorsys
from contextlib import suppress
from pathlib import Path

import numpy as np
lazy from PIL import Image

from gridsearch.formats.readers.picture.files import open_picture
from gridsearch.formats.readers.tiled.document import Layer, TiledMap
from gridsearch.formats.readers.tiled.tilesets import FLIPPED_ACROSS, FLIPPED_DIAGONALLY, FLIPPED_DOWN, ID_BITS, Tile

_MAX_PIXELS = 2048  # along the longer side of the whole map, unless it has more cells than that


class Art:
    def __init__(self, tiled: TiledMap) -> None:
        self._tiled = tiled
        self._pictures: dict[Path, Image.Image | None] = {}

    @property
    def missing(self) -> list[str]:
        """The files without which some tiles that were drawn so far are plain colours."""
        unread = [path.name for path, picture in self._pictures.items() if picture is None]
        return [*self._tiled.tilesets.missing, *unread]

    def tile(self, gid: int) -> Image.Image:
        """`gid` may have the bits that flip the tile."""
        picture = None
        with suppress(ValueError, TypeError, KeyError, ArithmeticError, OSError):  # the map can be read without it
            picture = self._cut_out(gid & ID_BITS)
        if picture is None:
            hue = (gid & ID_BITS) * 0.618 % 1  # neighbouring ids get distant hues
            return Image.new("RGBA", (1, 1), tuple(round(255 * part) for part in colorsys.hsv_to_rgb(hue, 0.45, 0.8)))
        flips = {
            FLIPPED_DIAGONALLY: Image.Transpose.TRANSPOSE,
            FLIPPED_ACROSS: Image.Transpose.FLIP_LEFT_RIGHT,
            FLIPPED_DOWN: Image.Transpose.FLIP_TOP_BOTTOM,
        }
        for bit, flip in flips.items():
            if gid & bit:
                picture = picture.transpose(flip)
        return picture

    def whole_map(self) -> Image.Image:
        height, width = self._tiled.shape
        side = max(1, min(int(self._tiled.tile_size.max()), _MAX_PIXELS // max(width, height)))
        picture = Image.new("RGBA", (width * side, height * side))
        for layer in self._tiled.layers:
            if layer.is_visible:
                self._draw(picture, layer, side)
        return picture

    def _draw(self, picture: Image.Image, layer: Layer, side: int) -> None:
        """Each tile is fitted to its cell, since that is the cell that the legend gives its meaning."""
        empty = np.zeros((side, side, 4), np.uint8)
        for chunk in layer.chunks:
            (rows, columns), part = self._tiled.clip(chunk)
            gids = chunk.flipped_gids()[part]
            used, index = np.unique(gids, return_inverse=True)
            if gids.size:
                tiles = [np.asarray(self.tile(gid).resize((side, side))) if gid else empty for gid in used.tolist()]
                pixels = np.stack(tiles)[index.reshape(gids.shape)].swapaxes(1, 2).reshape(len(gids) * side, -1, 4)
                picture.alpha_composite(Image.fromarray(pixels), (columns.start * side, rows.start * side))
        for shape in layer.shapes:
            left, top = np.rint((shape.outline.min(axis=0) - self._tiled.origin) * side).astype(int).tolist()
            width, height = np.rint(np.ptp(shape.outline, axis=0) * side).astype(int).tolist()
            if (
                shape.gid
                and 0 < width <= picture.width
                and 0 < height <= picture.height
                and max(abs(left), abs(top)) < 1e6
            ):
                tile = self.tile(shape.gid).resize((width, height))
                picture.paste(tile, (left, top), tile)

    def _cut_out(self, gid: int) -> Image.Image | None:
        tileset = self._tiled.tilesets.of(gid)
        if tileset is None:
            return None
        if own := self._tiled.tilesets.tiles.get(gid, Tile()).image:
            return self._open(tileset.folder / own, None)
        tree = tileset.tree
        sheet = self._open(tileset.folder / tree["image"], tree.get("transparentcolor"))
        width, height, margin, spacing = (
            int(tree.get(key, 0)) for key in ("tilewidth", "tileheight", "margin", "spacing")
        )
        if sheet is None or not (0 < width <= sheet.width and 0 < height <= sheet.height):
            return None
        columns = int(tree.get("columns", 0)) or (sheet.width - margin + spacing) // (width + spacing)
        row, column = divmod(gid - tileset.first_gid, columns)
        left, top = margin + column * (width + spacing), margin + row * (height + spacing)
        return sheet.crop((left, top, left + width, top + height)) if top < sheet.height else None

    def _open(self, path: Path, transparent: str | None) -> Image.Image | None:
        if path not in self._pictures:
            self._pictures[path] = None  # so that a missing one is tried only once
            pixels = np.array(open_picture(path).convert("RGBA"))
            if transparent:
                pixels[(pixels[..., :3] == list(bytes.fromhex(transparent[-6:]))).all(axis=2)] = 0
            self._pictures[path] = Image.fromarray(pixels)
        return self._pictures[path]
