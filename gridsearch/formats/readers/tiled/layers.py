"""A Tiled map as symbols. A cell may have several: its layers, its tiles, and the objects that cover it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import groupby
from typing import Any

import numpy as np
from numpy.typing import NDArray
lazy from PIL import Image

from gridsearch.formats.options import FLOOR, WALL, Meaning, Meanings, ReadOptions
from gridsearch.formats.readers.tiled import meanings as by_name
from gridsearch.formats.readers.tiled.art import Art
from gridsearch.formats.readers.tiled.document import Layer, TiledMap
from gridsearch.formats.readers.tiled.objects import Area, Shape, words_of
from gridsearch.formats.symbols import Convention, SymbolMap, cells_of, count_values
from gridsearch.i18n import _
from gridsearch.world import Cell
from gridsearch.world.regions import Mask

EMPTY = "empty"
"""The cells that have no tile in any layer."""
_SILENT = -1.0  # in place of a cost, where a layer says nothing


class LayeredMap(SymbolMap):
    """A tile's symbol is its id. A layer's or an object's is its name."""

    has_layers = True

    def __init__(self, tiled: TiledMap) -> None:
        super().__init__(np.broadcast_to(np.uint8(0), tiled.shape), {}, lambda _symbols, given: self._custom(given))
        self._tiled, self._art = tiled, Art(tiled)
        self._painted: tuple[object, tuple[NDArray[np.float64], list[Layer]]] | None = None
        self.openings, self.other_files = [], tiled.tilesets.files
        self._layer_names = list(dict.fromkeys(name for layer in tiled.layers for name in _names(layer)))
        self._object_names = list(dict.fromkeys(shape.name for shape in self._shapes() if shape.name))

    @cached_property
    def counts(self) -> dict[str, int]:
        named, tiles = Counter[str](), Counter(shape.gid for shape in self._shapes())
        for layer in self._tiled.layers:
            for _area, gids in self._tiles(layer):
                tiles.update(count_values(gids))
                named.update(dict.fromkeys(_names(layer), int(np.count_nonzero(gids))))
            named.update(dict.fromkeys(_names(layer), len(layer.shapes)))
        named.update(shape.name for shape in self._shapes() if shape.name)
        counts = {name: count for name, count in named.items() if count}
        counts |= {str(gid): count for gid, count in tiles.most_common() if gid}
        if tiles.keys() - {0} and (empty := int(np.count_nonzero(self.where(EMPTY)))):
            counts.setdefault(EMPTY, empty)
        return counts

    def find(self, name: str) -> list[str]:
        names = [*self._layer_names, *self._object_names, EMPTY]
        if found := [each for each in names if each.strip().lower() == name.strip().lower()]:
            return found
        if "," in name:
            parts = [self.find(part) for part in name.split(",")]
            return [symbol for part in parts for symbol in part] if all(parts) else []
        ids = _tile_ids(name)
        return [symbol for symbol in self.counts if symbol.isdecimal() and int(symbol) in ids] if ids else []

    def where(self, symbol: str) -> Mask:
        mask, gid = np.zeros(self.shape, bool), self._gid(symbol)
        for layer in self._tiled.layers:
            is_whole = symbol in _names(layer) or symbol == EMPTY
            for area, gids in self._tiles(layer) if is_whole or gid else ():
                mask[area] |= gids != 0 if is_whole else gids == gid
            for shape in layer.shapes:
                if symbol in (*_names(layer), shape.name, str(shape.gid)):
                    area, covered = shape.cover(self._tiled.origin, self.shape)
                    mask[area] |= covered
                    if cell := self._cell_of(shape):
                        mask[cell[1], cell[0]] = True
        return ~mask if symbol == EMPTY and symbol not in self._layer_names else mask

    def places(self, symbol: str) -> list[Cell]:
        """An object stands on the cell at its centre. A start that several objects share is at the first."""
        shapes = [
            shape
            for layer in self._tiled.layers
            for shape in layer.shapes
            if symbol in (*_names(layer), shape.name, str(shape.gid))
        ]
        if not shapes:
            return cells_of(self.where(symbol))
        cells = [cell for shape in shapes if (cell := self._cell_of(shape))]
        return cells[:1] if by_name.role_of(shapes[0]) == "start" else cells

    def symbol_at(self, cell: Cell) -> str | None:
        """The topmost tile."""
        x, y = cell
        for layer in reversed(self._tiled.layers):
            for (rows, columns), gids in self._tiles(layer, cell) if layer.is_visible else ():
                if gid := gids[y - rows.start, x - columns.start]:
                    return str(gid)
        return EMPTY if EMPTY in self.counts else None

    def costs(self, meanings: Meanings, given: Meanings) -> NDArray[Any]:
        return self._paint(meanings, given)[0]

    def shortened(self, options: ReadOptions) -> ReadOptions:
        """Runs of tile ids become ranges. A range may span ids that the map does not use."""
        used = sorted(filter(None, map(self._gid, self.counts)))
        runs = [list(run) for is_wall, run in groupby(used, lambda gid: str(gid) in options.walls) if is_wall]
        ranges = ",".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
        names = [name for name in options.walls if not self._gid(name)]
        return replace(options, walls=[*names, ranges] if ranges else names)

    def group(self, symbol: str) -> str:
        return (
            _("Layers") if symbol in self._layer_names else _("Objects") if symbol in self._object_names else _("Tiles")
        )

    def picture(self) -> Image.Image:
        return self._art.whole_map()

    def swatch(self, symbol: str) -> Image.Image | None:
        return self._art.tile(gid) if (gid := self._gid(symbol)) else None

    def _custom(self, given: Meanings) -> Convention:
        tiled = self._tiled
        known: Meanings = {}
        for gid, tile in tiled.tilesets.tiles.items():
            if (meaning := by_name.of_tile(tile)) is not None:
                known[str(gid)] = meaning
        for layer in tiled.layers:
            if (meaning := by_name.of_layer(layer)) is not None and (layer.chunks or layer.shapes):
                known[_names(layer)[0]] = meaning
        sources = self._paint(known | given, given)[1]
        notes = [
            _(
                "Walls and costs came from these layers: {names}.",
                names=", ".join(_names(layer)[0] for layer in sources),
            )
        ]
        convention = Convention(known, notes=notes if sources else [])
        self._settle_endpoints(convention, given)
        if not sources and EMPTY not in given and (guesses := self._guesses(convention.known | given)):
            convention.guesses = {_("The likeliest reading"): guesses}
            convention.doubt = _("Nothing in it is marked as a wall or a cost.")
        elif not sources and EMPTY not in given:
            names = ", ".join(self._layer_names[:20])
            convention.notes.insert(0, _("Nothing in its layers ({names}) is marked, so all is floor.", names=names))
        return convention

    def _settle_endpoints(self, convention: Convention, given: Meanings) -> None:
        """Keep the endpoints that are on open cells, and only one start."""
        known, notes = convention.known, convention.notes
        roles: Meanings = {name: role for name, role in known.items() if isinstance(role, str)}
        for name in roles:
            del known[name]
        for shape in sorted(self._shapes(), key=lambda shape: "player" not in words_of(shape.name)):
            if role := by_name.role_of(shape):
                roles.pop(str(shape.gid), None)
                roles.setdefault(shape.name, role)
        costs = self.costs(known | given, given) if roles else self.cells
        for name, role in roles.items():
            cells = self.places(name)
            if name in given or not cells or (role == "start" and ("start" in known.values() or len(cells) > 1)):
                continue
            if all(costs[y, x] for x, y in cells):
                known[name] = role
                notes.append(
                    _("{name} is the start.", name=name) if role == "start" else _("{name} is a goal.", name=name)
                )
            elif any(shape.name == name and by_name.of_object(shape) == role for shape in self._shapes()):
                notes.append(_("The object {name} is not on an open cell, so it was left out.", name=name))

    def _guesses(self, settled: Meanings) -> Meanings:
        """Layers that lie on the ground are likely to be walls. With only the ground, its commonest tile is floor."""
        counts, area = self.counts, self.cells.size
        layers = [_names(layer)[0] for layer in self._tiled.layers if layer.chunks]
        layers = [name for name in layers if name in counts and name not in settled]
        tiles = [symbol for symbol in counts if self._gid(symbol) and symbol not in settled]
        if len(tiles) <= 1 and (not tiles or EMPTY not in counts):
            return {}
        above = [name for name in layers[1:] if counts[name] < 0.7 * area]
        if above or (layers and counts[layers[0]] < 0.7 * area):
            return dict.fromkeys(above or layers[:1], WALL)
        return {tiles[0]: FLOOR, **dict.fromkeys(tiles[1:], WALL)}

    def _paint(self, meanings: Meanings, given: Meanings) -> tuple[NDArray[np.float64], list[Layer]]:
        """The costs, and the layers that gave any. The last answer is kept, since unpacking the layers is slow."""
        question = {symbol: meaning for symbol, meaning in meanings.items() if not isinstance(meaning, str)}, given
        if self._painted and self._painted[0] == question:
            return self._painted[1]
        costs, walls, sources = np.ones(self.shape), np.zeros(self.shape, bool), []
        for layer in self._tiled.layers:
            says_something = False
            for area, found in self._patches(layer, meanings, given):
                walls[area] |= found == WALL
                np.copyto(costs[area], found, where=found > 0)  # the top layer's cost wins
                says_something |= bool((found != _SILENT).any())
            if says_something:
                sources.append(layer)
        costs[walls] = WALL
        if (cost := _as_cost(meanings.get(EMPTY))) is not None and EMPTY not in self._layer_names:
            costs[self.where(EMPTY) & ~walls] = cost
        self._painted = question, (costs, sources)
        return costs, sources

    def _patches(self, layer: Layer, meanings: Meanings, given: Meanings) -> Iterator[tuple[Area, NDArray[np.float64]]]:
        """Areas of a layer, with their costs."""
        chosen = _first_cost(given.get(name) for name in _names(layer))
        layer_cost = _first_cost([chosen, meanings.get(_names(layer)[0])])
        by_tile = {}
        for symbol, meaning in meanings.items():
            if (gid := self._gid(symbol)) and (cost := _as_cost(meaning)) is not None:
                # A wall wins over its layer's cost. So does what the user said, over what the file says.
                wins = cost == WALL or layer_cost is None or (symbol in given and chosen is None)
                by_tile[gid] = cost if wins else layer_cost
        elsewhere = _SILENT if layer_cost is None else layer_cost
        known = np.array([0, *sorted(by_tile), 1 << 32])
        known_costs = np.array([_SILENT, *(by_tile[gid] for gid in known[1:-1]), elsewhere])
        for area, gids in self._tiles(layer) if by_tile or layer_cost is not None else ():
            at = known.searchsorted(gids)
            yield area, np.where(known[at] == gids, known_costs[at], elsewhere)
        for shape in layer.shapes:
            if (cost := _object_cost(shape, given, chosen, by_tile.get(shape.gid, layer_cost))) is not None:
                area, covered = shape.cover(self._tiled.origin, self.shape)
                yield area, np.where(covered, cost, _SILENT)

    def _tiles(self, layer: Layer, holding: Cell | None = None) -> Iterator[tuple[Area, NDArray[np.int64]]]:
        for chunk in layer.chunks:
            (rows, columns), part = self._tiled.clip(chunk)
            if holding is None or (columns.start <= holding[0] < columns.stop and rows.start <= holding[1] < rows.stop):
                yield (rows, columns), chunk.gids()[part]

    def _shapes(self) -> list[Shape]:
        return [shape for layer in self._tiled.layers for shape in layer.shapes]

    def _cell_of(self, shape: Shape) -> Cell | None:
        x, y = shape.centre(self._tiled.origin)
        return (x, y) if 0 <= y < self.shape[0] and 0 <= x < self.shape[1] else None

    def _gid(self, symbol: str) -> int:
        """0 if the symbol is not a tile."""
        return int(symbol) if symbol.isdecimal() and len(symbol) < 11 and symbol not in self._layer_names else 0


def _object_cost(
    shape: Shape, given: Meanings, chosen_for_layer: float | None, inherited: float | None
) -> float | None:
    """What the user said about an object, or what it says itself, or else what its tile or its layer says."""
    own = given.get(shape.name, given.get(str(shape.gid), by_name.of_object(shape)))
    if own is not None:
        return _as_cost(own)
    if by_name.says_open(shape.properties) and chosen_for_layer is None and inherited == WALL:
        return FLOOR
    return inherited


def _names(layer: Layer) -> list[str]:
    return [layer.names[0] or "unnamed", *filter(None, layer.names[1:])]


def _as_cost(meaning: Meaning | None) -> float | None:
    return None if isinstance(meaning, str) else meaning


def _first_cost(meanings: Any) -> float | None:
    return next((cost for cost in map(_as_cost, meanings) if cost is not None), None)


def _tile_ids(text: str) -> range:
    """An id, or a range such as 10-14."""
    bounds = text.split("-")
    if len(bounds) > 2 or not all(bound.strip().isdecimal() and len(bound) < 11 for bound in bounds):
        return range(0)
    return range(int(bounds[0]), int(bounds[-1]) + 1)
