"""What a player has to announce, and who says it."""

from collections.abc import Sequence
from typing import Protocol

from domain.cards.card import Card, Cards
from domain.engine.tricks import AnnouncedPlay, Play, TrickView
from domain.errors import IllegalMove
from domain.games.belote.contracts import Contract
from domain.games.belote.declarations import (
    Declaration,
    declarations_in,
    is_belote,
)
from domain.games.belote.house_rules import HouseRules
from domain.games.belote.notation import BELOTE, Command, Declare
from domain.games.belote.scoring import Stake
from domain.message import Message

_AUTOMATIC = Message(
    "announced-for-you",
    "At this table, declarations and belotes are announced for you as you "
    "play a card.",
)
_NO_TRUMPS = Message("no-trumps", "Nothing can be announced in no-trumps.")
_TOO_LATE = Message("too-late", "You can declare only in the first trick.")
_SAID = Message("already-declared", "You have already declared.")
_NOTHING = Message("nothing-to-declare", "You hold no run and no carre.")
_NO_BELOTE = Message(
    "no-belote",
    "{card} makes no belote. That takes the king and queen of a trump suit in "
    "your hand, and in all-trumps the card must lead or follow suit.",
)


class Deal(TrickView, Protocol):
    """A state, or the view of the seat that is asked about."""

    @property
    def house(self) -> HouseRules: ...
    @property
    def stake(self) -> Stake | None: ...
    @property
    def declarations(self) -> Sequence[Declaration]: ...


def is_manual(house: HouseRules) -> bool:
    """The option `declare`: is what a player does not say lost?"""
    return house.declare == "manual"


def undeclared(deal: Deal, seat: int) -> list[Declaration]:
    """The runs and carres that the seat to move could still declare."""
    if _bar_to_declaring(deal, seat):
        return []
    return declarations_in(deal.hands[seat] or (), seat, deal.house)


def on_offer(deal: Deal, seat: int, playable: Cards) -> list[Command]:
    """The announcements that are the seat's own to make."""
    if not is_manual(deal.house):
        return []
    belotes = (card for card in playable if _makes_belote(deal, seat, card))
    calls = [AnnouncedPlay(card, BELOTE) for card in belotes]
    return [*calls, Declare()] if undeclared(deal, seat) else [*calls]


def declared_aloud(deal: Deal, seat: int) -> list[Declaration]:
    """What the move `declare` announces."""
    _check_manual(deal)
    if found := undeclared(deal, seat):
        return found
    raise IllegalMove(_bar_to_declaring(deal, seat) or _NOTHING)


def said_with(
    deal: Deal, seat: int, play: Play
) -> tuple[list[Declaration], bool]:
    """What is declared before the card, and whether a belote is called."""
    if isinstance(play, AnnouncedPlay):
        _check_belote(deal, seat, play.card)
        return [], True
    if is_manual(deal.house):
        return [], False
    return undeclared(deal, seat), _makes_belote(deal, seat, play.card)


def _bar_to_declaring(deal: Deal, seat: int) -> Message | None:
    if deal.tricks or deal.stake is None:
        return _TOO_LATE
    if deal.stake.contract is Contract.NO_TRUMPS:
        return _NO_TRUMPS
    return _SAID if any(d.seat == seat for d in deal.declarations) else None


def _makes_belote(deal: Deal, seat: int, card: Card) -> bool:
    hand, played, stake = deal.hands[seat] or (), deal.trick.cards, deal.stake
    return stake is not None and is_belote(card, hand, played, stake.contract)


def _check_manual(deal: Deal) -> None:
    if deal.stake and deal.stake.contract is Contract.NO_TRUMPS:
        raise IllegalMove(_NO_TRUMPS)
    if not is_manual(deal.house):
        raise IllegalMove(_AUTOMATIC)


def _check_belote(deal: Deal, seat: int, card: Card) -> None:
    _check_manual(deal)
    if not _makes_belote(deal, seat, card):
        raise IllegalMove(_NO_BELOTE.using(card=card))
