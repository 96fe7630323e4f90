"""A saved game as one viewer may know it: what the readable formats write."""

from collections.abc import Iterator

from domain.engine import narration
from domain.engine.deals import Deals
from domain.engine.events import OPEN, Viewer
from domain.engine.moves import Entry
from domain.engine.picture import Picture
from domain.engine.updates import redacted
from domain.message import Message, label, paragraph, plural
from parlour.text import Text
from storage.log.saved import SavedGame, damaged


class Transcript:
    def __init__(self, saved: SavedGame, viewer: Viewer) -> None:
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
            return label("what {who:title} could know", who=who)
        if self.viewer == OPEN:
            return label("everything")
        return label("what every player could know")

    def entry(self, seq: int) -> Entry:
        return redacted(self.history, seq, self.viewer)

    def entries(self) -> Iterator[Entry]:
        return map(self.entry, range(self.last_seq + 1))

    def sentences(self, entry: Entry) -> list[Message]:
        said = narration.help_given(self.table, entry)
        return said + narration.sentences(self.table, entry)

    def picture(self, seq: int = -1) -> Picture:
        view = self.history.view(self.viewer, seq)
        return self.table.presenter.picture(view, self.table.names)

    def result(self, seq: int = -1) -> Message:
        return narration.result_line(self.table, self.history.standing(seq))

    def particulars(self) -> list[tuple[Text, Text]]:
        """Labels and texts, for the head of a page."""
        return [(name, text) for name, text in self._particulars() if text]

    def _particulars(self) -> Iterator[tuple[Text, Text]]:
        setup, table = self.history.setup, self.table
        players = tuple(
            narration.player_label(table, n) for n in range(table.seats)
        )
        options = " ".join(f"{k}={v}" for k, v in setup.options.items())
        yield label("Game"), self.saved.id
        yield label("Started"), self.history.entries[0].at or ""
        yield label("Players"), label("{all:, }", all=players)
        yield label("Options"), options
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
        yield label("Shows"), self.viewpoint
        yield label("Receipt"), self.saved.receipt()
