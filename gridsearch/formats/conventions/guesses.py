"""The likeliest meanings of symbols that no custom explains. They are offered, and never used without asking."""

import re

import numpy as np

from gridsearch.formats.conventions.layout import are_joined, border_symbol
from gridsearch.formats.options import FLOOR, WALL, Meaning, Meanings
from gridsearch.formats.symbols import PADDING, Convention, SymbolMap
from gridsearch.i18n import _
from gridsearch.world import DEFAULT_TERRAIN

# Each in order of likelihood.
_STARTS = [*"sap@mirocb^>v<2e1", "🐭", "🤖", "🟢", "🟩"]
_GOALS = [*"gefxbdt$*.zcqo!?32", "🧀", "🏁", "🔴", "🟥"]
_WALLS = [*"#x%*@w1h+|=bt/\\&-", "true", "nan"]
_FLOORS = [*".0_-ofpce", "false"]
_TERRAIN = dict(DEFAULT_TERRAIN) | {"~": dict(DEFAULT_TERRAIN)["water"]}


def with_guesses(symbols: SymbolMap, fixed: Meanings, given: Meanings, wants_endpoints: bool = True) -> Convention:
    """The convention of a format whose symbols have fixed meanings."""
    known = {symbol: meaning for symbol, meaning in fixed.items() if symbol in symbols.counts}
    guesses = guess(symbols, known | given, wants_endpoints)
    return Convention(known, {_("The likeliest reading"): guesses} if guesses else {})


def guess(symbols: SymbolMap, settled: Meanings, wants_endpoints: bool = True) -> Meanings:
    """A meaning for each symbol that `settled` lacks."""
    counts = symbols.counts
    guesses: Meanings = {}
    open_symbols = [symbol for symbol in counts if symbol not in settled]
    if not open_symbols:
        return {}

    def assign(meaning: Meaning, candidates: list[str]) -> None:
        """Give a meaning that the map still lacks to the first candidate that is free."""
        taken = [each for symbol, each in (settled | guesses).items() if symbol != PADDING]
        free = [symbol for symbol in candidates if symbol in open_symbols and symbol not in guesses]
        if free and meaning not in taken:
            guesses[free[0]] = meaning

    def ranked(favourites: list[str], among: list[str]) -> list[str]:
        return [symbol for favourite in favourites for symbol in among if symbol.lower() == favourite]

    for symbol in open_symbols:
        if symbol.lower() in _TERRAIN:
            guesses[symbol] = _TERRAIN[symbol.lower()]
        elif re.fullmatch(r"[1-9]\d{0,2}([.,]\d{3})+", symbol):
            guesses[symbol] = float(re.sub("[.,]", "", symbol))
    singles = [symbol for symbol in open_symbols if wants_endpoints and counts[symbol] == len(symbol) == 1]
    common = [symbol for symbol in open_symbols if symbol not in singles]
    border = border_symbol(symbols)
    assign(WALL, [border] if border and border.lower() not in _FLOORS else [])
    assign("start", ranked(_STARTS, singles))
    assign("goal", [*ranked(_GOALS, singles), *ranked(["g", "e"], common)])
    assign(WALL, ranked(_WALLS, common))
    assign(FLOOR, [*ranked(_FLOORS, open_symbols), *common])
    assign("goal", ranked(["."], common))
    assign(WALL, [symbol for symbol in common if symbol.lower() not in "sg"])
    assign("start", singles)
    assign("goal", singles)

    # The rest are more walls, or things that lie on the floor. A maze is meant to have a path.
    rest = [symbol for symbol in open_symbols if symbol not in guesses]
    guesses |= {symbol: WALL if re.fullmatch(r"[#Xx]|-[\d.]+", symbol) else FLOOR for symbol in rest}
    walls = dict.fromkeys(ranked(_WALLS, rest), WALL)
    if walls and _has_a_path(symbols, settled | guesses) and not _has_a_path(symbols, settled | guesses | walls):
        return guesses
    return guesses | walls


def _has_a_path(symbols: SymbolMap, meanings: Meanings) -> bool:
    starts, goals = (
        [cell for symbol in symbols.counts if meanings[symbol] == role for cell in symbols.places(symbol)]
        for role in ("start", "goal")
    )
    walls = [key for key, symbol in symbols.names.items() if meanings.get(symbol) == WALL]
    return bool(starts) and are_joined(~np.isin(symbols.cells, walls), starts[0], goals)
