"""Runs, carres and belotes: finding them, and which team's ones score."""

from collections.abc import Sequence
from typing import Literal, get_args

import msgspec
from msgspec.structs import replace

from domain.cards.card import Card, Cards, Rank, Suit
from domain.cards.orders import order_of, runs, spouse
from domain.games.belote.contracts import RUN_ORDER, Contract
from domain.games.belote.seats import team_of
from domain.message import Message, label

Kind = Literal["tierce", "quarte", "quint", "carre"]
KINDS: tuple[Kind, ...] = get_args(Kind)
BELOTE_POINTS = 20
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
        if size > 5:
            return label("quint of {n} to {top}", n=size, top=self.cards[-1])
        return label("{kind} to {top}", kind=kind, top=self.cards[-1])


class BeloteCall(msgspec.Struct, frozen=True):
    seat: int
    suit: Suit


def declarations_in(hand: Cards, seat: int) -> list[Declaration]:
    """In the order of `KINDS`, so that their order gives nothing away."""
    held = [card.rank for card in hand]
    ranks = [rank for rank in CARRE_ORDER if held.count(rank) == 4]
    rest = [card for card in hand if card.rank not in ranks]
    found = sorted(runs(rest, RUN_ORDER), key=len)
    return [
        *(Declaration(seat, KINDS[min(len(run), 5) - 3], run) for run in found),
        *(Declaration(seat, "carre", _all_four(rank)) for rank in ranks),
    ]


def worth(declared: Declaration) -> int:
    """What it scores if its team wins the contest."""
    rich = _RICH_CARRES if declared.kind == "carre" else {}
    return rich.get(declared.cards[0].rank, _POINTS[declared.kind])


def height(declared: Declaration) -> int:
    """Orders the runs among themselves, and the carres among themselves."""
    top = declared.cards[-1].rank
    if declared.kind == "carre":
        return CARRE_ORDER.index(top) + 1
    return len(declared.cards) * len(RUN_ORDER) + RUN_ORDER.index(top)


def settled(declared: Sequence[Declaration]) -> list[Declaration]:
    """Each with its points, after the contests of runs and of carres."""
    return [
        replace(own, points=worth(own) if _wins(own, declared) else 0)
        for own in declared
    ]


def is_belote(
    card: Card, hand: Cards, played: Cards, contract: Contract
) -> bool:
    """Does playing the card from this hand, after those, call a belote?"""
    if spouse(card) not in hand or card.suit not in contract.in_trump_order:
        return False
    return bool(contract.trump) or not played or played[0].suit is card.suit


def _all_four(rank: Rank) -> Cards:
    return tuple(Card(rank, suit) for suit in Suit)


def _wins(own: Declaration, declared: Sequence[Declaration]) -> bool:
    best = [0, 0]
    for rival in declared:
        if (rival.kind == "carre") == (own.kind == "carre"):
            team = team_of(rival.seat)
            best[team] = max(best[team], height(rival))
    return best[team_of(own.seat)] > best[1 - team_of(own.seat)]
