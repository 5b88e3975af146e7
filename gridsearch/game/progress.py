"""The most stars won on each challenge."""

from contextlib import suppress
from typing import Any

from gridsearch.errors import InputError
from gridsearch.storage import read_record, write_record

FORMAT = 1


def load_stars() -> dict[str, int]:
    return read_record("progress", FORMAT, _parse)


def record_stars(known: dict[str, int], name: str, stars: int) -> None:
    """Raise `known` to this result, and save it with whatever another window has won meanwhile."""
    won = [(name, stars)]
    with suppress(InputError):
        won += load_stars().items()
    for challenge, count in won:
        known[challenge] = max(known.get(challenge, 0), count)
    write_record("progress", FORMAT, {"stars": known})


def _parse(record: dict[str, Any]) -> dict[str, int]:
    return {name: range(4).index(stars) for name, stars in record.get("stars", {}).items()}
