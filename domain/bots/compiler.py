"""Turns the experts' inner loops into machine code, with Numba.

Compiled code allocates nothing and counts no references. It works in records
and arrays that its caller made, and lets other threads run meanwhile.
"""

import functools
import hashlib
import pickle
import sys
from collections.abc import Callable, Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import caching, compiler, serialize
from numba.extending import intrinsic, register_jitable

from domain.engine.machine_code import COMPILING, MACHINE_CODE

Function = TypeVar("Function", bound=Callable[..., Any])
Record = Any
"""A NumPy record, which compiled code treats as C does a struct."""
Array = Any

_SHARED = ("compiler.py", "network.py")
_OPTIONS = {"_nrt": False, "error_model": "numpy"}


def kernel(function: Function) -> Function:
    """A way in from Python. It is compiled when first called, and kept."""
    dispatcher = numba.njit(nogil=True, **_OPTIONS)(function)
    dispatcher._cache = _Cache(function)
    return cast(Function, dispatcher)


def compiled(function: Function) -> Function:
    """Compiled into the kernels that call it."""
    return cast(
        Function, register_jitable(forceinline=True, **_OPTIONS)(function)
    )


def recursive(function: Function) -> Function:
    """The same, for a function that calls itself."""
    return cast(Function, numba.njit(**_OPTIONS)(function))


def struct(**fields: Any) -> np.dtype[Any]:
    """A field is a type, or a type and a shape. Keep to signed integers."""
    return np.dtype(list(fields.items()), align=True)


def new(kind: np.dtype[Any]) -> Record:
    return np.zeros(1, kind).view(np.recarray)[0]


def _count_bits(typing: Any, bits: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.ctpop(args[0])

    return numba.int64(numba.int64), emit


count_bits: Callable[[int], int] = intrinsic(_count_bits)


@compiled
def lowest_bit(bits: int) -> int:
    """Its place, from 0."""
    return count_bits(~bits & (bits - 1))


class _Cache(caching.NullCache):  # type: ignore[misc]
    """Numba's own misses a change to a function in another file, and fails on
    a damaged one."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._game = function.__module__.split(".")[2]
        self._name = f"compiled/{function.__module__}.{function.__name__}"

    def load_overload(self, signature: Any, context: Any) -> Any:
        context.refresh()
        store, stamp = MACHINE_CODE.store, self._stamp(signature, context)
        kept = store.recall(self._name) if store else None
        if kept and kept.startswith(stamp):
            parts = pickle.loads(kept[len(stamp) :])
            return compiler.CompileResult._rebuild(context, *parts)
        _announce(self._game)
        return None

    def save_overload(self, signature: Any, result: Any) -> None:
        if MACHINE_CODE.store:
            stamp = self._stamp(signature, result.target_context)
            code = serialize.dumps(result._reduce())
            MACHINE_CODE.store.remember(self._name, stamp + code)

    def _stamp(self, signature: Any, context: Any) -> bytes:
        tools = sys.version, numba.__version__, np.__version__
        made_for = tools, context.codegen().magic_tuple(), signature
        source = _source_of(self._game)
        return hashlib.sha256(repr(made_for).encode() + source).digest()


@functools.cache
def _announce(game: str) -> None:
    if MACHINE_CODE.on_compiling:
        MACHINE_CODE.on_compiling(COMPILING)


@functools.cache
def _source_of(game: str) -> bytes:
    """A digest of all that a game's kernels may have compiled in."""
    folders = (files(f"domain.{part}.{game}") for part in ("bots", "games"))
    texts = [text for folder in folders for text in _texts(folder)]
    texts += [(files("domain.bots") / name).read_bytes() for name in _SHARED]
    return hashlib.sha256(b"".join(sorted(texts))).digest()


def _texts(folder: Traversable) -> Iterator[bytes]:
    for item in folder.iterdir():
        if item.is_dir():
            yield from _texts(item)
        elif item.name.endswith(".py"):
            yield item.read_bytes()
