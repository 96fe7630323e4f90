"""A history as one viewer may know it. Seats, replays and exports read this."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace

from domain.engine.events import (
    OPEN,
    PUBLIC,
    Beat,
    Event,
    SharedEvent,
    Viewer,
    knows,
)
from domain.engine.history import History
from domain.engine.moves import Entry, Step, Update


def redacted(history: History, seq: int, viewer: Viewer) -> Entry:
    """For a reader, a remark is the first line of the note."""
    entry, table = history.entries[seq], history.table
    entry = replace(entry, events=_seen(history, entry.events, viewer))
    if entry.move and not knows(viewer, entry.seat or 0):
        entry = replace(entry, move=table.notation.redact(entry.move))
    if entry.note or entry.remark:
        said = "\n".join(filter(None, (entry.remark, entry.note)))
        note = said if may_read_notes(history, entry, viewer) else None
        entry = replace(entry, note=note, remark=None)
    if entry.is_helped and table.spec.has_secrets and viewer != OPEN:
        is_own = viewer == history.standing(entry.seq - 1).to_move
        return entry if is_own else replace(entry, hint="", tried=None)
    return entry


def update_for(
    history: History, seq: int, viewer: Viewer, receipt: str
) -> Update:
    """What a seat at a live table is told of an entry."""
    own = steps(history, seq, viewer, every_trick=True)
    left = history.clocks[seq].left
    return Update(redacted(history, seq, viewer), own, receipt, left)


def may_read_notes(history: History, entry: Entry, viewer: Viewer) -> bool:
    """A note may name any rack, so it is a secret until the game is over."""
    if not history.finished:
        return viewer == OPEN
    return viewer == PUBLIC or entry.seat is None or knows(viewer, entry.seat)


def may_read_own_note(history: History, entry: Entry, viewer: Viewer) -> bool:
    """The one person at a table can have written only what they knew."""
    is_writer = viewer != PUBLIC and viewer == history.default_viewer()
    is_harmless = is_writer or not history.table.spec.has_secrets
    return is_harmless or may_read_notes(history, entry, viewer)


def steps(
    history: History, seq: int, viewer: Viewer, every_trick: bool = False
) -> tuple[Step, ...]:
    """With `every_trick`, a trick also rests before the draw that follows."""
    return tuple(_steps(history, seq, viewer, every_trick))


def stages(entry: Entry, every_trick: bool = False) -> list[tuple[Event, ...]]:
    """An entry's events, cut after each moment that is worth showing."""
    events = entry.events
    pauses: tuple[Beat, ...] = (Beat.TRICK,) if every_trick else ()
    if any(event.beat is Beat.SCORE for event in events):
        pauses = (Beat.TRICK, Beat.SCORE)
    cuts = [n for n, e in enumerate(events[:-1], start=1) if e.beat in pauses]
    return [events[a:b] for a, b in pairwise([0, *cuts, len(events)])]


def beats_of(events: tuple[Event, ...]) -> tuple[Beat, ...]:
    return tuple([event.beat for event in events if event.beat])


def _steps(
    history: History, seq: int, viewer: Viewer, every_trick: bool
) -> Iterator[Step]:
    rules = history.rules
    *earlier, last = stages(history.entries[seq], every_trick)
    before = history.positions[seq - 1].state if seq else None
    state = before or rules.initial(history.setup)
    for events in earlier:
        for event in events:
            state = rules.evolve(state, event)
        seen, view = _seen(history, events, viewer), rules.view(state, viewer)
        yield Step(seen, beats_of(events), view, rules.standing(state))
    seen, view = _seen(history, last, viewer), history.view(viewer, seq)
    yield Step(seen, beats_of(last), view, history.standing(seq))


def _seen(
    history: History, events: tuple[Event, ...], viewer: Viewer
) -> tuple[Event, ...]:
    redact = history.rules.redact
    seen = (
        event if isinstance(event, SharedEvent) else redact(event, viewer)
        for event in events
    )
    return tuple(filter(None, seen))
