"""Poker's exact odds, cold and warm, in CPU time."""

from collections.abc import Iterator
from functools import partial

from benchmarks.measuring import (
    Figure,
    cpu_seconds,
    medians,
    ms,
    process_seconds,
)
from domain.analysis.poker.odds import poker_holds
from domain.cards.decks import Deck
from domain.cards.shuffle import shuffled

TABLES = ("jacks-or-better-9-6", "deuces-wild")
MOST_TIMES_NUMPY = 10
HANDS = 1000


def run() -> Iterator[Figure]:
    yield from map(_cold_return, TABLES)
    yield from map(_first_hint, TABLES)
    hands = [shuffled(Deck(), "bench", n)[:5] for n in range(HANDS)]
    (spent,) = medians(lambda: cpu_seconds(lambda: [*map(poker_holds, hands)]))
    yield Figure("Poker: the 32 holds of a hand, warm", ms(spent / HANDS))


def _cold_return(table: str) -> Figure:
    ours, numpy = medians(
        partial(process_seconds, "-m", "parlour", "odds", "--paytable", table),
        partial(process_seconds, "-c", "import numpy"),
    )
    return Figure(
        f"Poker: the exact return of {table}, whole process",
        f"{ms(ours)} ({ours / numpy:.1f} times)",
        f"import numpy: {ms(numpy)}",
        f"at most {MOST_TIMES_NUMPY} times",
        ours <= MOST_TIMES_NUMPY * numpy,
    )


def _first_hint(table: str) -> Figure:
    dealt = (
        "import parlour;"
        f"game = parlour.new_game('poker', options={{'paytable': '{table}'}});"
        "game.play('bet 5');"
    )
    hinted, bare = medians(
        partial(process_seconds, "-c", dealt + "game.hint()"),
        partial(process_seconds, "-c", dealt),
    )
    return Figure(
        f"Poker: a process that deals {table} and asks for a hint",
        ms(hinted),
        f"without the hint: {ms(bare)}",
        "under 1 s more",
        hinted - bare < 1,
    )
