"""The part of a game that says what its deals are, and what each came to."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

import msgspec

from domain.engine.contracts import OwnRules, Part, Presenter
from domain.engine.events import Beat, Event
from domain.engine.moves import Entry
from domain.message import NOTHING, Message, Names, paragraph

EventTypes = tuple[type[Event], ...]


class Tag(msgspec.Struct, frozen=True):
    """Something that a player may remember a deal by."""

    name: Message
    synonyms: Message = NOTHING
    """More words that find it."""


class Shuffle(msgspec.Struct, frozen=True):
    number: int
    pieces: tuple[str, ...] = ()
    """What was shuffled, sorted, unless that was the whole pack."""


class Scorekeeper(Part[OwnRules]):
    """As it stands, it takes each move for a deal, and tags nothing.

    `summary` and `tags_of` get only what the public saw of a deal, so neither
    a score sheet nor a search can give a secret away.
    """

    openers: ClassVar[EventTypes] = ()
    """A move with one of these events begins a deal."""
    asides: ClassVar[EventTypes] = ()
    """A move that begins with one of these is part of no deal."""
    headlines: ClassVar[EventTypes] = (Event,)
    """The events that a summary tells."""
    tags: ClassVar[Mapping[str, Tag]] = {}
    """By their codes. The first few are offered as examples."""
    also_finds: ClassVar[Message] = NOTHING
    """What else a search may name, such as "a pay table"."""

    def __init__(self, rules: OwnRules, presenter: Presenter[Any]) -> None:
        self.rules, self.presenter = rules, presenter

    def opening(self, entry: Entry) -> int | None:
        """The place among its events at which a new deal begins, if one does.

        The move that scores one deal may go on to deal the next.
        """
        if not self.openers:
            return 0 if entry.seq else None
        for place, event in enumerate(entry.events):
            if isinstance(event, self.openers):
                return place if event.beat is Beat.DEAL else 0
        return None

    def summary(self, events: Sequence[Any], names: Names) -> Message:
        told = (event for event in events if isinstance(event, self.headlines))
        return paragraph(*(self.presenter.describe(e, names) for e in told))

    def tags_of(self, events: Sequence[Any]) -> Iterable[str]:
        """Codes of `tags`, and in capitals any word that was played."""
        return ()

    def keywords(self) -> Iterable[str]:
        """What finds every deal at this table, such as its pay table."""
        return ()

    def shuffle_behind(self, events: Sequence[Any]) -> Shuffle:
        """From the game's events, unredacted, up to the deal's opener."""
        dealings = sum(event.beat is Beat.DEAL for event in events)
        return Shuffle(max(dealings - 1, 0))
