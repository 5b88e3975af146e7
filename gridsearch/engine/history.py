"""When each node of a trace was on the frontier: the index that lets any step be shown at once."""

from bisect import bisect_right
from functools import cached_property
from itertools import pairwise

import numpy as np

from gridsearch.engine.loops import NO_NODE
from gridsearch.engine.states import Indexes, Ints
from gridsearch.engine.trace import Iteration, Trace

NEVER = np.iinfo(np.int32).max
"""The step of something that does not happen."""

_BLOCK = 1024


def mark_pops(popped: Ints, popped_at: Ints) -> None:
    for step in range(len(popped)):
        popped_at[popped[step]] = step + 1


def mark_closings(popped: Ints, slots: Ints, closed: Ints) -> None:
    for step in range(len(popped)):
        closed[slots[popped[step]]] = step + 1


def mark_replacements(slots: Ints, generated_by: Ints, left_at: Ints, until: Ints, opened: Ints) -> bool:
    """Lower `until` to the step that added the next node of the same slot. Return whether a slot was reopened."""
    reopens = False
    for node in range(len(slots) - 1, -1, -1):
        slot, generator = slots[node], generated_by[node]
        reopens |= left_at[node] != NEVER and opened[slot] != NEVER
        until[node] = min(until[node], opened[slot])
        opened[slot] = 0 if generator == NO_NODE else left_at[generator]
    return reopens


def count_present(generated_by: Ints, left_at: Ints, until: Ints, counts: Ints) -> None:
    for node in range(len(until)):
        counts[0 if generated_by[node] == NO_NODE else left_at[generated_by[node]]] += 1
        if until[node] != NEVER:
            counts[until[node]] -= 1
    for step in range(1, len(counts)):
        counts[step] += counts[step - 1]


def hold_ancestors(parents: Ints, held_until: Ints) -> None:
    for node in range(len(parents) - 1, 0, -1):
        if parents[node] != NO_NODE:
            held_until[parents[node]] = max(held_until[parents[node]], held_until[node])


def _block_maxima(values: Ints) -> Ints:
    return np.maximum.reduceat(values, np.arange(0, len(values), _BLOCK))


class Counts:
    """How many nodes there were of some kind at each step."""

    def __init__(self, by_step: Ints) -> None:
        self.by_step, self._block_maxima = by_step, _block_maxima(by_step)

    def peak(self, step: int) -> int:
        """The most that there had been by `step`."""
        block = step // _BLOCK
        return int(self.by_step[block * _BLOCK : step + 1].max(initial=self._block_maxima[:block].max(initial=0)))


