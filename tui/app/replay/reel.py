"""A saved game's steps, a place among them, and who may see what there."""

from bisect import bisect_left
from collections.abc import Callable

from domain.engine.events import OPEN, PUBLIC, Beat, Viewer
from domain.engine.history import History
from domain.engine.moves import Step
from domain.engine.updates import all_steps

_MOVES_A_PAGE = 10


class ReplayCursor:
    def __init__(self, history: History, granted: Viewer | None = None) -> None:
        """`granted` was asked for by name, and may see the unfinished deal."""
        self.history, self.steps = history, all_steps(history)
        self.place = 0
        self.trusted = history.default_viewer() if granted is None else granted
        """The most that may be shown of a deal that is not over."""
        self.wanted = self.trusted
        self._deals = self._deals_begun()

    @property
    def step(self) -> Step:
        return self.steps[self.place]

    @property
    def at_end(self) -> bool:
        return self.place == len(self.steps) - 1

    @property
    def viewer(self) -> Viewer:
        return self.viewer_at(self.step)

    def viewer_at(self, step: Step) -> Viewer:
        seq = step.seq if step.is_last else max(step.seq - 1, 0)
        is_past = self._deals[seq] < self._deals[-1]
        is_harmless = self.wanted == PUBLIC or self.trusted == OPEN
        if is_past or is_harmless or self.history.finished:
            return self.wanted
        return self.trusted

    def turn_viewpoint(self) -> None:
        viewers: list[Viewer] = [OPEN, *range(self.history.rules.seats), PUBLIC]
        self.wanted = viewers[(viewers.index(self.wanted) + 1) % len(viewers)]

    def go(self, place: int) -> None:
        self.place = max(0, min(place, len(self.steps) - 1))

    def go_to_move(self, seq: int) -> None:
        """Where that move's own cards are on the table."""
        self.go(bisect_left(self.steps, seq, key=lambda step: step.seq))

    def go_before_move(self, seq: int) -> None:
        self.go_to_move(seq)
        self.go(self.place - 1)

    def skip(self, beat: Beat, direction: int) -> None:
        """To the next such step. A game without any goes by rounds or pages."""
        if not any(beat in step.beats for step in self.steps[1:]):
            stride = (
                self.history.rules.seats
                if beat is Beat.TRICK
                else _MOVES_A_PAGE
            )
            self.go(self.place + direction * stride)
        else:
            self._seek(lambda step: beat in step.beats, direction)

    def _seek(self, is_wanted: Callable[[Step], bool], direction: int) -> None:
        end = len(self.steps) if direction > 0 else -1
        ahead = range(self.place + direction, end, direction)
        self.go(next((n for n in ahead if is_wanted(self.steps[n])), end))

    def _deals_begun(self) -> list[int]:
        """After each entry, by the moves that stood then."""
        begun: list[int] = []
        for position in self.history.positions:
            earlier = begun[position.before.entry.seq] if position.before else 0
            beats = [event.beat for event in position.entry.events]
            begun.append(earlier + beats.count(Beat.DEAL))
        return begun
