"""A saved game as one viewer may know it: what the readable formats write."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import compress, groupby, starmap
from typing import NamedTuple

from msgspec.structs import replace

from domain.analysis.review_summary import SeatReview
from domain.analysis.verdicts import Verdict
from domain.engine import narration
from domain.engine.deals import Deal, Deals
from domain.engine.events import OPEN, Viewer
from domain.engine.moves import Entry, Step
from domain.engine.picture import Picture
from domain.engine.rules_in_force import option_pair
from domain.engine.updates import redacted, steps
from domain.message import Message, label, paragraph, plural, verbatim
from parlour.text import Text
from storage.log.saved import SavedGame, damaged


class Passage(NamedTuple):
    """The entries of one deal, from where it is begun or gone back to."""

    number: int
    entries: list[Entry]
    """A move that scores a deal and deals the next is split between them."""
    is_continued: bool
    """Its first entry is the rest of a move of the deal before."""


class Transcript:
    only: Deal | None = None
    """The one deal to write, in place of the whole game."""
    verdicts: Mapping[int, Verdict] = {}
    """The coach's, by `seq`, if they are to be written too."""
    reviews: Sequence[SeatReview] = ()
    has_own_notes = True
    """Without them, it tells only what the receipt covers."""

    def __init__(self, saved: SavedGame, viewer: Viewer) -> None:
        saved.check_viewer(viewer)
        self.saved, self.history, self.viewer = saved, saved.history, viewer
        self.table, self.last_seq = saved.history.table, saved.history.last_seq
        self.id, self.title = saved.id, narration.title(self.table)
        self.deals = Deals(saved.history)

    @property
    def warning(self) -> Message | None:
        """If this is not the whole game."""
        extent = label("It is sound up to move {seq}.", seq=self.last_seq)
        why = self.saved.damage
        return why and paragraph(damaged(self.saved.short_id, why), extent)

    @property
    def viewpoint(self) -> Message:
        if isinstance(self.viewer, int):
            who = self.table.names[self.viewer]
            return label("what {who:mid} could know", who=who)
        if self.viewer == OPEN:
            return label("everything")
        return label("what every player could know")

    def entry(self, seq: int) -> Entry:
        seen = redacted(self.history, seq, self.viewer)
        return self.annotated(seen) if self.has_own_notes else seen

    def annotated(self, entry: Entry) -> Entry:
        return self.saved.annotated(entry, self.viewer)

    def passages(self) -> Iterator[Passage]:
        """All that is to be written, a deal at a time."""
        parts = (part for seq in self._seqs() for part in self._parts(seq))
        for number, group in groupby(parts, key=lambda part: part[0]):
            entries = [entry for _, entry in group]
            if self._is_written(number):
                made_in = self.deals.number_at(entries[0].seq, is_whole=False)
                yield Passage(number, entries, is_continued=made_in != number)

    def steps(self, seq: int) -> list[Step]:
        """Those of an entry that are to be written."""
        every = steps(self.history, seq, self.viewer)
        numbers = (self.deals.number_at(seq, s is every[-1]) for s in every)
        return list(compress(every, map(self._is_written, numbers))) or [*every]

    def sentences(self, entry: Entry) -> list[Message]:
        said = narration.sentences(self.table, entry)
        if not entry.is_helped:
            return said
        before = self.history.view(self.viewer, entry.seq - 1)
        return narration.help_given(self.table, entry, before) + said

    def timing(self, entry: Entry) -> Message:
        """How long a move took, and the clocks after it."""
        took, left = narration.time_taken(entry), self.history.clocks[entry.seq]
        clocks = narration.clock_line(self.table, left.left) if took else None
        return paragraph(*took, clocks)

    def fault_in(self, seq: int) -> Message | None:
        """What the coach says of a mistake."""
        verdict, unit = self.verdicts.get(seq), self.table.spec.unit
        return verdict.sentence(unit) if verdict and verdict.mistake else None

    def picture(self, seq: int = -1) -> Picture:
        return self.picture_of(self.history.view(self.viewer, seq))

    def picture_of(self, view: object) -> Picture:
        return self.table.presenter.picture(view, self.table.names)

    def score(self, seq: int) -> Message:
        line = narration.score_line(self.table, self.history.standing(seq))
        return label("Score: {line}.", line=line)

    def result(self, seq: int = -1) -> Message:
        return narration.result_line(self.table, self.history.standing(seq))

    def particulars(self) -> list[tuple[Text, Text]]:
        """Labels and texts, for the head of a page."""
        return [(name, text) for name, text in self._particulars() if text]

    def _seqs(self) -> range:
        """The first deal has the game's opening too."""
        start = self.only.opened if self.only and self.only.number > 1 else 0
        return range(start, self.last_seq + 1)

    def _is_written(self, number: int) -> bool:
        return self.only is None or self.only.number == number

    def _parts(self, seq: int) -> Iterator[tuple[int, Entry]]:
        entry, number = self.entry(seq), self.deals.number_at(seq)
        if self.deals.number_at(seq, is_whole=False) == number:
            yield number, entry
            return
        cut = self.deals.opening(entry)
        yield number - 1, replace(entry, events=entry.events[:cut])
        rest = Entry(seq, entry.events[cut:], entry.seat, entry.move, entry.at)
        yield number, rest

    def _particulars(self) -> Iterator[tuple[Text, Text]]:
        setup, table = self.history.setup, self.table
        players = tuple(
            narration.player_label(table, n) for n in range(table.seats)
        )
        options = verbatim(tuple(starmap(option_pair, setup.options.items())))
        yield label("Game"), self.saved.id
        yield label("Started"), self.history.entries[0].at or ""
        yield label("Players"), label("{all:, }", all=players)
        yield label("Options"), options if setup.options else ""
        yield label("Forked from"), setup.parent.id if setup.parent else ""
        yield from ((name.capitalize(), text) for name, text in setup.headers)
        if self.viewer == OPEN:
            yield label("Seed"), setup.seed or ""
        if self.viewer == OPEN and setup.deals:
            yield (
                label("Set"),
                plural(
                    len(setup.deals),
                    "the first {n} deal",
                    "the first {n} deals",
                ),
            )
        if self.only:
            yield label("Part"), self.deals.title(self.only.number)
        yield label("Shows"), self.viewpoint
        yield label("Receipt"), self.saved.receipt()
