"""Finding a trap's best layout by simulated annealing, and setting its stars from that."""

import math
import random
from typing import NamedTuple

from gridsearch.errors import InputError
from gridsearch.game.challenge import path_cells
from gridsearch.game.first_ideas import first_ideas
from gridsearch.game.kinds.trap import Pieces, TrapChallenge, Trial, without
from gridsearch.world import Cell

THREE_STARS = 0.9
"""The least share of the best known score that earns them."""

_HOT, _COLD = 0.12, 0.015  # temperatures, as shares of the best gain so far


class Calibration(NamedTuple):
    answer: Pieces
    best: float
    bare: float
    """The score with no pieces."""
    first_ideas: dict[str, float]
    stars: tuple[int, int, int]

    @property
    def needs_thought(self) -> bool:
        """Whether three stars can be won, but not by a first idea."""
        return max(self.bare, *self.first_ideas.values()) < self.stars[2] <= self.best


def calibrate(challenge: TrapChallenge, steps: int = 2000, restarts: int = 1, seed: int = 0) -> Calibration:
    """The challenge's own `stars` are ignored, and its `answer` stands unless a better one is found.

    The same arguments always give the same result.
    """
    bare, ideas = Trial(challenge, {}).score, first_ideas(challenge)
    found = [anneal(challenge, steps, seed + restart) for restart in range(restarts)]
    best = max([Trial(challenge, challenge.answer), *ideas.values(), *found], key=lambda trial: trial.score)
    scores = {name: trial.score for name, trial in ideas.items()}
    return Calibration(best.pieces, best.score, bare, scores, star_scores(bare, max(scores.values()), best.score))


def star_scores(bare: float, first_idea: float, best: float) -> tuple[int, int, int]:
    """The first star is for any real gain, so that nobody is stuck. The third is out of a first idea's reach.

    >>> star_scores(bare=0, first_idea=50, best=100)
    (10, 50, 90)
    """
    bare = max(bare, 0)
    wanted = max(math.ceil(THREE_STARS * best), math.floor(first_idea) + 1)
    three = max(min(wanted, math.floor(best)), 1)
    small_gain = min(bare + (best - bare) / 10, first_idea)
    one = max(math.floor(small_gain), math.floor(bare) + 1)
    two = (one + three) // 2
    return min(one, three), min(two, three), three


def anneal(challenge: TrapChallenge, steps: int, seed: int = 0) -> Trial:
    """Change one piece at a time, and accept a worse layout less and less often. Returns the best that it saw."""
    rng, free = random.Random(seed), sorted(challenge.free_cells)
    bare = current = best = Trial(challenge, {})
    if not free:
        return bare
    for step in range(steps):
        try:
            trial = Trial(challenge, _changed(current, free, rng))
        except InputError:  # it left no way to a goal
            continue
        temperature = max(best.score - bare.score, 8) * _HOT * (_COLD / _HOT) ** (step / steps)
        gain = _fitness(trial) - _fitness(current)
        if gain >= 0 or rng.random() < math.exp(gain / temperature):
            current = trial
        if trial.score > best.score:
            best = trial
    return best


def _fitness(trial: Trial) -> float:
    """A layout that fools the rival too scores nothing, but it may be one change away from a good one."""
    return trial.measured / 4 if trial.is_rival_fooled else trial.score


def _changed(trial: Trial, free: list[Cell], rng: random.Random) -> Pieces:
    """One more piece, or else one piece moved: to a path, next to a piece, or anywhere."""
    challenge, pieces = trial.challenge, trial.pieces
    spare = [piece for piece, budget in challenge.budget.items() if list(pieces.values()).count(piece) < budget]
    if spare and (not pieces or rng.random() < 0.7):
        piece, neighbours = rng.choice(spare), list(pieces)
    elif pieces:
        cell, piece = rng.choice(list(pieces.items()))
        neighbours = [cell] if rng.random() < 0.6 else list(pieces)
        pieces = without(pieces, cell)
    else:
        return pieces
    chance = rng.random()
    if chance < 0.35:
        target = rng.choice(path_cells(trial.victim))
    elif chance < 0.8 and neighbours:
        x, y = rng.choice(neighbours)
        target = x + rng.randint(-1, 1), y + rng.randint(-1, 1)
    else:
        target = rng.choice(free)
    return pieces | {target: piece} if target in challenge.free_cells else pieces
