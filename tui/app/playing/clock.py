"""A timed game's clock, kept in step with what the table waits for."""

from parlour.session.clock import readings
from tui.app.background import refusals_to
from tui.app.playing.flow import GameFlow
from tui.app.playing.waiting import Wait
from tui.app.tables.catalogue import TableScreen

TICK_SECONDS = 0.1


class TableClock:
    """Nobody is charged for a pause, a curtain or a score sheet."""

    def __init__(self, owner: TableScreen, flow: GameFlow) -> None:
        self._owner, self._flow = owner, flow
        self._clock = flow.seats.shared.clock
        self.put_away = self._clock.put_away

    def start(self) -> None:
        if self._flow.table.time_control:
            self._owner.set_interval(TICK_SECONDS, self._tick)

    def follow(self) -> None:
        flow = self._flow
        if not flow.table.time_control:
            return
        is_thinking = flow.wait is Wait.OTHERS and not flow.waiting.can_finish
        if flow.wait is Wait.PLAYER or is_thinking:
            flow.seats[flow.viewer].clock.run(flow.seq)
        else:
            self._clock.hold()
        flow.widget.show_clocks(readings(self._clock, flow.latest))

    def _tick(self) -> None:
        self.follow()
        with refusals_to(self._flow.refuse):
            if self._clock.call_time():
                self._flow.catch_up()
