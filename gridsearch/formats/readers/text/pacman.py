"""Layouts from UC Berkeley's Pacman projects."""

from gridsearch.formats.conventions.guesses import with_guesses
from gridsearch.formats.options import FLOOR, WALL, Meanings
from gridsearch.formats.readers.text.surroundings import Rows
from gridsearch.formats.symbols import PADDING, SPACE, CharacterMap, Convention, SymbolMap
from gridsearch.i18n import _

_GHOSTS_AND_CAPSULES = "G1234o"
_MEANINGS: Meanings = {"%": WALL, "P": "start", "p": "start", ".": "goal"}
_MEANINGS |= dict.fromkeys([SPACE, PADDING, *_GHOSTS_AND_CAPSULES], FLOOR)


def claims(rows: list[str], is_expected: bool) -> bool:
    if not any(text.lstrip().startswith("%" if is_expected else "%%%") for text in rows[:8]):
        return False
    drawn = "".join(rows).upper()
    return "S" not in drawn and (is_expected or "P" in drawn)


def parse(rows: Rows) -> SymbolMap:
    kept = [at for at, text in enumerate(rows.texts) if text.strip()]
    return CharacterMap([rows.texts[at].strip() for at in kept], [rows.lines[at] for at in kept], _custom)


def _custom(symbols: SymbolMap, given: Meanings) -> Convention:
    counts = symbols.counts
    # With dots everywhere and one G, the dots may be floor and the G a goal.
    may_have_a_goal = counts.get("G") == 1 and counts.get(".", 0) > 1 and SPACE not in counts
    unclear = {".", "G"} if may_have_a_goal else set()
    if counts.get("P", 0) + counts.get("p", 0) > 1:
        unclear |= {"P", "p"}
    fixed = {mark: meaning for mark, meaning in _MEANINGS.items() if mark not in unclear}
    convention = with_guesses(symbols, fixed, given)
    if counts.get(".", 0) > 1 and "." in fixed.keys() - given.keys():
        convention.notes.append(_("Each dot is a goal. Reaching one of them is enough."))
    return convention
