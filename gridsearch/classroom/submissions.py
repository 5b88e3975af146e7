"""Finding the students' work in a folder: a file for each student, or a folder for each."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from gridsearch.classroom.rules import defined_functions, rule_named
from gridsearch.classroom.transcript import Source
from gridsearch.errors import InputError
from gridsearch.i18n import _

_MAX_BYTES = 1 << 20  # of a file, read to find the names in it
_MAX_TRIED = 5  # files of one student, for one algorithm
_IMPORT = re.compile(r"^\s*(?:lazy +)?(?:from|import) +(\w+)", re.MULTILINE)
_NOT_WORK = re.compile(r"\..*|__\w+__(\.py)?|__MACOSX|venv|site-packages|Thumbs\.db|desktop\.ini")


class Submission(NamedTuple):
    name: str
    path: Path
    files: tuple[Path, ...]
    """Its Python files, those nearest the top first."""

    @property
    def has_notebook(self) -> bool:
        return _is_notebook(self.path) or any(map(_is_notebook, self.path.rglob("*")))

    def sources(self, algorithm: str, function: str) -> list[Source]:
        """The files that may hold an algorithm, the likeliest first."""
        if self.path in self.files:
            return [Source(self.path, algorithm, function, shares_folder=True)]
        ranks = {file: _rank(file, algorithm, function) for file in self.files}
        best = min(ranks.values(), default=0)
        return [Source(file, algorithm, function) for file in self.files if ranks[file] == best][:_MAX_TRIED]


def find_submissions(folder: Path, ours: Collection[Path] = ()) -> tuple[list[Submission], list[Path]]:
    """The submissions in order of name, and the files that are not any. `ours` are paths to pass over in silence."""
    passed_over = {path.resolve() for path in ours}
    try:
        paths = [path for path in sorted(folder.iterdir()) if _is_work(path.relative_to(folder))]
    except OSError as error:
        raise InputError(_("Cannot read {path}: {cause}.", path=folder, cause=error.strerror)) from None
    paths = [path for path in paths if path.resolve() not in passed_over]
    files = [path for path in paths if _is_python(path)]
    imported = {*_IMPORT.findall(source_text(file)) for file in files}
    folder_names = {path.name.casefold() for path in paths if path.is_dir()}
    names = folder_names | {file.stem.casefold() for file in files}
    submissions, others = [], []
    for path in paths:
        if path.is_dir():
            submissions.append(Submission(path.name, path, _python_files(path)))
        elif path in files and (path.stem not in imported or _has_search(path)):
            submissions.append(
                Submission(path.name if path.stem.casefold() in folder_names else path.stem, path, (path,))
            )
        elif _is_notebook(path) and path.stem.casefold() not in names:  # its author must not go missing from the marks
            submissions.append(Submission(path.stem, path, ()))
        else:
            others.append(path)
    if not submissions:
        raise InputError(_("{path} has no .py files, and no folders of them.", path=folder))
    return sorted(submissions, key=lambda submission: submission.name.casefold()), others


def _rank(file: Path, algorithm: str, function: str) -> int:
    """The lower, the likelier that the file holds the algorithm."""
    names = defined_functions(source_text(file))
    named = {rule.name for name in names if (rule := rule_named(name))}
    file_rule = rule_named(file.stem)
    has_function = function in names if function else algorithm in named
    is_named = bool(names and file_rule and file_rule.name == algorithm)
    signs = [
        has_function and (is_named or file.stem == "search"),
        has_function,
        is_named,
        "search" in names and not file_rule,
        bool(named),
        not file_rule,
    ]
    return signs.index(True) if any(signs) else len(signs)


def _has_search(file: Path) -> bool:
    return any(name == "search" or rule_named(name) for name in defined_functions(source_text(file)))


def _python_files(folder: Path) -> tuple[Path, ...]:
    found = [path for path in folder.rglob("*") if _is_python(path) and _is_work(path.relative_to(folder))]
    return tuple(sorted(found, key=lambda path: (len(path.parts), path)))


def _is_work(relative: Path) -> bool:
    return not any(map(_NOT_WORK.fullmatch, relative.parts))


def _is_python(path: Path) -> bool:
    return path.suffix.lower() == ".py" and path.is_file()


def _is_notebook(path: Path) -> bool:
    return path.suffix.lower() == ".ipynb" and path.is_file()


def source_text(file: Path) -> str:
    """A file that cannot be read gets its error when it is run."""
    try:
        with file.open("rb") as data:
            return data.read(_MAX_BYTES).decode("utf-8-sig", "replace")
    except OSError:
        return ""
