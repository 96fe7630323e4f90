"""The pay tables: each line's pay for a coin, at five coins."""

from collections.abc import Iterator, Mapping

import msgspec

from domain.errors import unknown
from domain.message import Message, label

MAX_BET = 5
SHORT_ROYAL_PAY = 250
NATURAL_ROYALS = ("royal-flush", "natural-royal-flush")

LINE_TITLES = {
    "royal-flush": label("Royal flush"),
    "natural-royal-flush": label("Natural royal flush"),
    "wild-royal-flush": label("Wild royal flush"),
    "four-deuces": label("Four deuces"),
    "five-of-a-kind": label("Five of a kind"),
    "straight-flush": label("Straight flush"),
    "four-aces-with-2-4": label("Four aces with a 2-4"),
    "four-2-4-with-a-4": label("Four 2s-4s with an A-4"),
    "four-aces": label("Four aces"),
    "four-2-4": label("Four 2s-4s"),
    "four-5-k": label("Four 5s-kings"),
    "four-of-a-kind": label("Four of a kind"),
    "full-house": label("Full house"),
    "flush": label("Flush"),
    "straight": label("Straight"),
    "three-of-a-kind": label("Three of a kind"),
    "two-pair": label("Two pair"),
    "jacks-or-better": label("Jacks or better"),
    "one-pair": label("One pair"),
    "high-card": label("High card"),
}


def title_of(line: str) -> Message:
    return LINE_TITLES[line]


class Paytable(msgspec.Struct, frozen=True):
    title: str
    pays: Mapping[str, int]
    """From the top line down. A hand pays the first line that it makes."""

    @property
    def deuces_wild(self) -> bool:
        return "four-deuces" in self.pays

    def payout(self, line: str | None, bet: int) -> int:
        if line in NATURAL_ROYALS and bet < MAX_BET:
            return bet * SHORT_ROYAL_PAY
        return bet * self.pays[line] if line else 0


def _table(title: str, lines: str, pays: str) -> Paytable:
    figures = map(int, pays.split())
    return Paytable(title, dict(zip(lines.split(), figures, strict=True)))


_TOP = "royal-flush straight-flush"
_REST = "full-house flush straight three-of-a-kind two-pair jacks-or-better"
_QUADS = "four-aces four-2-4 four-5-k"
_JACKS = f"{_TOP} four-of-a-kind {_REST}"
_BONUS = f"{_TOP} {_QUADS} {_REST}"
_KICKERS = f"{_TOP} four-aces-with-2-4 four-2-4-with-a-4 {_QUADS} {_REST}"
_DEUCES = (
    "natural-royal-flush four-deuces wild-royal-flush five-of-a-kind "
    "straight-flush four-of-a-kind full-house flush straight three-of-a-kind"
)


def _tables() -> Iterator[tuple[str, Paytable]]:
    """A table is known by its pay for a full house and for a flush."""
    for house, flush in [(9, 6), (9, 5), (8, 6), (8, 5), (7, 5), (6, 5)]:
        title = f"Jacks or Better {house}/{flush}"
        pays = f"800 50 25 {house} {flush} 4 3 2 1"
        yield f"jacks-or-better-{house}-{flush}", _table(title, _JACKS, pays)
    for house in (8, 7):
        title = f"Bonus Poker {house}/5"
        pays = f"800 50 80 40 25 {house} 5 4 3 2 1"
        yield f"bonus-{house}-5", _table(title, _BONUS, pays)
    for house in (10, 9):
        title = f"Double Bonus {house}/7"
        pays = f"800 50 160 80 50 {house} 7 5 3 1 1"
        yield f"double-bonus-{house}-7", _table(title, _BONUS, pays)
    for house in (9, 10):
        title = f"Double Double Bonus {house}/6"
        pays = f"800 50 400 160 160 80 50 {house} 6 4 3 1 1"
        yield f"double-double-bonus-{house}-6", _table(title, _KICKERS, pays)
    pays = "800 200 25 15 9 5 3 2 2 1"
    yield "deuces-wild", _table("Deuces Wild", _DEUCES, pays)
    pays = "800 200 25 16 10 4 4 3 2 1"
    yield "deuces-wild-nsud", _table("Not So Ugly Deuces", _DEUCES, pays)


DEFAULT_PAYTABLE = "jacks-or-better-9-6"
PAYTABLES = dict(_tables())


def paytable_named(name: object) -> Paytable:
    if str(name) not in PAYTABLES:
        raise unknown(label("paytable"), name, PAYTABLES)
    return PAYTABLES[str(name)]
