"""Judging a game's choices, each by what its maker could know then."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from domain.errors import IllegalMove
from domain.play.accounts import Account, account_of
from domain.play.history import Entry, History
from domain.play.verdicts import GRADES, Verdict, verdict_on
from domain.play.viewers import Viewer, knows

__all__ = [
    "GRADES",
    "Account",
    "Verdict",
    "choices",
    "course",
    "judge",
    "summarise",
]

_FAIR_SHARE = 0.8


def choices(history: History, viewer: Viewer) -> list[int]:
    """The moves that stand, had a choice, and hold no secret from the viewer.

    Even that a move had a choice is its maker's secret.
    """
    is_public = not history.rules.has_secrets
    return [
        entry.seq
        for entry in _moves(history)
        if (is_public or knows(viewer, entry.seat or 0))
        and _is_choice(history, entry)
    ]


def judge(history: History, seq: int) -> Verdict | None:
    """The verdict on one of the `choices`, or None if none can be given."""
    entry = history.entries[seq]
    choice = _view_and_command(history, entry)
    made = choice and verdict_on(history.rules, entry, *choice)
    attempt = entry.tried and _view_and_command(history, entry, entry.tried)
    if made and attempt and (own := verdict_on(history.rules, entry, *attempt)):
        spared = own.cost - made.cost
        return replace(own, played=made.played, tried=own.played, spared=spared)
    return made


def summarise(history: History, verdicts: Iterable[Verdict]) -> list[Account]:
    """An account for each seat that has a verdict, in the seats' order."""
    given = sorted(verdicts, key=lambda verdict: verdict.seq)
    is_whole = _is_whole(history, given)
    seats = sorted({verdict.seat for verdict in given})
    return [account_of(history, seat, given, is_whole) for seat in seats]


def course(history: History, seat: int) -> list[float]:
    """The seat's lead after each entry. It follows from the scores alone."""
    return [history.rules.lead(p.state, seat) for p in history.positions]


def _moves(history: History) -> list[Entry]:
    return [p.entry for p in history.line()[1:] if p.resigned is None]


def _is_choice(history: History, entry: Entry) -> bool:
    made = _view_and_command(history, entry)
    return made is not None and history.rules.can_appraise(*made)


def _view_and_command(
    history: History, entry: Entry, move: str = ""
) -> tuple[Any, Any] | None:
    """None for a move, made under older rules, that is no move today."""
    rules, state = history.rules, history.positions[entry.seq - 1].state
    try:
        command = rules.parse(move or entry.move or "", state)
    except IllegalMove:
        return None
    return rules.view(state, entry.seat or 0), command


def _is_whole(history: History, verdicts: Sequence[Verdict]) -> bool:
    """Are all choices judged? Before the end, even that could be a secret."""
    if history.rules.has_secrets and not history.finished:
        return False
    if history.setup.transcribed and _is_lopsided(history, verdicts):
        return False
    judged = {verdict.seq for verdict in verdicts}
    rest = (entry for entry in _moves(history) if entry.seq not in judged)
    return not any(_is_choice(history, entry) for entry in rest)


def _is_lopsided(history: History, verdicts: Sequence[Verdict]) -> bool:
    """A record is often made by one player, who saw only their own hand."""
    judged = Counter(verdict.seat for verdict in verdicts)
    turns = [judged[seat] for seat in range(history.rules.seats)]
    return min(turns) < _FAIR_SHARE * max(turns)
