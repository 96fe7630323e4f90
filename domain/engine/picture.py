"""A table as plain data, for `show`, the line mode and the HTML page."""

import msgspec

from domain.cards.card import Card
from domain.message import NOTHING, Message, label


class Tile(msgspec.Struct, frozen=True):
    """A lettered tile. `?` is an unplayed blank, lower case a played one."""

    letter: str
    value: int
    fresh: bool = False
    """It was laid by the last play."""


Piece = Card | Tile | None
"""None lies face down."""


class Spread(msgspec.Struct, frozen=True):
    """A row of pieces: a seat's own, or without a seat in the middle."""

    label: Message
    pieces: tuple[Piece, ...]
    seat: int | None = None
    note: Message = NOTHING
    numbered: bool = False
    """Moves name these cards by their positions, from 1."""

    @property
    def heading(self) -> Message:
        noted = label("{name} ({note})", name=self.label, note=self.note)
        return noted if self.note else self.label


class Square(msgspec.Struct, frozen=True):
    premium: str
    """`TW`, `DW`, `TL`, `DL`, or empty."""
    tile: Tile | None = None


class Picture(msgspec.Struct, frozen=True):
    headline: Message
    spreads: tuple[Spread, ...]
    notes: tuple[Message, ...] = ()
    board: tuple[tuple[Square, ...], ...] = ()
    """Rows are numbered from 1, and columns lettered from A."""
