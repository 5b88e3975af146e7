"""Having numba compile ordinary functions, and the methods of named tuples."""

import functools
import inspect
import types
from collections.abc import Callable
from typing import Any, cast

import numba
import numpy as np
from numba.core import cgutils
from numba.extending import lower_builtin, models, overload_method, register_jitable, register_model, typeof_impl

from gridsearch._jit.cache import enable_cache, source_digest

unsigned = np.uint64
"""With an unsigned index, numba leaves out its check for a negative one."""

_OPTIONS = {"error_model": "numpy", "no_cfunc_wrapper": True}  # nothing calls from C, and wrappers are slow to compile
# Without numba's runtime (_nrt) code cannot allocate, but nor does it count references to each array that it touches.
INLINED = _OPTIONS | {"forceinline": True, "_nrt": False}
_METHODS: dict[str, dict[type, Callable[..., Any]]] = {}


class _Object(numba.types.NamedTuple):  # type: ignore[misc]
    """The type of our named tuples. Methods on numba's own would hide the fields of other people's."""


register_model(_Object)(models.TupleModel)


def compiled[Class: type](cls: Class) -> Class:
    """Let compiled code call this NamedTuple's methods. They remain plain Python too."""
    typeof_impl.register(cls)(lambda value, context: _Object([typeof_impl(field, context) for field in value], cls))
    for name, method in vars(cls).items():
        if inspect.isfunction(method) and not name.startswith("_"):
            if name not in _METHODS:
                _expose(name, method)
            _METHODS.setdefault(name, {})[cls] = method
    return cls


def _expose(name: str, like: Callable[..., Any]) -> None:
    @functools.wraps(like)
    def pick(self: Any, *args: Any) -> Callable[..., Any] | None:
        return _METHODS[name].get(self.instance_class)

    overload_method(_Object, name, jit_options=INLINED)(pick)


def _is_not_empty(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    """An object's truth is that of its own `__len__`, as in Python. numba would count its fields."""
    kind = signature.args[0]
    length = context.compile_internal(builder, kind.instance_class.__len__, numba.int64(kind), args)
    return cgutils.is_not_null(builder, length)


lower_builtin(bool, _Object)(_is_not_empty)


def inlined[Function: Callable[..., Any]](function: Function) -> Function:
    """Let compiled code call this function."""
    return cast(Function, register_jitable(**INLINED)(function))


def out_of_line[Function: Callable[..., Any]](function: Function) -> Function:
    """The same for one that is rarely called. Inlined, it would take registers that the loop needs."""
    return cast(Function, register_jitable(**INLINED | {"forceinline": False})(function))


def kernel[Function: Callable[..., Any]](function: Function, *, allocates: bool = False) -> Function:
    """Compile a function at its first call. It releases the GIL, so searches on threads run in parallel."""
    if numba.config.DISABLE_JIT:
        return function
    renamed = types.FunctionType(function.__code__, function.__globals__)
    renamed.__qualname__ = f"{function.__name__}_{source_digest()}"
    dispatcher = numba.njit(nogil=True, _nrt=allocates, **_OPTIONS)(renamed)
    enable_cache(dispatcher)
    return cast(Function, dispatcher)


def specialise[Function: Callable[..., Any]](function: Function, *args: Any) -> Function:
    """A kernel compiled or loaded for arguments of just these types. Calling it skips the cost of checking them."""
    if numba.config.DISABLE_JIT:
        return function
    return cast(Function, cast(Any, function).compile(tuple(map(numba.typeof, args))))
