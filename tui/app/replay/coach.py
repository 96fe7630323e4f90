"""A review as it comes in from the background."""

from collections.abc import Callable

from domain.analysis.review import summarise
from domain.analysis.review_summary import Account
from domain.engine.events import Viewer
from domain.play.review import Verdict
from storage.log import SavedGame
from storage.reviews import Review
from tui.app.widgets.room import BaseScreen


class Coach:
    def __init__(
        self,
        room: BaseScreen,
        saved: SavedGame,
        viewer: Viewer,
        changed: Callable[[], None],
    ) -> None:
        self._history, self._changed = saved.history, changed
        self._review = Review(room.house.log, saved, viewer)
        self.verdicts = {v.seq: v for v in self._review.cached()}
        self._accounts: list[Account] | None = None
        self._errand = room.errand()
        if self._review.pending():
            self._errand.stream(self._review.run, self._take, changed)

    @property
    def status(self) -> str:
        if self._errand.busy:
            return f"Judged {len(self.verdicts)} of {len(self._review.seqs)}…"
        return self._review.excuse or self._review.judged_by or ""

    @property
    def no_mistakes(self) -> str:
        so_far = f" yet. {self.status}" if self.busy else "."
        return self._review.excuse or f"No mistake has been found{so_far}"

    @property
    def busy(self) -> bool:
        return self._errand.busy

    @property
    def accounts(self) -> list[Account]:
        """The people's before the bots'."""
        if self._accounts is None:
            found = summarise(self._history, self.verdicts.values())
            people = self._history.setup.people
            self._accounts = sorted(found, key=lambda a: a.seat not in people)
        return self._accounts

    def mistakes(self, viewer: Viewer) -> list[Verdict]:
        """That seat's, or else the people's, or else anybody's."""
        setup = self._history.setup
        everybody = setup.people or range(len(setup.players))
        seats = [viewer] if isinstance(viewer, int) else everybody
        found = (
            v for v in self.verdicts.values() if v.mistake and v.seat in seats
        )
        return sorted(found, key=lambda verdict: verdict.seq)

    def _take(self, verdict: Verdict) -> None:
        if verdict.seq not in self.verdicts:
            self.verdicts[verdict.seq], self._accounts = verdict, None
            self._changed()
