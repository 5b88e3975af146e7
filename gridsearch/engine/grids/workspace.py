"""The arrays that a search works in. They are reused, so that a short query costs the same on a map of any size."""

import math
import threading
import weakref
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridsearch.engine.grids.compiler import OutOfRoomError
from gridsearch.engine.grids.containers import RING, BitRing, Lists, Pairs, PriorityQueue
from gridsearch.engine.grids.frontiers import Buckets, Order, SortedBuckets, WholeOrder
from gridsearch.engine.grids.record import GridRecord, TreeFullError
from gridsearch.engine.grids.states import Layout
from gridsearch.engine.history import Ints
from gridsearch.world import MAX_SIDE, Grid

MOST_BUCKETS = 2 * MAX_SIDE
MOST_WHOLE_UNITS = np.iinfo(np.int32).max

Parts = tuple[Buckets | SortedBuckets, GridRecord]

_COPY_AT_MOST = 1 << 22  # nodes; a larger record is handed over instead, so that it is never in memory twice
_this_thread = threading.local()


class Workspace:
    """Room for searches of up to `cells` cells. Memory that a search does not touch is never really taken."""

    _last: Parts | None

    def __init__(self, cells: int) -> None:
        self.cells = cells
        self._bars: dict[float, NDArray[Any]] = {}
        self._make_room(nodes=2 * cells + 8, waiting=min(2 * cells, cells // 16 + (1 << 16)) + 8)

    def grow(self, lack: OutOfRoomError) -> None:
        """Recover from a search that ran out of room."""
        self._bars.clear()
        if isinstance(lack, TreeFullError):
            self._make_room(2 * self._nodes, self._waiting)
        else:
            self._make_room(self._nodes, 4 * self._waiting)

    def parts(self, order: Order | WholeOrder, layout: Layout) -> Parts:
        """A frontier with this order, and a record to go with it."""
        if self._last is None or self._last[0].order is not order:
            self._last = self._new_parts(order, layout)
        return self._last

    def take_tree(self, made: int, taken: int) -> tuple[Ints, Ints, Ints]:
        """The last search's cells, parents and taken nodes, for the caller to keep."""
        cells, parents, order = self._tree
        if made <= _COPY_AT_MOST:
            return cells[:made].copy(), parents[:made].copy(), order[:taken].copy()
        self._make_room(self._nodes, self._waiting)
        return cells[:made], parents[:made], order[:taken]

    def _new_parts(self, order: Order | WholeOrder, layout: Layout) -> Parts:
        unreached: float
        frontier: Buckets | SortedBuckets
        if isinstance(order, WholeOrder):
            frontier, unreached = Buckets(order, self._lists), MOST_WHOLE_UNITS
        else:
            frontier, unreached = SortedBuckets(order, self._lists, *self._sorting), math.inf
        if unreached not in self._bars:
            self._bars[unreached] = np.full(self.cells, unreached, float if unreached == math.inf else np.int32)
        bars, replaces = self._bars[unreached], order.g_weight > 0
        return frontier, GridRecord(layout, bars, unreached, *self._tree, self._moves, replaces)

    def _make_room(self, nodes: int, waiting: int) -> None:
        self._last = None
        self._nodes, self._waiting = nodes, waiting
        self._tree = np.empty(nodes, np.int32), np.empty(nodes, np.int32), np.empty(self.cells, np.int32)
        self._moves = np.empty(nodes, np.uint8)
        self._lists = Lists(*(np.empty(size, np.int32) for size in (MOST_BUCKETS, MOST_BUCKETS, nodes)))
        slots, stack, heap = (Pairs(np.empty(2 * waiting, np.int64)) for _ in range(3))
        self._sorting = BitRing(np.empty(RING // 64, np.int64)), slots, PriorityQueue(stack, heap)


def workspace_for(grid: Grid) -> Workspace:
    """This thread's workspace. The grids that use it keep it alive, so it goes when they do."""
    key, cells = (Workspace, threading.get_ident()), grid.costs.size
    workspace: Workspace | None = grid.derived.get(key)
    if workspace is None:
        workspace = _this_thread.workspace() if hasattr(_this_thread, "workspace") else None
        if workspace is None or not cells <= workspace.cells <= 16 * cells + (1 << 20):
            workspace = Workspace(cells)
        grid.derived[key], _this_thread.workspace = workspace, weakref.ref(workspace)
    return workspace
