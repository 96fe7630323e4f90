"""Poker's moves with their exact values, in credits."""

from collections.abc import Sequence

from domain.play.ranking import Ranked
from domain.poker.commands import Bet, Command
from domain.poker.odds import holds_at
from domain.poker.paytables import (
    MAX_BET,
    NATURAL_ROYALS,
    Paytable,
    paytable_named,
)
from domain.poker.reasons import reason_for
from domain.poker.state import View


def ranked_holds(view: View, paytable: str) -> list[Ranked[Command]]:
    """What each hold pays on average, at the bet that was made."""
    table = paytable_named(paytable)
    return [
        Ranked(
            hold.swap, hold.value * view.bet, why=reason_for(hold.cards, table)
        )
        for hold in holds_at(view.hand, paytable, view.bet)
    ]


def ranked_stakes(
    legal: Sequence[Command], table: Paytable
) -> list[Ranked[Command]]:
    """How much to stake is a matter of taste, so no choice is worth more."""
    bets = [move for move in legal if isinstance(move, Bet)]
    others = [move for move in legal if not isinstance(move, Bet)]
    return [
        *(Ranked(bet, 0, why=_royal_pay(bet, table)) for bet in bets[::-1]),
        *(Ranked(move, 0, why="keeps the credits") for move in others),
    ]


def _royal_pay(bet: Bet, table: Paytable) -> str:
    royal = next(line for line in NATURAL_ROYALS if line in table.pays)
    pay = table.payout(royal, bet.coins) // bet.coins
    return f"a royal pays {'' if bet.coins == MAX_BET else 'only '}{pay} a coin"
