"""The g of any node of a search that recorded only its tree.

To save memory, g is stored for one node in each group of eight. Any other node adds up the moves from its nearest
ancestor that is stored.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridsearch._jit import inlined, kernel, unsigned
from gridsearch.engine.compiled.states import Layout
from gridsearch.engine.states import Indexes, Ints

_GROUP = 8
_GOLDEN_RATIO = 0x9E3779B1  # as a fraction of 2**32


@inlined
def _stored_node(group: Any) -> Any:
    """Its place in the group varies, or a regular tree could have long branches with none. Group 0 stores the root."""
    return group * _GROUP + ((group * _GOLDEN_RATIO) >> 29) % _GROUP


def _add_up(
    costs: Any,
    layout: Layout,
    cells: Ints,
    parents: Ints,
    stored: NDArray[np.float64],
    nodes: NDArray[np.intp],
    g: NDArray[np.float64],
) -> None:
    branch = [0]
    for k in range(len(nodes)):
        node = nodes[k]
        branch.clear()
        while node != _stored_node(node // _GROUP) or stored[unsigned(node // _GROUP)] < 0:
            branch.append(node)
            node = np.intp(parents[unsigned(node)])
        # From the ancestor down, so that a sum which rounds does so as it did in the search.
        total, (from_x, from_y) = stored[unsigned(node // _GROUP)], layout.place(cells[unsigned(node)])
        for place in range(len(branch) - 1, -1, -1):
            cell = cells[unsigned(branch[place])]
            x, y = layout.place(cell)
            total += costs.of_line(cell, abs(x - from_x), abs(y - from_y))
            from_x, from_y = x, y
        g[k] = total


add_up = kernel(_add_up, allocates=True)


class PathCosts:
    def __init__(self, costs: Any, layout: Layout, cells: Ints, parents: Ints) -> None:
        groups = -(-len(cells) // _GROUP)
        stored = np.full(groups, -1.0)
        stored[0] = 0
        self._tree = costs, layout, cells, parents, stored
        nodes = _stored_node(np.arange(groups))
        add_up(*self._tree, nodes[nodes < len(cells)], stored)

    def of(self, nodes: Indexes) -> NDArray[np.float64]:
        g = np.empty(len(nodes))
        add_up(*self._tree, nodes.astype(np.intp), g)
        return g
