"""`gridsearch heuristic`."""

import json
import math
from typing import Any

from gridsearch.cli.options import Json, Language, LevelOptions, use_language
from gridsearch.cli.output import print_json, print_lines, print_table
from gridsearch.errors import InputError
from gridsearch.i18n import N_, _
lazy from gridsearch.engine import Strategy
lazy from gridsearch.engine.lab import verdicts
lazy from gridsearch.engine.problems import problem_of

OVERESTIMATES = 1
_HEADINGS = {
    "state": N_("state"),
    "h": "h",
    "true_cost": N_("true cost"),
    "successor": N_("successor"),
    "cost": N_("cost"),
    "successor_h": N_("its h"),
}


def heuristic(
    level: str,
    formula: str = "auto",
    /,
    *,
    weight: float = 1,
    limit: int = 1000,
    as_json: Json = False,
    language: Language = None,
    options: LevelOptions | None = None,
) -> int:
    """List where a heuristic overestimates, and where it is inconsistent. Exits with status 1 if it overestimates.

    Parameters
    ----------
    level
        A file, or the name of a shipped level.
    formula
        On a grid: a heuristic's name, or a formula such as "3 * max(dx, dy)". A graph has its own h.
    weight
        Multiplies the heuristic.
    limit
        How many faults of each kind to list; 1000 by default.
    as_json
        Print one JSON object.
    """
    use_language(language)
    if limit < 0:
        raise InputError(_("--limit is an integer from 0 up."))
    check = problem_of((options or LevelOptions()).load(level)).check(Strategy("astar", formula.lower(), weight))
    states = [{"state": each.state, "h": each.h, "true_cost": each.cost} for each in check.overestimates(limit)]
    moves = [each._asdict() for each in check.inconsistencies(limit)]
    if as_json:
        found: dict[str, Any] = {
            "admissible": check.is_admissible,
            "consistent": check.is_consistent,
            "overestimate_count": check.overestimate_count,
            "inconsistency_count": check.inconsistency_count,
        }
        for name, rows in (("overestimates", states), ("inconsistencies", moves)):  # JSON has no infinity
            found[name] = [{key: None if value == math.inf else value for key, value in row.items()} for row in rows]
        print_json(json.dumps(found))
    else:
        for (_holds, sentence), rows in zip(verdicts(check), (states, moves), strict=True):
            print_lines(sentence)
            if rows:
                print_table([{_(_HEADINGS[key]): value for key, value in row.items()} for row in rows])
    return 0 if check.is_admissible else OVERESTIMATES
