"""Refusals. Each message is a sentence for the person who was refused."""

from collections.abc import Iterable

QUOTE_LIMIT = 40


class ParlourError(Exception):
    """Anything that Parlour refuses to do."""


class BadValue(ParlourError, ValueError):
    """A card, name, option or deal that cannot be used."""


class IllegalMove(ParlourError):
    """A move that the rules do not allow now."""


class MistypedMove(IllegalMove):
    """Text that is not a move of this game at all."""


class GameMovedOn(ParlourError):
    """Another writer added to the game first."""

    def __str__(self) -> str:
        return (
            "The game has moved on in another window, so that move was not "
            "made. It is now up to date."
        )


class SecretsHidden(ParlourError):
    """What was asked would show a running game's hidden cards."""


class DamagedGame(ParlourError):
    """A recorded entry that cannot be part of its game."""

    def __init__(self, message: str, seq: int = 0) -> None:
        super().__init__(message)
        self.seq = seq


def quoted(value: object) -> str:
    """Somebody's input, short and printable, to name in a message."""
    text = str(value)
    shown = "".join(
        char if char.isprintable() else ascii(char)[1:-1]
        for char in text[:QUOTE_LIMIT]
    )
    return f'"{shown}…"' if len(text) > QUOTE_LIMIT else f'"{shown}"'


def not_a_move(text: str, notation: str) -> MistypedMove:
    return MistypedMove(f"{quoted(text)} is not a move. {notation}")


def unknown(kind: str, given: object, choices: Iterable[object]) -> BadValue:
    """The refusal of a name, with what there is to choose from."""
    offer = ", ".join(map(str, choices))
    way_out = f"Choose from: {offer}." if offer else "There are none."
    return BadValue(f"There is no {kind} {quoted(given)}. {way_out}")
