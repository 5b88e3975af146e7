import math

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis.extra.numpy import array_shapes, arrays

import gridsearch as gs
from gridsearch.world.regions import Regions


def test_zero_and_infinity_are_walls_that_cost_nothing():
    grid = gs.Grid([[1, 0, math.inf]])
    assert (grid.costs.tolist(), grid.walls.tolist()) == ([[1, 0, 0]], [[False, True, True]])


def test_a_grid_never_changes():
    costs = np.ones((2, 2))
    grid = gs.Grid(costs)
    costs[0, 0] = 5
    assert grid.costs[0, 0] == 1
    with pytest.raises(ValueError, match="read-only"):
        grid.costs[0, 0] = 5


@pytest.mark.parametrize(
    ("costs", "message"),
    [
        (np.ones((2, 2), bool), "from_occupancy"),
        ([[1, -2]], r"Cell \(1, 0\) costs -2"),
        ([[1, math.nan]], r"Cell \(1, 0\) costs nan"),
        ([[1, 1], [1]], "all of one length"),
        ([1, 1], "2-dimensional"),
        (np.broadcast_to(1, (1, 9000)), "from 1 to 8192"),
    ],
)
def test_bad_costs_are_refused(costs, message):
    with pytest.raises(gs.InputError, match=message):
        gs.Grid(costs)


@given(arrays(bool, array_shapes(min_dims=2, max_dims=2, max_side=14), fill=None))
def test_regions_are_the_connected_components(mask):
    graph = nx.grid_2d_graph(*mask.shape).subgraph(map(tuple, np.argwhere(mask).tolist()))
    regions = Regions(mask)
    for component in nx.connected_components(graph):
        y, x = min(component)
        assert set(map(tuple, np.argwhere(regions.mask(regions.label_at((x, y)))).tolist())) == component
