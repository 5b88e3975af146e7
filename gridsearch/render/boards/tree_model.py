"""One iteration's search tree, laid out once as it is at the end, so that no node moves while it grows."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from gridsearch.engine import Result
from gridsearch.engine.expansion import Successor, successors_at
from gridsearch.engine.history import NEVER
from gridsearch.engine.loops import NO_NODE
from gridsearch.engine.trace import Iteration
from gridsearch.render.boards.tree_faces import Face, Status, face_of
from gridsearch.render.boards.tree_layout import Array, lay_out, lay_out_evenly

MAX_NODES = 1_200_000
"""A larger tree is drawn as far as this."""
MAX_DETAILED = 250
"""A tree of up to this many nodes also shows the successors that were rejected."""

_GAP, _ROW_GAP = 9, 24  # points between nodes, and between rows
_FOLD_WIDTH, _SAMPLE = 64, 100


class TreeSource(NamedTuple):
    """All that a layout depends on."""

    result: Result
    iteration: Iteration
    name_of: Callable[[Any], str]
    folded: frozenset[int] = frozenset()
    """The trace's nodes whose descendants are hidden."""

    @property
    def node_count(self) -> int:
        """Of the iteration."""
        trace, first = self.result.trace, self.iteration.first_node
        return next((each.first_node for each in trace.iterations if each.first_node > first), len(trace.keys)) - first

    def is_same_search(self, other: TreeSource) -> bool:
        return self.result is other.result and self.iteration == other.iteration


