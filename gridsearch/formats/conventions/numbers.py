"""Whether the numbers in a map are occupancy, costs or codes.

Any matrix could be read as costs, so that reading needs evidence. Without it, the user is asked.
"""

import math

from gridsearch.formats.conventions import layout
from gridsearch.formats.conventions.codes import ask_codes_or_costs
from gridsearch.formats.conventions.endpoints import has_endpoints, is_a_tile_map
from gridsearch.formats.conventions.occupancy import read_occupancy
from gridsearch.formats.options import FLOOR, WALL, Meanings
from gridsearch.formats.symbols import BLANK, PADDING, SPACE, Convention, NumberMap, SymbolMap
from gridsearch.i18n import _

type Numbers = dict[str, float]
"""The symbols that are numbers, with their values."""

_WALL_NUMBERS = (0, -1, math.inf)
_MAX_KINDS = 6
_MIN_MAP_CELLS = 25  # in a smaller map, the layout says little


def read_numbers(symbols: SymbolMap, marks: Meanings, given: Meanings) -> Convention:
    """`marks` holds the meanings that are settled so far."""
    if isinstance(symbols, NumberMap):
        numbers = symbols.numbers
    else:
        numbers = {symbol: float(symbol) for symbol in symbols.counts if symbol in "0123456789"}
    as_costs: Meanings = {
        symbol: WALL if value in _WALL_NUMBERS else value
        for symbol, value in numbers.items()
        if value >= 0 or value == -1
    }
    notes = [_("Numbers were read as costs, and 0, -1 or inf as walls.")]
    if isinstance(symbols, NumberMap) and symbols.has_other_numbers:
        return Convention(as_costs, notes=notes)
    if not numbers:
        return Convention({})

    drawn = {meaning for symbol, meaning in marks.items() if symbol not in (*numbers, *given, BLANK, PADDING)}
    if SPACE in marks and WALL not in drawn and len(numbers) > 1 and "0" not in numbers:
        return ask_codes_or_costs(symbols, as_costs, marks, given, are_costs_likelier=False)
    if drawn & {WALL, FLOOR}:
        return _among_marks(symbols, as_costs, marks, has_drawn_floor=FLOOR in drawn)
    if numbers.keys() <= {"0", "1"} and ("0" in numbers or BLANK in marks):
        return read_occupancy(symbols, marks, given)
    is_marked = has_endpoints({symbol: marks[symbol] for symbol in marks.keys() - numbers.keys()})
    could_be_costs = _are_measurements(symbols, numbers) or _could_be_costs(symbols, numbers, is_marked)
    if could_be_costs and (is_marked or _are_measurements(symbols, numbers) or _are_like_costs(symbols, numbers)):
        return Convention(as_costs, notes=notes if as_costs.keys() - given.keys() else [])
    are_costs_likelier = len(_costs(numbers)) > 2 and (could_be_costs or _is_one_the_ground(symbols))
    are_costs_likelier &= not (is_a_tile_map(symbols) and layout.is_in_patches(symbols.cells))
    return ask_codes_or_costs(symbols, as_costs, marks, given, are_costs_likelier)


def _is_one_the_ground(symbols: SymbolMap) -> bool:
    """Whether 1 covers wide areas, and 0 is too rare to be the floor."""
    counts, size = symbols.counts, symbols.cells.size
    return size >= _MIN_MAP_CELLS and 5 * counts.get("0", 0) < size < 2 * counts.get("1", 0)


def _among_marks(symbols: SymbolMap, as_costs: Meanings, marks: Meanings, has_drawn_floor: bool) -> Convention:
    """Beside # or dots, a digit is a cost. But 0 and 1 may be the walls or the floor that the map otherwise lacks."""
    counts, unclear = symbols.counts, set()
    costly_cells = sum(counts[symbol] for symbol, cost in as_costs.items() if cost != WALL)
    if "0" in counts and (counts["0"] >= costly_cells or not isinstance(symbols, NumberMap)):
        unclear |= {"0", "1"}
    if WALL not in marks.values():
        unclear.add("1")
    digits = [symbol for symbol in as_costs if symbol.isdecimal()]
    if has_drawn_floor and "1" in digits and all(counts[symbol] <= 2 for symbol in digits):
        unclear.update(digits)  # a cost of 1 would be drawn as floor, so they number keys, doors or players
    # With no start or goal, they may number places or things.
    if not has_endpoints(marks) and (has_drawn_floor or len(as_costs) <= 2):
        unclear |= {symbol for symbol in as_costs if has_drawn_floor or counts[symbol] == 1}
    return Convention({symbol: cost for symbol, cost in as_costs.items() if symbol not in unclear})


