"""What happens in a game of War."""

from enum import Enum

from domain.cards.card import Card, Cards
from domain.engine.events import Beat, Event, Stored

Piles = tuple[Cards, Cards]
"""One a seat, the top card first."""


class Ending(Enum):
    ALL_CARDS = "all-cards"
    BATTLE_LIMIT = "battle-limit"
    DEADLOCK = "deadlock"
    """A war was still tied when neither had a card left to lay."""


class Clash(Stored, frozen=True):
    """One war: what each seat laid after a tie."""

    down: tuple[int, int]
    up: tuple[Card | None, Card | None]
    """None where the card that was already up fought again."""


class PilesDealt(Event, frozen=True, tag="piles-dealt"):
    beat = Beat.DEAL
    piles: Piles = ((), ())


class BattleFought(Event, frozen=True, tag="battle-fought"):
    """`seat` took the cards. After a deadlock nobody did, and they go back."""

    beat = Beat.TRICK
    seat: int | None
    up: tuple[Card, Card]
    wars: tuple[Clash, ...] = ()
    won: Cards = ()
    """In the order in which they went under the pile."""

    def laid_by(self, seat: int) -> int:
        count = 1
        for war in self.wars:
            count += war.down[seat] + (war.up[seat] is not None)
        return count

    @property
    def taken(self) -> int:
        return 0 if self.seat is None else self.laid_by(0) + self.laid_by(1)


class GameEnded(Event, frozen=True, tag="game-ended"):
    """`seat` won. Nobody wins a drawn game."""

    seat: int | None
    reason: Ending


WarEvent = PilesDealt | BattleFought | GameEnded
