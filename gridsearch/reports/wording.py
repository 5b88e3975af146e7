"""Phrases that the window, the figures and the command line share."""

from gridsearch.i18n import N_, _
from gridsearch.world import AnyLevel, GraphLevel

CORNER_RULES = {
    "never": N_("no corner cutting"),
    "one": N_("cutting past one wall"),
    "always": N_("cutting any corner"),
}


def rules_of(level: AnyLevel) -> str:
    if isinstance(level, GraphLevel):
        return _("{nodes} nodes · {edges} edges", nodes=len(level.graph.nodes), edges=len(level.graph.edges))
    parts = [f"{level.grid.width}×{level.grid.height}", _("{count} moves", count=level.moves)]
    return " · ".join(parts + [_(CORNER_RULES[level.corners])] * (level.moves == 8 and level.corners != "never"))
