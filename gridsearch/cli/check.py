"""`gridsearch check`."""

import json
from contextlib import closing
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from gridsearch.cli.options import Json, Language, Output, check_output, use_language
from gridsearch.cli.output import print_json, print_lines, print_table, progress_bar, tell, tell_note, tell_written
from gridsearch.errors import InputError
from gridsearch.i18n import _
lazy from gridsearch.classroom import check as checks
lazy from gridsearch.classroom import feedback
lazy from gridsearch.classroom.marking import Assignment, Marked, gradebook, mark_class
lazy from gridsearch.classroom.page import student_page
lazy from gridsearch.classroom.report import Report
lazy from gridsearch.classroom.rules import RULES
lazy from gridsearch.classroom.submissions import Submission, find_submissions
lazy from gridsearch.classroom.transcript import MazeLayout, Source
lazy from gridsearch.engine.algorithms import ALIASES
lazy from gridsearch.formats import load, write
lazy from gridsearch.formats.loading import readable_suffixes
lazy from gridsearch.render.failing_case import failing_case
lazy from gridsearch.reports import table
lazy from gridsearch.storage import atomic_write
lazy from gridsearch.world import AnyLevel

FAULT = 1

_MAX_STATES = 10_000  # in a teacher's level


def check(
    path: Path,
    /,
    *,
    algorithms: Annotated[list[str] | None, Parameter(name="--as")] = None,
    function: list[str] | None = None,
    levels: list[str] | None = None,
    invert: bool = False,
    xy: bool = False,
    seed: int = 0,
    output: Output = None,
    pages: Path | None = None,
    language: Language = None,
    as_json: Json = False,
) -> int:
    """Test a search program on many levels, or mark a class. This runs the files. Exits with status 1 on a fault.

    Parameters
    ----------
    path
        A Python file, or a folder with a file or a folder for each student.
    algorithms
        What to check, separated by commas: dfs, bfs, ucs, greedy, astar, ids, idastar. Required.
    function
        The function to run, where that is not clear. Give one for each algorithm, separated by commas.
    levels
        A level of your own, or a folder of them, to add to the cases. Repeatable.
    invert
        For programs that take a maze: 0 is a wall, and 1 is open.
    xy
        For programs that take a maze: a cell is (x, y), and not (row, column).
    seed
        The random seed for the levels.
    output
        A gradebook (.csv .json .md). For one file and one algorithm, a .toml file saves the failing level.
    pages
        The folder for the students' pages. For a class with -o marks.csv, it is marks-pages by default.
    as_json
        Print JSON.
    """
    use_language(language)
    functions = _functions(algorithms, function)
    is_one = len(functions) == 1 and not path.is_dir()
    check_output(output, (*table.SUFFIXES, ".toml") if is_one else table.SUFFIXES)
    added = _added_levels(levels or [])
    if output and any(output.resolve() in level.files for level in added):
        raise InputError(_("Cannot write {path}: a level is read from it.", path=output))
    if pages and pages.exists() and (not pages.is_dir() or pages.resolve() == path.resolve()):
        raise InputError(_("Cannot write the pages into {path}: they need a folder of their own.", path=pages))
    assignment = Assignment(functions, abs(seed), added, MazeLayout(invert, xy))
    if not path.is_dir():
        return _check_file(path, assignment, output, pages, as_json)
    pages = pages or (output and output.with_name(f"{output.stem}-pages"))
    return _mark_folder(path, assignment, output, pages, as_json, [*map(Path, levels or [])])


def _functions(algorithms: list[str] | None, functions: list[str] | None) -> dict[str, str]:
    names = [ALIASES.get(name.lower(), name.lower()) for name in _split(algorithms)]
    if not names:
        raise InputError(
            _("Say which algorithms to check: --as {names}, or several with commas between.", names=", ".join(RULES))
        )
    for name in names:
        if name not in RULES:
            raise InputError(_("--as is one of {names}; not {text}.", names=", ".join(RULES), text=repr(name)))
    given = _split(functions) or [""] * len(names)
    if len(given) != len(names):
        raise InputError(
            _(
                "--function needs one name for each algorithm of --as: {needed}, not {count}.",
                needed=len(names),
                count=len(given),
            )
        )
    return dict(zip(names, given, strict=True))