def _costs(numbers: Numbers) -> list[float]:
    return sorted(value for value in numbers.values() if 0 < value < math.inf)


def _are_measurements(symbols: SymbolMap, numbers: Numbers) -> bool:
    """Codes are integers, and a program that writes them with decimals still counts them from 0."""
    if not all(cost.is_integer() for cost in _costs(numbers)):
        return True
    has_decimals = isinstance(symbols, NumberMap) and not symbols.is_written_as_integers
    return "0" not in numbers and (has_decimals or "inf" in numbers or len(numbers) == 1)


def _could_be_costs(symbols: SymbolMap, numbers: Numbers, is_marked: bool) -> bool:
    """False where a number is laid out like something else: an endpoint, an outer wall or the floor."""
    counts, size = symbols.counts, symbols.cells.size
    singles = [symbol for symbol in numbers if counts[symbol] == 1 and symbol not in ("0", "1")]
    kinds = numbers.keys() - singles
    if "0" in numbers and (len(numbers) == 2 or numbers.keys() <= {"0", "1", "-1", "inf"}):
        return False  # occupancy, in other numbers
    if size < _MIN_MAP_CELLS:
        if not is_marked and kinds == {"0", "1"} and (len(singles) == 2 or singles in (["2"], ["3"], ["9"])):
            return False
    elif not is_marked and singles and len(kinds) <= 4:
        return False

    border = layout.border_symbol(symbols)
    if border in numbers and numbers[border] not in _WALL_NUMBERS and ("0" in numbers or size >= _MIN_MAP_CELLS):
        mask = symbols.where(border)
        if not layout.is_a_field(mask) and ("0" in numbers or border != "1" or layout.is_thin(mask)):
            return False
    return "0" not in numbers or _could_zero_be_walls(symbols, numbers, is_marked)


def _could_zero_be_walls(symbols: SymbolMap, numbers: Numbers, is_marked: bool) -> bool:
    counts, size = symbols.counts, symbols.cells.size
    if counts["0"] < size / 5:
        return True
    if not _MIN_MAP_CELLS <= size <= layout.MAX_TYPED_CELLS and counts["0"] < max(counts.values()):
        return True
    walls = symbols.where_any(numbers.keys() & {"0", "-1", "inf"})
    if layout.likeness_to_floor(~walls) < 0.3:
        return False
    if is_marked and layout.share_of_border(walls) >= layout.OUTER_WALL:
        return layout.border_symbol(symbols) not in ("-1", "inf") and not layout.is_a_field(walls)
    return counts["0"] <= size / 2 and layout.likeness_to_floor(symbols.where("0")) < 0.4


def _are_like_costs(symbols: SymbolMap, numbers: Numbers) -> bool:
    """Whether no number stands out as the floor or the walls would, or they are typed as costs are: 1, 3, 10."""
    size, costs = symbols.cells.size, _costs(numbers)
    if size < _MIN_MAP_CELLS:
        return True
    if len(costs) <= _MAX_KINDS and costs == list(range(1, len(costs) + 1)) and layout.is_in_patches(symbols.cells):
        return False  # like kinds of terrain, numbered in turn
    commonest = sorted((symbols.counts[symbol] for symbol in numbers), reverse=True)
    if len(costs) >= 3 and commonest[0] <= 0.45 * size and sum(commonest[:2]) <= 0.75 * size:
        return len(costs) >= 0.4 * (costs[-1] - costs[0]) or commonest[0] <= 0.15 * size or _are_round(costs)
    are_consecutive = len(costs) > 1 and costs[-1] - costs[0] == len(costs) - 1
    is_one_commonest = symbols.counts.get("1") == commonest[0]
    return is_one_commonest and _are_round(costs) and not are_consecutive and not {"0", "-1"} <= numbers.keys()


def _are_round(costs: list[float]) -> bool:
    return all(cost <= 10 or (cost % 5 == 0 and cost <= 100) for cost in costs)
