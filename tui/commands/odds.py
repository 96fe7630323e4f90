"""`parlour odds`: video poker's exact odds."""

from typing import Annotated

import typer

from domain.analysis.poker.odds import poker_holds, read_hand, return_at
from domain.cards.card import Cards
from domain.games.poker.lines import name_of
from domain.games.poker.paytables import (
    DEFAULT_PAYTABLE,
    MAX_BET,
    PAYTABLES,
    paytable_named,
    title_of,
)
from domain.play.wording import faces
from tui.commands.arguments import Json
from tui.commands.output import print_json, print_table, say

_BETS = range(1, MAX_BET + 1)


def odds(
    cards: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[CARDS]", help="Five cards, such as AS or 10♥."
        ),
    ] = None,
    paytable: Annotated[
        str,
        typer.Option(
            metavar="NAME",
            help="The pay table.",
            autocompletion=lambda: list(PAYTABLES),
        ),
    ] = DEFAULT_PAYTABLE,
    as_json: Json = False,
) -> None:
    """Value the 32 holds of a poker hand, or a pay table.

    The figures are exact. Without cards, it prints the pay table and what
    perfect play gets back from it.

    Examples:
      parlour odds AS KS QS JS 2D
      parlour odds --paytable deuces-wild
    """
    name = paytable.strip().lower()
    paytable_named(name)
    if cards:
        hand = read_hand(" ".join(cards))
        (_holds_as_json if as_json else _print_holds)(hand, name)
    else:
        (_return_as_json if as_json else _print_return)(name)


def _print_holds(hand: Cards, name: str) -> None:
    table, holds = paytable_named(name), poker_holds(hand, name)
    say(f"{faces(hand)} at {table.title}. {name_of(hand, table)}.", "")
    rows = (
        (faces(hold.cards) or "nothing", hold.swap, f"{float(hold.value):.4f}")
        for hold in holds
    )
    print_table(["Hold", "Move", "Value"], rows, right=["Value"])
    say("", "A value is the average pay for each coin, at five coins.")


def _holds_as_json(hand: Cards, name: str) -> None:
    print_json(
        [
            {
                "cards": [card.code for card in hold.cards],
                "move": str(hold.swap),
                "value": float(hold.value),
                "exact": str(hold.value),
            }
            for hold in poker_holds(hand, name)
        ]
    )


def _print_return(name: str) -> None:
    table = paytable_named(name)
    headings = [table.title, *(f"Bet {bet}" for bet in _BETS)]
    rows = (
        [title_of(line), *(f"{table.payout(line, bet):,}" for bet in _BETS)]
        for line in table.pays
    )
    print_table(headings, rows, right=headings[1:])
    full = float(return_at(name, MAX_BET))
    say("", f"Perfect play returns {full:.4%} of what is bet, at five coins.")


def _return_as_json(name: str) -> None:
    pays, exact = paytable_named(name).pays, return_at(name, MAX_BET)
    print_json(
        {
            "paytable": name,
            "pays": pays,
            "return": float(exact),
            "exact": str(exact),
        }
    )