class History:
    """Step 0 has the start alone on the frontier. In step n the nth node is popped and its children are added.

    A slot is a state's key, plus the number of states on the backward side of a bidirectional search.
    To save memory only one number is stored for a node, the step at which it left the frontier.
    """

    def __init__(self, trace: Trace) -> None:
        self._trace, states = trace, trace.table.size
        self.slots = trace.keys if trace.sides is None else trace.keys + trace.sides * np.int32(states)
        self.slot_count = states if trace.sides is None else 2 * states
        self.left_at = np.full(len(trace.keys), NEVER, np.int32)
        """The step that popped or replaced each node."""
        trace.run_indexer(mark_pops, trace.popped, self.left_at)

        self._repeats_states = True
        if trace.replaces:
            self._opened = self._never_by_slot()
            self._repeats_states = self._mark_replacements(self.left_at, self._opened)
        self._block_left_at = _block_maxima(self.left_at)
        self.frontier_sizes = self._count_present(self.left_at)
        self._latest_at = -1, np.empty(0, np.int32)
        self._frontier_at: tuple[int, Indexes] = self._latest_at

    def added_at(self, nodes: Indexes) -> Ints:
        generators = self._trace.generated_by[nodes]
        return np.where(generators == NO_NODE, 0, self.left_at[generators])

    def opened_at(self, nodes: Indexes) -> Ints:
        """In graph search, the step that first put each node's state on the frontier. Otherwise its own step."""
        if self._trace.replaces and not self._trace.iterations:
            return self._opened[self.slots[nodes]]
        return self.added_at(nodes)

    def popped_at(self, nodes: Indexes) -> Ints:
        left_at, popped = self.left_at[nodes], self._trace.popped
        if not len(popped):
            return left_at
        return np.where(popped.take(left_at - 1, mode="clip") == nodes, left_at, NEVER)

    def node_count(self, step: int) -> int:
        """How many nodes there are after `step`."""
        left_at = self.left_at.data  # Python indexes a memoryview faster than an array
        return bisect_right(self._trace.generated_by.data, step, key=lambda by: 0 if by == NO_NODE else left_at[by])

    def iteration(self, step: int) -> Iteration:
        """The one that `step` belongs to. A search that does not iterate is one iteration."""
        iterations = self._trace.iterations or [Iteration(np.inf, 1, 0)]
        return iterations[max(bisect_right(iterations, step, key=lambda each: each.first_step) - 1, 0)]

    def on_side(self, nodes: Indexes, backward: bool | None) -> Indexes:
        """Those of one side of a bidirectional search; all of them if `backward` is None."""
        sides = self._trace.sides
        return nodes if sides is None or backward is None else nodes[sides[nodes] == backward]

    def frontier(self, step: int, backward: bool | None = None) -> Indexes:
        """The nodes on the frontier after `step`, oldest first."""
        return self.on_side(self._whole_frontier(step), backward)

    def popped_in_iteration(self, step: int) -> Ints:
        """The nodes that the iteration of `step` has popped by then, in order."""
        return self._trace.popped[self.iteration(step).first_step - 1 : step]

    def kept(self, step: int) -> Ints:
        """The popped nodes that are still in memory during `step`."""
        popped = self.popped_in_iteration(step)
        return popped[self.held_until[popped] >= step]

    def memory_peak(self, step: int) -> int:
        """The most nodes that had to be held at once, by `step`."""
        if self._repeats_states:
            return self._held.peak(step)
        return step + int(self.frontier_sizes.by_step[step])  # the closed set only grows

    def latest(self, slots: Indexes, step: int) -> Ints:
        """The newest node of each slot after `step`, in that step's iteration; NO_NODE where there is none."""
        if self._repeats_states:
            return self._latest_of_all(step)[slots]
        opened, closed = (steps[slots] for steps in self._first_steps)
        is_closed, is_open = closed <= step, (opened <= step) & (step < closed)
        nodes = np.full(len(slots), NO_NODE, np.int32)
        nodes[is_closed] = self._trace.popped[closed[is_closed] - 1]
        if is_open.any():
            frontier = self.frontier(step)
            frontier = frontier[self.slots[frontier].argsort()]
            nodes[is_open] = frontier[self.slots[frontier].searchsorted(slots[is_open])]
        return nodes

    def slot_steps(self, step: int) -> tuple[Ints, Ints]:
        """When each slot was opened, and when it was closed. Compare them with `step` only.

        Where no state is reopened, every step gives the same object.
        """
        if not self._repeats_states:
            return self._first_steps
        opened, closed = self._never_by_slot(), self._never_by_slot()
        closed[self.slots[self.popped_in_iteration(step)]] = np.arange(self.iteration(step).first_step, step + 1)
        frontier = self.slots[self.frontier(step)]
        opened[frontier], closed[frontier] = 0, NEVER
        return opened, closed

    @cached_property
    def held_until(self) -> Ints:
        """The last step that needs each node. With no closed set, that is the last to pop it or a node under it."""
        trace = self._trace
        if trace.replaces:  # a node is held until another replaces it, or its iteration ends
            held_until = np.full_like(self.left_at, NEVER)
            self._mark_replacements(held_until, self._never_by_slot())
            for earlier, iteration in pairwise(trace.iterations):
                ended = held_until[earlier.first_node : iteration.first_node]
                np.minimum(ended, iteration.first_step - 1, out=ended)
        else:
            held_until = self.left_at.copy()
            trace.run_indexer(hold_ancestors, trace.parents, held_until)
        return held_until

    @cached_property
    def _held(self) -> Counts:
        return self._count_present(self.held_until)

    @cached_property
    def _first_steps(self) -> tuple[Ints, Ints]:
        closed = self._never_by_slot()
        self._trace.run_indexer(mark_closings, self._trace.popped, self.slots, closed)
        return self._opened, closed

    def _whole_frontier(self, step: int) -> Indexes:
        known_step, frontier = self._frontier_at  # a frame asks for it several times
        if known_step == step:
            return frontier
        count = self.node_count(step)
        # Most nodes left long ago, so entire blocks of them are skipped.
        blocks = np.flatnonzero(self._block_left_at[: -(-count // _BLOCK)] > step)
        nodes = (blocks[:, None] * _BLOCK + np.arange(_BLOCK)).ravel()
        nodes = nodes[: nodes.searchsorted(count)]
        frontier = nodes.compress(self.left_at[nodes] > step)
        self._frontier_at = step, frontier
        return frontier

    def _never_by_slot(self) -> Ints:
        return np.full(self.slot_count, NEVER, np.int32)

    def _mark_replacements(self, until: Ints, opened: Ints) -> bool:
        trace = self._trace
        return bool(trace.run_indexer(mark_replacements, self.slots, trace.generated_by, self.left_at, until, opened))

    def _count_present(self, until: Ints) -> Counts:
        counts = np.zeros(len(self._trace.popped) + 1, np.int32)
        self._trace.run_indexer(count_present, self._trace.generated_by, self.left_at, until, counts)
        return Counts(counts)

    def _latest_of_all(self, step: int) -> Ints:
        known_step, latest = self._latest_at
        if known_step != step:
            first, end = self.iteration(step).first_node, self.node_count(step)
            latest = np.full(self.slot_count, NO_NODE, np.int32)
            latest[self.slots[first:end]] = np.arange(first, end)
            self._latest_at = step, latest
        return latest
