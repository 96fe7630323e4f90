"""What happens in a game."""

from typing import Annotated

import msgspec

from domain.engine.events import Event, Stored
from domain.games.scrabble.tiles import RACK_SIZE


class BagShuffled(Event, frozen=True, tag="bag-shuffled"):
    tiles: str
    """The whole bag, top first."""


class TilesDrawn(Event, frozen=True, tag="tiles-drawn"):
    seat: int
    count: Annotated[int, msgspec.Meta(ge=0, le=RACK_SIZE)]
    tiles: str
    """Empty if they are not known."""


class RackShown(Event, frozen=True, tag="rack-shown"):
    """A transcribed game's record gives a rack, perhaps only in part."""

    seat: int
    tiles: str


class GameStalled(Event, frozen=True, tag="game-stalled"):
    turns: int
    """The scoreless ones in a row."""


class Check(Stored, frozen=True):
    """A score sheet's running total, and both its figures counted afresh."""

    total: int
    counted_points: int
    counted_total: int


class Scored(Event, frozen=True, kw_only=True):
    """A line of the score sheet. Transcribed `points` are as written."""

    seat: int
    points: int
    check: Check | None = None


class WordPlayed(Scored, frozen=True, tag="word-played"):
    square: str
    word: str
    tiles: str
    """As they were on the rack."""
    bonus: int
    """The part of the points that was for laying seven tiles."""


class TilesExchanged(Scored, frozen=True, tag="tiles-exchanged"):
    count: int
    tiles: str
    """Empty if they are not known."""


class Passed(Scored, frozen=True, tag="passed"):
    pass


class PlayWithdrawn(Scored, frozen=True, tag="play-withdrawn"):
    word: str


class ChallengeFailed(Scored, frozen=True, tag="challenge-failed"):
    """The seat is the one that was challenged."""


class TurnLost(Scored, frozen=True, tag="turn-lost"):
    """The seat challenged a good play, under the double rule."""


class RanOverTime(Scored, frozen=True, tag="ran-over-time"):
    pass


class WentOut(Scored, frozen=True, tag="went-out"):
    tiles: str
    """Those left on the other racks."""


class LeftWithTiles(Scored, frozen=True, tag="left-with-tiles"):
    tiles: str


SheetEvent = (
    WordPlayed
    | TilesExchanged
    | Passed
    | PlayWithdrawn
    | ChallengeFailed
    | TurnLost
    | RanOverTime
    | WentOut
    | LeftWithTiles
)
ScrabbleEvent = BagShuffled | TilesDrawn | RackShown | GameStalled | SheetEvent
