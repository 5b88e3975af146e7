"""What characters, words and numbers mean by custom, in typed mazes, tables and arrays.

A symbol is known only where the custom leaves no doubt. The others get a guess, which the user must confirm.
"""

from gridsearch.formats.conventions.endpoints import could_be_swapped
from gridsearch.formats.conventions.guesses import guess, has_a_path
from gridsearch.formats.conventions.layout import border_symbol
from gridsearch.formats.conventions.marks import known_marks
from gridsearch.formats.conventions.numbers import read_numbers
from gridsearch.formats.options import FLOOR, WALL, Meanings
from gridsearch.formats.symbols import Convention, SymbolMap
from gridsearch.i18n import _


def by_custom(symbols: SymbolMap, given: Meanings) -> Convention:
    marks = known_marks(symbols, given)
    convention = read_numbers(symbols, marks | given, given)
    convention.known |= marks
    walls = sorted(mark for mark in marks.keys() - given.keys() - set("#█") if marks[mark] == WALL and len(mark) == 1)
    if walls:
        convention.notes.append(_("These were read as walls: {marks}.", marks=", ".join(map(repr, walls[:12]))))

    readings = convention.guesses or {_("The likeliest reading"): {}}
    for meanings in readings.values():
        meanings |= guess(symbols, convention.known | meanings | given)
    likeliest = next(iter(readings.values()))
    if len(readings) == 1 and (pair := _wall_and_floor_to_swap(symbols, convention.known, likeliest)):
        wall, floor = pair
        readings = {
            _("With {symbol} as floor", symbol=wall): likeliest | {wall: FLOOR, floor: WALL},
            _("With {symbol} as walls", symbol=wall): likeliest | {wall: convention.known.pop(wall)},
        }
    else:
        readings |= _with_endpoints_swapped(likeliest)
    convention.guesses = readings if any(readings.values()) else {}
    repeated = [mark for mark in "Ss" if symbols.counts.get(mark, 0) > 1 and mark not in given]
    if repeated and not convention.doubt:
        convention.doubt = symbols.describe_second_start(symbols.places(repeated[0]))
    return convention


def _wall_and_floor_to_swap(symbols: SymbolMap, known: Meanings, guesses: Meanings) -> tuple[str, str] | None:
    """A customary wall and a guessed floor, if only the wall joins the endpoints. Some people draw paths with #."""
    meanings = known | guesses
    walls, floors = ([symbol for symbol in meanings if meanings[symbol] == kind] for kind in (WALL, FLOOR))
    if not (len(walls) == len(floors) == 1 and walls[0] in known and floors[0] in guesses):
        return None
    by_floor, by_wall = (has_a_path(symbols, meanings, ~symbols.where_any(closed)) for closed in (walls, floors))
    return (walls[0], floors[0]) if by_wall and not by_floor and border_symbol(symbols) != walls[0] else None


def _with_endpoints_swapped(meanings: Meanings) -> dict[str, Meanings]:
    marks = [symbol for role in ("start", "goal") for symbol in meanings if meanings[symbol] == role]
    if not (could_be_swapped(marks) or could_be_swapped(marks[::-1])):
        return {}
    return {_("With {symbol} as the start", symbol=marks[1]): meanings | {marks[0]: "goal", marks[1]: "start"}}
