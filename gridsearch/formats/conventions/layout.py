"""What the places of a symbol say about it."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridsearch.formats.symbols import SymbolMap
from gridsearch.world import Cell
from gridsearch.world.regions import Mask, Regions

OUTER_WALL = 0.75
"""An outer wall covers at least this share of the border."""


def border_of(cells: NDArray[Any]) -> NDArray[Any]:
    return np.concatenate([cells[0], cells[-1], cells[1:-1, 0], cells[1:-1, -1]])


def border_symbol(symbols: SymbolMap) -> str | None:
    """The symbol that goes all around the map, but for a few gaps."""
    if min(symbols.shape) < 3:
        return None
    border = border_of(symbols.cells)
    keys, times = np.unique(border, return_counts=True)
    is_closed = len(border) - times.max() <= max(2, len(border) // 10)
    return symbols.names.get(keys[times.argmax()].item()) if is_closed else None


def is_a_tile_map(symbols: SymbolMap) -> bool:
    """Whether it has so many numbers that they are the ids of tiles."""
    return sum(symbol.isdecimal() for symbol in symbols.counts) > 7


def share_of_border(mask: Mask) -> float:
    return float(border_of(mask).mean())


def is_a_field(mask: Mask) -> bool:
    """Whether it covers most of the map inside the border, as open ground does."""
    inside = mask[1:-1, 1:-1]
    return bool(inside.size and np.count_nonzero(inside) >= 0.7 * inside.size)


def is_thin(mask: Mask) -> bool:
    """Whether it is made of lines one cell wide, like the walls or the corridors of a maze."""
    squares = mask[1:, 1:] & mask[1:, :-1] & mask[:-1, 1:] & mask[:-1, :-1]
    return bool(np.count_nonzero(squares) <= 0.1 * np.count_nonzero(mask))


def is_scattered(mask: Mask) -> bool:
    """Whether its cells mostly lie apart, like coins and unlike walls."""
    pairs = np.count_nonzero(mask[1:] & mask[:-1]) + np.count_nonzero(mask[:, 1:] & mask[:, :-1])
    return bool(2 * pairs <= np.count_nonzero(mask))


def is_in_patches(cells: NDArray[Any]) -> bool:
    """Whether cells are like their neighbours far more often than they would be by chance."""
    part = cells[:200, :200].ravel()
    by_chance = np.sum((np.unique_counts(part).counts / part.size) ** 2)
    return bool(np.mean(part[1:] == part[:-1]) > by_chance + 0.2)


def are_joined(is_open: Mask, start: Cell, goals: Sequence[Cell]) -> bool:
    regions = Regions(is_open)
    return regions.label_at(start) in map(regions.label_at, goals)


def joins_corners(mask: Mask) -> bool:
    """Whether it leads from the top left to the bottom right, and not just by going around the border."""
    height, width = mask.shape
    if not (mask[0, 0] and mask[-1, -1]) or share_of_border(mask) >= OUTER_WALL:
        return False
    return are_joined(mask, (0, 0), [(width - 1, height - 1)])


def largest_region(mask: Mask) -> Mask:
    regions = Regions(mask)
    return regions.mask(regions.largest)


def likeness_to_floor(mask: Mask) -> float:
    """From 0 to 1. A floor is in one piece, and that piece reaches over most of the map's width and height."""
    if not mask.any():
        return 0.0
    largest = largest_region(mask)
    across, down = (min(1.0, largest.any(axis=axis).mean() / 0.8) for axis in (0, 1))
    return float(across * down * np.count_nonzero(largest) / np.count_nonzero(mask))
