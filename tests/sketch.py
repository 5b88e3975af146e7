"""Small levels typed on one line."""

from gridsearch.world import Grid, Level

COSTS = {"#": 0, "r": 0.25, **{str(n): n for n in range(1, 10)}}


def sketch(text, **rules):
    """`/` ends a row, `#` is a wall, a digit is a cost, `r` costs 0.25, and S and G mark the ends."""
    rows = text.split("/")
    cells = [(mark, (x, y)) for y, row in enumerate(rows) for x, mark in enumerate(row)]
    (start,) = (cell for mark, cell in cells if mark == "S")
    goals = tuple(cell for mark, cell in cells if mark == "G")
    return Level(Grid([[COSTS.get(mark, 1) for mark in row] for row in rows]), start, goals, **rules)
