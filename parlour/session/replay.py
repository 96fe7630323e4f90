"""A saved game as updates, for whichever viewer may have them."""

from bisect import bisect_right
from functools import cached_property
from typing import NamedTuple

from domain.engine.deals import Deal, Deals
from domain.engine.events import OPEN, PUBLIC, Beat, Viewer
from domain.engine.moves import Update
from domain.engine.setup import Aid
from domain.engine.updates import beats_of, redacted, stages, steps
from parlour.session.seat import SeatInfo
from storage.log.saved import SavedGame


class Moment(NamedTuple):
    """A place in a replay: one step of one entry's update."""

    seq: int
    step: int
    beats: tuple[Beat, ...]
    is_last: bool
    """The whole entry has happened."""


class Replay:
    """`info.viewer` is the most that may be shown of a running deal."""

    def __init__(self, saved: SavedGame, viewer: Viewer) -> None:
        saved.check_viewer(viewer)
        self.saved, self._history = saved, saved.history
        self.info = SeatInfo(saved.id, saved.history.table, viewer)
        self.last_seq, self.damage = saved.history.last_seq, saved.damage
        self.finished = saved.history.finished
        self.transcribed = saved.history.setup.transcribed
        self.recorded = saved.history.setup.recorded
        self.why_no_look_ups = saved.history.why_closed(Aid.REFERENCE, viewer)
        self.deals = Deals(saved.history)

    @cached_property
    def moments(self) -> list[Moment]:
        return [
            Moment(entry.seq, step, beats_of(events), step == len(cut) - 1)
            for entry in self._history.entries
            for cut in [stages(entry)]
            for step, events in enumerate(cut)
        ]

    def place_of(self, deal: Deal) -> int:
        """Among the moments, where that deal has just begun."""
        return bisect_right(self.moments, deal.opened, key=lambda m: m.seq) - 1

    def deal_at(self, moment: Moment) -> int:
        return self.deals.number_at(moment.seq, moment.is_last)

    def viewer_at(self, moment: Moment, wanted: Viewer) -> Viewer:
        """A deal that is over may be seen from any seat."""
        seq = moment.seq if moment.is_last else max(moment.seq - 1, 0)
        is_past = self._deals_begun[seq] < self._deals_begun[-1]
        is_harmless = wanted == PUBLIC or self.info.viewer == OPEN
        is_known = is_past or is_harmless or self.finished
        if is_known and self._history.may_show(wanted):
            return wanted
        return self.info.viewer

    def update(self, moment: Moment, wanted: Viewer) -> Update:
        """Up to that moment, which is its last step."""
        seq, viewer = moment.seq, self.viewer_at(moment, wanted)
        whole = self.viewer_at(moment._replace(is_last=True), wanted)
        seen = redacted(self._history, seq, whole)
        return Update(
            self.saved.annotated(seen, self.info.viewer),
            steps(self._history, seq, viewer)[: moment.step + 1],
            self.saved.receipt(seq),
            self._history.clocks[seq].left,
        )

    @cached_property
    def _deals_begun(self) -> list[int]:
        """After each entry, by the moves that stood then."""
        begun: list[int] = []
        for position in self._history.positions:
            earlier = begun[position.before.entry.seq] if position.before else 0
            beats = beats_of(position.entry.events)
            begun.append(earlier + beats.count(Beat.DEAL))
        return begun
