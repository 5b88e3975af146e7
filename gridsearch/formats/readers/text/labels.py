"""Telling a table's cells from its titles, headers, row labels, remarks and margins."""

import re
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridsearch.errors import InputError
from gridsearch.formats.source import at_line
from gridsearch.formats.symbols import BLANK, is_text
from gridsearch.i18n import _

type Values = NDArray[np.float64]

_MAX_HEADINGS = 16
_MARKS = {*"sgabe#x█.", "start", "goal", "end", "exit", "finish", "wall"}
_FIELDS_OF_RECORDS = [
    {"e", "w", "n", "s"},
    {"north", "south", "east", "west"},
    {"up", "down", "left", "right"},
    {"top", "bottom", "left", "right"},
    {"x", "y"},
    {"row", "col"},
    {"row", "column"},
    {"lat", "lon"},
    {"latitude", "longitude"},
]


class Table(NamedTuple):
    values: Values
    lines: list[int]
    texts: dict[float, str]
    """The text that each key among the values stands for."""

    def words(self, cells: Values) -> list[str]:
        return [self.texts[key] for key in cells[is_text(cells)].tolist() if self.texts[key] != BLANK]

    def is_blank(self, cells: Any) -> Any:
        return cells == next((key for key, text in self.texts.items() if text == BLANK), np.nan)


def without_labels(table: Table, labels: bool | None) -> tuple[Table, list[str]]:
    values, notes, top, bottom = table.values, [], 0, len(table.values)
    if _is_a_padded_size(table):
        return _without_the_size(table, labels)
    for row in range(min(bottom - 1, _MAX_HEADINGS)):
        if _is_heading(table, values[row], values[row + 1 :]):
            _refuse_records(table.words(values[row]), table.lines[row])
            top = row + 1
        elif not table.is_blank(values[row]).all():
            break
    for row in range(bottom - 1, top, -1)[:_MAX_HEADINGS]:
        if _is_heading(table, values[row], values[top:row]):
            bottom = row
        elif not table.is_blank(values[row]).all():
            break
    if (top, bottom) != (0, len(values)):
        notes.append(_("Rows of text around the table were skipped."))
    # A header that starts with a gap has left room for a column of labels.
    has_index = labels or (top > 0 and table.is_blank(values[top - 1, :2]).tolist() == [True, False])
    values, lines = values[top:bottom], table.lines[top:bottom]
    while values.shape[1] > 1 and _are_remarks(table, values):
        values = values[:, :-1]
        notes.append(_("The last column was read as remarks."))

    # Where blanks are floor, an empty edge is part of the map. Elsewhere it is a spreadsheet's margin.
    filled = ~table.is_blank(values)
    rows, columns = np.flatnonzero(filled.any(axis=1)), np.flatnonzero(filled.any(axis=0))
    if not filled.any():
        raise InputError(_("There is no map in it."))
    if not filled.all() and _shows_its_floor(table, values) and filled.sum() + 1 >= 0.9 * len(rows) * len(columns):
        values, lines = values[np.ix_(rows, columns)], [lines[row] for row in rows]
        if any(np.ptp(kept) >= len(kept) for kept in (rows, columns)):
            notes.append(_("Empty rows or columns inside the table were left out."))

    if labels is not False and min(values.shape) > 1:
        has_corner = bool(is_text(values[0, 0])) and table.texts[values[0, 0]].lower() not in _MARKS
        both = has_corner and _counts(values[0, 1:]) and _counts(values[1:, 0])
        header = both or _are_labels(values[0, int(has_corner) :], values[1:, int(has_corner) :], labels)
        body = values[int(header) :]
        is_named = (
            len(body) > 1 and _is_heading(table, body[:, 0], body[:, 1:].T) and not table.is_blank(body[:, 0]).any()
        )
        index = both or is_named or _are_labels(body[:, 0], body[:, 1:].T, has_index)
        if is_named and re.fullmatch(r"\(?\d+, *\d+\)?", table.words(body[:, 0])[0]):
            raise _not_a_grid(lines[int(header)], table.words(body[:, 0])[:1])
        if header:
            notes.append(_("The first row was read as column labels."))
        if index:
            notes.append(_("The first column was read as row labels."))
        if labels is None and not (header or index) and could_be_labelled(values):
            notes.append(_("The first row or column counts upwards, and was read as part of the map."))
        values, lines = body[:, int(index) :], lines[int(header) :]
    return Table(np.ascontiguousarray(values), lines, table.texts), notes


