"""Maps of only 0 and 1. By custom 1 is a wall, but many people use it for the paths."""

import numpy as np

from gridsearch.formats.conventions import layout
from gridsearch.formats.conventions.guesses import has_a_path, likely_floors
from gridsearch.formats.options import FLOOR, WALL, Meanings
from gridsearch.formats.symbols import MAX_TYPED_CELLS, Convention, SymbolMap
from gridsearch.i18n import _
from gridsearch.world.endpoints import border_openings
from gridsearch.world.regions import Mask

_PLAINLY_A_FLOOR = 0.85  # as a likeness to floor


def read_occupancy(symbols: SymbolMap, marks: Meanings, given: Meanings) -> Convention:
    usual: Meanings = {"0": FLOOR, "1": WALL}
    reverse: Meanings = {"0": WALL, "1": FLOOR}
    if given.keys() & usual.keys():
        is_reversed = given["0"] == WALL if "0" in given else given["1"] != WALL
        return Convention(reverse if is_reversed else usual)
    note = _("It has only 0 and 1, so 1 was read as a wall and 0 as floor. Invert it if that is the wrong way round.")
    if "1" not in symbols.counts and WALL in marks.values():
        return Convention(usual)
    if "0" not in symbols.counts or "1" not in symbols.counts or _are_ones_surely_walls(symbols, marks):
        return Convention(usual, notes=[note])

    readings = [(_("With {symbol} as walls", symbol=1), usual), (_("With {symbol} as walls", symbol=0), reverse)]
    doubt = _("Either its 1s or its 0s could be the walls.")
    if likely_floors(symbols, marks)[0] == "1":
        readings.reverse()
        doubt = _("1 is usually a wall, but here the 1s look like the paths.")
    return Convention({}, dict(readings), [note], doubt, inverted=usual)


def _are_ones_surely_walls(symbols: SymbolMap, marks: Meanings) -> bool:
    """Whether the 0s look like a floor, and the 1s look like an outer wall or like obstacles."""
    ones, zeros = symbols.where("1"), symbols.where("0")
    share = symbols.counts["1"] / ones.size
    has_outer_wall = layout.share_of_border(ones) >= layout.OUTER_WALL
    if ones.size > MAX_TYPED_CELLS:
        return share <= (0.8 if has_outer_wall else 0.4 if layout.border_symbol(symbols) == "0" else 0.55)

    by_zeros, by_ones = has_a_path(symbols, marks, ~ones), has_a_path(symbols, marks, ~zeros)
    if by_ones and not by_zeros and {"start", "goal"} <= set(marks.values()):
        return False
    if min(symbols.shape) < 3 or (min(symbols.shape) < 5 and layout.border_symbol(symbols) == "1"):
        return True  # too small for its layout to say anything
    if by_zeros and not by_ones and {"start", "goal"} <= set(marks.values()):
        return True
    openings = border_openings(ones)
    if len(openings) == 2 and not layout.are_joined(~ones, openings[0], openings[1:]):
        return False
    is_enclosed = layout.border_symbol(symbols) == "1"
    likeness = layout.likeness_to_floor(~ones)
    if likeness < (0.5 if is_enclosed else _PLAINLY_A_FLOOR):
        return False
    if has_outer_wall:
        return share <= 0.65 or (is_enclosed and (layout.is_thin(ones) or likeness >= _PLAINLY_A_FLOOR))
    return share <= 0.5 and not by_ones and layout.likeness_to_floor(~zeros) < 0.5 and not _could_be_rooms(ones)


def _could_be_rooms(ones: Mask) -> bool:
    """Whether the 1s are one wide area that stays off the border, as rooms in rock are."""
    is_one_piece = np.count_nonzero(layout.largest_region(ones)) >= 0.9 * np.count_nonzero(ones)
    return bool(is_one_piece and ones.mean() >= 0.05 and not layout.is_thin(ones) and not layout.border_of(ones).any())
