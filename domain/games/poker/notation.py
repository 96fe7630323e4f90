"""Poker's moves, to and from their notation."""

import re
from itertools import combinations

import msgspec

from domain.engine.contracts import AnyRules, Notation
from domain.errors import IllegalMove, not_a_move
from domain.games.poker.paytables import MAX_BET
from domain.message import label

POSITIONS = (1, 2, 3, 4, 5)

_MOVE = re.compile(r"(bet|swap|hold)((?:[ ,]*[0-9])*)[ ,]*")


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
    help = label(
        "Type bet 1 to bet 5, swap 1 4 5, hold 2 3, stand or cash out."
    )

    def parse(self, text: str, view: object) -> Command:
        if command := _SPELT.get(text.lower()):
            return command
        said = _MOVE.fullmatch(text.lower())
        numbers = list(map(int, re.findall("[0-9]+", said[2]))) if said else []
        match said and said[1], numbers:
            case "bet", [coins]:
                return Bet(coins)
            case "swap", [_, *_]:
                return Swap(_positions(numbers))
            case "hold", _:
                return Swap.holding(set(_positions(numbers)))
        raise not_a_move(text, self.help)

    def expand(self, line: str) -> str:
        if not line:
            return "stand"
        return f"swap {line}" if line[0].isdigit() else line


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
