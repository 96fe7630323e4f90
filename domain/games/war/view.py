"""What can be seen of a game of War."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import chain
from typing import Any

import msgspec

from domain.cards.card import Card
from domain.cards.decks import WarDeck
from domain.engine.contracts import BaseView
from domain.games.war.events import BattleFought, Ending, Piles

_PAGE = 64


class Course(Sequence[int]):
    """The size of seat 0's pile after the deal and after each battle.

    A history keeps every state, so full pages are shared and not copied.
    """

    __slots__ = ("_latest", "_pages")

    def __init__(self, pages: tuple[bytes, ...] = (), latest: bytes = b""):
        self._pages, self._latest = pages, latest

    @classmethod
    def of(cls, sizes: list[int]) -> "Course":
        return reduce(cls.then, sizes, cls())

    def __len__(self) -> int:
        return _PAGE * len(self._pages) + len(self._latest)

    def __iter__(self) -> Iterator[int]:
        return chain(*self._pages, self._latest)

    def __getitem__(self, place: Any) -> Any:
        return list(self)[place]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Course) and list(self) == list(other)

    def __hash__(self) -> int:
        return hash((self._pages, self._latest))

    def __repr__(self) -> str:
        return repr(list(self))

    def then(self, size: int) -> "Course":
        if len(self._latest) < _PAGE:
            return Course(self._pages, self._latest + bytes([size]))
        return Course((*self._pages, self._latest), bytes([size]))

    def sizes(self, seat: int) -> list[int]:
        return [len(WarDeck.SORTED) - n for n in self] if seat else [*self]


class Laid(msgspec.Struct, frozen=True, gc=False):
    """What one seat put on the table in one round of a battle."""

    down: tuple[Card | None, ...]
    """None for each card that the viewer has not seen."""
    up: Card
    again: bool = False
    """The pile was empty, so `up` is the card of the round before."""


class Battle(msgspec.Struct, frozen=True, gc=False):
    rounds: tuple[tuple[Laid, Laid], ...]
    """Each has one `Laid` a seat. All rounds but the first are wars."""
    taker: int | None
    taken: int


class View(BaseView, frozen=True):
    sizes: tuple[int, int]
    battles: int
    limit: int
    last: Battle | None
    course: Course
    ending: Ending | None
    """None until the game is over."""
    winner: int | None
    piles: Piles | None
    """Only the open view has them."""

    def held_by(self, seat: int) -> Sequence[str]:
        return [card.code for card in self.piles[seat]] if self.piles else ()


def laid_out(battle: BattleFought, before: Piles | None) -> Battle:
    """The piles `before` it, if they are given, show the face-down cards."""
    rounds = [(Laid((), battle.up[0]), Laid((), battle.up[1]))]
    rests = [pile[1:] for pile in before or ((), ())]
    for war in battle.wars:
        laid = []
        for seat, (count, up) in enumerate(zip(war.down, war.up, strict=True)):
            down = rests[seat][:count] or (None,) * count
            laid.append(Laid(down, up or rounds[-1][seat].up, up is None))
            rests[seat] = rests[seat][count + 1 :]
        rounds.append((laid[0], laid[1]))
    return Battle(tuple(rounds), battle.seat, battle.taken)
