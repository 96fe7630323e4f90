"""Bidding by a point count: what five cards are worth in each contract."""

from functools import cache
from typing import NamedTuple

from domain.bots.belote.masks import CARDS, Role, cards_in, mask_of, role_of
from domain.cards.card import Cards, Rank, Suit
from domain.cards.orders import marriages
from domain.engine.contracts import Ranked
from domain.games.belote.contracts import Contract, contract_name
from domain.games.belote.declarations import declarations_in, worth
from domain.games.belote.notation import Bid, Call, Command, Double, Pass
from domain.games.belote.seats import partner_of, team_of
from domain.games.belote.view import View
from domain.message import Message, label, plural


class Count(NamedTuple):
    """What one suit's cards add to a hand's strength."""

    cards: tuple[int, ...]
    """From the suit's highest card to its lowest."""
    top_two: int
    belote: int


class Position(NamedTuple):
    """A bidder's circumstances, or what each adds to a bid's strength."""

    leads_first: int
    over_partner: int
    over_rivals: int
    over_no_trumps: int
    partner_bid_a_suit: int


class Needs(NamedTuple):
    """The strength that each call asks for."""

    bid: int
    double: int
    redouble: int
    position: Position


COUNTS = {
    Role.SIDE: Count((18, 8, 3, 3, 2, 0, 0, 0), 2, 0),
    Role.TRUMP: Count((55, 31, 21, 20, 18, 15, 14, 14), 0, 16),
    Role.NO_TRUMPS: Count((42, 14, 6, 5, 4, 0, 0, 0), 10, 0),
    Role.ALL_TRUMPS: Count((45, 14, 2, 1, 0, 0, 0, 0), 12, 12),
}
NEEDS = {
    Role.TRUMP: Needs(84, 100, 150, Position(1, -19, 17, 0, 0)),
    Role.NO_TRUMPS: Needs(106, 120, 150, Position(8, -20, 7, 0, 10)),
    Role.ALL_TRUMPS: Needs(102, 125, 150, Position(2, -10, 4, 12, 24)),
}
DECLARATIONS_SHARE = 2
"""A run or carre adds its points over this, since it may yet be beaten."""


def needs_of(contract: Contract) -> Needs:
    return NEEDS[role_of(contract.trump or Suit.SPADES, contract)]


@cache
def suit_strength(holding: int, role: Role) -> int:
    """`holding` is one suit's byte of a mask."""
    cards, count = cards_in(holding), COUNTS[role]
    is_trump = role in (Role.TRUMP, Role.ALL_TRUMPS)
    order = Contract.ALL_TRUMPS if is_trump else Contract.NO_TRUMPS
    places = [len(count.cards) - 1 - order.strength[card] for card in cards]
    return (
        sum(count.cards[place] for place in places)
        + count.top_two * (0 in places and 1 in places)
        + count.belote * len(marriages(cards))
    )


def strength(hand: Cards, contract: Contract) -> int:
    holdings = mask_of(hand).to_bytes(len(CARDS) // 8, "little")
    roles = (role_of(suit, contract) for suit in Suit)
    cards = sum(map(suit_strength, holdings, roles))
    if contract is Contract.NO_TRUMPS:
        return cards
    declared = sum(map(worth, declarations_in(hand, 0)))
    return cards + declared // DECLARATIONS_SHARE


def judge(call: Call, view: View) -> Ranked[Command]:
    """The value is the strength to spare, in tens. A pass has none."""
    contract = call.contract if isinstance(call, Bid) else view.contract
    if isinstance(call, Pass) or contract is None:
        return Ranked(call, 0.0, why=_why_pass(view))
    spare = strength(view.hand, contract) - _needed(call, contract, view)
    return Ranked(call, spare / 10, why=_why_bid(view.hand, contract))


def _needed(call: Call, contract: Contract, view: View) -> int:
    needs = needs_of(contract)
    if isinstance(call, Bid):
        helps = zip(needs.position, _position(view), strict=True)
        return needs.bid - sum(bonus for bonus, applies in helps if applies)
    return needs.double if isinstance(call, Double) else needs.redouble


def _position(view: View) -> Position:
    seat, holder = view.to_move or 0, view.declarer
    partners = (c.call for c in view.calls if c.seat == partner_of(seat))
    return Position(
        seat == view.opener,
        holder is not None and team_of(holder) == team_of(seat),
        holder is not None and team_of(holder) != team_of(seat),
        view.contract is Contract.NO_TRUMPS,
        any(isinstance(c, Bid) and c.contract.trump for c in partners),
    )


def _why_bid(hand: Cards, contract: Contract) -> Message:
    """The cards that count for most in the contract."""
    trumps = tuple(card for card in hand if card.suit is contract.trump)
    rank = Rank.JACK if contract is Contract.ALL_TRUMPS else Rank.ACE
    n = sum(card.rank is rank and card not in trumps for card in hand)
    if contract.trump is None:
        held = plural(n, "holds {n} {it}", "holds {n} {it:plural}", it=rank)
        return held if n else label("holds no {it}", it=rank)
    aces = plural(n, "{n} side ace", "{n} side aces")
    return label(
        "holds {trumps} in trumps and {aces}",
        trumps=trumps or label("nothing"),
        aces=aces if n else label("no side ace"),
    )


def _why_pass(view: View) -> Message:
    if view.contract is None:
        return label("leaves the bidding to the others")
    it = contract_name(view.contract, view.multiplier)
    if _position(view).over_partner:
        return label("lets your team's {it} stand", it=it)
    return label("lets their {it} stand", it=it)
