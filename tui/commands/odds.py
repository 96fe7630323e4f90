"""`parlour odds`: video poker's exact odds."""

from collections.abc import Iterable
from typing import Annotated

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
from domain.message import Figure, label, verbatim
from parlour.text import Text
from tui.commands.arguments import Json, argument, described, option
from tui.commands.output import print_json, print_table, say

_BETS = range(1, MAX_BET + 1)


_Cards = Annotated[
    list[str] | None,
    argument("[CARDS]", label("Five cards, such as AS or 10♥.")),
]
_Paytable = Annotated[
    str,
    option(
        "--paytable",
        "NAME",
        label("The pay table."),
        autocompletion=lambda: [*PAYTABLES],
    ),
]


@described(
    label(
        "Value the 32 holds of a poker hand, or a pay table.\n\nThe figures "
        "are exact. Without cards, it prints the pay table and what perfect "
        "play gets back from it."
    ),
    "odds AS KS QS JS 2D",
    "odds --paytable deuces-wild",
)
def odds(
    cards: _Cards = None,
    paytable: _Paytable = DEFAULT_PAYTABLE,
    as_json: Json = False,
) -> None:
    name = paytable.strip().lower()
    paytable_named(name)
    if cards:
        hand = read_hand(" ".join(cards))
        (_holds_as_json if as_json else _print_holds)(hand, name)
    else:
        (_return_as_json if as_json else _print_return)(name)


def _print_holds(hand: Cards, name: str) -> None:
    table, holds = paytable_named(name), poker_holds(hand, name)
    about = name_of(hand, table)
    say(
        label(
            "{hand} at {table}. {about}.",
            hand=hand,
            table=table.title,
            about=about,
        ),
        "",
    )
    rows = (
        (
            verbatim(h.cards) if h.cards else label("nothing"),
            str(h.swap),
            Figure(f"{float(h.value):.4f}"),
        )
        for h in holds
    )
    print_table([label("Hold"), label("Move"), label("Value")], rows, right=[2])
    say("", label("A value is the average pay for each coin, at five coins."))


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
    headings: tuple[Text, ...] = (
        table.title,
        *(label("Bet {n}", n=bet) for bet in _BETS),
    )
    rows: Iterable[tuple[Text, ...]] = (
        (
            title_of(line),
            *(Figure(f"{table.payout(line, bet):,}") for bet in _BETS),
        )
        for line in table.pays
    )
    print_table(headings, rows, right=_BETS)
    full = float(return_at(name, MAX_BET))
    say(
        "",
        label(
            "Perfect play returns {n:.4%} of what is bet, at five coins.",
            n=full,
        ),
    )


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
