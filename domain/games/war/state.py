"""A game's state, and how events change it."""

from typing import assert_never

import msgspec
from msgspec.structs import replace

from domain.engine.setup import Dealer
from domain.games.war.events import (
    BattleFought,
    Ending,
    GameEnded,
    Piles,
    PilesDealt,
    WarEvent,
)
from domain.games.war.view import Course


class State(msgspec.Struct, frozen=True, gc=False):
    dealer: Dealer
    piles: Piles = ((), ())
    course: Course = Course()
    battles: int = 0
    last: BattleFought | None = None
    before: Piles = ((), ())
    """The piles that the last battle was fought from."""
    ending: Ending | None = None
    winner: int | None = None

    @property
    def sizes(self) -> tuple[int, int]:
        return len(self.piles[0]), len(self.piles[1])


def evolve(state: State, event: WarEvent) -> State:
    match event:
        case BattleFought():
            piles = _piles_after(state.piles, event)
            course, battles = state.course.then(len(piles[0])), state.battles
            return State(
                state.dealer, piles, course, battles + 1, event, state.piles
            )
        case PilesDealt(piles):
            return State(state.dealer, piles, Course().then(len(piles[0])))
        case GameEnded(seat, reason):
            return replace(state, ending=reason, winner=seat)
    assert_never(event)


def _piles_after(piles: Piles, battle: BattleFought) -> Piles:
    if battle.seat is None:
        return piles
    left = [piles[0][battle.laid_by(0) :], piles[1][battle.laid_by(1) :]]
    left[battle.seat] += battle.won
    return left[0], left[1]
