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
    for k in range(len(nodes)):
        node, total = nodes[k], 0.0
        while node != _stored_node(node >> bits, bits) or stored[unsigned(node >> bits)] < 0:
            parent = np.intp(parents[unsigned(node)])
            (x, y), (from_x, from_y) = layout.place(cells[unsigned(node)]), layout.place(cells[unsigned(parent)])
            total += costs.of_line(cells[unsigned(node)], abs(x - from_x), abs(y - from_y))
            node = parent
        g[k] = stored[unsigned(node >> bits)] + total


add_up = kernel(_add_up)


class PathCosts:
    def __init__(self, costs: Any, layout: Layout, cells: Ints, parents: Ints) -> None:
        bits = 3 if len(cells) > _LARGE else 0
        groups = np.arange(((len(cells) - 1) >> bits) + 1)
        nodes, stored = _stored_node(groups, bits) if bits else groups, np.full(len(groups), -1.0)
        stored[0] = 0  # the root's
        self._tree = costs, layout, cells, parents, bits, stored
        add_up(*self._tree, nodes[: nodes.searchsorted(len(cells))], stored)

    def of(self, nodes: Indexes) -> NDArray[np.float64]:
        g = np.empty(len(nodes))
        add_up(*self._tree, nodes.astype(np.intp), g)
        return g
