"""The game's rules and scoring, judged by the real engine. A move that is turned down raises InputError."""

from gridsearch.game.challenge import Challenge
from gridsearch.game.mimic import Mimic
from gridsearch.game.route import Route
from gridsearch.game.trap import Trap

Attempt = Route | Mimic | Trap

__all__ = ["Attempt", "Challenge", "Mimic", "Route", "Trap"]
