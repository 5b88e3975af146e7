"""Loading a user's file without its demonstration, and finding the function to run."""

import __future__

import ast
import inspect
import re
import sys
from annotationlib import Format
from collections.abc import Callable, Iterable
from functools import partial
from importlib.util import decode_source
from pathlib import Path
from types import LazyImportType, ModuleType
from typing import Any, NamedTuple

from gridsearch.classroom.forms import Form, FunctionsForm, form_of
from gridsearch.classroom.rules import RULES, rule_named
from gridsearch.classroom.statements import Statements, bound_names
from gridsearch.i18n import _

_MAX_DEPTH = re.compile(r"max.*(depth|limit|prof)|(depth|limit|prof).*max|^depth_?limit$", re.IGNORECASE)
_ENOUGH_DEPTH = 100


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
        statements = Statements(self._source, file, self._is_named_as_a_search)
        self._uses = statements.uses
        for statement in statements.without_demonstration():
            code = compile(ast.Module([statement], []), file, "exec", flags, dont_inherit=True)
            names = bound_names(statement)
            try:
                exec(code, vars(self._module))
                self._import_lazy_searches(names)
            except (Exception, SystemExit) as error:
                self.skipped.append(Skipped(names, error))

    def why_undefined(self, name: str | None) -> BaseException | None:
        """The error that kept a name from being defined."""
        return next((each.error for each in self.skipped if each.names & {name, "*"}), None)

    def find(self, algorithm: str) -> tuple[str, Form]:
        """The function for an algorithm or, with none, the only search in the file."""
        wanted = self._wanted
        if wanted in RULES and wanted not in vars(self._module):
            algorithm, wanted = wanted, ""
        forms = {name: form for name, value in vars(self._module).items() if (form := self._form_of(name, value))}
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

    def _import_lazy_searches(self, names: set[str]) -> None:
        """Any other lazy import waits until the program uses it."""
        defined = vars(self._module)
        for name, value in list(defined.items()):
            if isinstance(value, LazyImportType) and name in names and self._is_named_as_a_search(name):
                defined[name] = value.resolve()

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

    def _form_of(self, name: str, function: object) -> type[Form] | None:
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


def _with_enough_depth(function: Callable[..., Any]) -> Callable[..., Any]:
    """Iterative deepening often lets its caller say how deep to go, and that is no fault."""
    for each in _all_parameters(function):
        is_too_low = each.default is each.empty or (isinstance(each.default, int) and each.default < _ENOUGH_DEPTH)
        if _MAX_DEPTH.search(each.name) and is_too_low:
            return partial(function, **{each.name: _ENOUGH_DEPTH})
    return function


def _parameters(function: Callable[..., Any]) -> tuple[list[str], list[str]]:
    """The positional parameters, with "*" for any number more, and those of them that are required."""
    names, required = [], []
    for each in _all_parameters(function):
        if each.kind == each.VAR_POSITIONAL:
            names.append("*")
        elif each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD):
            names.append(each.name)
            if each.default is each.empty and not _MAX_DEPTH.search(each.name):
                required.append(each.name)
    return names, required


def _all_parameters(function: Callable[..., Any]) -> Iterable[inspect.Parameter]:
    """Annotations are not evaluated, since they may name types that the file does not define."""
    return inspect.signature(function, annotation_format=Format.STRING).parameters.values()
