"""The g of any node of a search that recorded only its tree.

To save memory, a large tree stores g for one node in each group of eight. Any other node adds up the moves from its
nearest ancestor that is stored.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridsearch._jit import inlined, kernel, unsigned
from gridsearch.engine.compiled.states import Layout
from gridsearch.engine.states import Indexes, Ints

_LARGE = 1 << 21  # nodes
_GOLDEN_RATIO = 0x9E3779B1  # as a fraction of 2**32


@inlined
def _stored_node(group: Any, bits: int) -> Any:
    """Of a group of 2**bits nodes. Its place varies, or a regular tree could have long branches with none."""
    place = ((group * _GOLDEN_RATIO) & 0xFFFFFFFF) >> (32 - bits)
    return (group << bits) + place


def _add_up(
    costs: Any,
    layout: Layout,
    cells: Ints,
    parents: Ints,
    bits: int,
    stored: NDArray[np.float64],
    nodes: NDArray[np.intp],
    g: NDArray[np.float64],
) -> None:
    branch = [0]
    for k in range(len(nodes)):
        node = nodes[k]
        branch.clear()
        while node != _stored_node(node >> bits, bits) or stored[unsigned(node >> bits)] < 0:
            branch.append(node)
            node = np.intp(parents[unsigned(node)])
        # From the ancestor down, so that a sum which rounds does so as it did in the search.
        total, (from_x, from_y) = stored[unsigned(node >> bits)], layout.place(cells[unsigned(node)])
        for place in range(len(branch) - 1, -1, -1):
            cell = cells[unsigned(branch[place])]
            x, y = layout.place(cell)
            total += costs.of_line(cell, abs(x - from_x), abs(y - from_y))
            from_x, from_y = x, y
        g[k] = total


add_up = kernel(_add_up, allocates=True)


class PathCosts:
    def __init__(self, costs: Any, layout: Layout, cells: Ints, parents: Ints) -> None:
        bits = 3 if len(cells) > _LARGE else 0
        nodes = _stored_node(np.arange((len(cells) >> bits) + 1), bits)
        stored = np.full(len(nodes), -1.0)
        stored[0] = 0  # the root's
        self._tree = costs, layout, cells, parents, bits, stored
        add_up(*self._tree, nodes[nodes < len(cells)], stored)

    def of(self, nodes: Indexes) -> NDArray[np.float64]:
        g = np.empty(len(nodes))
        add_up(*self._tree, nodes.astype(np.intp), g)
        return g
