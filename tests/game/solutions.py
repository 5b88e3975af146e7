"""A way to win three stars on each challenge of the campaign."""

from gridsearch.engine import Strategy
from gridsearch.engine.api import run
from gridsearch.reports.rows import states

TRAPS = {
    "muddy-boots": {"mud": [(x, 3) for x in range(2, 7)]},
    "fools-gold": {"mud": [(x, 1) for x in range(2, 8)]},
    "the-long-way": {"wall": [(x, 4) for x in range(3, 14, 2)]},
    "dead-end": {"wall": [(11, y) for y in range(2, 7)]},
    "blindfold": {"wall": [(8, 3), (9, 2), (9, 4)], "mud": [(10, 3)]},
    "overconfident": {"wall": [(3, 6), (9, 0), (3, 4)]},
}


def cheapest_route(level):
    return states(run(level, Strategy("ucs")).path)
