"""The shipped challenges, and the names that progress is kept under."""

from dataclasses import replace
from functools import cache
from hashlib import sha256

from gridsearch.errors import InputError
from gridsearch.formats import level_toml, load, shipped
from gridsearch.game.challenge import Challenge
from gridsearch.game.kinds import challenge_of
from gridsearch.game.progress import Progress
from gridsearch.world import AnyLevel

_OWN_PREFIX = "own:"
"""How the name of a user's own challenge begins."""


@cache
def campaign() -> dict[str, Challenge]:
    """In the order of play. Progress is kept under these names, which leave out the number that orders the files."""
    return {name.partition("-")[2]: challenge_of(load(path)) for name, path in shipped.levels("campaign").items()}


def identify(level: AnyLevel) -> tuple[str, Challenge]:
    """The challenge that a level in the workbench is, and the name that its progress is kept under.

    A user's own is named by its content, so its stars follow it to any folder, and an edited one starts afresh.
    """
    for name, challenge in campaign().items():
        if challenge.is_played_on(level):
            return name, challenge
    challenge = challenge_of(level)
    content = level_toml.dumps(replace(level, lanes=()))
    return _OWN_PREFIX + sha256(content.encode(errors="replace")).hexdigest()[:16], challenge


def retired_stars(progress: Progress) -> int:
    """Those won on challenges that an earlier version had and this one has not."""
    retired = (name for name in progress.records if name not in campaign() and not name.startswith(_OWN_PREFIX))
    return sum(progress[name].stars for name in retired)


def note_race_watched(level: AnyLevel) -> None:
    """The workbench has shown a search of this level. If that gave an answer away, later stars are assisted."""
    if level.challenge is None:
        return
    try:
        # An edited copy of a campaign's challenge gives away nearly as much as the challenge itself.
        originals = [each.level for each in campaign().values() if each.level.challenge == level.challenge]
        shown = dict(map(identify, (level, *originals)))
    except InputError:  # the workbench says what is wrong with the table
        return
    for name, challenge in shown.items():
        if challenge.workbench_shows_answer:
            Progress.load().see_answer(name)
