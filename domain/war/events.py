"""What happens in a game of War, and a sentence for each."""

from enum import Enum
from typing import assert_never

import msgspec
from msgspec.structs import replace

from domain.cards.card import Card, Cards
from domain.play.events import Beat, Event
from domain.play.wording import Names, listed

Piles = tuple[Cards, Cards]
"""One a seat, the top card first."""


class Ending(Enum):
    ALL_CARDS = "all-cards"
    BATTLE_LIMIT = "battle-limit"
    DEADLOCK = "deadlock"
    """A war was still tied when neither had a card left to lay."""


class Clash(msgspec.Struct, frozen=True, gc=False):
    """One war: what each seat laid after a tie."""

    down: tuple[int, int]
    up: tuple[Card | None, Card | None]
    """None where the card that was already up fought again."""


class PilesDealt(Event, frozen=True, tag="piles-dealt", omit_defaults=True):
    beat = Beat.DEAL
    piles: Piles = ((), ())


class BattleFought(Event, frozen=True, tag="battle-fought", omit_defaults=True):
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


def in_public(event: WarEvent) -> WarEvent:
    """No player sees the order of a pile, or a card that is laid face down."""
    if isinstance(event, BattleFought):
        return replace(event, won=())
    return PilesDealt() if isinstance(event, PilesDealt) else event


def describe(event: WarEvent, names: Names) -> str:
    match event:
        case PilesDealt():
            return f"{listed(names)} got half the deck each."
        case BattleFought():
            return _tell_battle(event, names)
        case GameEnded(seat, reason):
            return tell_ending(seat, reason, names)
    assert_never(event)


def tell_ending(winner: int | None, reason: Ending, names: Names) -> str:
    if reason is Ending.DEADLOCK:
        return "Both piles ran out in a tied war, so the game was drawn."
    if winner is None:
        return "The last battle left the piles equal, so the game was drawn."
    if reason is Ending.ALL_CARDS:
        return f"{names[winner]} took all the cards."
    return f"{names[winner]} had the larger pile after the last battle."


def _tell_battle(battle: BattleFought, names: Names) -> str:
    ties, last = [], battle.up
    for war in battle.wars:
        ties.append(f"{last[0].short} tied {last[1].short}, then ")
        last = war.up[0] or last[0], war.up[1] or last[1]
    story, seat = "".join(ties), battle.seat
    if seat is None:
        return f"Nobody won: {story}{last[0].short} tied {last[1].short}."
    took = f"{names[seat]} took {battle.taken} cards{' in a war' * bool(ties)}"
    return f"{took}: {story}{last[seat].short} beat {last[1 - seat].short}."
