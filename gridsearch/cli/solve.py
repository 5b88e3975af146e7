"""`gridsearch solve`."""

import json
from typing import Annotated, Any

from cyclopts import Parameter

from gridsearch.cli.options import Json, LevelOptions, Output, SearchOptions, check_output
from gridsearch.cli.output import print_json, print_lines, print_table, tell
from gridsearch.errors import InputError
from gridsearch.i18n import level_text, number
lazy from gridsearch.engine import Strategy
lazy from gridsearch.engine.race import race
lazy from gridsearch.reports import latex, rows, table
lazy from gridsearch.reports import steps as step_tables

EXIT_STATUS = {"found": 0, "no path": 1, "cut off": 3}
_MAX_LISTED = 12  # how many states of a long list are printed


def solve(
    level: str,
    /,
    *,
    algorithm: Annotated[str, Parameter(name=["--algorithm", "-a"])] = "astar",
    steps: bool = False,
    step: int | None = None,
    parents: bool = False,
    paths: bool = False,
    as_json: Json = False,
    output: Output = None,
    options: LevelOptions | None = None,
    search: SearchOptions | None = None,
) -> int:
    """Find a path. Exits with status 1 if there is none, and 3 if the search is cut off at a limit.

    Parameters
    ----------
    level
        A file, or the name of a shipped level.
    algorithm
        bfs, ucs, greedy, astar (the default), dfs, ids, idastar, jps, theta or FILE.py. Settings follow colons:
        astar:euclidean:1.5, astar:dx+dy, dfs:depth_limit=3, ucs:bidirectional, bfs:pruning=none:alphabetical.
    steps
        Print a table of the search's steps, like the one that students fill in by hand.
    step
        End that table at this step.
    parents
        Show each node's parent in that table.
    paths
        Show each node's whole path in that table.
    as_json
        Print one JSON object.
    output
        Write the table to a .csv, .json or .md file. The table of steps can also be .tex.
    """
    suffix = check_output(output, step_tables.SUFFIXES)
    if parents and paths:
        raise InputError("Give --parents or --paths, not both: a path shows the parent too.")
    ancestry: step_tables.Ancestry = "path" if paths else "parent" if parents else None
    wants_steps = steps or step is not None or ancestry or suffix == ".tex"
    loaded = (options or LevelOptions()).load(level, output)
    searchers = (search or SearchOptions()).searchers([algorithm], ("astar",), loaded.lanes)
    if len(searchers) > 1:
        raise InputError("solve takes one algorithm. Use race for several.")
    if step is not None and step < 0:
        raise InputError("--step is an integer from 0 up.")
    run = race(loaded, searchers)
    (lane,) = run.lanes
    if lane.problem or (result := lane.result) is None:
        raise InputError(f"{lane.searcher.label}: {lane.problem}")
    try:
        step_rows = step_tables.step_rows(result, step, ancestry) if wants_steps else []
    except InputError as error:
        raise InputError(f"{error} Give --step N for the first N.") from None

    path = rows.states(result.path)
    if output:
        if step_rows:
            step_tables.write_steps(
                step_rows, output, translate_csv=bool(search and search.language not in (None, "en"))
            )
        else:
            table.write_table(rows.race_rows(run), output)
        tell(f"Wrote {output}")
        if suffix == ".tex" and (characters := latex.unusual_characters(step_rows)):
            tell(
                f"note: LaTeX may show {characters[:10]} as codes. If so, \\input the file in a document "
                "for XeLaTeX or LuaLaTeX whose font has those characters."
            )
    status = EXIT_STATUS[result.status]
    if as_json:
        fields = {**rows.race_rows(run)[0], "seconds": result.seconds, "path": path}
        if step_rows:
            fields["table"] = step_rows
        print_json(json.dumps(fields))
        return status
    if step_rows and not output:
        print_table(step_tables.with_headings(step_tables.for_reading(step_rows, _MAX_LISTED)))
        print_lines("")
    moves = "1 move" if result.steps == 1 else f"{result.steps} moves"
    outcome = f"cost {number(result.cost)} in {moves}" if result.found else result.status
    has_conventions = isinstance(lane.searcher, Strategy) and lane.searcher.conventions
    settings = f" ({lane.searcher.describe(run.level.moves)})" if has_conventions else ""
    print_lines(
        f"{lane.searcher.label}{settings} on {level_text(run.level.name)}: {outcome}",
        f"expanded {result.expanded}, generated {result.generated}, largest frontier {result.max_frontier}, "
        f"most nodes in memory {result.max_memory}, {result.seconds * 1000:.3g} ms",
    )
    if result.bounds:
        print_lines(f"bounds: {table.shown(_ends([float(bound) for bound in result.bounds]))}")
    if result.meeting is not None:
        print_lines(f"the sides meet at: {table.shown(result.meeting)}")
    if result.status == "cut off":
        print_lines(result.caveat or "")
    if result.found:
        guarantee = f"Not guaranteed cheapest: {result.caveat}" if result.caveat else "Guaranteed cheapest."
        print_lines(f"path: {table.shown(_ends(path))}", guarantee)
    return status


def _ends(items: list[Any]) -> list[Any]:
    return items if len(items) <= 200 else [*items[:_MAX_LISTED], "…", *items[-_MAX_LISTED:]]
