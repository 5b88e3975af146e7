"""Making a worksheet of the open level and its lanes."""

from pathlib import Path
from typing import Literal

from gridsearch.app.kit.dialogs import Choice, Form
from gridsearch.app.kit.widgets import TextField
from gridsearch.app.shell import Shell
from gridsearch.app.tasks import Task
from gridsearch.app.workbench.captures import Captures
from gridsearch.app.workbench.state import Workbench
from gridsearch.classroom.worksheets import key_path, of_level
from gridsearch.classroom.worksheets.paper_level import on_paper
from gridsearch.i18n import _
lazy from gridsearch.render.worksheet import Printing, save_worksheet


def ask_for_worksheet(shell: Shell, bench: Workbench, captures: Captures) -> None:
    def make(title: str, only_selected: bool, paper: Literal["a4", "letter"]) -> None:
        worksheet = of_level(bench.level, [bench.lanes[bench.selected]] if only_selected else bench.lanes)

        def write(path: Path, task: Task) -> None:
            save_worksheet(worksheet, path, Printing(title, paper), task.report)

        captures.save("worksheet", ".pdf", write, companion=key_path)

    on_paper(bench.level).check_size()
    fields: dict[str, Choice | TextField] = {
        _("Title"): TextField(_("Search by hand")),
        _("Questions"): Choice({False: _("Every lane"), True: bench.lanes[bench.selected].label}, False),
        _("Paper"): Choice({"a4": "A4", "letter": _("Letter")}, "a4"),
    }
    note = _(
        "One PDF has the questions, and another has the key. This level is printed as it is, with any ties. "
        "For variants that are equally hard, run gridsearch worksheet."
    )
    shell.ask(Form(_("Worksheet"), fields, make, _("Save"), note))
