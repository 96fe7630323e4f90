"""What the outer layers know of compiled bots, without importing Numba."""

from collections.abc import Callable
from typing import Protocol

from domain.message import Message

COMPILING = Message(
    "compiling",
    "The expert is being compiled for this computer. It is kept for next time.",
)


class Store(Protocol):
    def recall(self, name: str) -> bytes | None: ...

    def remember(self, name: str, data: bytes) -> None: ...


class MachineCode:
    store: Store | None = None
    """Without one, each process compiles afresh."""
    on_compiling: Callable[[Message], None] | None = None
    """Called from the thread that is about to compile, once a game."""


MACHINE_CODE = MachineCode()
