"""The first pages of a key: every variant's answers in brief, for marking a pile of papers."""

from itertools import pairwise

from gridsearch.classroom.worksheets import Worksheet
from gridsearch.engine import Result
from gridsearch.i18n import _
from gridsearch.render.worksheet import tables
from gridsearch.render.worksheet.pages import TEXT, Pages
from gridsearch.render.worksheet.questions import path_and_cost
from gridsearch.reports.rows import states
from gridsearch.world import AnyLevel


def draw_summary(pages: Pages, worksheet: Worksheet) -> None:
    pages.new_page()
    first = worksheet.variants[0]
    command = f"gridsearch worksheet -a {','.join(first.level.lanes)} --kind {first.level.kind}"
    command += f" --variants {len(worksheet.variants)} --seed {worksheet.seed}"
    pages.room.cut_top(pages.canvas.paragraph(_("Made with: {command}", command=command), pages.room, TEXT), 6)
    for position, question in enumerate(first.questions):
        if pages.room.h < 80:
            pages.new_page()
        pages.heading(question.result.strategy.title)
        rows = []
        for number, (level, questions) in enumerate(worksheet.variants, 1):
            result = questions[position].result
            path, cost = path_and_cost(level, result)
            rows.append(
                [[str(number)], [str(result.last_step)], _popped(level, result), tables.listed(path, " →"), [cost]]
            )
        widths: dict[str, float] = {
            _("Variant"): 52,
            _("Steps"): 44,
            _("Popped, in order"): 190,
            _("Path"): 0,
            _("Cost"): 42,
        }
        tables.draw_table(pages, widths, rows)
        pages.room.cut_top(12)


def _popped(level: AnyLevel, result: Result) -> tables.Cell:
    """With a bar between iterations."""
    names = [level.format_state(state) for state in states(result.visited)]
    restarts = [iteration.first_step - 1 for iteration in result.trace.iterations[1:]]
    pieces: list[str] = []
    for first, end in pairwise([0, *restarts, len(names)]):
        pieces += ["|", *tables.listed(names[first:end])]
    return pieces[1:]
