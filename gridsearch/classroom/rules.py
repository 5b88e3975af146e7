"""The algorithms that can be checked: what each must do, and the names that students give it.

These are stated apart from the engine's algorithms, because they allow every usual variation and not only ours.
"""

import re
import unicodedata
from typing import NamedTuple


class Rule(NamedTuple):
    name: str
    pattern: str
    """For the names of functions and files, in lower-case words with a space between them."""
    uses_g: bool = False
    uses_h: bool = False
    counts_moves: bool = False
    depth_first: bool = False
    """Whether it may do without a closed set."""

    @property
    def is_optimal(self) -> bool:
        """Whether its path must be the cheapest, or with `counts_moves` the shortest."""
        return self.uses_g or self.counts_moves

    @property
    def deepens(self) -> bool:
        """Whether it searches again and again, with a growing limit."""
        return self.depth_first and self.is_optimal

    def priority(self, g: float, h: float) -> float:
        return (g if self.is_optimal else 0) + (h if self.uses_h else 0)


_STAR = r"\ba ?(star|estrela|estrella)"
_DEEPENING = r"iterativ[eao] ?deep|(aprofundamento|profundi\w+?) ?iterativ"

# The first match decides, so "iterative deepening A*" comes before both of its parts.
_RULES = (
    Rule("idastar", rf"\bida(\b|star)|({_DEEPENING}|\bid\b).*{_STAR}", uses_g=True, uses_h=True, depth_first=True),
    Rule("ids", rf"\b(ids|id ?dfs|dfid)\b|{_DEEPENING}", counts_moves=True, depth_first=True),
    Rule("astar", _STAR, uses_g=True, uses_h=True),
    Rule("greedy", r"greedy|\bgbfs\b|gulos[ao]|voraz|\bavara\b", uses_h=True),
    Rule("ucs", r"\bucs\b|uniform|dijkstra", uses_g=True),
    Rule("bfs", r"\bbfs\b|breadth|largura|anchura|amplitud", counts_moves=True),
    Rule("dfs", r"\bdfs\b|depth ?first|profundidad", depth_first=True),
)
RULES = {rule.name: rule for rule in reversed(_RULES)}


def rule_named(identifier: str) -> Rule | None:
    """The algorithm that the name of a function or a file speaks of.

    >>> [rule_named(name).name for name in ("aStarSearch", "my_BFS2", "iterative_deepening_dfs")]
    ['astar', 'bfs', 'ids']
    """
    plain = unicodedata.normalize("NFKD", identifier).encode("ascii", "ignore").decode()
    words = " ".join(re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", plain)).lower()
    return next((rule for rule in _RULES if re.search(rule.pattern, words)), None)


def defined_functions(source: str) -> list[str]:
    """The names of a file's functions. It need not be valid Python 3."""
    return list(dict.fromkeys(re.findall(r"^def +(\w+)", source, re.MULTILINE)))
