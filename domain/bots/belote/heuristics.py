"""Card play by heuristics, each worth so many card points."""

from collections.abc import Iterator

from domain.bots.belote import bidding
from domain.bots.belote.announcements import with_announcements
from domain.bots.belote.knowledge import Reading
from domain.bots.chance import best_first
from domain.cards.card import Card
from domain.cards.orders import spouse
from domain.engine.contracts import Ranked
from domain.engine.tricks import Play
from domain.games.belote.contracts import Contract
from domain.games.belote.declarations import is_belote
from domain.games.belote.notation import Call, Command
from domain.games.belote.view import View, legal
from domain.message import Message, label

Applied = Iterator[tuple[str, float]]
"""Heuristics by name, each with how much it applies."""
_REMARKS = {
    "bares": label("unguards a high card"),
    "voids": label("empties a suit, to trump it later"),
    "throws master": label("throws away a master card"),
    "throws length": label("shortens a winning suit"),
    "breaks belote": label("gives up a belote"),
    "draws": label("draws trumps with the highest one left"),
    "forces": label("draws trumps"),
    "helps draw": label("draws trumps for partner"),
    "wastes trump": label("spends a trump when they have none left"),
    "defends with trump": label("leads trumps into their contract"),
    "cashes": label("cashes a master card"),
    "runs suit": label("cashes a master card"),
    "spends stopper": label("gives up control of the suit"),
    "establishes": label("drives out a master card, to set up the suit"),
    "underleads": label("underleads a master card"),
    "rivals suit": label("is of a suit that they opened"),
    "partner threw": label("is of a suit that partner threw away"),
}


def rank_by_heuristics(view: View) -> list[Ranked[Command]]:
    """`medium`'s ranking. Its values only order the moves."""
    moves = legal(view)
    if view.stake is None:
        calls = (move for move in moves if isinstance(move, Call))
        return best_first(bidding.judge(call, view) for call in calls)
    table = Reading(view, view.stake.contract)
    cards = (move.card for move in moves if type(move) is Play)
    ranked = best_first(judge(card, table) for card in cards)
    return with_announcements(ranked, view, moves)


def judge(card: Card, table: Reading) -> Ranked[Command]:
    """The value is in tens of card points, and only compares the cards."""
    chance, worth = table.chance_of_trick(card), bidding.WEIGHTS["play"]
    applied = [
        (it, much) for it, much in heuristics(card, table, chance) if much
    ]
    value = sum(worth[name] * much for name, much in applied)
    why = _in_the_trick(card, table, chance)
    if remarks := [name for name, _ in applied if name in _REMARKS]:
        name = max(remarks, key=lambda name: abs(worth[name]))
        also = _REMARKS[name]
        if worth[name] < 0:  # Or a drawback would pass for the card's merit.
            why = label("{does}, though it {also}", does=why, also=also)
        else:
            both = label("{does}, and {also}", does=why, also=also)
            why = both if table.played else also
    return Ranked(Play(card), value / 10, why=why)


def heuristics(card: Card, table: Reading, chance: float) -> Applied:
    pot = table.contract.points_in((*table.played, card))
    yield "trick", chance
    yield "points won", pot * chance
    yield "points lost", pot * (1 - chance)
    yield from _spending(card, table)
    if table.played:
        yield from _following(card, table)
    elif card.suit is table.contract.trump:
        yield from _leading_trumps(card, table)
    elif table.higher_out(card):
        yield from _leading_a_loser(card, table)
    else:
        yield from _leading_a_master(card, table)


def _spending(card: Card, table: Reading) -> Applied:
    """What the hand loses with the card."""
    contract, higher = table.contract, table.higher_out(card)
    top, length = table.top_of(card.suit), table.length(card.suit)
    is_guarded = higher == 1 and length > 1
    is_trump = card.suit is contract.trump
    yield "height", contract.strength[card]
    yield "master", not higher
    yield "master points", contract.points[card] * (not higher)
    yield "second", is_guarded
    yield "trump", is_trump
    is_guard = card is not top and table.higher_out(top) == length - 1
    yield "bares", is_guard and length < 4 and higher > table.higher_out(top)
    may_ruff = not is_trump and table.length(contract.trump) > 0
    yield "voids", may_ruff and length == 1 and higher > 0


def _following(card: Card, table: Reading) -> Applied:
    contract, hand = table.contract, table.view.hand
    if card.suit in (table.played[0].suit, contract.trump):
        return
    is_master = not table.higher_out(card)
    is_led_by_master = not table.higher_out(table.top_of(card.suit))
    yield "throws master", is_master
    yield "throws length", is_led_by_master and table.length(card.suit) > 2
    is_pair = contract is Contract.ALL_TRUMPS and spouse(card) in hand
    is_called = is_belote(card, hand, table.played, contract)
    yield "breaks belote", is_pair and not is_called


def _leading_trumps(card: Card, table: Reading) -> Applied:
    yield "trump length", table.length(card.suit) * table.rivals_may_trump
    if not table.rivals_may_trump:
        yield "wastes trump", 1
    elif not table.is_declaring:
        yield "defends with trump", 1
    elif not table.higher_out(card):
        yield "draws", 1
    elif table.view.declarer == table.partner:
        yield "helps draw", 1
    else:
        yield "forces", table.length(card.suit) > 1


def _leading_a_master(card: Card, table: Reading) -> Applied:
    if table.contract.trump:
        yield "cashes", 1
        return
    masters, left = table.masters(card.suit), table.left_in(card.suit)
    yield "runs suit", 1
    yield "spends stopper", masters == 1 and left > 2
    yield "run length", table.length(card.suit)


def _leading_a_loser(card: Card, table: Reading) -> Applied:
    top, length = table.top_of(card.suit), table.length(card.suit)
    over_top, higher = table.higher_out(top), table.higher_out(card)
    yield "underleads", not over_top
    yield "establishes", higher == over_top == 1 and card is not top
    yield "rivals suit", table.opener_of(card.suit) in table.rivals
    yield "partner threw", table.partner_threw(card.suit)
    if table.contract.trump:
        yield "side length", length
        return
    yield "leads length", length
    yield "leads high", table.contract.strength[card]
    yield "leads blind", table.view.declarer == table.partner


def _in_the_trick(card: Card, table: Reading, chance: float) -> Message:
    points = table.contract.points[card]
    if not table.played:
        return (
            label("leads a high card")
            if points >= 10
            else label("leads a cheap card")
        )
    if not table.takes_lead(card):
        is_fed = points >= 3 and chance > 0.5
        return (
            label("feeds points to partner")
            if is_fed
            else _yielding(card, table)
        )
    if card.suit is not table.played[0].suit:
        return label("trumps in")
    return (
        label("takes the trick") if chance == 1 else label("goes for the trick")
    )


def _yielding(card: Card, table: Reading) -> Message:
    contract, suit = table.contract, card.suit
    if suit is not table.played[0].suit:
        is_trump = suit is contract.trump
        return (
            label("undertrumps")
            if is_trump
            else label("discards from {suit}", suit=suit)
        )
    held = (own for own in table.view.hand if own.suit is suit)
    cheapest = min(map(contract.points.__getitem__, held))
    is_low = contract.points[card] <= max(cheapest, 2)
    return label("plays low") if is_low else label("gives up points")
