"""The arrays that a search works in. They are reused, so that a short query costs the same on a map of any size."""

import math
import threading
import weakref
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridsearch.engine.compiled.containers import RING, BitRing, Lists, OutOfRoomError, Pairs, PriorityQueue
from gridsearch.engine.compiled.frontiers import Buckets, SortedBuckets
from gridsearch.engine.compiled.record import CellRecord, NewestNodes, NodeRecord, Tree, TreeFullError
from gridsearch.engine.compiled.states import Layout
from gridsearch.engine.frontiers import Order
from gridsearch.engine.loops import NO_NODE
from gridsearch.engine.pruning import Keep
from gridsearch.world import MAX_SIDE, Grid

MAX_BUCKETS = 2 * MAX_SIDE
MAX_INTEGER_UNITS = np.iinfo(np.int32).max

type Parts = tuple[Buckets | SortedBuckets, CellRecord]

_MAX_COPIED = 1 << 22  # nodes; a larger tree is handed over instead, so that it is never in memory twice
_COLUMNS = {"g": float, "h": float, "depths": np.int32, "generated_by": np.int32, "reasons": np.int8}
_this_thread = threading.local()


class Setup(NamedTuple):
    """Which frontier and record a search needs."""

    order: Order
    buckets_per_unit: float
    keep: Keep
    ring: int = 0
    """The number of buckets if priorities are cut to small integers, and otherwise 0."""
    is_integer: bool = False
    """Whether g is a small integer too."""


class Workspace:
    """Room for searches of up to `cells` cells. The system gives it only the memory that a search touches."""

    _setup: Setup | None
    _parts: Any

    def __init__(self, cells: int) -> None:
        self.cells = cells
        self._scratch: dict[type, NDArray[Any]] = {}
        self._by_cell: dict[tuple[float, int], NDArray[Any]] = {}
        self._allocate(nodes=2 * cells + 8, frontier=min(2 * cells, cells // 16 + (1 << 16)) + 8)

    def grow(self, error: OutOfRoomError) -> None:
        """Recover from a search that ran out of room."""
        self._by_cell.clear()
        if isinstance(error, TreeFullError):
            self._allocate(2 * self._nodes, self._frontier)
        else:
            self._allocate(self._nodes, 4 * self._frontier)

    def parts(self, setup: Setup, layout: Layout) -> Parts:
        """For the quickest search."""
        if self._setup is not setup:
            self._parts, self._setup = (self.frontier(setup), self._cell_record(setup, layout)), setup
        parts: Parts = self._parts
        return parts

    def frontier(self, setup: Setup, side: int = 0) -> Buckets | SortedBuckets:
        if side not in self._frontier_arrays:
            lists = Lists(*(np.empty(size, np.int32) for size in (MAX_BUCKETS, MAX_BUCKETS, self._nodes)))
            slots, stack, heap = (Pairs(np.empty(2 * self._frontier, np.int64)) for _ in range(3))
            self._frontier_arrays[side] = (
                lists,
                BitRing(np.empty(RING // 64, np.int64)),
                slots,
                PriorityQueue(stack, heap),
            )
        arrays = self._frontier_arrays[side]
        if setup.ring:
            return Buckets(setup.order, setup.ring, arrays[0])
        return SortedBuckets(setup.order, setup.buckets_per_unit, *arrays)

    def node_record(self, layout: Layout) -> NodeRecord:
        columns = (self._column(name, kind) for name, kind in _COLUMNS.items())
        return NodeRecord(Tree(layout, *self.tree, self._moves), *columns)

    def newest_nodes(self, keep: Keep, reopens: bool, side: int = 0) -> NewestNodes:
        newest, to_beat = self._filled(NO_NODE, side), self._column("to_beat", float)
        reached = math.inf if keep == "newest" else -math.inf
        return NewestNodes(self.tree[0], newest, to_beat, keep == "cheapest", reached, reopens)

    def scratch(self, shape: tuple[int, ...], kind: type) -> NDArray[Any]:
        """An array that holds anything, and that the next search may overwrite."""
        if kind not in self._scratch:
            self._scratch[kind] = np.empty(self.cells, kind)
        return self._scratch[kind][: math.prod(shape)].reshape(shape)

    def take(self, nodes: int, steps: int, *columns: NDArray[Any]) -> tuple[NDArray[Any], ...]:
        """The last search's cells, parents, popped nodes and any other columns by node, for the caller to keep."""
        cells, parents, popped = self.tree
        if nodes <= _MAX_COPIED:
            tree = cells[:nodes].copy(), parents[:nodes].copy(), popped[:steps].copy()
            return (*tree, *(column[:nodes].copy() for column in columns)) if columns else tree
        self._allocate(self._nodes, self._frontier)
        if 2 * nodes > self.cells:  # memory is now scarce, and filling these again costs little beside such a search
            self._by_cell.clear()
        return cells[:nodes], parents[:nodes], popped[:steps], *(column[:nodes] for column in columns)

    def _cell_record(self, setup: Setup, layout: Layout) -> CellRecord:
        unreached = MAX_INTEGER_UNITS if setup.is_integer else math.inf
        reached = unreached if setup.keep == "newest" else type(unreached)(0)
        tree = Tree(layout, *self.tree, self._moves)
        return CellRecord(tree, self._filled(unreached), unreached, setup.keep == "cheapest", reached)

    def _filled(self, value: float, side: int = 0) -> NDArray[Any]:
        """An array with this value for each cell. Every search leaves it so."""
        if (value, side) not in self._by_cell:
            self._by_cell[value, side] = np.full(self.cells, value, np.int32 if isinstance(value, int) else float)
        return self._by_cell[value, side]

    def _column(self, name: str, kind: type) -> NDArray[Any]:
        if name not in self._by_node:
            self._by_node[name] = np.empty(self._nodes, kind)
        return self._by_node[name]

    def _allocate(self, nodes: int, frontier: int) -> None:
        self._setup = self._parts = None
        self._nodes, self._frontier = nodes, frontier
        self.tree = np.empty(nodes, np.int32), np.empty(nodes, np.int32), np.empty(nodes, np.int32)
        self._moves = np.empty(nodes, np.uint8)
        self._by_node: dict[str, NDArray[Any]] = {}
        self._frontier_arrays: dict[int, tuple[Lists, BitRing, Pairs, PriorityQueue]] = {}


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
