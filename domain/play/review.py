"""Judging a game's choices, each by what its maker could know then."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import msgspec

from domain.errors import IllegalMove
from domain.play.figures import amount, figure
from domain.play.history import Entry, History
from domain.play.ranking import Ranked
from domain.play.rules import AnyRules
from domain.play.viewers import Viewer, knows
from domain.play.wording import counted

GRADES = ("small mistake", "mistake", "blunder")
NOISE = 3
"""The standard errors that a gap must pass to count.

Two would do for one rival move. The best of several is more often lucky.
"""
_ROUNDING = 1e-9
_FAIR_SHARE = 0.8


class Verdict(msgspec.Struct, frozen=True):
    seq: int
    seat: int
    played: str
    best: str
    """The move played, if nothing was valued above it."""
    cost: float
    """In the game's unit; 0 for a tie, or a gap that sampling could make."""
    error: float
    """The standard error of the gap; 0 when nothing was sampled."""
    why: str
    """What there is to say for the best move."""
    mistake: bool
    grade: str = ""
    """One of `GRADES`, for a mistake."""

    def sentence(self, unit: str) -> str:
        if self.best == self.played:
            return "There was no better move."
        if not self.cost:
            return f"Too close to call against {self.best}."
        cost = amount(self.cost, unit, self.error)
        better = f"{self.best}: {self.why}" if self.why else self.best
        if not self.mistake:
            return f"A fair move, {cost} behind {better}."
        return f"A {self.grade}, which cost {cost}. Better was {better}."


class Account(msgspec.Struct, frozen=True):
    """One seat's play, as far as it has been judged."""

    seat: int
    judged: int
    mistakes: int
    cost: float
    """Of all its choices, the fair ones too."""
    luck: float | None
    """The part of its lead that nobody's choices explain, if that is known."""
    lines: tuple[str, ...]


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
    appraisal = choice and history.rules.appraise(*choice)
    return appraisal and _verdict(history.rules, entry, *appraisal)


def summarise(history: History, verdicts: Iterable[Verdict]) -> list[Account]:
    """An account for each seat that has a verdict, in the seats' order."""
    given = sorted(verdicts, key=lambda verdict: verdict.seq)
    is_whole = _is_whole(history, given)
    seats = sorted({verdict.seat for verdict in given})
    return [_account(history, seat, given, is_whole) for seat in seats]


def course(history: History, seat: int) -> list[float]:
    """The seat's lead after each entry. It follows from the scores alone."""
    return [history.rules.lead(p.state, seat) for p in history.positions]


def _moves(history: History) -> list[Entry]:
    return [p.entry for p in history.line()[1:] if p.resigned is None]


def _is_choice(history: History, entry: Entry) -> bool:
    made = _view_and_command(history, entry)
    return made is not None and history.rules.can_appraise(*made)


def _view_and_command(history: History, entry: Entry) -> tuple[Any, Any] | None:
    """None for a move, made under older rules, that is no move today."""
    rules, state = history.rules, history.positions[entry.seq - 1].state
    try:
        command = rules.parse(entry.move or "", state)
    except IllegalMove:
        return None
    return rules.view(state, entry.seat or 0), command


def _verdict(
    rules: AnyRules, entry: Entry, best: Ranked[Any], made: Ranked[Any]
) -> Verdict:
    gap = best.value - made.value
    best = best if gap > _ROUNDING else made
    cost = float(gap) if gap > max(NOISE * made.error, _ROUNDING) else 0.0
    passed = sum(cost > least for least in rules.grades)
    return Verdict(
        entry.seq,
        entry.seat or 0,
        played=rules.format(made.command),
        best=rules.format(best.command),
        cost=cost,
        error=made.error,
        why=best.why,
        mistake=passed > 0,
        grade=GRADES[passed - 1] if passed else "",
    )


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


def _account(
    history: History, seat: int, verdicts: Sequence[Verdict], is_whole: bool
) -> Account:
    own = [verdict for verdict in verdicts if verdict.seat == seat]
    lead = history.rules.lead(history.positions[-1].state, seat)
    skill = _skill(history, seat, verdicts)
    unit, is_alone = history.rules.unit, len(history.rules.sides) == 1
    lines = list(_skill_lines(own, unit))
    if is_whole:
        word = _lone_luck_lines if is_alone else _shared_luck_lines
        lines += word(lead, skill, unit)
    elif not is_alone:
        lines.append("Luck: known only for a whole game, with all judged.")
    return Account(
        seat,
        len(own),
        sum(verdict.mistake for verdict in own),
        _cost(own),
        lead - skill if is_whole else None,
        tuple(lines),
    )


def _skill(history: History, seat: int, verdicts: Sequence[Verdict]) -> float:
    """What the strongest rival gave away, less what the seat's side did."""
    sides, scores = history.rules.sides, history.standing().scores
    own = next(side for side in sides if seat in side)
    rivals = (side for side in sides if side != own)
    rival = max(rivals, key=lambda side: scores[side[0]], default=())
    theirs, ours = (
        _cost(v for v in verdicts if v.seat in side) for side in (rival, own)
    )
    return theirs - ours


def _cost(verdicts: Iterable[Verdict]) -> float:
    return math.fsum(verdict.cost for verdict in verdicts)


def _skill_lines(own: Sequence[Verdict], unit: str) -> Iterator[str]:
    mistakes = [verdict for verdict in own if verdict.mistake]
    blunders = sum(verdict.grade == GRADES[-1] for verdict in mistakes)
    found = counted(len(mistakes), "mistake") if mistakes else "no mistakes"
    grave = f" ({counted(blunders, GRADES[-1])})" if blunders else ""
    given = f", {amount(_cost(own), unit)} given away" if _cost(own) else ""
    yield f"Skill: {found}{grave} in {counted(len(own), 'choice')}{given}."
    if len(mistakes) > 1:
        worst = max(mistakes, key=lambda verdict: verdict.cost)
        yield f"Worst: move {worst.seq}, which cost {amount(worst.cost, unit)}."


def _lone_luck_lines(lead: float, skill: float, unit: str) -> list[str]:
    luck = _more_or_less(lead - skill, unit)
    result = _more_or_less(lead, unit)
    return [
        f"Luck: the cards paid {luck} than they do on average.",
        f"Together: {result} than faultless play expects.",
    ]


def _shared_luck_lines(lead: float, skill: float, unit: str) -> list[str]:
    margin = "+" * (lead > 0) + amount(lead, unit)
    return [
        f"Margin: {margin}, of which choices explain {_signed(skill)}.",
        f"Luck, and play too fine to judge: {_signed(lead - skill)}.",
    ]


def _more_or_less(value: float, unit: str) -> str:
    size = abs(round(value, 6))
    return f"{amount(size, unit)} {'more' if value >= 0 else 'less'}"


def _signed(value: float) -> str:
    return "+" * (value > _ROUNDING) + figure(value)
