"""Poker's moves, to and from their notation."""

import re
from itertools import combinations
from typing import TYPE_CHECKING

import msgspec

from domain.cards.card import Card, Cards
from domain.engine.contracts import AnyRules, Notation
from domain.engine.tricks import check_held
from domain.errors import BadValue, IllegalMove, not_a_move
from domain.games.poker.paytables import MAX_BET
from domain.message import Message, label

if TYPE_CHECKING:
    from domain.games.poker.rules import View

POSITIONS = (1, 2, 3, 4, 5)

_MOVE = re.compile(r"(bet|swap|hold)((?:[ ,]*[0-9])*)[ ,]*")
_BY_CARDS = re.compile(r"(swap|hold) (.+)")
_CARD = re.compile(r"\w+ of \w+|\b(?!and\b)[^ ,]+")


class Bet(msgspec.Struct, frozen=True):
    coins: int

    def __str__(self) -> str:
        return f"bet {self.coins}"


class Swap(msgspec.Struct, frozen=True):
    """Swapping nothing is standing."""

    positions: tuple[int, ...]

    def __str__(self) -> str:
        spelt = " ".join(map(str, self.positions))
        return f"swap {spelt}" if spelt else "stand"

    @property
    def held(self) -> tuple[int, ...]:
        return tuple(n for n in POSITIONS if n not in self.positions)

    @classmethod
    def holding(cls, held: frozenset[int] | set[int]) -> "Swap":
        return cls(tuple(n for n in POSITIONS if n not in held))


class CashOut(msgspec.Struct, frozen=True):
    def __str__(self) -> str:
        return "cash out"


Command = Bet | Swap | CashOut
SWAPS = tuple(
    Swap(positions)
    for count in range(len(POSITIONS) + 1)
    for positions in combinations(POSITIONS, count)
)
BETS = tuple(map(Bet, range(1, MAX_BET + 1)))
_COMMANDS: tuple[Command, ...] = (*BETS, CashOut(), *SWAPS)
_SPELT = {str(command): command for command in _COMMANDS}


class PokerNotation(Notation[AnyRules]):
    words = ("bet", "swap", "hold", "stand", "cash out")
    help = label(
        "Type bet 1 to bet 5, swap 1 4 5, hold 2 3, stand or cash out."
    )

    def parse(self, text: str, view: "View") -> Command:
        if command := _SPELT.get(text.lower()):
            return command
        said = _MOVE.fullmatch(_by_positions(text.lower(), view.hand))
        numbers = list(map(int, re.findall("[0-9]+", said[2]))) if said else []
        match said and said[1], numbers:
            case "bet", [coins]:
                return Bet(coins)
            case "swap", [_, *_]:
                return Swap(_positions(numbers))
            case "hold", _:
                return Swap.holding(set(_positions(numbers)))
        raise not_a_move(text, self.help)

    def by_cards(self, move: str, view: "View") -> Message | None:
        swap = _SPELT.get(move)
        if not (isinstance(swap, Swap) and swap.positions and view.hand):
            return None
        cards = tuple(view.hand[n - 1] for n in swap.positions)
        return label("swap {cards}", cards=cards)

    def expand(self, line: str) -> str:
        if not line:
            return "stand"
        return f"swap {line}" if line[0].isdigit() else line


def _by_positions(text: str, hand: Cards) -> str:
    """A hint names the cards to swap, and may be typed back as it stands."""
    said = _BY_CARDS.fullmatch(text)
    try:
        cards = list(map(Card.parse, _CARD.findall(said[2]))) if said else []
    except BadValue:
        return text
    if not (said and cards):
        return text
    for card in cards:
        check_held(card, hand)
    return " ".join([said[1], *(str(hand.index(card) + 1) for card in cards)])


def _positions(numbers: list[int]) -> tuple[int, ...]:
    for n in numbers:
        if n not in POSITIONS:
            raise IllegalMove(
                "no-such-position", "Positions go from 1 to 5, not {n}.", n=n
            )
        if numbers.count(n) > 1:
            raise IllegalMove(
                "repeated", "Name each position once: {n} is repeated.", n=n
            )
    return tuple(sorted(numbers))
