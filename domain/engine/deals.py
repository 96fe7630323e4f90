"""A game cut into its deals: poker's hands, War's battles, Scrabble's turns."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from domain.engine.events import PUBLIC, Beat, Event, SharedEvent
from domain.engine.history import History, Position
from domain.engine.moves import Entry
from domain.engine.players import folded
from domain.engine.spec import GameSpec
from domain.errors import BadValue, quoted
from domain.message import Message, label

_DEAL_ASKED = re.compile(r"([^\W\d]+) *([0-9]{1,20})")


@dataclass(slots=True)
class Deal:
    """Only moves that stand are part of it. Each is named by its `seq`."""

    number: int
    opened: int
    """The entry that began it, which may also have ended the one before."""
    before: int
    """The entry that its first move follows."""
    moves: list[int] = field(default_factory=list)
    """Empty while the cards are dealt, and nobody has moved."""
    events: list[Event] = field(default_factory=list)
    """As the public saw them."""

    @property
    def start(self) -> int:
        """The entry after which its cards are out, and none is played."""
        is_dealt = any(event.beat is Beat.DEAL for event in self.events[:1])
        return self.opened if is_dealt else self.before

    @property
    def end(self) -> int:
        return self.moves[-1] if self.moves else self.opened


class Deals:
    """One game's. Nothing that it tells is a secret from anybody."""

    def __init__(self, history: History) -> None:
        self._history, self.table = history, history.table
        self._keeper = history.table.scorekeeper

    @cached_property
    def begun(self) -> list[Deal]:
        deals: list[Deal] = []
        for position in self._history.line():
            if not self._is_aside(position.entry):
                self._enter(deals, position)
        return deals

    @property
    def played(self) -> list[Deal]:
        """The rows of the score sheet: the deals that have a move."""
        return [deal for deal in self.begun if deal.moves]

    def numbered(self, number: int) -> Deal:
        count, name = len(self.begun), self.table.spec.deal_name
        if type(number) is int and 1 <= number <= count:
            return self.begun[number - 1]
        if not count:
            raise BadValue("no-deals", "This game has no {deal}.", deal=name)
        raise BadValue(
            "no-such-deal",
            "There is no {deal} {given}. Choose from 1 to {last}.",
            deal=name,
            given=quoted(number),
            last=count,
        )

    def title(self, number: int) -> Message:
        return deal_title(self.table.spec, number)

    def summary(self, deal: Deal) -> Message:
        return self._keeper.summary(deal.events, self.table.names)

    def tags(self, deal: Deal) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self._keeper.tags_of(deal.events)))

    def scores(self, deal: Deal) -> tuple[int, ...]:
        """After its last move."""
        return self._history.standing(deal.end).scores

    def number_at(self, seq: int, is_whole: bool = True) -> int:
        """The deal on the table after an entry, or else as its move is made.

        An entry that was taken back has one too. The game's opening counts
        with the first deal, and its ending with the last.
        """
        entry = self._history.entries[seq]
        is_next = not is_whole and bool(seq and self.opening(entry))
        return max(self._counts[seq] - is_next, 1)

    def opening(self, entry: Entry) -> int | None:
        """The place among its events at which a new deal begins, if any."""
        return None if self._is_aside(entry) else self._keeper.opening(entry)

    @cached_property
    def _counts(self) -> list[int]:
        """How many deals have begun, after each entry."""
        counts: list[int] = []
        for position in self._history.positions:
            before = counts[position.before.entry.seq] if position.before else 0
            counts.append(before + (self.opening(position.entry) is not None))
        return counts

    def _is_aside(self, entry: Entry) -> bool:
        return not entry.events or isinstance(
            entry.events[0], (SharedEvent, self._keeper.asides)
        )

    def _enter(self, deals: list[Deal], position: Position) -> None:
        entry, cut = position.entry, self._keeper.opening(position.entry)
        if cut == 0 and position.before:
            before = position.before.entry.seq
            deals.append(Deal(len(deals) + 1, entry.seq, before))
            cut = None
        if deals:
            deals[-1].moves.append(entry.seq)
            deals[-1].events += self._public(entry.events[:cut])
        if cut is not None:
            deals.append(Deal(len(deals) + 1, entry.seq, entry.seq))
            deals[-1].events += self._public(entry.events[cut:])

    def _public(self, events: tuple[Event, ...]) -> list[Event]:
        redact = self.table.rules.redact
        return [seen for event in events if (seen := redact(event, PUBLIC))]


def deal_title(spec: GameSpec, number: int) -> Message:
    """`Deal 9`, in the game's own word."""
    return label("{deal:capital} {n}", deal=spec.deal_name, n=number)


def deal_asked(spec: GameSpec, text: str) -> int | None:
    """The number in `deal 9`, `d9`, or the same in the game's own word."""
    found = _DEAL_ASKED.fullmatch(folded(text))
    names = (folded(str(name)) for name in (label("deal"), spec.deal_name))
    if found and any(name.startswith(found[1]) for name in names):
        return int(found[2])
    return None
