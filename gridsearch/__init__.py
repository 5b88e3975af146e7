"""Search on grids and graphs, with a record of every step.

>>> import gridsearch as gs
>>> gs.solve(gs.Grid([[1, 9, 1], [1, 1, 1]]), (0, 0), (2, 0)).cost
4.0
"""

# Lazy, so that `gridsearch --help` waits for neither numpy nor pygame.
lazy from gridsearch.engine import DistanceField, Pathfinder, Result, distance_field, search, solve
lazy from gridsearch.errors import InputError
lazy from gridsearch.formats import load, save
lazy from gridsearch.render.api import chart, figure
lazy from gridsearch.world import Graph, GraphLevel, Grid, Level

__version__ = "0.2.0"
__all__ = [
    "DistanceField",
    "Graph",
    "GraphLevel",
    "Grid",
    "InputError",
    "Level",
    "Pathfinder",
    "Result",
    "chart",
    "distance_field",
    "figure",
    "load",
    "save",
    "search",
    "solve",
]
