"""Runs, carres and belotes: finding them, and how they rank."""

from typing import Literal, get_args

import msgspec

from domain.cards.card import Card, Cards, Rank, Suit
from domain.cards.orders import order_of, runs, spouse
from domain.games.belote.contracts import RUN_ORDER, Contract
from domain.games.belote.house_rules import USUAL, HouseRules
from domain.message import Message, label

Kind = Literal["tierce", "quarte", "quint", "carre"]
KINDS: tuple[Kind, ...] = get_args(Kind)
BELOTE_POINTS = 20
QUINT = 5
"""The fewest cards in one."""
CARRE_ORDER = order_of("Q K 10 A 9 J")

_POINTS = dict(zip(KINDS, (20, 50, 100, 100), strict=True))
_NAMES = (label("tierce"), label("quarte"), label("quint"), label("carre"))
_KIND_NAMES = dict(zip(KINDS, _NAMES, strict=True))
_RICH_CARRES = {Rank.NINE: 150, Rank.JACK: 200}


class Declaration(msgspec.Struct, frozen=True):
    seat: int
    kind: Kind
    cards: Cards = ()
    """A run's from low to high. Empty for a viewer who only heard the kind."""
    points: int | None = None
    """What it scored, 0 if it lost its contest. None until the deal ends."""

    @property
    def name(self) -> Message:
        """`tierce`, `tierce to K♥` or `carre of jacks`."""
        kind, size = _KIND_NAMES[self.kind], len(self.cards)
        if not self.cards:
            return kind
        if self.kind == "carre":
            return label("carre of {rank:plural}", rank=self.cards[0].rank)
        if size > QUINT:
            return label("quint of {n} to {top}", n=size, top=self.cards[-1])
        return label("{kind} to {top}", kind=kind, top=self.cards[-1])


class BeloteCall(msgspec.Struct, frozen=True):
    seat: int
    suit: Suit


def declarations_in(
    hand: Cards, seat: int, house: HouseRules = USUAL
) -> list[Declaration]:
    """In the order of `KINDS`, so that their order gives nothing away."""
    held = [card.rank for card in hand]
    ranks = [rank for rank in CARRE_ORDER if held.count(rank) == 4]
    rest = [card for card in hand if card.rank not in ranks]
    found = (p for run in runs(rest, RUN_ORDER) for p in _parts(run, house))
    return [
        *(Declaration(seat, _kind(it), it) for it in sorted(found, key=len)),
        *(Declaration(seat, "carre", _all_four(rank)) for rank in ranks),
    ]


def worth(declared: Declaration) -> int:
    """What it scores if its team wins the contest."""
    rich = _RICH_CARRES if declared.kind == "carre" else {}
    return rich.get(declared.cards[0].rank, _POINTS[declared.kind])


def height(declared: Declaration, house: HouseRules = USUAL) -> int:
    """Orders the runs among themselves, and the carres among themselves."""
    top = declared.cards[-1].rank
    if declared.kind == "carre":
        return CARRE_ORDER.index(top) + 1
    length = _ranking_length(declared.cards, house)
    return length * len(RUN_ORDER) + RUN_ORDER.index(top)


def is_belote(
    card: Card, hand: Cards, played: Cards, contract: Contract
) -> bool:
    """Does playing the card from this hand, after those, call a belote?"""
    if spouse(card) not in hand or card.suit not in contract.in_trump_order:
        return False
    return bool(contract.trump) or not played or played[0].suit is card.suit


def _all_four(rank: Rank) -> Cards:
    return tuple(Card(rank, suit) for suit in Suit)


def _kind(run: Cards) -> Kind:
    return KINDS[min(len(run), QUINT) - 3]


def _parts(run: Cards, house: HouseRules) -> tuple[Cards, ...]:
    """The option `eight-run`."""
    if house.eight_run == "quint-and-tierce" and len(run) == len(RUN_ORDER):
        return run[:-QUINT], run[-QUINT:]
    return (run,)


def _ranking_length(run: Cards, house: HouseRules) -> int:
    """The option `quints`."""
    return min(len(run), QUINT) if house.quints == "top-card" else len(run)
