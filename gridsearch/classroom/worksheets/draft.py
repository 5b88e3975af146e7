"""A draft: a small random level, which can be changed a little at a time."""

from random import Random
from typing import Literal, Protocol, Self

from gridsearch.world import AnyLevel

MAX_COST = 9

type Part = Literal["moves", "costs", "h"]
"""What a change is made to. "moves" is which states lead to which, and in what order."""


class Draft(Protocol):
    @classmethod
    def random(cls, rng: Random) -> Self: ...
    def changed(self, part: Part, rng: Random) -> Self: ...
    def level(self) -> AnyLevel: ...
