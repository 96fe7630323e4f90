"""What a viewer knows of the deal in play."""

from collections.abc import Sequence
from typing import Literal

import msgspec

from domain.cards.card import Card, Cards, Suit
from domain.engine.contracts import BaseView
from domain.engine.events import PUBLIC, Viewer
from domain.engine.tricks import Trick
from domain.games.santase.events import DealScored, Hands, Pair

Claim = Literal["auto", "manual"]


class Marriage(msgspec.Struct, frozen=True):
    seat: int
    suit: Suit
    points: int
    trick: int
    """The one that it was led to, from 0."""


class Exchange(msgspec.Struct, frozen=True):
    seat: int
    card: Card
    """The one that was taken."""
    trick: int
    """The one that it came before, from 0."""


class Close(msgspec.Struct, frozen=True):
    seat: int
    tricks_won: Pair
    """At the moment of closing."""


class View(BaseView, frozen=True):
    """All but the last three fields are the same for every viewer."""

    target: int
    failed_close: int
    scores: Pair = (0, 0)
    """Game points."""
    to_move: int | None = None
    """None once the deal is scored."""
    trump: Suit = Suit.SPADES
    turned_up: Card | None = None
    """The card that named trumps, wherever it is now."""
    trump_card: Card | None = None
    """The card under the stock, closed or not, until it is drawn."""
    stock_size: int = 0
    """With the trump card."""
    exchange: Exchange | None = None
    close: Close | None = None
    hand_sizes: Pair = (0, 0)
    shown: tuple[Cards, Cards] = ((), ())
    """The cards that everybody knows to be in each hand."""
    trick: Trick = Trick(0)
    tricks: tuple[Trick, ...] = ()
    """The finished tricks of this deal, in order."""
    tricks_won: Pair = (0, 0)
    points: Pair = (0, 0)
    """Toward 66, with marriages and the last trick's ten."""
    marriages: tuple[Marriage, ...] = ()
    result: DealScored | None = None
    """`presenter.explain` puts it into words."""
    claim: Claim = "auto"
    viewer: Viewer = PUBLIC
    hands: Hands = (None, None)
    """Sorted: trumps first, and each suit from high to low."""
    stock: Cards | None = None
    """The face-down cards, top first. Only the open view has them."""

    @property
    def closed_by(self) -> int | None:
        return None if self.close is None else self.close.seat

    @property
    def strict(self) -> bool:
        """Is drawing over, so that the follower has duties?"""
        return self.close is not None or not self.stock_size

    @property
    def hand_to_move(self) -> Cards:
        """Empty unless the viewer sees it."""
        return () if self.to_move is None else self.hands[self.to_move] or ()

    def held_by(self, seat: int) -> Sequence[str]:
        return [card.code for card in self.hands[seat] or ()]
