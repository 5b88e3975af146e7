"""Finding a list of walls in a text, with the map's size and endpoints. Nothing here says which coordinate is x."""

import re
from collections import Counter
from dataclasses import dataclass, field

type Numbers = tuple[int, ...]

_OPENING = 20_000  # characters; a list of walls begins within them
_MIN_UNNAMED = 4  # with fewer rows, nothing shows that they are a list
_ROLES = {
    "walls": r"walls?|obstacles?|obst[aá]culos?|blocked|blocks|barriers?|muros|paredes",
    "start": r"start|source|init|initial|agent|robot|player|entrance|entry|in[ií]cio",
    "goals": r"goals?|end|exits?|targets?|finish|destination|meta|fin|fim",
    "width": r"width|cols|columns|ancho|largura|columnas|colunas",
    "height": r"height|rows|alto|altura|filas|linhas",
    "size": r"size|dimensions?|shape",
}
_LABEL = re.compile(r"[^\W\d]\w{2,}")
_COMMENT = re.compile(r"(?:#|//).*")
_RECORD = re.compile(r"\{[^{}\[\]]{7,200}\}")
_FIELD = re.compile(r"""(\w+)["']?\s*[:=]\s*(\d+)\b(?!\.)""")
_FIELDS = [("x", "y", "width", "height"), ("x", "y", "w", "h"), ("x", "y"), ("row", "col"), ("row", "column")]
_HEADER = re.compile(r"\s*(x\W+y(\W+(width\W+height|w\W+h))?|row\W+col(umn)?|x1\W+y1\W+x2\W+y2)\W*\n", re.IGNORECASE)
_BRACKETS = re.compile(r"[\[({]([\d\s,;]+)[\])}]")
_ONLY_NUMBERS = re.compile(r"[\d\s,;|()\[\]]*")


@dataclass
class WallList:
    walls: list[Numbers]
    """Each is a cell or a rectangle. All have the same length, 2 or 4."""
    is_certain: bool = True
    """False where the same numbers could be a graph or a narrow grid."""
    size: Numbers = ()
    is_width_first: bool = False
    """Whether the file says so. If it does not, the size may be in either order."""
    starts: list[Numbers] = field(default_factory=list)
    goals: list[Numbers] = field(default_factory=list)
    first_field: str = ""
    """x, x1 or row, if the file names it."""


def find(text: str) -> WallList | None:
    opening = text[:_OPENING]
    if header := _HEADER.match(opening):
        walls = _groups(text[header.end() :])
        return WallList(walls, first_field=re.split(r"\W", header[1].lower())[0]) if _are_walls(walls, 1) else None
    names_walls = re.search(_ROLES["walls"], opening.lower())
    return (_with_labels(text) if names_walls else None) or _without_labels(text)


def _role_of(label: str) -> str | None:
    """As in walls, start_pos or gridWidth."""
    words = re.findall(r"[A-Z]?[^\W\d_A-Z]+|[A-Z]+", label[:40])
    return next((role for role, names in _ROLES.items() for word in words if re.fullmatch(names, word.lower())), None)


def _with_labels(text: str) -> WallList | None:
    """As JSON, YAML and programs write it: each name is followed by its numbers."""
    first_fields: set[str] = set()

    def as_tuple(record: re.Match[str]) -> str:
        values = dict(_FIELD.findall(record[0].lower()))
        names = next((names for names in _FIELDS if values.keys() >= set(names)), ())
        first_fields.update(names[:1])
        return f"({','.join(values[name] for name in names)})" if names else record[0]

    text = _RECORD.sub(as_tuple, _COMMENT.sub("", text))
    found: dict[str | None, list[Numbers]] = {role: [] for role in (*_ROLES, None)}
    for label, numbers in zip(_LABEL.findall(text), _LABEL.split(text)[1:], strict=True):
        if not re.search(r"count|num|cell|tile|color", label.lower()) or _role_of(label) in ("walls", "start", "goals"):
            found[_role_of(label)] += _groups(numbers)
    walls, starts, goals = ([each for each in found[role] if len(each) > 1] for role in ("walls", "start", "goals"))
    if not _are_walls(walls, 1) or any(len(cell) != 2 for cell in starts + goals):
        return None
    is_width_first = bool(found["width"] and found["height"])
    size = (found["width"][0][0], found["height"][0][0]) if is_width_first else _as_size(found["size"])
    return WallList(walls, True, size, is_width_first, starts[:1], goals, min(first_fields, default=""))


def _without_labels(text: str) -> WallList | None:
    """Lines of numbers. Before the walls may come the size, the start, the goals and the number of walls."""
    opening = _COMMENT.sub("", text[:_OPENING])
    if not _ONLY_NUMBERS.fullmatch(opening) or max(map(len, _groups(opening)), default=0) not in (2, 4):
        return None
    text = _COMMENT.sub("", text)
    groups = _groups(text)
    length = 4 if len(groups[-1]) == 4 else Counter(map(len, groups)).most_common(1)[0][0]
    first = max((at + 1 for at, group in enumerate(groups[:20]) if len(group) != length), default=0)
    paragraphs = re.split(r"\n\s*\n", opening.strip())
    if not first and len(paragraphs) > 1 and len(_groups(paragraphs[0])) <= 3:
        first = len(_groups(paragraphs[0]))
    if not first and length == 2 and all(max(cell) < max(groups[0]) for cell in groups[1:]):
        first = 1
    before, walls = groups[:first], groups[first:]
    pairs: list[Numbers] = [group for group in before if len(group) == 2]
    is_certain = len(pairs) >= 3 and "(" in opening
    if not _are_walls(walls, 1 if is_certain else _MIN_UNNAMED):
        return None
    is_size_of_a_grid = {(len(walls), length), (length, len(walls)), (len(walls),)} & set(before[:1])
    if length == 4 and not is_certain and (is_size_of_a_grid or not (pairs or _are_like_rectangles(walls))):
        return None
    size = pairs.pop(0) if pairs and len(pairs) != 2 else ()
    return WallList(walls, is_certain, size, starts=pairs[:1], goals=pairs[1:])


def _groups(text: str) -> list[Numbers]:
    """The numbers in each pair of brackets, or else on each line. There are none if any is not a natural number."""
    if re.search(r"\d\.\d|-\d|\d{6}", text):
        return []
    parts = _BRACKETS.findall(text) or text.split("\n")
    return [group for part in parts if (group := tuple(map(int, re.findall(r"\d+", part))))]


def _as_size(groups: list[Numbers]) -> Numbers:
    """One number is the side of a square."""
    numbers = [number for group in groups for number in group]
    return (*numbers, *numbers)[:2]


def _are_walls(groups: list[Numbers], at_least: int) -> bool:
    """The rows of a narrow grid repeat, or hold only 0 and 1."""
    if len(groups) < at_least or set(map(len, groups)) not in ({2}, {4}):
        return False
    return len(set(groups)) > 0.8 * len(groups) and (len(groups[0]) == 2 or max(map(max, groups)) > 1)


def _are_like_rectangles(groups: list[Numbers]) -> bool:
    """A grid of costs is about as wide as it is high, or has small numbers."""
    return len(groups) > 6 and max(map(max, groups)) > 9
