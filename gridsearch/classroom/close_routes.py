"""Mazes with two routes of nearly the same cost, for a program that moves diagonally.

A* takes the wrong route if it rounds its heuristic. Random mazes almost never show that.
"""

from gridsearch.classroom.levels import NAME
from gridsearch.world import Grid, Level

# The cheaper route ends in a run of diagonals, where h is exact and so too high once it is rounded up.
_CUTTING_CORNERS = """
###################........
##################..######G
#################..######..
################..######..#
##########.......######..##
#########..####.........###
########..####..###########
#######..#####.############
######..######.############
#####..#######.############
####..########.############
###..#########.############
###.#########..############
###.########..#############
###.#######..##############
###.######..###############
##..#####..################
#..#####..#################
S........##################
"""
_NOT_CUTTING_CORNERS = """
#####......#
####...##...
###...####..
##...######.
#...#####.G.
.S.#####...#
.######...##
.#####...###
........####
"""
# An h that is rounded down is inconsistent, so a cell is closed before the cheapest path to it is found.
_ROUNDING_DOWN = """
###########G
###########.
...#####....
S#.####..###
.#....#.####
....#...####
"""
# The lower route is the cheaper unless a diagonal costs 2, so that convention cannot excuse a wrong route.
_DIAGONAL_COST = """
.............
.###########.
.###########.
.###########.
S.#########.G
...#######...
#...#####...#
##...###...##
###...#...###
####.....####
#####...#####
"""


def close_routes() -> list[Level]:
    return [_level(maze.split()) for maze in (_CUTTING_CORNERS, _NOT_CUTTING_CORNERS, _ROUNDING_DOWN, _DIAGONAL_COST)]


def _level(rows: list[str]) -> Level:
    cells = {symbol: (x, y) for y, row in enumerate(rows) for x, symbol in enumerate(row)}
    costs = [[0 if symbol == "#" else 1 for symbol in row] for row in rows]
    return Level(Grid(costs), cells["S"], [cells["G"]], name=NAME)
