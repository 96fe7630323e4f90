"""Poker's moves with their exact values, in credits."""

from collections.abc import Sequence

from domain.analysis.poker.odds import holds_at
from domain.bots.poker.reasons import reason_for
from domain.engine.contracts import Ranked
from domain.games.poker.commands import Bet, Command
from domain.games.poker.paytables import (
    MAX_BET,
    NATURAL_ROYALS,
    Paytable,
    paytable_named,
)
from domain.games.poker.state import View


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
    largest_first = sorted(legal, key=_coins, reverse=True)
    return [Ranked(move, 0, why=_about(move, table)) for move in largest_first]


def _coins(move: Command) -> int:
    return move.coins if isinstance(move, Bet) else 0


def _about(move: Command, table: Paytable) -> str:
    if not (coins := _coins(move)):
        return "keeps the credits"
    royal = next(line for line in NATURAL_ROYALS if line in table.pays)
    pay = table.payout(royal, coins) // coins
    return f"a royal pays {'' if coins == MAX_BET else 'only '}{pay} a coin"
