"""A game's turns, and what finds them."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, ClassVar

from domain.engine.scorekeeper import Scorekeeper, Shuffle, Tag
from domain.games.scrabble import events as ev
from domain.message import label

if TYPE_CHECKING:
    from domain.games.scrabble.rules import ScrabbleRules  # noqa: F401

_BY_EVENT: dict[type, str] = {
    ev.TilesExchanged: "exchange",
    ev.Passed: "pass",
    ev.PlayWithdrawn: "challenged-off",
    ev.ChallengeFailed: "failed-challenge",
    ev.WentOut: "went-out",
}


class ScrabbleScorekeeper(Scorekeeper["ScrabbleRules"]):
    """A challenge and the final reckoning count with the turn before them."""

    openers = (ev.WordPlayed, ev.TilesExchanged, ev.Passed)
    headlines = (ev.Scored, ev.GameStalled)
    also_finds = label("a word played")
    tags: ClassVar = {
        "bingo": Tag(label("bingo")),
        "blank": Tag(label("blank")),
        "exchange": Tag(label("exchange"), label("exchanged swap")),
        "challenged-off": Tag(label("challenged off"), label("phony")),
        "failed-challenge": Tag(label("failed challenge")),
        "pass": Tag(label("pass"), label("passed")),
        "went-out": Tag(label("went out")),
    }

    def tags_of(self, events: Sequence[ev.ScrabbleEvent]) -> Iterator[str]:
        stands = not any(isinstance(e, ev.PlayWithdrawn) for e in events)
        for event in events:
            if isinstance(event, ev.WordPlayed) and stands:
                yield event.word.upper()
                yield from ["bingo"] if event.bonus else []
                yield from ["blank"] if "?" in event.tiles else []
            elif type(event) in _BY_EVENT:
                yield _BY_EVENT[type(event)]

    def shuffle_behind(self, events: Sequence[ev.ScrabbleEvent]) -> Shuffle:
        """Each exchange or withdrawal shuffles what is then in the bag."""
        _, *later = (e.tiles for e in events if isinstance(e, ev.BagShuffled))
        bag = self.rules.tiles.sort(later[-1]) if later else ""
        return Shuffle(len(later), tuple(bag))