def _split(texts: list[str] | None) -> list[str]:
    return [part.strip() for text in texts or () for part in text.split(",") if part.strip()]


def _added_levels(names: list[str]) -> list[AnyLevel]:
    levels = []
    for name in names:
        files = [Path(name)]
        if files[0].is_dir():
            files = [file for file in sorted(files[0].iterdir()) if file.suffix.lower() in readable_suffixes()]
        if not files:
            raise InputError(_("{path} has no levels.", path=name))
        for file in files:
            levels.append(level := load(file))
            if level.state_count > _MAX_STATES:
                raise InputError(
                    _(
                        "{file}: A case has at most {limit} cells or nodes, not {count}.",
                        file=file,
                        limit=_MAX_STATES,
                        count=level.state_count,
                    )
                )
            for note in level.notes:
                tell_note(f"{file}: {note}")
    return levels


def _check_file(file: Path, assignment: Assignment, output: Path | None, pages: Path | None, as_json: bool) -> int:
    sources = [Source(file, *each, layout=assignment.layout) for each in assignment.functions.items()]
    reports = [checks.check(source, assignment.seed, assignment.added) for source in sources]
    if not any(report.function for report in reports):
        hint = f" {_('--function names the one to run.')}" if reports[0].cause == "no function" else ""
        raise InputError(f"{file}: {reports[0].detail}{hint}")
    if as_json:
        fields = list(map(feedback.as_fields, reports))
        print_json(json.dumps(fields if len(fields) > 1 else fields[0]))
    else:
        for index, report in enumerate(reports):
            if index and not (report.passed and reports[index - 1].passed):
                print_lines("")  # a fault stands apart
            print_lines(*feedback.as_lines(report))
    if pages:
        tell_written(_write_page(pages, file.stem, reports))
    example = reports[0].example if len(reports) == 1 else None
    if output and output.suffix.lower() != ".toml":
        table.write_table(gradebook([Marked(Submission(file.stem, file, (file,)), reports)]), output)
        tell_written(output)
    elif output and example:
        write(example.level, output)
        lanes = f"{reports[0].source.algorithm},{file}:{reports[0].function}".removesuffix(":search")
        tell(
            _("Wrote {path}. To watch it, with what it prints: gridsearch {path} -a {lanes}", path=output, lanes=lanes)
        )
    elif example and not as_json:
        tell(_("Add -o case.toml to save this level for the window."))
    return 0 if all(report.passed for report in reports) else FAULT


def _mark_folder(
    folder: Path, assignment: Assignment, output: Path | None, pages: Path | None, as_json: bool, levels: list[Path]
) -> int:
    submissions, others = find_submissions(folder, [*levels, *filter(None, (output, pages))])
    if others:
        names = ", ".join(path.name for path in others)
        tell_note(_("These are not submissions, and were not marked: {names}", names=names))
    finished = {}
    with (
        progress_bar(_("Marking…"), len(submissions)) as update,
        closing(mark_class(submissions, assignment)) as results,
    ):
        for marked in results:
            finished[marked.submission] = marked
            update(advance=1)
    everyone = [finished[submission] for submission in submissions]
    rows = gradebook(everyone)
    # The marks are printed first, so that they are not lost if a file cannot be written.
    if as_json:
        print_json(table.as_json(rows))
    else:
        print_table([_brief(row) for row in rows])
    if output:
        table.write_table(rows, output)
        tell_written(output)
    if pages:
        with progress_bar(_("Writing pages…"), len(everyone)) as update:
            for marked in everyone:
                _write_page(pages, marked.submission.name, marked.reports)
                update(advance=1)
        tell(_("Wrote a page for each student in {path}", path=pages))
    elif not as_json:
        tell(_("Add -o marks.csv for a gradebook and a page for each student."))
    return 0 if all(row["passed"] for row in rows) else FAULT


def _brief(row: table.Row) -> table.Row:
    return {
        _("submission"): row["submission"],
        _("algorithm"): row["algorithm"],
        _("passed"): row["passed"],
        _("score"): row["score"],
        _("cause"): _(row["cause"] or ""),
    }


def _write_page(folder: Path, name: str, reports: list[Report]) -> Path:
    text = student_page(name, reports, lambda example: failing_case(example).png())
    with atomic_write(path := folder / f"{name}.html") as file:
        file.write(text.encode())
    return path
