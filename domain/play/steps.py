"""The moments of a game that are worth showing.

One move may take a trick, score the deal and deal the next. The state after
it shows none of the first two, so they get steps of their own.
"""

from typing import Any

import msgspec

from domain.play.events import Beat
from domain.play.history import History


class Step(msgspec.Struct, frozen=True):
    seq: int
    state: Any
    events: range
    """Which of the entry's events led here from the step before."""
    beats: tuple[Beat, ...]
    """Those events' beats."""
    is_last: bool
    """The whole entry has happened."""


def steps_of(
    history: History, seq: int, every_trick: bool = False
) -> list[Step]:
    """With `every_trick`, a trick also rests before the draw that follows."""
    events = history.entries[seq].events
    beats = [event.beat for event in events]
    pauses: tuple[Beat, ...] = (Beat.TRICK,) if every_trick else ()
    if Beat.SCORE in beats:
        pauses = (Beat.TRICK, Beat.SCORE)
    ends = [n for n, beat in enumerate(beats[:-1], start=1) if beat in pauses]
    states = [*_states_at(history, seq, ends), history.positions[seq].state]
    spans = map(range, [0, *ends], [*ends, len(events)])
    return [
        Step(
            seq,
            state,
            span,
            tuple(filter(None, beats[span.start : span.stop])),
            span.stop == len(events),
        )
        for span, state in zip(spans, states, strict=True)
    ]


def all_steps(history: History) -> list[Step]:
    seqs = range(len(history.entries))
    return [step for seq in seqs for step in steps_of(history, seq)]


def _states_at(history: History, seq: int, ends: list[int]) -> list[Any]:
    if not ends:
        return []
    rules, states = history.rules, []
    blank = rules.blank(history.setup)
    state = history.positions[seq - 1].state if seq else blank
    for count, event in enumerate(history.entries[seq].events[: ends[-1]], 1):
        state = rules.evolve(state, event)
        if count in ends:
            states.append(state)
    return states
