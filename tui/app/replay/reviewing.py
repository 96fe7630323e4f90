"""What the review's keys do: call the coach, and visit its mistakes."""

from collections.abc import Callable

from domain.analysis.verdicts import Verdict
from domain.message import Message
from tui.app.base_screen import BaseScreen
from tui.app.replay.coach import Coach
from tui.app.replay.cursor import ReplayCursor
from tui.app.replay.side_panel import SidePanel


class Reviewing:
    coach: Coach | None = None
    mistake: Verdict | None = None
    """The cursor stands just before it."""

    def __init__(
        self,
        owner: BaseScreen,
        cursor: ReplayCursor,
        side: SidePanel,
        changed: Callable[[], None],
    ) -> None:
        self._owner, self._cursor, self._side = owner, cursor, side
        self._changed = changed

    def remarks(self) -> list[Message]:
        if self.coach and self.mistake:
            return [self.coach.describe(self.mistake)]
        return self._cursor.remarks(self.coach.verdicts if self.coach else {})

    def toggle(self) -> None:
        if self._summon_coach():
            self._side.toggle_review()
            self._changed()

    def switch_depth(self) -> None:
        is_deep = not (self.coach and self.coach.is_deep)
        if self.coach:
            self.coach.stop()
        self.coach = self.mistake = None
        self._side.review.display = False
        if self._summon_coach(is_deep):
            self.toggle()

    def next_mistake(self, direction: int) -> None:
        if not (coach := self._summon_coach()):
            return
        cursor = self._cursor
        here = self.mistake.seq if self.mistake else cursor.moment.seq + 0.5
        mistakes = coach.mistakes(cursor.wanted)[::direction]
        ahead = [v for v in mistakes if (v.seq - here) * direction > 0]
        if not mistakes:
            self._owner.tell(coach.no_mistakes)
            return
        self.mistake = (ahead or mistakes)[0]
        cursor.go(cursor.place_of(self.mistake.seq) - 1)
        self._side.show_moves(True)
        self._changed()

    @property
    def trainee(self) -> str | None:
        """The person whose view this is, or the owner, or else the first."""
        cursor, table = self._cursor, self._cursor.table
        is_own = cursor.replay.finished and not cursor.replay.transcribed
        if not (self.coach and is_own and table.spec.trainer and table.people):
            return None
        names = {seat: table.names[seat] for seat in table.people}
        if isinstance(cursor.wanted, int) and cursor.wanted in names:
            return names[cursor.wanted]
        owner = self._owner.context.settings.name
        return owner if owner in names.values() else names[table.people[0]]

    def _summon_coach(self, is_deep: bool | None = None) -> Coach | None:
        if self.coach is None:
            if is_deep is None:
                is_deep = self._owner.context.settings.deep_coach
            with self._owner.refusing():
                self.coach = Coach(
                    self._owner, self._cursor.replay, self._changed, is_deep
                )
            self._side.moves.coach = self._side.review.coach = self.coach
        return self.coach
