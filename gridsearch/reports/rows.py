"""The rows that describe a race."""

import math
from typing import Any

from gridsearch.engine import Lane, Race, Strategy
from gridsearch.i18n import level_text
from gridsearch.reports.table import Row

_COLUMNS = (
    "algorithm", "heuristic", "weight", "ties", "found", "cost", "steps", "expanded", "generated", "max_frontier",
    "excess_percent", "guaranteed", "note", "status", "max_memory", "lane",
)  # fmt: skip
_FROM_THE_RESULT = ("found", "expanded", "generated", "max_frontier", "guaranteed", "status", "max_memory")


def race_rows(race: Race) -> list[Row]:
    return [{"level": level_text(race.level.name), **_lane_row(race, lane)} for lane in race.lanes]


def _lane_row(race: Race, lane: Lane) -> Row:
    searcher, result = lane.searcher, lane.result
    row: Row = dict.fromkeys(_COLUMNS) | {
        "algorithm": searcher.label,
        "lane": searcher.spec,
        "note": lane.problem or None,
    }
    if isinstance(searcher, Strategy):
        row["algorithm"] = searcher.algorithm
        if searcher.definition.uses_h:
            row["heuristic"] = searcher.heuristic_on(race.level.moves) if race.level.moves else "given"
        if searcher.uses_weight:
            row["weight"] = searcher.weight
        if searcher.uses_priority:
            row["ties"] = searcher.definition.tie_rule(searcher)
        if searcher.ties == "alphabetical":
            row["ties"] = searcher.ties
    if result is not None:
        row |= {name: getattr(result, name) for name in _FROM_THE_RESULT}
        row["note"] = lane.problem or result.caveat
        if result.found:
            excess = race.excess(result) or 0.0
            row["cost"], row["steps"] = float(result.cost), result.steps
            row["excess_percent"] = None if excess == math.inf else 100 * excess
    if lane.problem:
        row["status"] = "failed"
    return row


def states(sequence: Any) -> list[Any]:
    """A result's sequence of states, as tuples or names."""
    return sequence if isinstance(sequence, list) else list(map(tuple, sequence.tolist()))
