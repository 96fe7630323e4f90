"""A review as it comes in from the background."""

from collections.abc import Callable

from domain.analysis.review_summary import SeatReview
from domain.analysis.verdicts import Verdict
from domain.engine.events import Viewer
from domain.message import NOTHING, Message, label, paragraph
from parlour.services.review import Review
from parlour.session.replay import Replay
from tui.app.background import BackgroundTask
from tui.app.base_screen import BaseScreen


class Coach:
    def __init__(
        self,
        owner: BaseScreen,
        replay: Replay,
        changed: Callable[[], None],
        is_deep: bool,
    ) -> None:
        self.is_deep = is_deep
        self._table, self._changed = replay.info.table, changed
        self._review = review = Review(
            owner.context.store, replay, None, is_deep
        )
        self.verdicts = {verdict.seq: verdict for verdict in review.cached()}
        self.seat = next(iter(self._table.people), 0)
        self.course = review.course(self.seat)
        self._summary: list[SeatReview] | None = None
        self._background = BackgroundTask(owner, owner.refuse)
        if review.pending():
            self._background.stream(review.run, self._take, changed)

    def stop(self) -> None:
        self._background.cancel()

    @property
    def progress(self) -> float | None:
        """The share that a deep review has judged, until it is done."""
        is_slow = self.is_deep and self._background.busy
        return len(self.verdicts) / len(self._review.seqs) if is_slow else None

    @property
    def status(self) -> Message:
        if self._background.busy:
            done, total = len(self.verdicts), len(self._review.seqs)
            return label("Judged {done} of {total}…", done=done, total=total)
        return self._review.excuse or self._review.judged_by or NOTHING

    @property
    def no_mistakes(self) -> Message:
        if self._background.busy:
            so_far = label("No mistake has been found yet.")
            return paragraph(so_far, self.status)
        return self._review.excuse or label("No mistake has been found.")

    @property
    def summary(self) -> list[SeatReview]:
        """The people's before the bots'."""
        if self._summary is None:
            found = self._review.summary(self.verdicts.values())
            people = self._table.people
            self._summary = sorted(found, key=lambda it: it.seat not in people)
        return self._summary

    def mistakes(self, viewer: Viewer) -> list[Verdict]:
        """That seat's, or else the people's, or else anybody's."""
        everybody = self._table.people or range(self._table.seats)
        seats = [viewer] if isinstance(viewer, int) else everybody
        in_order = (self.verdicts[seq] for seq in sorted(self.verdicts))
        return [v for v in in_order if v.mistake and v.seat in seats]

    def describe(self, mistake: Verdict) -> Message:
        who, move = self._table.names[mistake.seat], mistake.chosen_name
        chose = Message("chose", '{who} chose "{move}".', who=who, move=move)
        return paragraph(chose, mistake.sentence(self._table.spec.unit))

    def _take(self, verdict: Verdict) -> None:
        if verdict.seq not in self.verdicts:
            self.verdicts[verdict.seq], self._summary = verdict, None
            self._changed()
