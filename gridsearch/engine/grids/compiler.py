"""What it takes to have numba compile ordinary classes and functions, and keep the code on disk."""

import functools
import hashlib
import inspect
import types
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils
from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import (
    intrinsic,
    lower_builtin,
    models,
    overload,
    overload_method,
    register_jitable,
    register_model,
    typeof_impl,
)

Class = TypeVar("Class", bound=type)
Function = TypeVar("Function", bound=Callable[..., Any])

ix = np.uint64
"""An unsigned index spares numba its check for a negative one."""

_OPTIONS = {"error_model": "numpy", "no_cfunc_wrapper": True}  # nothing calls from C, and wrappers are slow to compile
# Without numba's runtime (_nrt) code cannot allocate, but nor does it count references to each array that it touches.
INLINED = _OPTIONS | {"forceinline": True, "_nrt": False}
_METHODS: dict[str, dict[type, Callable[..., Any]]] = {}


class OutOfRoomError(Exception):
    """A search needs larger arrays than it was given."""


class _Object(numba.types.NamedTuple):  # type: ignore[misc]
    """The type of our named tuples. Methods on numba's own would hide the fields of other people's."""


register_model(_Object)(models.TupleModel)


def compiled(cls: Class) -> Class:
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


def inlined(function: Function) -> Function:
    """Let compiled code call this function."""
    return cast(Function, register_jitable(**INLINED)(function))


def out_of_line(function: Function) -> Function:
    """The same for one that is seldom called, and would only crowd the loop out of its registers."""
    return cast(Function, register_jitable(**INLINED | {"forceinline": False})(function))


def kernel(function: Function, *, allocates: bool = False) -> Function:
    """Compile a function at its first call. It releases the GIL, so searches on threads run side by side."""
    # numba's cache notices a change only in the function's own file, so the cache's name carries a digest of them all.
    renamed = types.FunctionType(function.__code__, function.__globals__)
    renamed.__qualname__ = f"{function.__name__}_{_digest()}"
    return cast(Function, numba.njit(cache=True, nogil=True, _nrt=allocates, **_OPTIONS)(renamed))


def specialise(function: Function, *args: Any) -> Function:
    """A kernel compiled or loaded for arguments of just these types. Calling it skips the cost of checking them."""
    return cast(Function, cast(Any, function).compile(tuple(map(numba.typeof, args))))


@functools.cache
def _digest() -> str:
    digest = hashlib.sha256(f"bounds checks: {numba.config.BOUNDSCHECK}".encode())
    for source in sorted(Path(__file__).parents[1].rglob("*.py")):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:12]


def lowest_bit(word: Any) -> int:
    """The place of the lowest bit that is set."""
    return (int(word) & -int(word)).bit_length() - 1


overload(lowest_bit, jit_options=INLINED)(lambda word: lambda word: np.int64(trailing_zeros(word)))


def _prefetch(typing: Any, array: Any, index: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> None:
        item = builder.gep(context.make_array(array)(context, builder, args[0]).data, [args[1]])
        to_read_soon = map(cgutils.int32_t, (0, 3, 1))
        operands = builder.bitcast(item, cgutils.voidptr_t), *to_read_soon
        kind = ir.FunctionType(ir.VoidType(), [operand.type for operand in operands])
        builder.call(builder.module.declare_intrinsic("llvm.prefetch", [cgutils.voidptr_t], kind), operands)

    return numba.void(array, numba.int64), build


prefetch = intrinsic(_prefetch)
"""Have the processor fetch array[index] ahead of its use. An index outside the array does no harm."""