def _shows_its_floor(table: Table, values: Values) -> bool:
    """False if it has only one mark besides its endpoints. That is then the wall, and the blanks are the floor."""
    if not is_text(values).all():
        return True
    marks = {word.lower() for word in table.words(np.unique(values))} - set("sgabe")
    return len(marks) > 1 or marks == {"."}


def _is_a_padded_size(table: Table) -> bool:
    """Whether the first row has only the width and the height of the rest, and a spreadsheet's blanks."""
    first, (height, width) = table.values[0], table.values[1:].shape
    return min(height, width) > 2 and sorted(first[:2]) == sorted((height, width)) and table.is_blank(first[2:]).all()


def _without_the_size(table: Table, labels: bool | None) -> tuple[Table, list[str]]:
    rest, notes = without_labels(Table(table.values[1:], table.lines[1:], table.texts), labels)
    return rest, [_("Line {line} was read as the map's size.", line=table.lines[0]), *notes]


def could_be_labelled(values: NDArray[Any]) -> bool:
    return any(len(edge) >= 3 and _counts(edge) for edge in (values[0], values[:, 0]))


def _is_heading(table: Table, cells: Values, rest: Values) -> bool:
    """Whether a row is a title or a header: it has no numbers, and its texts are neither repeated nor in the map."""
    if not is_text(cells).all():
        is_wide_title = len(cells) > 1 and table.is_blank(cells[2:]).all() and is_text(cells[0])
        return bool(
            is_wide_title
            and any(len(word) > 3 and word.lower() not in _MARKS for word in table.words(cells))
            and len(cells) > 2
        )
    words = table.words(cells)
    if not words or len(set(words)) < len(words) - (len(words) > 3):
        return False
    elsewhere = set(table.words(rest[:50, :200].ravel()))
    new = [word for word in words if word not in elsewhere and word.lower() not in _MARKS]
    if len(words) == 1:
        return bool(new) and len(words[0]) > 1
    is_alphabet = [word.lower() for word in words[:2]] == ["a", "b"] and len(words) > 2
    return is_alphabet or 2 * len(new) >= len(words)


def _are_remarks(table: Table, values: Values) -> bool:
    """Whether the last column has only blanks and texts that are longer than the symbols of the map."""
    last = values[:, -1]
    if not is_text(last).all() or not (words := table.words(last)):
        return False
    elsewhere = table.words(values[:50, :-1][:, -50:].ravel())
    is_map_of_words = 2 * sum(len(word) > 2 for word in elsewhere) > values[:50, :-1][:, -50:].size
    is_remark = [len(word) > 1 and word.lower() not in _MARKS and word not in elsewhere for word in words]
    return all(is_remark) and not is_map_of_words and any(map(str.isalpha, "".join(words)))


def _refuse_records(header: list[str], line: int) -> None:
    names = {word.lower() for word in header}
    if len(names) <= 12 and names != set("xyz") and any(fields <= names for fields in _FIELDS_OF_RECORDS):
        raise _not_a_grid(line, header)


def _not_a_grid(line: int, cells: list[str]) -> InputError:
    cause = _(
        "It is not a grid. Its rows are records, as {cells} shows, and not rows of a map.", cells=",".join(cells)[:60]
    )
    return at_line(line, cause)


def _counts(cells: Values) -> bool:
    return bool(cells[0] in (0, 1) and np.isfinite(cells).all() and (np.diff(cells) == 1).all())


def _are_labels(cells: Values, rest: Values, labels: bool | None) -> bool:
    """Whether numbers that count up are labels. A short run is read as costs, unless the rest is occupancy."""
    if not _counts(cells):
        return False
    is_slope = len(rest[0]) > 1 and np.isfinite(rest[0]).all() and (np.diff(rest[0]) == 1).all()
    return bool(
        labels or (len(cells) >= 3 and cells[-1] > 1 >= rest.max()) or (len(cells) >= 4 + cells[0] and not is_slope)
    )
