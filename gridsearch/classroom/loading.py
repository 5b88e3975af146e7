"""Loading a user's file without its demonstration, and finding the function to run."""

import __future__

import ast
import inspect
import re
import symtable
import sys
from collections.abc import Callable, Iterator
from functools import partial
from importlib.util import decode_source
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from gridsearch.classroom.forms import Form, FunctionsForm, form_of
from gridsearch.classroom.rules import RULES, rule_named
from gridsearch.i18n import _

_MAX_DEPTH = re.compile(r"max.*(depth|limit|prof)|(depth|limit|prof).*max|^depth_?limit$", re.IGNORECASE)
_ENOUGH_DEPTH = 100
_DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


class NoFunctionError(Exception):
    """The file has no function to run, or it is not clear which."""


class Skipped(NamedTuple):
    """A statement at the top level that raised an error."""

    names: set[str]
    """Those that it would have defined."""
    error: BaseException


class UserModule:
    """The file is run one statement at a time, so a missing plotting library or data file does not stop the check."""

    def __init__(self, file: str, function: str) -> None:
        """`function` is the name that the user gave, if any."""
        data = Path(file).read_bytes()
        flags = compile(data, file, "exec", dont_inherit=True).co_flags & __future__.annotations.compiler_flag
        self._source, self._wanted = decode_source(data), function
        self._module = sys.modules["user_search"] = ModuleType("user_search")
        self._module.__file__ = file
        self.skipped: list[Skipped] = []
        body = ast.parse(self._source, file).body
        self._uses = {each.name: _read_names(each) for each in body if isinstance(each, ast.FunctionDef)}
        for statement in self._without_demonstration(body):
            code = compile(ast.Module([statement], []), file, "exec", flags, dont_inherit=True)
            try:
                exec(code, vars(self._module))
            except (Exception, SystemExit) as error:
                self.skipped.append(Skipped(_bound_names(statement), error))

    def why_undefined(self, name: str | None) -> BaseException | None:
        """The error that kept a name from being defined."""
        return next((each.error for each in self.skipped if each.names & {name, "*"}), None)

    def find(self, algorithm: str) -> tuple[str, Form]:
        """The function for an algorithm or, with none, the only search in the file."""
        wanted = self._wanted
        if wanted in RULES and wanted not in vars(self._module):
            algorithm, wanted = wanted, ""
        forms = {name: form for name in vars(self._module) if (form := self._form_of(name))}
        names = [name for name in forms if name == wanted] if wanted else self._candidates(forms, algorithm)
        if len(names) > 1:
            raise NoFunctionError(_("It is not clear which function to run: {names}.", names=", ".join(names)))
        if not names:
            raise self._why_not_found(wanted, algorithm)
        function = getattr(self._module, names[0])
        parameters, required = _parameters(function)
        rule = RULES.get(algorithm) or rule_named(names[0])
        if rule and rule.deepens and rule.counts_moves:
            function = _with_enough_depth(function)
        uses_h = len(required) > 1 or rule is None or rule.uses_h
        return names[0], forms[names[0]](function, parameters, uses_h)

    def _candidates(self, forms: dict[str, type[Form]], algorithm: str) -> list[str]:
        named = {name: rule.name for name in forms if (rule := rule_named(name))}
        names = [name for name in named if named[name] == algorithm]
        if forms.get("search") is FunctionsForm:
            helpers = self._uses.get("search", set())
            names = [name for name in names if forms[name] is FunctionsForm and name not in helpers] or ["search"]
        if not names and not (algorithm and named):
            names = list(named or forms)
        # Of several names for one function, keep the first. Then leave out the helpers of the others.
        names = list({id(getattr(self._module, name)): name for name in reversed(names)}.values())[::-1]
        if algorithm in names:
            return [algorithm]
        helpers = {used for name in names for used in self._uses.get(name, ()) if used != name}
        return [name for name in names if name not in helpers] or names

    def _form_of(self, name: str) -> type[Form] | None:
        function = getattr(self._module, name)
        if not callable(function) or inspect.isclass(function):
            return None
        try:
            parameters, required = _parameters(function)
        except TypeError, ValueError:  # some built-in functions have no signature
            return None
        form = form_of(required, self._source, self._is_named_as_a_search(name))
        takes_four = len(required) <= 4 <= len(parameters) or "*" in parameters
        return form or (FunctionsForm if name in ("search", self._wanted) and takes_four else None)

    def _is_named_as_a_search(self, name: str) -> bool:
        return name in ("search", self._wanted) or rule_named(name) is not None

    def _why_not_found(self, wanted: str, algorithm: str) -> BaseException:
        def is_meant(name: str) -> bool:
            rule = rule_named(name)
            return name == wanted if wanted else name == "search" or bool(rule and algorithm in ("", rule.name))

        for skipped in self.skipped:
            if any(map(is_meant, skipped.names)):
                return skipped.error
        forms = "(start, is_goal, successors, heuristic), (problem), (graph, start, goal), (maze, start, end)"
        if name := next(filter(is_meant, self._uses), None):
            return NoFunctionError(_("The parameters of {name} must be one of: {forms}.", name=name, forms=forms))
        name = wanted or algorithm or "search"
        return NoFunctionError(_("It must define {name}, with one of these: {forms}.", name=name, forms=forms))

    def _without_demonstration(self, body: list[ast.stmt]) -> Iterator[ast.stmt]:
        """A demonstration begins where the file first runs a search or asks for input.

        After that, only definitions are run, and assignments that the functions need.
        """
        needed = _globals_of_functions(symtable.symtable(self._source, "", "exec"))
        triggers, has_begun = self._triggers(body), False
        for statement in body:
            is_needed = isinstance(statement, ast.Assign | ast.AnnAssign) and any(
                name in needed or self._is_named_as_a_search(name) for name in _bound_names(statement)
            )
            if isinstance(statement, _DEFINITIONS) or is_needed:
                yield statement
                continue
            has_call = any(isinstance(node, ast.Call) for node in ast.walk(statement))
            has_begun = has_begun or (has_call and bool(_read_names(statement) & triggers))
            if not has_begun:
                yield statement

    def _triggers(self, body: list[ast.stmt]) -> set[str]:
        """`input`, the searches, and the functions that lead to them, such as `main`."""
        triggers = {"input"}
        for function in (each for each in body if isinstance(each, ast.FunctionDef)):
            names = [argument.arg for argument in function.args.args]
            required = names[: len(names) - len(function.args.defaults)]
            if self._is_named_as_a_search(function.name) or form_of(required, self._source, is_a_search=False):
                triggers.add(function.name)
        while callers := {name for name, used in self._uses.items() if used & triggers} - triggers:
            triggers |= callers
        return triggers


def _with_enough_depth(function: Callable[..., Any]) -> Callable[..., Any]:
    """Iterative deepening often lets its caller say how deep to go, and that is no fault."""
    for name, each in inspect.signature(function).parameters.items():
        is_too_low = each.default is each.empty or (isinstance(each.default, int) and each.default < _ENOUGH_DEPTH)
        if _MAX_DEPTH.search(name) and is_too_low:
            return partial(function, **{name: _ENOUGH_DEPTH})
    return function


def _parameters(function: Callable[..., Any]) -> tuple[list[str], list[str]]:
    """The positional parameters, with "*" for any number more, and those of them that are required."""
    names, required = [], []
    for each in inspect.signature(function).parameters.values():
        if each.kind == each.VAR_POSITIONAL:
            names.append("*")
        elif each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD):
            names.append(each.name)
            if each.default is each.empty and not _MAX_DEPTH.search(each.name):
                required.append(each.name)
    return names, required


def _read_names(statement: ast.stmt) -> set[str]:
    return {node.id for node in ast.walk(statement) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)}


def _bound_names(statement: ast.stmt) -> set[str]:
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
