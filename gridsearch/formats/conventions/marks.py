"""The characters and words that have a customary meaning."""

from gridsearch.formats.conventions.endpoints import known_endpoints
from gridsearch.formats.conventions.layout import border_symbol
from gridsearch.formats.options import FLOOR, WALL, Meanings
from gridsearch.formats.symbols import BLANK, PADDING, SPACE, SymbolMap, as_number

_SHADES = set("░▒▓")
_WALLS = {*"#■⬛🧱", "wall", "obstacle", "blocked"} | set(map(chr, range(0x2500, 0x25A0))) - _SHADES
_FLOORS = {*".·□⬜", SPACE, BLANK, "floor", "open", "free", "empty", "path"}
_FENCE = set("+-|")
_WALLS_IF_ALONE = set("Xx▒▓")
_FLOORS_IF_ALONE = set("-_░")


def known_marks(symbols: SymbolMap, given: Meanings) -> Meanings:
    counts = symbols.counts
    endpoints = known_endpoints(symbols, given)
    has_goal = "goal" in (endpoints | given).values()
    floors = {symbol for symbol in counts if symbol.lower() in _FLOORS}
    walls = {symbol for symbol in counts if symbol.lower() in _WALLS}
    others = {symbol for symbol in counts if as_number(symbol) is None} - {*endpoints, *floors, *walls, PADDING}
    if counts.get("#") == 1 and any(counts[symbol] > symbols.cells.size / 2 for symbol in others - _FLOORS_IF_ALONE):
        walls.remove("#")  # in a map that is drawn with other characters, it marks a place
    walls = walls or _unusual_walls(symbols, others - given.keys(), floors, endpoints, has_goal)
    has_walls = bool(walls) or WALL in given.values()
    if has_walls and not floors and len(dashes := (others - walls) & _FLOORS_IF_ALONE) == 1:
        floors = dashes
    if {".", SPACE} <= floors:
        could_be_goals = not has_goal and 4 * counts["."] <= counts[SPACE]
        if could_be_goals or not (has_walls or others):
            floors.remove(".")

    known: Meanings = {**dict.fromkeys(floors, FLOOR), **dict.fromkeys(walls, WALL), **endpoints}
    if others - known.keys() - given.keys():
        # Among other letters, a G that is repeated may be grass, and an S with no goal may be the salida.
        is_unpaired = not has_goal and "start" not in given.values()
        for symbol, role in endpoints.items():
            if is_unpaired or (role == "goal" and counts[symbol] > 1):
                del known[symbol]
    if PADDING in counts:
        known[PADDING] = FLOOR
    return known


def _unusual_walls(
    symbols: SymbolMap, others: set[str], floors: set[str], endpoints: Meanings, has_goal: bool
) -> set[str]:
    """The walls of a map that has none of the usual characters for them."""
    if len(fence := others & _FENCE) >= 2:
        return fence
    border, crosses = border_symbol(symbols), others & _WALLS_IF_ALONE
    if border in others - _FLOORS_IF_ALONE and floors:
        return {border} if crosses <= {border} else set()
    if len(crosses) == 1:
        (cross,) = crosses
        return crosses if has_goal or symbols.counts[cross] > 1 else set()  # one X may mark the spot
    is_cs50 = endpoints.keys() == {"A", "B"} and floors == {SPACE} and len(others) == 1
    return others if is_cs50 else set()
