"""Video poker's bot and coach, and what a player would call each hold."""

from collections import Counter
from collections.abc import Collection, Sequence

from domain.analysis.poker.odds import holds_at, return_at
from domain.bots.chance import at_random
from domain.cards.card import Cards
from domain.cards.poker_hands import ACE_LOW_ORDER, HAND_SIZE, ROYAL_NAMES
from domain.engine.contracts import Bot, Evaluator, Ranked
from domain.games.poker.lines import line_of, shape_of
from domain.games.poker.notation import Bet, Command
from domain.games.poker.paytables import (
    MAX_BET,
    NATURAL_ROYALS,
    Paytable,
    title_of,
)
from domain.games.poker.rules import PokerRules, State, View
from domain.message import Message, label, plural

_COUNTS = (label("one"), label("two"), label("three"), label("four"))
HIGH_CARDS = ROYAL_NAMES - {"10"}
_LADDER = [rank.short for rank in ACE_LOW_ORDER]
_STRAIGHTS = [
    frozenset(_LADDER[low : low + HAND_SIZE])
    for low in range(len(_LADDER) - HAND_SIZE + 1)
]


class PokerEvaluator(Evaluator[PokerRules]):
    """Values are exact: what a hold pays on average, at the bet made."""

    grades = (0, 0.1, 1)

    def stake(self, view: View) -> float:
        return view.bet if view.drawing else 1

    def rank(self, view: View) -> Sequence[Ranked[Command]]:
        table, name = self.rules.paytable, str(self.rules.options["paytable"])
        if view.drawing:
            return [
                Ranked(
                    h.swap, h.value * view.bet, why=reason_for(h.cards, table)
                )
                for h in holds_at(view.hand, name, view.bet)
            ]
        return [
            Ranked(move, 0, why=_about_stake(move, table), takes_skill=False)
            for move in _largest_first(self.rules.legal(view))
        ]

    def advise(self, view: View) -> Sequence[Ranked[Command]]:
        """Bets short of the most all pay alike, so one stands for them."""
        ranked = self.rank(view)
        bets = [m.command for m in ranked if isinstance(m.command, Bet)]
        alike = [bet for bet in bets if bet.coins < MAX_BET][1:]
        return [move for move in ranked if move.command not in alike]

    def lead(self, state: State, seat: int, rivals: Sequence[int]) -> float:
        """A hand that is still in play counts as not yet bet on."""
        table, options = state.table, self.rules.options
        expected = int(options["credits"]) + sum(
            hands * bet * (return_at(str(options["paytable"]), bet) - 1)
            for bet, hands in enumerate(state.settled, start=1)
            if hands
        )
        return float(table.credits + table.bet * table.drawing - expected)


class PokerBot(Bot[PokerRules]):
    """Every level but `random` bets all that it may, and holds perfectly."""

    def choose(self, view: View) -> Command:
        if self.level == "random":
            return at_random(self.rules.legal(view), view.hand, view.credits)
        if not view.drawing:
            return _largest_first(self.rules.legal(view))[0]
        name = str(self.rules.options["paytable"])
        return holds_at(view.hand, name, view.bet)[0].swap


def _largest_first(stakes: Sequence[Command]) -> list[Command]:
    return sorted(stakes, key=lambda m: -m.coins if isinstance(m, Bet) else 0)


def _about_stake(move: Command, table: Paytable) -> Message:
    if not isinstance(move, Bet):
        return label("keeps the credits")
    royal = next(line for line in NATURAL_ROYALS if line in table.pays)
    pay = table.payout(royal, move.coins) // move.coins
    if move.coins == MAX_BET:
        return label("a royal pays {pay} a coin", pay=pay)
    return label("a royal pays only {pay} a coin", pay=pay)


def reason_for(held: Cards, table: Paytable) -> Message:
    """Such as `four to a royal flush, A♠ K♠ Q♠ J♠`."""
    if not held:
        return label("five new cards")
    if name := name_of_hold(held, table):
        return label("{name}, {cards}", name=name, cards=held)
    return label("keeps {cards}", cards=held)


def name_of_hold(held: Cards, table: Paytable) -> Message | None:
    if len(held) == HAND_SIZE:
        line = line_of(held, table)
        return label("{it:lower} as dealt", it=title_of(line)) if line else None
    names, suited = shape_of(held, table)
    wilds, count = len(held) - len(names), _COUNTS[len(held) - 1]
    if not names:
        return plural(wilds, "{count} deuce", "{count} deuces", count=count)
    if len(set(names)) < len(names):
        return _matched(names, wilds, table)
    if draw := _draw(names, suited, wilds):
        return label("{count} to {draw}", count=count, draw=draw)
    if HIGH_CARDS.issuperset(names) and not table.deuces_wild:
        return plural(
            len(held), "{count} high card", "{count} high cards", count=count
        )
    return None


def _matched(names: Collection[str], wilds: int, table: Paytable) -> Message:
    (name, count), *others = Counter(names).most_common()
    if others and others[0][1] > 1:
        return label("two pair")
    if count + wilds > 2:
        it = label("{count} of a kind", count=_COUNTS[count + wilds - 1])
    elif table.deuces_wild:
        it = label("a pair")
    else:
        it = label("a high pair") if name in HIGH_CARDS else label("a low pair")
    if not others:
        return it
    return plural(
        len(others), "{it} and a kicker", "{it} and two kickers", it=it
    )


def _draw(names: Collection[str], suited: bool, wilds: int) -> Message | None:
    """The best hand that cards of different ranks are well on the way to."""
    size = len(names) + wilds
    straights = sum(straight.issuperset(names) for straight in _STRAIGHTS)
    if suited and size > 1 and ROYAL_NAMES.issuperset(names):
        return label("a wild royal flush") if wilds else label("a royal flush")
    if suited and size > 2:
        return label("a straight flush") if straights else label("a flush")
    if straights and size == HAND_SIZE - 1:
        return (
            label("an open straight")
            if straights > 1
            else label("an inside straight")
        )
    return None
