"""A worksheet on paper: one PDF of questions, and another of their answers."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from gridsearch.classroom.worksheets import Worksheet, key_path
from gridsearch.i18n import _, level_text
from gridsearch.progress import Progress, ignore_progress
from gridsearch.render.vector.pdf import Pdf
from gridsearch.render.worksheet import questions, summary
from gridsearch.render.worksheet.pages import SCALE, Pages, Paper
from gridsearch.storage import atomic_write

__all__ = ["Printing", "save_worksheet"]


class Printing(NamedTuple):
    title: str = ""
    paper: Paper = "a4"
    duplex: bool = False
    """Whether each variant gets an even number of pages, so that no two share a sheet."""


def save_worksheet(worksheet: Worksheet, path: Path, printing: Printing, progress: Progress = ignore_progress) -> None:
    """Both files are written in full before either replaces an older one, so a key always goes with its questions."""
    title, documents = printing.title or _("Search by hand"), []
    done, total = 0, 2 * len(worksheet.variants) + 1
    for is_key in (False, True):
        document = Pdf(1 / SCALE, f"{title} · {_('Answer key')}" if is_key else title)
        for pages in _sections(worksheet, printing._replace(title=title), is_key):
            progress(done / total)
            done += 1
            for number, drawing in enumerate(pages.finish()):
                document.add_page(drawing, bookmark="" if number else pages.name)
        documents.append(document.as_bytes())
    with atomic_write(path) as question_file, atomic_write(key_path(path)) as key_file:
        question_file.write(documents[0])
        key_file.write(documents[1])


def _sections(worksheet: Worksheet, printing: Printing, is_key: bool) -> Iterator[Pages]:
    """The seed shows only in the key, since anyone who has it can make the key."""
    if is_key and worksheet.seed is not None:
        pages = Pages(printing.paper, printing.title, _("All answers"), is_key)
        summary.draw_summary(pages, worksheet)
        yield pages
    for variant in worksheet.variants:
        pages = Pages(printing.paper, printing.title, level_text(variant.level.name), is_key)
        questions.draw_variant(pages, variant)
        if printing.duplex and not is_key and pages.count % 2:
            questions.draw_spare_page(pages)
        yield pages
