"""What can be seen of a game of War."""

import msgspec

from domain.cards.card import Card, Cards
from domain.cards.decks import WarDeck
from domain.games.war.events import BattleFought, Ending, Piles

_PAGE = 64


class Course(msgspec.Struct, frozen=True, gc=False):
    """The size of seat 0's pile after the deal and after each battle.

    A history keeps every state, so full pages are shared and not copied.
    """

    pages: tuple[bytes, ...] = ()
    latest: bytes = b""

    def then(self, size: int) -> "Course":
        if len(self.latest) < _PAGE:
            return Course(self.pages, self.latest + bytes([size]))
        return Course((*self.pages, self.latest), bytes([size]))

    def sizes(self, seat: int) -> list[int]:
        first = b"".join((*self.pages, self.latest))
        return [len(WarDeck.SORTED) - n for n in first] if seat else [*first]


class Laid(msgspec.Struct, frozen=True):
    """What one seat put on the table in one round of a battle."""

    down: tuple[Card | None, ...]
    """None for each card that the viewer has not seen."""
    up: Card
    again: bool = False
    """The pile was empty, so `up` is the card of the round before."""


class Battle(msgspec.Struct, frozen=True):
    rounds: tuple[tuple[Laid, Laid], ...]
    """Each has one `Laid` a seat. All rounds but the first are wars."""
    taker: int | None
    taken: int


class View(msgspec.Struct, frozen=True):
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


def laid_out(battle: BattleFought, before: Piles | None) -> Battle:
    """The piles `before` it, if they are given, show the face-down cards."""
    ours, theirs = (
        _laid_by(battle, seat, before[seat] if before else ())
        for seat in (0, 1)
    )
    rounds = tuple(zip(ours, theirs, strict=True))
    return Battle(rounds, battle.seat, battle.taken)


def _laid_by(battle: BattleFought, seat: int, pile: Cards) -> list[Laid]:
    rounds, rest = [Laid((), battle.up[seat])], pile[1:]
    for war in battle.wars:
        count, up = war.down[seat], war.up[seat]
        down = rest[:count] or (None,) * count
        rounds.append(Laid(down, up or rounds[-1].up, again=up is None))
        rest = rest[count + 1 :]
    return rounds
