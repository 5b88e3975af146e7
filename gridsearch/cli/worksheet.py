"""`gridsearch worksheet`."""

from pathlib import Path
from typing import Annotated, Literal

from cyclopts import Parameter

from gridsearch.cli.options import Algorithms, LevelOptions, SearchOptions, check_output
from gridsearch.cli.output import print_lines, progress_bar, tell
from gridsearch.errors import InputError
lazy from gridsearch.classroom.worksheets import key_path, make_variants, of_level
lazy from gridsearch.formats import save
lazy from gridsearch.render.fonts import missing_font_note
lazy from gridsearch.render.worksheet import Printing, save_worksheet

_DEFAULT_ALGORITHMS = "bfs", "astar"
_SEARCHING = 0.4  # of the progress bar


def worksheet(
    level: str | None = None,
    /,
    *,
    output: Annotated[Path, Parameter(name=["--output", "-o"])],
    algorithm: Algorithms = None,
    variants: int | None = None,
    seed: int | None = None,
    kind: Literal["graph", "grid"] | None = None,
    levels: Path | None = None,
    title: str = "",
    paper: Literal["a4", "letter"] = "a4",
    duplex: bool = False,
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
    check_output(output, (".pdf",))
    if level and (variants, seed, kind, levels) != (None, None, None, None):
        raise InputError(
            "--variants, --seed, --kind and --levels are for generated levels. Leave them out, or the level."
        )
    if options and not level:
        raise InputError("The options of a level, such as --start and --moves, need a level.")
    search = search or SearchOptions()
    with progress_bar("Making the worksheet", 1) as update:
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
        for number, variant in enumerate(made.variants, 1):
            save(variant.level, levels / f"variant-{number:0{len(str(len(made.variants)))}}.toml")

    for results in zip(
        *([question.result for question in variant.questions] for variant in made.variants), strict=True
    ):
        lengths = sorted({result.last_step for result in results})
        print_lines(f"{results[0].strategy.label}: {' or '.join(map(str, lengths))} steps")
    if note := missing_font_note([title, *made.variants[0].level.texts]):
        tell(f"note: {note}")
    tell(f"Wrote {output} and {key_path(output)}" + (f", and the levels in {levels}" if levels else ""))
