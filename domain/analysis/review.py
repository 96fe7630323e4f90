"""Judging a game's choices, each by what its maker could know then."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from domain.analysis.review_summary import SeatReview, seat_review
from domain.analysis.verdicts import Verdict, verdict_on
from domain.engine.events import Viewer, knows
from domain.engine.history import History
from domain.engine.moves import Entry
from domain.errors import IllegalMove

_FAIR_SHARE = 0.8


def choices(history: History, viewer: Viewer) -> list[int]:
    """The moves that stand, had a choice, and hold no secret from the viewer.

    Even that a move had a choice is its maker's secret.
    """
    is_public = not history.table.spec.has_secrets
    return [
        entry.seq
        for entry in _moves(history)
        if (is_public or knows(viewer, entry.seat or 0))
        and _is_choice(history, entry)
    ]


def judge(history: History, seq: int) -> Verdict | None:
    """The verdict on one of the `choices`, or None if none can be given."""
    entry = history.entries[seq]
    if lost := _voided(history, entry):
        return _judged_as_lost(history, entry, lost)
    made, own = (_judged(history, entry, m) for m in (entry.move, entry.tried))
    if not (made and own):
        return made
    spared = own.cost - made.cost
    return replace(own, played=made.played, tried=own.played, spared=spared)


def summarise(
    history: History, verdicts: Iterable[Verdict]
) -> list[SeatReview]:
    """One for each seat that has a verdict, in the seats' order."""
    given = sorted(verdicts, key=lambda verdict: verdict.seq)
    is_whole = _is_whole(history, given)
    seats = sorted({verdict.seat for verdict in given})
    return [seat_review(history, seat, given, is_whole) for seat in seats]


def course(history: History, seat: int) -> list[float]:
    """The seat's lead after each entry. It follows from the scores alone."""
    lead, rivals = history.table.evaluator.lead, history.table.rivals_of(seat)
    return [lead(p.state, seat, rivals) for p in history.positions]


def _moves(history: History) -> list[Entry]:
    if history.table.spec.evaluator is None:
        return []
    return [p.entry for p in history.line()[1:] if p.is_played]


def _judged(history: History, entry: Entry, move: str | None) -> Verdict | None:
    choice = _view_and_command(history, entry, move) if move else None
    return choice and verdict_on(history.table, entry, *choice)


def _voided(history: History, entry: Entry) -> str | None:
    transcriber = history.table.transcriber
    if transcriber is None:
        return None
    after = (it for it in _moves(history) if it.seq > entry.seq)
    later = [event for it in after for event in it.events]
    return transcriber.voided(entry.move or "", later)


def _judged_as_lost(
    history: History, entry: Entry, lost: str
) -> Verdict | None:
    """The move keeps its name, unless it is the very one that is advised."""
    made, stood = (_judged(history, entry, m) for m in (entry.move, lost))
    if made and stood and stood.best != made.played:
        return replace(stood, played=made.played)
    return stood


def _is_choice(history: History, entry: Entry) -> bool:
    made = _view_and_command(history, entry, entry.move or "")
    return made is not None and history.table.evaluator.can_judge(*made)


def _view_and_command(
    history: History, entry: Entry, move: str
) -> tuple[Any, Any] | None:
    """None for a move, made under older rules, that is no move today."""
    view = history.view(entry.seat or 0, entry.seq - 1)
    try:
        return view, history.table.notation.parse(move, view)
    except IllegalMove:
        return None


def _is_whole(history: History, verdicts: Sequence[Verdict]) -> bool:
    """Are all choices judged? Before the end, even that could be a secret."""
    if history.table.spec.has_secrets and not history.finished:
        return False
    if history.setup.transcribed and _is_lopsided(history, verdicts):
        return False
    judged = {verdict.seq for verdict in verdicts}
    rest = (entry for entry in _moves(history) if entry.seq not in judged)
    return not any(_is_choice(history, entry) for entry in rest)


def _is_lopsided(history: History, verdicts: Sequence[Verdict]) -> bool:
    """A record is often made by one player, who saw only their own hand."""
    judged = Counter(verdict.seat for verdict in verdicts)
    turns = [judged[seat] for seat in range(history.table.seats)]
    return min(turns) < _FAIR_SHARE * max(turns)
