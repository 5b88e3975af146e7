"""`gridsearch worksheet`."""

from pathlib import Path
from typing import Literal

from gridsearch.cli.options import (
    Algorithms,
    Language,
    LevelOptions,
    RequiredOutput,
    SearchOptions,
    check_output,
    use_language,
)
from gridsearch.cli.output import print_lines, progress_bar, tell_note, tell_written
from gridsearch.errors import InputError
from gridsearch.i18n import _, ngettext
lazy from gridsearch.classroom.worksheets import Worksheet, key_path, make_variants, of_level
lazy from gridsearch.formats import save
lazy from gridsearch.render.fonts import missing_font_note
lazy from gridsearch.render.worksheet import Printing, save_worksheet

_DEFAULT_ALGORITHMS = "bfs", "astar"
_SEARCHING = 0.4  # of the progress bar


def worksheet(
    level: str | None = None,
    /,
    *,
    output: RequiredOutput,
    algorithm: Algorithms = None,
    variants: int | None = None,
    seed: int | None = None,
    kind: Literal["graph", "grid"] | None = None,
    levels: Path | None = None,
    title: str = "",
    paper: Literal["a4", "letter"] = "a4",
    duplex: bool = False,
    language: Language = None,
    options: LevelOptions | None = None,
    search: SearchOptions | None = None,
) -> None:
    """Make an exam of searches to work by hand, in fair variants, with a separate key.

    Parameters
    ----------
    level
        A small level of your own, as the only variant. By default, variants are generated.
    output
        The questions, as a .pdf. The key goes beside them: exam.pdf gives exam-key.pdf.
    algorithm
        A question for each, as for race; bfs,astar by default.
    variants
        How many; 1 by default.
    seed
        Which variants; 0 by default. Anyone who knows it can make the key.
    kind
        Questions on a graph (the default) or on a grid.
    levels
        A folder to save each variant in, as a level that the window opens.
    title
        For the top of each page.
    paper
        a4 by default.
    duplex
        For printing on both sides: add a page for rough work where two variants would share a sheet.
    """
    use_language(language)
    check_output(output, (".pdf",))
    if level and (variants, seed, kind, levels) != (None, None, None, None):
        raise InputError(
            _(
                "--variants, --seed, --kind and --levels are for generated levels. A level of your own is printed "
                "as it is, in one variant. For several variants, name no level."
            )
        )
    if options and not level:
        raise InputError(_("The options of a level, such as --start and --moves, need a level."))
    search = search or SearchOptions()
    with progress_bar(_("Making the worksheet…"), 1) as update:
        if level:
            loaded = (options or LevelOptions()).load(level, output)
            made = of_level(loaded, search.searchers(algorithm, loaded.lanes or _DEFAULT_ALGORITHMS, loaded.lanes))
        else:
            made = make_variants(
                search.searchers(algorithm, _DEFAULT_ALGORITHMS),
                1 if variants is None else variants,
                seed or 0,
                kind or "graph",
                lambda share: update(completed=_SEARCHING * share),
            )
        printing = Printing(title, paper, duplex)
        save_worksheet(made, output, printing, lambda share: update(completed=_SEARCHING + (1 - _SEARCHING) * share))
    if levels:
        digits = len(str(len(made.variants)))
        for number, variant in enumerate(made.variants, 1):
            save(variant.level, levels / f"variant-{number:0{digits}}.toml")

    _print_lengths(made)
    if note := missing_font_note([title, *made.variants[0].level.texts]):
        tell_note(note)
    for path in filter(None, (output, key_path(output), levels)):
        tell_written(path)


def _print_lengths(made: Worksheet) -> None:
    for questions in zip(*(variant.questions for variant in made.variants), strict=True):
        lengths = [question.result.last_step for question in questions]
        fewest, most = min(lengths), max(lengths)
        if fewest == most:
            steps = ngettext("{count} step", "{count} steps", most)
        else:
            steps = _("{fewest} or {most} steps", fewest=fewest, most=most)
        print_lines(f"{questions[0].result.strategy.label}: {steps}")
