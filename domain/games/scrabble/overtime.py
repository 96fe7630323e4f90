"""What it costs to play on after one's time is up."""

from collections.abc import Sequence

from domain.engine.clocks import MINUTE, Timekeeper
from domain.engine.contracts import AnyRules
from domain.games.scrabble.events import RanOverTime

POINTS_A_MINUTE = 10


class ScrabbleTimekeeper(Timekeeper[AnyRules]):
    overtime = 10 * MINUTE

    def penalties(self, left: Sequence[int]) -> Sequence[RanOverTime]:
        """A minute that has begun counts in full."""
        return [
            RanOverTime(seat=seat, points=ms // MINUTE * POINTS_A_MINUTE)
            for seat, ms in enumerate(left)
            if ms < 0
        ]
