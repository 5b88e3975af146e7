"""The rounds of a daily run. Each is made from a seed, and its stars are set by a solution that was found for it."""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from gridsearch.engine import Strategy
from gridsearch.engine.api import run
from gridsearch.engine.race import excess
from gridsearch.errors import InputError
from gridsearch.formats import grid_toml
from gridsearch.formats.options import ReadOptions
from gridsearch.game.annealing import calibrate
from gridsearch.game.challenge import Challenge
from gridsearch.game.kinds import challenge_of
from gridsearch.game.kinds.explore import ExploreChallenge
from gridsearch.game.kinds.prediction import PredictionChallenge
from gridsearch.game.kinds.route import RouteChallenge
from gridsearch.game.kinds.trap import TrapChallenge, layout_of
from gridsearch.game.kinds.tune import MAPS, TuneChallenge, total_expanded
from gridsearch.game.random_maps import below, random_map
from gridsearch.i18n import _
from gridsearch.world import Level


class Round(NamedTuple):
    challenge: Challenge
    par: float
    """The score of the solution that was found."""


def make_round(seed: str, number: int) -> Round:
    """`number` counts from 1. Every kind comes twice, and is harder the second time."""
    rng, is_hard = Random(f"{seed} {number}"), number > len(_MAKERS)
    while True:
        with suppress(InputError):  # the map has no way to its goal
            if made := _MAKERS[ROUND_KINDS[number - 1]](rng, is_hard):
                name = _("Round {number}", number=number)
                return made._replace(challenge=challenge_of(replace(made.challenge.level, name=name)))


# Each maker tries one map, and returns None if it makes a poor round.


def _route(rng: Random, is_hard: bool) -> Round | None:
    """Neither the fewest moves nor heading for the goal is cheapest."""
    text = random_map(rng, 21, 13, 0.1, ",,,:::%%%~~", 4) if is_hard else random_map(rng, 13, 8, 0.1, ",,:%%", 3)
    level = _level(text, 8 if is_hard else 4)
    optimum = run(level, Strategy()).cost
    if not all(excess(run(level, Strategy(name)).cost, optimum) for name in ("bfs", "greedy")):
        return None
    brief = _("Draw the cheapest route that you can find to the goal.")
    return Round(_challenge(RouteChallenge, level, brief=brief, close=8 if is_hard else 15), round(optimum, 3))


def _prediction(rng: Random, is_hard: bool) -> Round | None:
    """The numbers vanish partway. Where costs count, the picks include ground that costs more than the floor."""
    strategy = Strategy("astar" if is_hard else ("ucs", "greedy")[below(rng, 2)])
    picks = 14 if is_hard else 10
    level = _level(random_map(rng, 9, 6, 0.16, ",,:" if strategy.definition.uses_g else "", 3))
    result = run(level, strategy)
    if not result.found or result.expanded <= picks:
        return None
    picked = (result.frontier_nodes(step, 1)[0].state for step in range(1, picks + 1))
    if strategy.definition.uses_g and all(level.grid.costs[y, x] == 1 for x, y in picked):
        return None
    brief = _("Click what {algorithm} pops next.", algorithm=strategy.label)
    table = {"algorithm": strategy.algorithm, "picks": picks, "numbers_until": 3 if is_hard else 5}
    return Round(_challenge(PredictionChallenge, level, brief=brief, **table), 0)


def _explore(rng: Random, is_hard: bool) -> Round | None:
    """Par comes from a player who sees no more than you do, so it needs no luck."""
    text = random_map(rng, 13, 9, 0.2, ",,:%", 4) if is_hard else random_map(rng, 11, 7, 0.14, ",%%", 3)
    level = _level(text)
    to_beat = _challenge(ExploreChallenge, level, par=level.state_count).score_to_beat
    least, most = (26, 42) if is_hard else (15, 24)
    astar, greedy = run(level, Strategy()), run(level, Strategy("greedy"))
    if not least <= to_beat <= most or not excess(greedy.cost, astar.cost):
        return None
    par = to_beat + 3 if is_hard else max(to_beat + 3, astar.expanded)
    brief = _("Find the cheapest route through the fog, and prove it. No cell costs less than 1.")
    return Round(_challenge(ExploreChallenge, level, brief=brief, par=par), to_beat)


def _trap(rng: Random, is_hard: bool) -> Round | None:
    """No first idea wins three stars."""
    level = _level(random_map(rng, 11, 7, 0.12) if is_hard else random_map(rng, 9, 6, 0.12))
    table = {"brief": _("Make the cheapest route as long as you can."), "measure": "cost", "walls": 6 if is_hard else 4}
    found = calibrate(_challenge(TrapChallenge, level, stars=[1, 2, 3], **table), 900 if is_hard else 400)
    if not found.needs_thought:
        return None
    stars, answer = list(found.stars), layout_of(found.answer)
    return Round(_challenge(TrapChallenge, level, stars=stars, answer=answer, **table), found.best)


def _tune(rng: Random, is_hard: bool) -> Round | None:
    """The limits are set round the best of many settings, and neither plain A* nor a weight of 2 meets them."""
    texts = [random_map(rng, 22, 14, 0.14, ",,,::%", 5 if is_hard else 3) for _map in range(MAPS)]
    level, options = _level(texts[0]), ["weight", "heuristic"]
    table = {"maps": texts[1:], "options": options, "excess": 3 if is_hard else 8, "first": "astar:dx+dy"}
    draft = _challenge(TuneChallenge, level, expanded=[level.state_count] * MAPS, **table)
    formulas = ("dx+dy", "1.5*dx+dy", "dx+1.5*dy") if is_hard else ("dx+dy",)
    tried = [Strategy("astar", formula, tenths / 10) for formula in formulas for tenths in range(10, 26)]
    judged = {strategy: draft.judge(strategy) for strategy in tried}
    cheap = [strategy for strategy in tried if all(outcome.passes for outcome in judged[strategy])]
    answer = min(cheap, key=lambda strategy: total_expanded(judged[strategy]))
    limits = [math.ceil(1.15 * outcome.result.expanded) for outcome in judged[answer]]
    brief = _("Find one setting that passes all three maps, with as few expansions as you can.")
    challenge = _challenge(TuneChallenge, level, brief=brief, expanded=limits, answer=answer.spec, **table)
    for weight in (1, 2):
        if all(outcome.passes for outcome in challenge.judge(replace(challenge.first, weight=weight))):
            return None
    return Round(challenge, total_expanded(judged[answer]))


def _level(text: str, moves: int = 4) -> Level:
    return grid_toml.from_keys({"map": text, "moves": moves}, 1, ReadOptions(), "")


def _challenge[C: Challenge](challenge_type: type[C], level: Level, **table: Any) -> C:
    table["kind"] = challenge_type.kind
    return challenge_type(replace(level, challenge=table), table)


_MAKERS: dict[str, Callable[[Random, bool], Round | None]] = {
    "route": _route,
    "be": _prediction,
    "explore": _explore,
    "tune": _tune,
    "trap": _trap,
}

ROUND_KINDS = 2 * tuple(_MAKERS)
"""Of each round."""
