"""Card play by the maxims of the table, each worth so many card points."""

from collections.abc import Iterator
from typing import NamedTuple

from domain.bots.belote.reading import Reading
from domain.cards.card import Card
from domain.cards.patterns import spouse
from domain.engine.contracts import Ranked
from domain.engine.tricks import Play
from domain.games.belote.commands import Command
from domain.games.belote.contracts import Contract
from domain.games.belote.declarations import is_belote


class Maxim(NamedTuple):
    worth: float
    says: str = ""
    """What the card does, where that is worth telling."""


TRICK = Maxim(6)
POINTS_WON = Maxim(0.5)
POINTS_LOST = Maxim(-1.1)
HEIGHT = Maxim(-0.02)
MASTER = Maxim(-3)
MASTER_POINTS = Maxim(-0.8)
SECOND = Maxim(-2)
TRUMP = Maxim(-9)
BARES = Maxim(-2, "unguards a high card")
VOIDS = Maxim(1, "empties a suit, to trump it later")
THROWS_MASTER = Maxim(-3, "throws away a master card")
THROWS_LENGTH = Maxim(-2, "shortens a winning suit")
BREAKS_BELOTE = Maxim(-15, "gives up a belote")
DRAWS = Maxim(20, "draws trumps with the highest one left")
FORCES = Maxim(5, "draws trumps")
HELPS_DRAW = Maxim(12, "draws trumps for partner")
WASTES_TRUMP = Maxim(2, "spends a trump when they have none left")
DEFENDS_WITH_TRUMP = Maxim(8, "leads trumps into their contract")
TRUMP_LENGTH = Maxim(3)
CASHES = Maxim(13, "cashes a master card")
SIDE_LENGTH = Maxim(3)
RUNS_SUIT = Maxim(11, "cashes a master card")
SPENDS_STOPPER = Maxim(-15, "gives up control of the suit")
RUN_LENGTH = Maxim(3)
ESTABLISHES = Maxim(10, "drives out a master card, to set up the suit")
UNDERLEADS = Maxim(-12, "underleads a master card")
LEADS_LENGTH = Maxim(4)
LEADS_HIGH = Maxim(-0.7)
LEADS_BLIND = Maxim(-7)
RIVALS_SUIT = Maxim(-2, "is of a suit that they opened")
PARTNER_THREW = Maxim(-2, "is of a suit that partner threw away")

Applied = Iterator[tuple[Maxim, float]]
"""Maxims, each with how much it applies."""


def judge(card: Card, table: Reading) -> Ranked[Command]:
    """The value is in tens of card points, and only compares the cards."""
    chance = table.chance_of_trick(card)
    applied = [(m, much) for m, much in maxims(card, table, chance) if much]
    value = sum(maxim.worth * much for maxim, much in applied)
    telling = [maxim for maxim, _ in applied if maxim.says]
    loudest = max(telling, key=lambda maxim: abs(maxim.worth), default=None)
    why = _in_the_trick(card, table, chance)
    if loudest:
        why = _with_maxim(why, loudest, is_lead=not table.played)
    return Ranked(Play(card), value / 10, why=why)


def maxims(card: Card, table: Reading, chance: float) -> Applied:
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


def _with_maxim(does: str, maxim: Maxim, is_lead: bool) -> str:
    """A drawback is told as one, or it would pass for the card's merit."""
    is_drawback = maxim.worth < 0
    if is_lead and not is_drawback:
        return maxim.says
    return f"{does}, {'though it' if is_drawback else 'and'} {maxim.says}"


def _in_the_trick(card: Card, table: Reading, chance: float) -> str:
    points = table.contract.points[card]
    if not table.played:
        return "leads a high card" if points >= 10 else "leads a cheap card"
    if not table.takes_lead(card):
        is_fed = points >= 3 and chance > 0.5
        return "feeds points to partner" if is_fed else _yielding(card, table)
    if card.suit is not table.played[0].suit:
        return "trumps in"
    return "takes the trick" if chance == 1 else "goes for the trick"


def _yielding(card: Card, table: Reading) -> str:
    contract, suit = table.contract, card.suit
    if suit is not table.played[0].suit:
        is_trump = suit is contract.trump
        return "undertrumps" if is_trump else f"discards from {suit.value}"
    held = (own for own in table.view.hand if own.suit is suit)
    cheapest = min(map(contract.points.__getitem__, held))
    is_low = contract.points[card] <= max(cheapest, 2)
    return "plays low" if is_low else "gives up points"
