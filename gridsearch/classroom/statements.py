"""Reading a user's file without running it: which statements define things, and which are a demonstration."""

import ast
import symtable
from collections.abc import Callable, Iterator

from gridsearch.classroom.forms import form_of

_DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom, ast.TypeAlias)


class Statements:
    def __init__(self, source: str, file: str, is_a_search: Callable[[str], bool]) -> None:
        """`is_a_search` tells by a function's name."""
        self._source, self._is_a_search = source, is_a_search
        self._body = ast.parse(source, file).body
        self._functions = [each for each in self._body if isinstance(each, ast.FunctionDef)]
        self.uses = {function.name: _read_names(function) for function in self._functions}
        """The names that each function reads."""

    def without_demonstration(self) -> Iterator[ast.stmt]:
        """A demonstration begins where the file first runs a search or asks for input.

        After that, only definitions are kept, and assignments that the functions need.
        """
        needed = _globals_of_functions(symtable.symtable(self._source, "", "exec"))
        triggers, has_begun = self._triggers(), False
        for statement in self._body:
            is_needed = isinstance(statement, ast.Assign | ast.AnnAssign) and any(
                name in needed or self._is_a_search(name) for name in bound_names(statement)
            )
            if isinstance(statement, _DEFINITIONS) or is_needed:
                yield statement
                continue
            has_call = any(isinstance(node, ast.Call) for node in ast.walk(statement))
            has_begun = has_begun or (has_call and bool(_read_names(statement) & triggers))
            if not has_begun:
                yield statement

    def _triggers(self) -> set[str]:
        """`input`, the searches, and the functions that lead to them, such as `main`."""
        triggers = {"input"}
        for function in self._functions:
            names = [argument.arg for argument in (*function.args.posonlyargs, *function.args.args)]
            required = names[: len(names) - len(function.args.defaults)]
            if self._is_a_search(function.name) or form_of(required, self._source, is_a_search=False):
                triggers.add(function.name)
        while callers := {name for name, used in self.uses.items() if used & triggers} - triggers:
            triggers |= callers
        return triggers


def _read_names(statement: ast.stmt) -> set[str]:
    return {node.id for node in ast.walk(statement) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)}


def bound_names(statement: ast.stmt) -> set[str]:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    nodes = list(ast.walk(statement))
    imported = {node.asname or node.name.partition(".")[0] for node in nodes if isinstance(node, ast.alias)}
    return imported | {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}


def _globals_of_functions(table: symtable.SymbolTable) -> set[str]:
    names = set()
    for child in table.get_children():
        names |= {symbol.get_name() for symbol in child.get_symbols() if symbol.is_global()}
        names |= _globals_of_functions(child)
    return names
