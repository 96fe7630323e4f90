"""Poker's moves, to and from their notation."""

import re
from itertools import combinations

import msgspec

from domain.errors import IllegalMove, not_a_move

POSITIONS = (1, 2, 3, 4, 5)
NOTATION = "Type bet 1 to bet 5, swap 1 4 5, hold 2 3, stand or cash out."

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


def read_command(text: str) -> Command:
    said = text.lower()
    if said == "stand":
        return Swap(())
    if said == "cash out":
        return CashOut()
    match = _MOVE.fullmatch(said)
    numbers = list(map(int, re.findall("[0-9]+", match[2]))) if match else []
    match match and match[1], numbers:
        case "bet", [coins]:
            return Bet(coins)
        case "swap", [_, *_]:
            return Swap(_positions(numbers))
        case "hold", _:
            return Swap.holding(set(_positions(numbers)))
    raise not_a_move(text, NOTATION)


def _positions(numbers: list[int]) -> tuple[int, ...]:
    for number in numbers:
        if number not in POSITIONS:
            raise IllegalMove(f"Positions go from 1 to 5, not {number}.")
        if numbers.count(number) > 1:
            raise IllegalMove(f"Name each position once: {number} is repeated.")
    return tuple(sorted(numbers))
