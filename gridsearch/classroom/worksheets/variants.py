"""Finding variants, by hill climbing from random levels until they have no faults."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from gridsearch.classroom.worksheets.draft import Draft
from gridsearch.classroom.worksheets.fairness import Fairness
from gridsearch.classroom.worksheets.graph_draft import GraphDraft
from gridsearch.classroom.worksheets.grid_draft import GridDraft
from gridsearch.classroom.worksheets.paper_level import PAPER_LEVELS
from gridsearch.classroom.worksheets.worksheet import (
    LONG_TABLE,
    SHORT_TABLE,
    Question,
    Variant,
    Worksheet,
    solve,
    strategies_for_paper,
    with_ties_stated,
)
from gridsearch.engine import Searcher, Strategy
from gridsearch.errors import InputError
from gridsearch.i18n import _
from gridsearch.progress import Progress, ignore_progress
from gridsearch.world import AnyLevel

MAX_VARIANTS = 200

_MIN_STEPS = 5
_MANY_ALGORITHMS = 4  # few levels suit this many at once, so one may have a short search
_SAMPLES = 15
_PATIENCE, _RESTARTS = 50, 300  # changes with no gain before a climb starts again, and how often it may


_DRAFTS: dict[str, type[Draft]] = {"graph": GraphDraft, "grid": GridDraft}


def make_variants(
    searchers: Sequence[Searcher], count: int, seed: int, kind: str = "graph", progress: Progress = ignore_progress
) -> Worksheet:
    """Variants of a question on a small graph or grid. A larger `count` gives the same variants first."""
    if not 1 <= count <= MAX_VARIANTS or seed < 0:
        raise InputError(_("A worksheet has from 1 to {limit} variants, and a seed is from 0 up.", limit=MAX_VARIANTS))
    easiest_ties = PAPER_LEVELS[kind].easiest_ties
    strategies = list(dict.fromkeys(with_ties_stated(each, easiest_ties) for each in strategies_for_paper(searchers)))
    usual = _usual_lengths(_DRAFTS[kind], strategies, progress)
    # The searches share one spare step, so variants are within a step of each other in total too.
    lengths = {strategy: range(steps, steps + 1) for strategy, steps in zip(strategies, usual, strict=True)}
    fairness = Fairness(lengths, spare_steps=1)
    rng, variants = Random(seed), []
    for index in range(count):
        level = _climb(_DRAFTS[kind], fairness, rng, partial(progress, index / count))
        fairness.accept(level)
        level = replace(
            level, name=_("Variant {number}", number=index + 1), lanes=tuple(each.spec for each in strategies)
        )
        variants.append(Variant(level, [Question(solve(level, each), _table_steps(each)) for each in strategies]))
    return Worksheet(variants, seed)


def _table_steps(strategy: Strategy) -> int:
    return LONG_TABLE if strategy.can_repeat_states else SHORT_TABLE


def _usual_lengths(drafts: type[Draft], strategies: list[Strategy], progress: Progress) -> tuple[int, ...]:
    """Each search's steps on a typical fair level. They do not depend on the seed, so a resit is as long."""
    shortest = _MIN_STEPS if len(strategies) < _MANY_ALGORITHMS else _MIN_STEPS - 1
    # Some rows of a table stay empty, so that its size is no hint.
    allowed = {each: range(1 if each.has_limits else shortest, _table_steps(each) * 3 // 4 + 2) for each in strategies}
    fairness, rng = Fairness(allowed), Random(0)
    levels = [_climb(drafts, fairness, rng, partial(progress, 0)) for _sample in range(_SAMPLES)]
    samples = [tuple(solve(level, each).last_step for each in strategies) for level in levels]
    return min(samples, key=lambda sample: sum(math.dist(sample, other) for other in samples))


def _climb(drafts: type[Draft], fairness: Fairness, rng: Random, report: Callable[[], None]) -> AnyLevel:
    for _restart in range(_RESTARTS):
        report()
        draft = drafts.random(rng)
        fault, tries = fairness.first_fault(draft.level()), 0
        while fault and tries < _PATIENCE:
            changed = draft.changed(rng.choice(fault.parts), rng)
            new_fault = fairness.first_fault(changed.level())
            tries = 0 if not new_fault or new_fault.progress > fault.progress else tries + 1
            if not new_fault or new_fault.progress >= fault.progress:
                draft, fault = changed, new_fault
        if not fault:
            return draft.level()
    raise InputError(
        _(
            "Too few fair variants were found: {count}. Ask for fewer variants or algorithms, "
            "or for the other kind of level.",
            count=fairness.accepted,
        )
    )
