"""Refusals. Each holds a message for the person who was refused."""

from collections.abc import Iterable
from typing import Any, Self, overload

from domain.message import Message

QUOTE_LIMIT = 40


class ParlourError(Exception):
    """Anything that Parlour refuses to do. Takes a message, or makes one."""

    @overload
    def __init__(self, message: Message, /) -> None: ...
    @overload
    def __init__(self, code: str, template: str, /, **args: object) -> None: ...
    def __init__(self, first: Any, template: str = "", /, **args: Any) -> None:
        given = Message(first, template, **args) if template else first
        self.message: Message = given
        super().__init__(given)

    @property
    def code(self) -> str:
        return self.message.code


class BadValue(ParlourError, ValueError):
    """A card, name, option or deal that cannot be used."""


class IllegalMove(ParlourError):
    """A move that the rules do not allow now."""


class MistypedMove(IllegalMove):
    """Text that is not a move of this game at all."""


class GameMovedOn(ParlourError):
    """Another writer added to the game first."""

    @classmethod
    def refusal(cls) -> Self:
        return cls(
            "game-moved-on",
            "The game has moved on in another window, so that move was not "
            "made. It is now up to date.",
        )


class SecretsHidden(ParlourError):
    """What was asked would show a running game's hidden cards."""


class HostedGame(ParlourError):
    """What was asked would show a host what its guests hold."""


class DamagedGame(ParlourError):
    """A recorded entry that cannot be part of its game."""


def quoted(value: object) -> str:
    """Somebody's input, short and printable, to name in a message."""
    text = str(value)
    shown = "".join(
        char if char.isprintable() else ascii(char)[1:-1]
        for char in text[:QUOTE_LIMIT]
    )
    return f'"{shown}…"' if len(text) > QUOTE_LIMIT else f'"{shown}"'


def not_a_move(text: str, how: Message) -> MistypedMove:
    said = quoted(text)
    return MistypedMove(
        "not-a-move", "{text} is not a move. {how}", text=said, how=how
    )


def unknown(kind: object, given: object, choices: Iterable[object]) -> BadValue:
    """The refusal of a name, with what there is to choose from."""
    args = {"kind": kind, "given": quoted(given), "choices": tuple(choices)}
    if not args["choices"]:
        return BadValue(
            "unknown-name",
            "There is no {kind} {given}. There are none.",
            **args,
        )
    return BadValue(
        "unknown-name",
        "There is no {kind} {given}. Choose from: {choices:, }.",
        **args,
    )
