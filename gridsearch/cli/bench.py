"""`gridsearch bench`."""

from pathlib import Path
from typing import Literal

from gridsearch.cli.options import Algorithms, Json, LevelOptions, Output, SearchOptions, check_output
from gridsearch.cli.output import print_json, print_table, progress_bar, tell
from gridsearch.errors import InputError
from gridsearch.i18n import level_text, number, percent
lazy from gridsearch.engine.algorithms import CLASSIC
lazy from gridsearch.formats.scenarios import read_scenarios
lazy from gridsearch.render.figure import Look
lazy from gridsearch.render.race_figures import bench_chart
lazy from gridsearch.reports import bench as benches
lazy from gridsearch.reports import table
lazy from gridsearch.reports.bench import Bench, Query
lazy from gridsearch.world import Level

WRONG_LENGTH = 1
_CHARTS = ".png", ".svg", ".pdf"


def bench(
    level: str,
    /,
    *,
    algorithm: Algorithms = None,
    pairs: int = 200,
    seed: int = 0,
    output: Output = None,
    theme: Literal["light", "dark"] = "light",
    as_json: Json = False,
    options: LevelOptions | None = None,
    search: SearchOptions | None = None,
) -> int:
    """Race algorithms over many queries. Exits with status 1 if a cost differs from the published one.

    Parameters
    ----------
    level
        A level, for random pairs of cells; or a Moving AI .scen file, for its rows.
    algorithm
        As for race. The default is bfs,ucs,greedy,astar for a level, and astar for a .scen file.
    pairs
        How many random pairs; 200 by default.
    seed
        The random seed for the pairs.
    output
        A chart (.png .svg .pdf) or a table (.csv .json .md).
    theme
        The chart's colours.
    as_json
        Print the table as JSON.
    """
    suffix, options = check_output(output, (*_CHARTS, *table.SUFFIXES)), options or LevelOptions()
    if options.start or options.goal:
        raise InputError("bench chooses its own starts and goals. Use race for one pair.")
    is_scenario, search = level.lower().endswith(".scen"), search or SearchOptions()
    if is_scenario:
        searchers = search.searchers(algorithm, ("astar",))
        queries = _scenario_queries(Path(level), options, output)
    else:
        loaded = _load_grid(level, options, output)
        searchers = search.searchers(algorithm, CLASSIC, loaded.lanes)
        queries = benches.random_queries(loaded, pairs, seed)
    with progress_bar("Searching", len(queries)) as update:
        report = benches.bench(queries, searchers, lambda done: update(advance=done))

    if as_json:
        print_json(table.as_json(report.rows()))
    else:
        _print(report, is_scenario)
    if output and suffix in _CHARTS:
        bench_chart(report, Look(theme=theme)).save(output)
    elif output:
        table.write_table(report.rows(), output)
    if output:
        tell(f"Wrote {output}")
    for summary in report.summaries:
        for query, cost in summary.wrong[:10]:
            found, published = number(cost), number(query.published or 0)
            tell(f"{level}: line {query.line}: {summary.searcher.spec} found cost {found}, not {published}.")
    return WRONG_LENGTH if any(summary.wrong for summary in report.summaries) else 0


def _load_grid(name: str | Path, options: LevelOptions, output: Path | None, quiet: bool = False) -> Level:
    level = options.load(name, output, quiet)
    if level.kind != "grid":
        raise InputError("bench needs a grid, and this level is a graph.")
    return level


def _scenario_queries(path: Path, options: LevelOptions, output: Path | None) -> list[Query]:
    rows, queries = read_scenarios(path), []
    maps = {file: _load_grid(file, options, output, quiet=True) for file in dict.fromkeys(row.map for row in rows)}
    for row in rows:
        level = maps[row.map]
        if row.size != (level.grid.width, level.grid.height):
            raise InputError(
                f"{path}: line {row.line}: {row.map.name} is not {row.size[0]}x{row.size[1]}, as this row says."
            )
        as_published = (level.moves, level.corners) == (8, "never")  # other rules give other lengths
        queries.append(Query(level, row.start, row.goal, row.length if as_published else None, row.line))
    if queries[0].published is None:
        tell("note: The published lengths are for 8 moves with no corner cutting, so they were not checked.")
    return queries


def _print(report: Bench, is_scenario: bool) -> None:
    has_tables = any(each.table_milliseconds for each in report.summaries)
    rows = [
        {
            "algorithm": each.searcher.spec,
            "median\nexpanded": round(each.expanded.median),
            "worst\nexpanded": round(each.expanded.worst),
            "median\nms": round(each.milliseconds.median, 3),
            "worst\nms": round(each.milliseconds.worst, 3),
            "median\nexcess": percent(each.excess.median),
            "worst\nexcess": percent(each.excess.worst),
        }
        | ({"tables\nms": round(each.table_milliseconds)} if has_tables else {})
        | ({"wrong": len(each.wrong)} if is_scenario else {})
        for each in report.summaries
    ]
    skipped = f", {report.skipped} skipped for an endpoint on a wall" if report.skipped else ""
    print_table(rows, f"{level_text(report.level.name)}: {report.queries} queries{skipped}")
