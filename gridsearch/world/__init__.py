"""What is searched: grids, graphs, and the levels made of them."""

from gridsearch.world.graph import Edge, Graph
from gridsearch.world.grid import MAX_SIDE, Cell, Grid, check_size
from gridsearch.world.level import CORNERS, AnyLevel, GraphLevel, Level, check_moves
from gridsearch.world.terrain import DEFAULT_TERRAIN, Terrain

__all__ = [
    "CORNERS",
    "DEFAULT_TERRAIN",
    "MAX_SIDE",
    "AnyLevel",
    "Cell",
    "Edge",
    "Graph",
    "GraphLevel",
    "Grid",
    "Level",
    "Terrain",
    "check_moves",
    "check_size",
]
