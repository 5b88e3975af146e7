"""A Tiled file's layers, tiles and objects, from its XML or its JSON.

The libraries for this format inflate every layer without a limit, into lists of Python numbers. Here a layer is
unpacked only when it is needed, straight into an array, and never past its stated size.
"""

import base64
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

import numpy as np
from numpy.typing import NDArray

from gridsearch.errors import InputError
from gridsearch.formats.readers.tiled.objects import Area, Shape, read_object
from gridsearch.formats.readers.tiled.tilesets import ID_BITS, Tilesets
from gridsearch.formats.readers.tiled.tree import Properties, parse_tree, properties_of
from gridsearch.i18n import _
from gridsearch.world import MAX_SIDE, Cell, check_size

_MAX_TILES = 8 * MAX_SIDE**2  # over all layers


class Chunk(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    data: Any
    encoding: str
    compression: str

    def gids(self) -> NDArray[np.int64]:
        return self.flipped_gids() & ID_BITS

    def flipped_gids(self) -> NDArray[np.int64]:
        if self.compression not in ("", "zlib", "gzip"):
            raise InputError(
                _(
                    "Its layers are compressed with {method}. Save it from Tiled with zlib or CSV.",
                    method=self.compression,
                )
            )
        try:
            if self.encoding == "base64":
                data = base64.b64decode(self.data)
                if self.compression:
                    data = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(data, 4 * self.width * self.height + 1)
                gids = np.frombuffer(data, "<u4").astype(np.int64)
            else:
                gids = np.array(self.data.split(",") if isinstance(self.data, str) else self.data, np.int64)
            return gids.reshape(self.height, self.width)
        except ValueError, TypeError, OverflowError, zlib.error:
            raise InputError(_("A layer's data is damaged, or does not match its size.")) from None


class Layer(NamedTuple):
    names: tuple[str, ...]
    """Its own, then those of the groups that it is in."""
    properties: Properties
    chunks: list[Chunk]
    shapes: list[Shape]
    offset: NDArray[np.float64]
    """In tiles. Its chunks and shapes have been moved by it."""
    is_visible: bool = True

    @property
    def symbol(self) -> str:
        return self.names[0] or "unnamed"

    @property
    def symbols(self) -> list[str]:
        """Its own, and those of its groups."""
        return [self.symbol, *filter(None, self.names[1:])]


@dataclass
class TiledMap:
    origin: Cell
    shape: tuple[int, int]
    tile_size: NDArray[np.float64]
    """In pixels."""
    layers: list[Layer]
    tilesets: Tilesets

    def clip(self, chunk: Chunk) -> tuple[Area, Area]:
        """Where a chunk is on the map, and which part of it that is. An offset may have moved the rest off the map."""
        on_map, in_chunk = [], []
        for low, size, limit in zip(
            (chunk.y - self.origin[1], chunk.x - self.origin[0]), (chunk.height, chunk.width), self.shape, strict=True
        ):
            first, last = (min(max(edge, 0), limit) for edge in (low, low + size))
            on_map.append(slice(first, last))
            in_chunk.append(slice(first - low, last - low))
        return (on_map[0], on_map[1]), (in_chunk[0], in_chunk[1])


def parse_map(text: str, folder: Path) -> TiledMap:
    try:
        return _map(parse_tree(text), folder)
    except InputError:
        raise
    except KeyError as error:
        raise InputError(_("It is not a complete Tiled map: {key} is missing.", key=error)) from None
    except (
        ValueError,
        TypeError,
        AttributeError,
        ArithmeticError,
        RecursionError,
        IndexError,
        ElementTree.ParseError,
    ) as error:
        raise InputError(_("It is not a valid Tiled map: {cause}.", cause=str(error)[:200])) from None


def _map(tree: Any, folder: Path) -> TiledMap:
    if tree["orientation"] != "orthogonal":
        raise InputError(_("Only orthogonal maps can be read, and this one is {kind}.", kind=tree["orientation"]))
    tile_size = np.array([float(tree["tilewidth"]), float(tree["tileheight"])])
    if not (tile_size.min() > 1e-6 and tile_size.max() < 1e6):
        raise ValueError("the tile size is out of range")
    tilesets = Tilesets(tree.get("tilesets", ()), folder)
    layers = list(_layers(tree, Layer((), {}, [], [], np.zeros(2)), tile_size, tilesets))
    chunks = [chunk[:4] for layer in layers for chunk in layer.chunks]
    for _x, _y, width, height in chunks:
        check_size(width, height)
    is_infinite = chunks and tree.get("infinite") in (True, "1")
    boxes = chunks if is_infinite else [(0, 0, int(tree["width"]), int(tree["height"]))]
    left, top = min(box[0] for box in boxes), min(box[1] for box in boxes)
    width, height = max(x + w for x, _y, w, _h in boxes) - left, max(y + h for _x, y, _w, h in boxes) - top
    check_size(width, height)
    if sum(w * h for _x, _y, w, h in chunks) > _MAX_TILES:
        raise InputError(_("Its layers hold more tiles than the limit of {limit}.", limit=_MAX_TILES))
    return TiledMap((left, top), (height, width), tile_size, layers, tilesets)


def _layers(group: Any, outer: Layer, tile_size: NDArray[np.float64], tilesets: Tilesets) -> Iterator[Layer]:
    for layer in group.get("layers", ()):
        offset = outer.offset + [float(layer.get(key, 0)) for key in ("offsetx", "offsety")] / tile_size
        if not np.abs(offset).max() < 1e12:
            raise ValueError("a layer is out of range")
        names, is_visible = (str(layer.get("name", "")), *outer.names), layer.get("visible") not in (False, "0")
        inner = Layer(names, outer.properties | properties_of(layer), [], [], offset, outer.is_visible and is_visible)
        if "layers" in layer:
            yield from _layers(layer, inner, tile_size, tilesets)
            continue
        packing = str(layer.get("encoding", "")), str(layer.get("compression") or "")
        parts = layer.get("chunks") or ([layer] if layer.get("data") and str(layer["data"][:99]).strip() else [])
        right, down = map(round, offset)  # a tile belongs to the cell that holds its centre
        chunks = [
            Chunk(
                int(part.get("x", 0)) + right,
                int(part.get("y", 0)) + down,
                int(part["width"]),
                int(part["height"]),
                part["data"],
                *packing,
            )
            for part in parts
        ]
        shapes = [read_object(entry, tilesets, tile_size, offset) for entry in layer.get("objects", ())]
        yield inner._replace(chunks=chunks, shapes=shapes)
