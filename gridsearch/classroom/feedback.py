"""A report as lines of text for a student, and as fields for a grading script."""

from typing import Any

from gridsearch.classroom.judge import listed
from gridsearch.classroom.kinds import endpoints_as_text, kind_of
from gridsearch.classroom.report import Example, Report
from gridsearch.formats import level_toml
from gridsearch.i18n import _

_MAX_EXPANDED = 40  # states in the fields, where no step is at fault


def as_fields(report: Report) -> dict[str, Any]:
    fields: dict[str, Any] = {"file": str(report.source.file), "as": report.source.algorithm}
    for name in ("passed", "score", "cases", "failed", "cause", "remarks", "function", "form"):
        fields[name] = getattr(report, name)
    if report.cause:
        fields |= {"advice": report.advice, "detail": report.detail}
    if example := report.example:
        step, transcript = example.finding.step, example.transcript
        fields |= {"step": step, "line": transcript.line, "expanded": transcript.expanded[: step or _MAX_EXPANDED]}
        fields |= {"path": transcript.path, "level": level_toml.dumps(example.level)}
    return fields


def as_lines(report: Report) -> list[str]:
    source, remarks = report.source, [f"{_('Remark')}: {remark}" for remark in report.remarks]
    values = {"file": source.file, "algorithm": source.algorithm, "count": report.cases, "failed": report.failed}
    if not report.cause:
        return [_("{file} passed all {count} cases as {algorithm}.", **values), *remarks]
    cause = f"{_('Likely cause')}: {_(report.cause)}. {report.advice}"
    if not report.example:
        return [_("{file} could not be checked as {algorithm}.", **values), report.detail, cause]
    return [
        _("{file} failed {failed} of {count} cases as {algorithm}. A small one:", **values),
        "",
        *(f"    {line}" for line in _level_as_text(report.example)),
        "",
        *(f"{label}: {text}" for label, text in what_it_did(report.example).items()),
        "",
        cause,
        *remarks,
    ]


def what_it_did(example: Example) -> dict[str, str]:
    """On the failing level, as labelled lines."""
    finding, transcript = example.finding, example.transcript
    lines = {}
    if expanded := list(transcript.expanded[: finding.step]):
        lines[_("Expanded")] = listed(expanded, ", ")
    if transcript.path and finding.symptom in ("early", "path"):
        lines[_("Path")] = listed(transcript.path)
    label = _("step {step}", step=finding.step).capitalize() if finding.step else _("What went wrong")
    return lines | {label: " ".join(finding.text.splitlines())}


def _level_as_text(example: Example) -> list[str]:
    kind = kind_of(example.level)
    if not example.is_maze:
        return kind.as_text(example.estimates)
    maze = kind.walls_only()
    endpoints = endpoints_as_text(maze.start[::-1], [goal[::-1] for goal in maze.goals])
    rows = [" ".join("#" if is_wall else "." for is_wall in row) for row in maze.grid.walls.tolist()]
    return [f"{endpoints}   ({_('row')}, {_('column')})", *rows]
