"""Card play by heuristics, each worth so many card points."""

from collections.abc import Iterator
from typing import NamedTuple

from domain.bots.belote import bidding
from domain.bots.belote.reading import Reading
from domain.bots.chance import best_first
from domain.cards.card import Card
from domain.cards.orders import spouse
from domain.engine.contracts import Ranked
from domain.engine.tricks import Play
from domain.games.belote.contracts import Contract
from domain.games.belote.declarations import is_belote
from domain.games.belote.notation import Command
from domain.games.belote.view import View, legal
from domain.message import NOTHING, Message, label


class Heuristic(NamedTuple):
    worth: float
    says: Message = NOTHING
    """What the card does, where that is worth remarks."""


TRICK = Heuristic(6)
POINTS_WON = Heuristic(0.5)
POINTS_LOST = Heuristic(-1.1)
HEIGHT = Heuristic(-0.02)
MASTER = Heuristic(-3)
MASTER_POINTS = Heuristic(-0.8)
SECOND = Heuristic(-2)
TRUMP = Heuristic(-9)
BARES = Heuristic(-2, label("unguards a high card"))
VOIDS = Heuristic(1, label("empties a suit, to trump it later"))
THROWS_MASTER = Heuristic(-3, label("throws away a master card"))
THROWS_LENGTH = Heuristic(-2, label("shortens a winning suit"))
BREAKS_BELOTE = Heuristic(-15, label("gives up a belote"))
DRAWS = Heuristic(20, label("draws trumps with the highest one left"))
FORCES = Heuristic(5, label("draws trumps"))
HELPS_DRAW = Heuristic(12, label("draws trumps for partner"))
WASTES_TRUMP = Heuristic(2, label("spends a trump when they have none left"))
DEFENDS_WITH_TRUMP = Heuristic(8, label("leads trumps into their contract"))
TRUMP_LENGTH = Heuristic(3)
CASHES = Heuristic(13, label("cashes a master card"))
SIDE_LENGTH = Heuristic(3)
RUNS_SUIT = Heuristic(11, label("cashes a master card"))
SPENDS_STOPPER = Heuristic(-15, label("gives up control of the suit"))
RUN_LENGTH = Heuristic(3)
ESTABLISHES = Heuristic(
    10, label("drives out a master card, to set up the suit")
)
UNDERLEADS = Heuristic(-12, label("underleads a master card"))
LEADS_LENGTH = Heuristic(4)
LEADS_HIGH = Heuristic(-0.7)
LEADS_BLIND = Heuristic(-7)
RIVALS_SUIT = Heuristic(-2, label("is of a suit that they opened"))
PARTNER_THREW = Heuristic(-2, label("is of a suit that partner threw away"))

Applied = Iterator[tuple[Heuristic, float]]
"""Heuristics, each with how much it applies."""


def rank_by_heuristics(view: View) -> list[Ranked[Command]]:
    """`medium`'s ranking. Its values only order the moves."""
    moves = legal(view)
    if view.stake is None:
        calls = (move for move in moves if not isinstance(move, Play))
        return best_first(bidding.judge(call, view) for call in calls)
    table = Reading(view, view.stake.contract)
    cards = (move.card for move in moves if isinstance(move, Play))
    return best_first(judge(card, table) for card in cards)


def judge(card: Card, table: Reading) -> Ranked[Command]:
    """The value is in tens of card points, and only compares the cards."""
    chance = table.chance_of_trick(card)
    applied = [(m, much) for m, much in heuristics(card, table, chance) if much]
    value = sum(rule.worth * much for rule, much in applied)
    remarks = [rule for rule, _ in applied if rule.says]
    loudest = max(remarks, key=lambda rule: abs(rule.worth), default=None)
    why = _in_the_trick(card, table, chance)
    if loudest:
        why = _with_remark(why, loudest, is_lead=not table.played)
    return Ranked(Play(card), value / 10, why=why)


def heuristics(card: Card, table: Reading, chance: float) -> Applied:
    pot = table.contract.points_in((*table.played, card))
    yield TRICK, chance
    yield POINTS_WON, pot * chance
    yield POINTS_LOST, pot * (1 - chance)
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
    yield HEIGHT, contract.strength[card]
    yield MASTER, not higher
    yield MASTER_POINTS, contract.points[card] * (not higher)
    yield SECOND, is_guarded
    yield TRUMP, is_trump
    is_guard = card is not top and table.higher_out(top) == length - 1
    yield BARES, is_guard and length < 4 and higher > table.higher_out(top)
    may_ruff = not is_trump and table.length(contract.trump) > 0
    yield VOIDS, may_ruff and length == 1 and higher > 0


def _following(card: Card, table: Reading) -> Applied:
    contract, hand = table.contract, table.view.hand
    if card.suit in (table.played[0].suit, contract.trump):
        return
    is_master = not table.higher_out(card)
    is_led_by_master = not table.higher_out(table.top_of(card.suit))
    yield THROWS_MASTER, is_master
    yield THROWS_LENGTH, is_led_by_master and table.length(card.suit) > 2
    is_pair = contract is Contract.ALL_TRUMPS and spouse(card) in hand
    is_called = is_belote(card, hand, table.played, contract)
    yield BREAKS_BELOTE, is_pair and not is_called


def _leading_trumps(card: Card, table: Reading) -> Applied:
    yield TRUMP_LENGTH, table.length(card.suit) * table.rivals_may_trump
    if not table.rivals_may_trump:
        yield WASTES_TRUMP, 1
    elif not table.is_declaring:
        yield DEFENDS_WITH_TRUMP, 1
    elif not table.higher_out(card):
        yield DRAWS, 1
    elif table.view.declarer == table.partner:
        yield HELPS_DRAW, 1
    else:
        yield FORCES, table.length(card.suit) > 1


def _leading_a_master(card: Card, table: Reading) -> Applied:
    if table.contract.trump:
        yield CASHES, 1
        return
    masters, left = table.masters(card.suit), table.left_in(card.suit)
    yield RUNS_SUIT, 1
    yield SPENDS_STOPPER, masters == 1 and left > 2
    yield RUN_LENGTH, table.length(card.suit)


def _leading_a_loser(card: Card, table: Reading) -> Applied:
    top, length = table.top_of(card.suit), table.length(card.suit)
    over_top, higher = table.higher_out(top), table.higher_out(card)
    yield UNDERLEADS, not over_top
    yield ESTABLISHES, higher == over_top == 1 and card is not top
    yield RIVALS_SUIT, table.opener_of(card.suit) in table.rivals
    yield PARTNER_THREW, table.partner_threw(card.suit)
    if table.contract.trump:
        yield SIDE_LENGTH, length
        return
    yield LEADS_LENGTH, length
    yield LEADS_HIGH, table.contract.strength[card]
    yield LEADS_BLIND, table.view.declarer == table.partner


def _with_remark(does: Message, rule: Heuristic, is_lead: bool) -> Message:
    """A drawback is told as one, or it would pass for the card's merit."""
    if rule.worth < 0:
        return label("{does}, though it {also}", does=does, also=rule.says)
    if is_lead:
        return rule.says
    return label("{does}, and {also}", does=does, also=rule.says)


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
