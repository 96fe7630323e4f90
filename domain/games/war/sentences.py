"""A sentence for each event."""

from typing import assert_never

from domain.games.war.events import (
    BattleFought,
    Ending,
    GameEnded,
    PilesDealt,
    WarEvent,
)
from domain.message import Names
from domain.play.wording import together


def describe(event: WarEvent, names: Names) -> str:
    match event:
        case PilesDealt():
            return f"{together(names)} got half the deck each."
        case BattleFought():
            return _tell_battle(event, names)
        case GameEnded(seat, reason):
            return tell_ending(seat, reason, names)
    assert_never(event)


def tell_ending(winner: int | None, reason: Ending, names: Names) -> str:
    if reason is Ending.DEADLOCK:
        return "Both piles ran out in a tied war, so the game was drawn."
    if winner is None:
        return "The last battle left the piles equal, so the game was drawn."
    if reason is Ending.ALL_CARDS:
        return f"{names[winner]} took all the cards."
    return f"{names[winner]} had the larger pile after the last battle."


def _tell_battle(battle: BattleFought, names: Names) -> str:
    ties, last = [], battle.up
    for war in battle.wars:
        ties.append(f"{last[0].short} tied {last[1].short}, then ")
        last = war.up[0] or last[0], war.up[1] or last[1]
    story, seat = "".join(ties), battle.seat
    if seat is None:
        return f"Nobody won: {story}{last[0].short} tied {last[1].short}."
    took = f"{names[seat]} took {battle.taken} cards{' in a war' * bool(ties)}"
    return f"{took}: {story}{last[seat].short} beat {last[1 - seat].short}."
