"""`gridsearch [LEVEL]`."""

from gridsearch.cli.options import Algorithms, Language, LevelOptions, SearchOptions, use_language
from gridsearch.errors import UnclearFileError
lazy from gridsearch.app.launch import launch
lazy from gridsearch.engine.algorithms import CLASSIC
lazy from gridsearch.formats import ReadOptions, shipped


def window(
    level: str | None = None,
    /,
    *,
    algorithm: Algorithms = None,
    language: Language = None,
    options: LevelOptions | None = None,
    search: SearchOptions | None = None,
) -> None:
    """Open the window.

    Parameters
    ----------
    level
        A file, or the name of a shipped level.
    algorithm
        The lanes, as for race.
    """
    use_language(language)
    name, chosen = level or shipped.DEFAULT, options or LevelOptions()
    try:
        opened = chosen.load(name)
    except UnclearFileError:
        opened = None  # the window asks
    saved = opened.lanes if opened else ()
    lanes = (search or SearchOptions()).searchers(algorithm, saved or CLASSIC, saved) if algorithm or search else None
    keywords = ReadOptions(**chosen.read_options()).keywords()
    launch(opened, shipped.resolve(name), keywords, lanes, language, chosen.rules())
