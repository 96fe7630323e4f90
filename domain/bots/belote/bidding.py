"""Bidding by a point count: what five cards are worth in each contract."""

import json
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from itertools import compress

from domain.bots.belote.masks import CARDS, Role, cards_in, mask_of, role_of
from domain.cards.card import Cards, Rank, Suit
from domain.cards.orders import marriages
from domain.engine.contracts import Ranked
from domain.games.belote.contracts import Contract, contract_name
from domain.games.belote.declarations import declarations_in, worth
from domain.games.belote.notation import Bid, Call, Command, Pass
from domain.games.belote.seats import partner_of, team_of
from domain.games.belote.view import View
from domain.message import Message, label, plural

Weights = dict[str, dict[str, float]]
WEIGHTS: Weights = json.loads(
    files(__package__).joinpath("weights.json").read_bytes()
)
"""`medium`'s numbers, which scripts/learn_belote_medium.py fits."""
POSITIONS = (
    "leads first",
    "over partner",
    "over rivals",
    "over no trumps",
    "partner bid a suit",
)
"""A bidder's circumstances, each of which adds to a bid's strength."""
_PLACES = "lowest seventh sixth fifth fourth third second highest"
_ROLES = ("side", "trump", "no trumps", "all trumps")
DECLARATIONS_SHARE = 2
"""A run or carre adds its points over this, since it may yet be beaten."""


def suit_strength(holding: int, role: Role) -> float:
    """`holding` is one suit's byte of a mask."""
    weights = WEIGHTS[f"{_ROLES[role]} cards"]
    return sum(weights[name] for name in _features(holding, role))


def needs_of(contract: Contract) -> dict[str, float]:
    """The strength that each call asks for, and what each position adds."""
    role = role_of(contract.trump or Suit.SPADES, contract)
    return WEIGHTS[f"{_ROLES[role]} calls"]


@cache
def _features(holding: int, role: Role) -> list[str]:
    cards, is_trump = cards_in(holding), role in (Role.TRUMP, Role.ALL_TRUMPS)
    order = Contract.ALL_TRUMPS if is_trump else Contract.NO_TRUMPS
    names = [_PLACES.split()[order.strength[card]] for card in cards]
    if "highest" in names and "second" in names:
        names.append("top two")
    return [*names, "belote"] if marriages(cards) else names


def strength(hand: Cards, contract: Contract) -> float:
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
    needs, spare = needs_of(contract), strength(view.hand, contract)
    if isinstance(call, Bid):
        spare += sum(needs[name] for name in _position(view))
    spare -= needs["bid" if isinstance(call, Bid) else str(call)]
    return Ranked(call, spare / 10, why=_why_bid(view.hand, contract))


def _position(view: View) -> Iterator[str]:
    seat, holder = view.to_move or 0, view.declarer
    partners = (c.call for c in view.calls if c.seat == partner_of(seat))
    applies = (
        seat == view.opener,
        holder is not None and team_of(holder) == team_of(seat),
        holder is not None and team_of(holder) != team_of(seat),
        view.contract is Contract.NO_TRUMPS,
        any(isinstance(c, Bid) and c.contract.trump for c in partners),
    )
    return compress(POSITIONS, applies)


def _why_bid(hand: Cards, contract: Contract) -> Message:
    """The cards that count for most in the contract."""
    trumps = tuple(card for card in hand if card.suit is contract.trump)
    rank = Rank.JACK if contract is Contract.ALL_TRUMPS else Rank.ACE
    n = sum(card.rank is rank and card not in trumps for card in hand)
    if contract.trump is None:
        held = plural(n, "holds {n} {it}", "holds {n} {it:plural}", it=rank)
        return held if n else label("holds no {it}", it=rank)
    aces = plural(n, "{n} side ace", "{n} side aces")
    aces = aces if n else label("no side ace")
    if not trumps:
        return label(
            "holds no {suit} and {aces}", suit=contract.trump, aces=aces
        )
    return label(
        "holds {trumps} in trumps and {aces}", trumps=trumps, aces=aces
    )


def _why_pass(view: View) -> Message:
    if view.contract is None:
        return label("leaves the bidding to the others")
    it = contract_name(view.contract, view.multiplier)
    if "over partner" in _position(view):
        return label("lets your team's {it} stand", it=it)
    return label("lets their {it} stand", it=it)
