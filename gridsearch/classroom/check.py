"""Checking one function as one algorithm: its score, the likely cause of any fault, and a small level that shows it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path

from gridsearch.classroom.cases import CASES, Case, cases_for
from gridsearch.classroom.causes import CAUSES, diagnose
from gridsearch.classroom.conventions import ANY_MOVES
from gridsearch.classroom.forms import FORMS, Form
from gridsearch.classroom.judge import judge
from gridsearch.classroom.kinds import kind_of
from gridsearch.classroom.process import UserProcess
from gridsearch.classroom.report import Example, Report, unusable
from gridsearch.classroom.rules import RULES, Rule
from gridsearch.classroom.runs import Run, Runner
from gridsearch.classroom.steps import Finding
from gridsearch.classroom.transcript import MazeLayout, Source
from gridsearch.classroom.verdict import Verdict
from gridsearch.i18n import _
from gridsearch.world import AnyLevel

_MAX_SHRINKING_WORK = 80_000  # a run counts as 100, and each state of its level as 1
_ANY_PATH = Rule("any path", pattern="")


def check(source: Source, seed: int = 0, added: Sequence[AnyLevel] = (), folder: Path | None = None) -> Report:
    """`added` are a teacher's own levels. `folder` is the program's working directory."""
    with UserProcess(source, folder=folder) as process:
        loaded = process.load()
        if loaded.failure:
            return unusable(source, len(added), CAUSES[loaded.failure], loaded.failure_text)
        report = _Check(source, process, FORMS[loaded.form], seed, added).report()
    if loaded.detail:
        remark = _("A statement failed as the file was loaded, and was left out: {error}", error=loaded.failure_text)
        report = replace(report, remarks=(*report.remarks, remark))
    return replace(report, function=loaded.function, form=loaded.form)


class _Check:
    def __init__(
        self, source: Source, process: UserProcess, form: type[Form], seed: int, added: Sequence[AnyLevel]
    ) -> None:
        self._source, self._form, self._rule = source, form, RULES[source.algorithm]
        self._runner = Runner(process, self._rule, source.layout)
        cases = cases_for(form, self._rule, seed, added)
        self._verdict = Verdict(self._runner.run_all(cases), form, self._rule)
        self._left_out = CASES + len(added) - len(cases)

    def report(self) -> Report:
        verdict, failures, cases = self._verdict, self._verdict.failures, len(self._verdict.runs)
        remarks = tuple(verdict.remarks(self._left_out))
        if not failures:
            return Report(self._source, cases, 0, remarks=remarks)
        # Saying that there is no path earns nothing if that is all that a program ever says.
        failed = len(failures) if any(run.transcript.path for run in verdict.passed) else cases
        cause, symptom = diagnose(self._rule, [finding for _run, finding in failures], verdict.ignores_costs)
        shown = [(run, finding) for run, finding in failures if finding.symptom == symptom]
        run, finding = min(shown, key=lambda each: (each[0].was_cut_short, kind_of(each[0].case.level).size))
        if symptom == "timeout" and all(each.case.group in ("large", "added") for each, _finding in shown):
            cause = "too slow"
        elif layout := self._other_layout():
            return Report(self._source, cases, failed, "maze read differently", _describe(layout))
        elif self._passes_alone(run) and all(self._passes_alone(each) for each, _finding in failures[:4]):
            cause = "state kept between calls"
        elif all(each.case.starts_at_a_goal for each, _finding in failures):
            cause = "start not tested"
        else:
            run, finding = self._shrunk(run, finding)
        if not self._form.shows_steps and any(run.case.level.is_wall(cell[::-1]) for cell in run.transcript.path or ()):
            cause = "path through a wall"
        resembles = verdict.resembles() if cause in ("wrong priority", "wrong deepening") else None
        return Report(self._source, cases, failed, cause, finding.text, self._example(run, finding), resembles, remarks)

    def _example(self, run: Run, finding: Finding) -> Example:
        case, convention, is_maze = run.case, self._verdict.convention, not self._form.shows_steps
        level, kind, estimates = case.level, kind_of(case.level), {}
        if is_maze:
            level = replace(kind.walls_only(), moves=convention.moves, corners=convention.corners)
        elif self._rule.uses_h:
            heuristic = case.space(convention).heuristic
            estimates = {name: heuristic(name) for name in kind.names if name in case.task.estimates}
        return Example(level, run.transcript, finding, is_maze, estimates, case.facts(self._rule, convention).has_path)

    def _other_layout(self) -> MazeLayout | None:
        """If it misreads our mazes: another way to give them, in which it finds legal paths."""
        runs = self._verdict.runs
        if self._form.shows_steps or any(run.transcript.was_stopped for run in runs):
            return None
        cases = [run.case for run in runs if run.case.group == "small"][::4]

        def fits(layout: MazeLayout) -> bool:
            return not any(
                judge(case.facts(_ANY_PATH, ANY_MOVES), self._runner.run(case, layout).transcript, checks_steps=False)
                for case in cases
            )

        layouts = (MazeLayout(*flags) for flags in product((False, True), repeat=2))
        return None if fits(self._source.layout) else next(filter(fits, layouts), None)

    def _passes_alone(self, run: Run) -> bool:
        if run.transcript.was_stopped or run.transcript.failure == "not run":
            return False
        return not self._verdict.finding(self._runner.run_alone(run.case))

    def _shrunk(self, run: Run, finding: Finding) -> tuple[Run, Finding]:
        """Simplify the level, one change at a time, for as long as it shows the same symptom."""
        levels, work = kind_of(run.case.level).smaller(), 0
        while not run.transcript.was_stopped and work < _MAX_SHRINKING_WORK and (level := next(levels, None)):
            work += 100 + level.state_count
            case = Case(level, self._form, run.case.group)
            if not case.suits(self._rule):
                continue
            attempt = self._runner.run(case, is_brief=True)
            if attempt.transcript.was_stopped:
                break
            if (found := self._verdict.finding(attempt)) and found.symptom == finding.symptom:
                run, finding, levels = attempt, found, kind_of(level).smaller()
        return run, finding


def _describe(layout: MazeLayout) -> str:
    walls = _("It takes 0 for a wall (--invert).") if layout.invert else _("It takes 1 for a wall.")
    cells = _("It takes a cell as (x, y) (--xy).") if layout.xy else _("It takes a cell as (row, column).")
    return f"{walls} {cells}"
