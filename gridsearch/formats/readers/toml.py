"""Our own format."""

from pathlib import Path

from gridsearch.formats import own
from gridsearch.formats.source import NUMBER_BYTES, ReadOptions, read_text
from gridsearch.world import AnyLevel, Level, edits

SUFFIXES = (".toml",)


def read(path: Path, options: ReadOptions) -> AnyLevel:
    level = own.loads(read_text(path, NUMBER_BYTES), path.stem)
    return edits.invert(level) if options.invert and isinstance(level, Level) else level
