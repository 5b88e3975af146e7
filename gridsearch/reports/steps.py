"""The table of a search's steps, which courses work by hand."""

from pathlib import Path
from typing import Any, Literal

import numpy as np

from gridsearch.engine import Node, Result
from gridsearch.errors import InputError
from gridsearch.i18n import N_, _
from gridsearch.reports import table
from gridsearch.reports.latex import as_latex
from gridsearch.reports.rows import states
from gridsearch.reports.table import Entry, Row
from gridsearch.storage import atomic_write

SUFFIXES = (*table.SUFFIXES, ".tex")
MAX_STEPS = 2000  # each row lists the closed set, so the table grows with the square of this

type Ancestry = Literal["parent", "path"] | None
"""What a table shows of where each node came from."""

_HEADINGS = {
    "step": N_("Step"),
    "taken": N_("Popped"),
    "parent": N_("Parent"),
    "path": N_("Path"),
    "frontier": N_("Frontier"),
    "closed": N_("Closed"),
    "limit": N_("Limit"),
    "bound": N_("Bound"),
    "side": N_("Side"),
    "backward_frontier": N_("Backward frontier"),
    "backward_closed": N_("Backward closed"),
    "meeting": N_("Meeting"),
    "over_bound": N_("Over the bound"),
    "goal": N_("Goal"),
}
_MAX_LISTED_ON_PAPER = 40  # a row of a LaTeX table cannot run on to the next page


def step_rows(result: Result, last: int | None = None, ancestry: Ancestry = None) -> list[Row]:
    """From step 0 to `last` or the end."""
    last = result.last_step if last is None else min(last, result.last_step)
    if last > MAX_STEPS:
        raise InputError(
            _("A table has at most {limit} steps, and this search takes {steps}.", limit=MAX_STEPS, steps=last)
        )
    return [_row(result, step, ancestry) for step in range(last + 1)]


def heading(column: str) -> str:
    return _(_HEADINGS[column]) if column in _HEADINGS else column


def for_reading(rows: list[Row], max_listed: int) -> list[Row]:
    """Without empty columns, and with only the front of the frontier and the newest closed states."""
    columns = [name for name in rows[0] if any(row[name] not in (None, []) for row in rows)]
    rows = [{name: row[name] for name in columns} for row in rows]
    for row in rows:
        for name in row.keys() & {"frontier", "backward_frontier"}:
            row[name] = _shortened(row[name], max_listed)
        for name in row.keys() & {"closed", "backward_closed"}:
            row[name] = _shortened(row[name][::-1], max_listed)[::-1]
    return rows


def with_headings(rows: list[Row]) -> list[Row]:
    """With the columns named in the chosen language."""
    return [{heading(name): value for name, value in row.items()} for row in rows]


def write_steps(rows: list[Row], path: Path, translate_csv: bool = False) -> None:
    """Programs read JSON and CSV, so their columns keep their English names, unless `translate_csv`."""
    suffix = path.suffix.lower()
    if suffix == ".tex":
        with atomic_write(path) as file:
            file.write(as_latex(with_headings(for_reading(rows, _MAX_LISTED_ON_PAPER))).encode())
    elif suffix == ".md" or (suffix == ".csv" and translate_csv):
        table.write_table(with_headings(rows), path)
    else:
        table.write_table(rows, path)


def _row(result: Result, step: int, ancestry: Ancestry) -> Row:
    strategy, node, frontier = result.strategy, result.popped(step), result.frontier_indexes(step)
    if result.next_bound(step) is not None:
        frontier = frontier[:0]  # the trace already holds the next iteration's root
    row: Row = {"step": step}
    if (bound := result.bound_at(step)) is not None:
        row["limit" if strategy.definition.counts_moves else "bound"] = float(bound)
    if result.trace.is_bidirectional:
        row["side"] = node and ("←" if node.backward else "→")
    row["taken"] = node and node.state
    if ancestry:
        row[ancestry] = node and _origin(result, node, result.trace.popped[step - 1], ancestry)
    forward: list[Entry] = []
    backward: list[Entry] = []
    for index, each in zip(frontier.tolist(), result.nodes(frontier, step), strict=True):
        entry = Entry(state=each.state, priority=float(each.f) if strategy.uses_priority else None)
        if ancestry:
            entry[ancestry] = _origin(result, each, index, ancestry)
        (backward if each.backward else forward).append(entry)
    row |= {
        "g": node and float(node.g),
        "h": float(node.h) if node and strategy.definition.uses_h else None,
        "f": float(node.f) if node and strategy.uses_priority else None,
        "frontier": forward,
    }
    if "bound" in row:
        row["over_bound"] = [
            Entry(state=each.state, priority=float(strategy.priority(each.g, each.h)))
            for each in result.over_bound(step)
        ]
    if strategy.goal_test == "generation":
        row["goal"] = states(result.path)[-1] if result.found and step == result.last_step else None
    if result.trace.is_bidirectional:
        row["backward_frontier"] = backward
        row["meeting"] = [
            Entry(state=own.state, priority=float(own.g + other.g)) for own, other in result.meetings(step)
        ]
    row["closed"] = states(result.closed_at(step, backward=False)) if strategy.has_closed_set else []
    if result.trace.is_bidirectional:
        row["backward_closed"] = states(result.closed_at(step, backward=True))
    return row


def _origin(result: Result, node: Node, index: int, ancestry: Ancestry) -> Any:
    """It goes by the node's index, because a state can be on the frontier by several paths."""
    if ancestry == "parent":
        return node.parent
    return table.Route(states(result.states(np.array(result.trace.ancestry(index), np.intp))))


def _shortened(listed: list[Any], limit: int) -> list[Any]:
    if len(listed) <= limit + 1:
        return listed
    return [*listed[:limit], _("({count} more)", count=len(listed) - limit)]
