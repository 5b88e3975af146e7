"""Readings to offer where numbers may name kinds of cell, as where 1 is a wall, 2 the start and 3 the goal."""

from gridsearch.formats.conventions.endpoints import likely_endpoints
from gridsearch.formats.conventions.guesses import guess, likely_floors
from gridsearch.formats.options import FLOOR, WALL, Meanings
from gridsearch.formats.symbols import SPACE, Convention, SymbolMap
from gridsearch.i18n import _


def ask_codes_or_costs(
    symbols: SymbolMap, as_costs: Meanings, marks: Meanings, given: Meanings, are_costs_likelier: bool
) -> Convention:
    known = _settled_by_the_answer(symbols, as_costs, given)
    settled = known | marks
    if symbols.counts.keys() <= settled.keys():
        return Convention(known)

    endpoints = likely_endpoints(symbols, settled)
    has_floor = SPACE in marks or FLOOR in (known | given).values()
    floors = [] if has_floor else likely_floors(symbols, settled | endpoints)[:2]
    readings: dict[str, Meanings] = {}
    for floor in floors or [""]:
        chosen = endpoints | ({floor: FLOOR} if floor else {})
        title = _("As codes, with {symbol} as floor", symbol=floor) if readings else _("As codes")
        readings[title] = chosen | guess(symbols, settled | chosen)

    costs = {symbol: cost for symbol, cost in as_costs.items() if symbol not in settled}
    if costs not in readings.values() and set(as_costs.values()) - {WALL}:
        by_cost = {_("As costs"): costs}
        readings = by_cost | readings if are_costs_likelier else readings | by_cost
    return Convention(known, readings, doubt=_("Its numbers could be costs, or codes for walls, floor and endpoints."))


def _settled_by_the_answer(symbols: SymbolMap, as_costs: Meanings, given: Meanings) -> Meanings:
    """Saying that 0 is a wall makes the common numbers costs. Saying that another number is makes 0 the floor."""
    if given.get("0") == WALL:
        return {symbol: cost for symbol, cost in as_costs.items() if symbols.counts[symbol] > 1}
    if any(given.get(symbol) == WALL for symbol in as_costs):
        return dict.fromkeys([symbol for symbol in ("0", "1") if symbol in as_costs][:1], FLOOR)
    return {}
