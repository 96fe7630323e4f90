"""One seat's view, in the shape that people's programs get it."""

from typing import Any

import msgspec

from domain.engine.contracts import BaseView, Standing
from domain.engine.events import Viewer, as_data
from domain.engine.spec import Table


class View(msgspec.Struct, frozen=True):
    """What one seat knows. Views compare by value."""

    game: str
    seat: Viewer
    to_move: int | None
    scores: tuple[int, ...]
    hand: tuple[str, ...]
    """The seat's own cards or tiles, spelt as in the log."""
    table: BaseView
    """All that the game itself shows."""

    @classmethod
    def of(
        cls, table: Table, seat: Viewer, own: BaseView, standing: Standing
    ) -> "View":
        hand = tuple(own.held_by(seat)) if isinstance(seat, int) else ()
        return cls(
            table.spec.name, seat, standing.to_move, standing.scores, hand, own
        )

    def to_dict(self) -> dict[str, Any]:
        """Plain JSON data."""
        return dict(as_data(self))