class SearchTree:
    """An item is a node of the trace, a rejected successor, or a fold that stands for a node's descendants.

    Arrays are indexed by item, and items are numbered row by row, from left to right.
    """

    def __init__(self, source: TreeSource) -> None:
        self.source, result = source, source.result
        trace, history, first = result.trace, result.history, source.iteration.first_node
        count = source.node_count
        self.is_whole, self.is_detailed = count <= MAX_NODES, count <= MAX_DETAILED
        self.rejected: dict[int, Successor] = {}
        self.folds: dict[int, Array] = {}
        """For each fold, the steps that added the nodes in it."""
        self._faces: dict[int, Face] = {}

        # Until they are sorted, the trace's nodes come first and in its order.
        self.nodes: Array = np.arange(first, first + min(count, MAX_NODES))
        self.parents: Array = np.maximum(trace.parents[self.nodes].astype(int) - first, NO_NODE)
        self.added_at: Array = history.added_at(self.nodes)
        self._ranks: Array = self.nodes * (-1 if result.strategy.definition.reverses_successors(result.strategy) else 1)
        self._item_of: Array = np.arange(len(self.nodes))
        if self.is_detailed:
            self._add_rejected()
        shown = self._fold() if source.folded else np.arange(len(self.nodes))
        self._keep(shown)
        self._lay_out()

        is_node = self.nodes != NO_NODE
        self.keys = np.where(is_node, trace.keys[self.nodes], NO_NODE)
        is_backward = np.zeros(len(self), bool) if trace.sides is None else trace.sides[self.nodes]
        self._frontiers = np.where(is_backward, Status.BACKWARD_FRONTIER, Status.FRONTIER)
        self.popped_at = np.where(is_node, history.popped_at(self.nodes), NEVER)
        left_at = np.where(is_node, history.left_at[self.nodes], self.added_at)
        self.discarded_at = np.where(left_at < self.popped_at, left_at, NEVER)
        self.discarded_at[list(self.folds)] = NEVER
        self._held_until = np.full(len(self), NEVER)
        if not result.strategy.has_closed_set:
            self._held_until[is_node] = history.held_until[self.nodes[is_node]]

    def __len__(self) -> int:
        return len(self.nodes)

    @property
    def height(self) -> float:
        return float((self.depths[-1] + 1) * self.row_height)

    @property
    def is_a_long_loop(self) -> bool:
        """Whether it is little but one very long path through the same few states, which shows nothing from afar."""
        depth = int(self.depths[-1])
        return depth > self.source.result.trace.table.size + 50 and len(self) < 10 * depth

    def status(self, item: int, step: int) -> Status:
        if self.discarded_at[item] <= step:
            return Status.DISCARDED
        if self._held_until[item] < step:
            return Status.FORGOTTEN
        return Status.CLOSED if self.popped_at[item] <= step else Status(self._frontiers[item])

    def statuses(self, items: Array, step: int) -> Array:
        """The same for many items at once."""
        alive = np.where(self.popped_at[items] <= step, Status.CLOSED, self._frontiers[items])
        alive[self._held_until[items] < step] = Status.FORGOTTEN
        return np.where(self.discarded_at[items] <= step, Status.DISCARDED, alive)

    def item_of(self, node: int) -> int | None:
        """The item of a trace's node, or the fold that hides it."""
        index = node - self.source.iteration.first_node
        return int(self._item_of[index]) if 0 <= index < len(self._item_of) else None

    def items_of(self, state: Any) -> Array:
        key = self.source.result.trace.table.key(state)
        rejected = np.array([item for item, successor in self.rejected.items() if successor.state == state], int)
        return rejected if key is None else np.append(np.flatnonzero(self.keys == key), rejected)

    def state_of(self, item: int) -> Any:
        """None for a fold."""
        if item in self.rejected:
            return self.rejected[item].state
        return None if item in self.folds else self.source.result.trace.table.states(self._key(item))[0]

    def face(self, item: int) -> Face:
        if item not in self._faces:
            result = self.source.result
            if successor := self.rejected.get(item):
                g, h = successor.g, successor.h
            else:
                (g,), (h,) = result.trace.g_and_h(self.nodes[item : item + 1])
            self._faces[item] = face_of(self.source.name_of(self.state_of(item)), result.strategy, g, h)
        return self._faces[item]

    def ancestors(self, item: int, depths: Array) -> Array:
        """Its ancestor at each of these depths. In a row, that is the last item to come before it in preorder."""
        after: Array = self._row_order.searchsorted(depths * len(self) + self.preorder[item], "right")
        return after - 1

    def lead_to(self, items: Array, item: int) -> Array:
        """Which of the items are on the path from the root to this one."""
        distance = self.preorder[item] - self.preorder[items]
        is_on_path: Array = (distance >= 0) & (distance < self.sizes[items])
        return is_on_path

    def _key(self, item: int) -> Array:
        return self.source.result.trace.keys[self.nodes[item : item + 1]]

    def _add_rejected(self) -> None:
        result, first, count = self.source.result, self.source.iteration.first_node, len(self.nodes)
        steps = np.sort(result.history.popped_at(self.nodes))
        rows: list[tuple[int, int, int]] = []
        self._ranks, rank = np.arange(count), count
        for step in steps[steps != NEVER].tolist():
            for successor in successors_at(result, step):
                rank += 1
                if successor.node == NO_NODE:
                    self.rejected[count + len(rows)] = successor
                    rows.append((result.trace.popped[step - 1] - first, step, rank))
                else:
                    self._ranks[successor.node - first] = rank
        self._append(rows)

    def _fold(self) -> Array:
        """Add the folds, and return the items that still show."""
        first, count = self.source.iteration.first_node, len(self.nodes)
        folded = {node - first for node in self.source.folded}
        owners = [NO_NODE] * (count + 1)  # the last is read for a root
        for item, parent in enumerate(self.parents.tolist()):
            owners[item] = parent if owners[parent] == NO_NODE and parent in folded else owners[parent]
        owner_of = np.array(owners[:count])
        rows: list[tuple[int, int, int]] = []
        for owner in sorted(set(owners) - {NO_NODE}):
            fold, is_inside = count + len(rows), owner_of == owner
            self.folds[fold] = np.sort(self.added_at[is_inside])
            self._item_of[is_inside[: len(self._item_of)]] = fold
            rows.append((owner, self.folds[fold][0], 0))
        self._append(rows)
        return np.append(np.flatnonzero(owner_of == NO_NODE), np.arange(count, len(self.nodes)))

    def _append(self, rows: list[tuple[int, int, int]]) -> None:
        """Items that are not nodes of the trace, each as its parent, its step and its rank."""
        parents, steps, ranks = np.array(rows, int).reshape(-1, 3).T
        self.parents, self.added_at = np.append(self.parents, parents), np.append(self.added_at, steps)
        self.nodes, self._ranks = np.append(self.nodes, np.full(len(rows), NO_NODE)), np.append(self._ranks, ranks)

    def _keep(self, items: Array) -> None:
        """Keep only these items, and number them in this order."""
        numbers = np.full(len(self.nodes) + 1, NO_NODE)
        numbers[items] = np.arange(len(items))
        self.nodes, self.added_at, self._ranks = self.nodes[items], self.added_at[items], self._ranks[items]
        self.parents, self._item_of, self._faces = numbers[self.parents[items]], numbers[self._item_of], {}
        self.rejected = {int(numbers[item]): each for item, each in self.rejected.items() if numbers[item] != NO_NODE}
        self.folds = {int(numbers[item]): steps for item, steps in self.folds.items()}

    def _lay_out(self) -> None:
        count = len(self)
        is_small = count <= 4 * MAX_DETAILED
        measured = [item for item in range(0, count, 1 if is_small else count // _SAMPLE) if item not in self.folds]
        sizes = np.array([self.face(item).size for item in measured])
        widths = np.full(count, sizes[:, 0].max())
        if is_small:
            widths[measured] = sizes[:, 0]
        widths[list(self.folds)] = _FOLD_WIDTH
        self.node_height = float(sizes[:, 1].max())
        self.row_height = 1.2 * self.node_height + _ROW_GAP

        room = widths + np.where(self.parents == NO_NODE, 4 * _GAP, _GAP)
        places = (lay_out_evenly if is_small else lay_out)(self.parents, self._ranks, room)
        row_order = places.depths * count + places.preorder
        order = row_order.argsort()
        self._keep(order)
        x, self.depths, self.preorder, self.sizes = (column[order] for column in places)
        self.widths, self._row_order = widths[order], row_order[order]
        self.x = x - (x - self.widths / 2).min() + _GAP
        self.width = float((self.x + self.widths / 2).max() + _GAP)
        self.usual_width = float(np.median(widths))
        # How far each item reaches to the left and to the right, with the edge to its parent.
        parent_x = np.where(self.parents == NO_NODE, self.x, self.x[self.parents])
        self.lefts = np.minimum(self.x - self.widths, parent_x)
        self.rights = np.maximum(self.x + self.widths, parent_x)
