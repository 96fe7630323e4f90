"""A place among a replay's moments, and what is said of it."""

from bisect import bisect_left
from collections.abc import Mapping
from functools import lru_cache

from domain.analysis.verdicts import Verdict
from domain.engine import narration
from domain.engine.deals import deal_asked
from domain.engine.events import OPEN, PUBLIC, Beat, Viewer
from domain.engine.moves import Update
from domain.errors import BadValue, quoted
from domain.message import Message, label
from parlour.session.replay import Moment, Replay
from parlour.text import show
from parlour.text.typed_lines import as_search
from tui.app.drawing.canvas import dotted

_MOVES_A_PAGE = 10


class ReplayCursor:
    def __init__(self, replay: Replay) -> None:
        self.replay, self.table = replay, replay.info.table
        self.moments, self.place = replay.moments, 0
        self.wanted = replay.info.viewer
        self._update = lru_cache(maxsize=256)(replay.update)
        self.reread = self._update.cache_clear

    @property
    def moment(self) -> Moment:
        return self.moments[self.place]

    @property
    def at_end(self) -> bool:
        return self.place == len(self.moments) - 1

    @property
    def viewer(self) -> Viewer:
        return self.replay.viewer_at(self.moment, self.wanted)

    @property
    def deal(self) -> int:
        return self.replay.deal_at(self.moment)

    def place_asked(self, text: str) -> int:
        """Where `41` or `deal 9` is. A refusal gives the range."""
        replay, number = self.replay, text.strip()
        spec = self.table.spec
        if (
            deal := deal_asked(spec, as_search(text, [spec.deal_name]))
        ) is not None:
            return replay.place_of(replay.deals.numbered(deal))
        if number.isdecimal() and int(number) <= replay.last_seq:
            return self.place_of(int(number))
        raise BadValue(
            "no-such-move",
            "Moves go from 0 to {last}, and {it} is not one. For a {deal}, "
            "type {deal} and its number.",
            last=replay.last_seq,
            it=quoted(text),
            deal=self.table.spec.deal_name,
        )

    def update_at(self, place: int) -> Update:
        return self._update(self.moments[place], self.wanted)

    def place_of(self, seq: int) -> int:
        """Where that move's own cards are on the table."""
        return bisect_left(self.moments, seq, key=lambda moment: moment.seq)

    def go(self, place: int) -> None:
        self.place = max(0, min(place, len(self.moments) - 1))

    def turn_viewpoint(self) -> None:
        viewers: list[Viewer] = [OPEN, *range(self.table.seats), PUBLIC, OPEN]
        self.wanted = viewers[viewers.index(self.wanted) + 1]

    def next_with(self, beat: Beat, direction: int) -> int:
        """A game without any such moment goes by rounds or pages."""
        if not any(beat in moment.beats for moment in self.moments[1:]):
            stride = self.table.seats if beat is Beat.TRICK else _MOVES_A_PAGE
            return self.place + direction * stride
        end = len(self.moments) if direction > 0 else -1
        ahead = range(self.place + direction, end, direction)
        return next((n for n in ahead if beat in self.moments[n].beats), end)

    def heading(self, viewer: Viewer) -> Message:
        if isinstance(viewer, int):
            name = label("{who:whose} view", who=self.table.names[viewer])
        else:
            name = label("All open") if viewer == OPEN else label("Public view")
        deal = self.replay.deals.title(self.deal)
        return dotted(self.table.spec.title, deal, show(name))

    def story(self) -> list[Message]:
        update = self.update_at(self.place)
        if self.at_end and self.replay.finished:
            result = narration.result_line(self.table, update.standing)
            return [result, label("Receipt {code}.", code=update.receipt)]
        events = update.steps[-1].events
        took = [] if self.moment.step else narration.time_taken(update.entry)
        return narration.sentences(self.table, update.entry, events) + took

    def remarks(self, verdicts: Mapping[int, Verdict]) -> list[Message]:
        """Help, a miscount, a verdict and a note, whichever the move has."""
        if self.moment.step:
            return []
        table, entry = self.table, self.update_at(self.place).entry
        before = self.update_at(max(self.place - 1, 0)).view
        said = narration.help_given(table, entry, before)
        said += narration.miscounts(table, entry)
        if verdict := verdicts.get(entry.seq):
            said.append(verdict.sentence(table.spec.unit))
        if entry.note:
            said.append(label("Note: {note}", note=entry.note))
        return said
