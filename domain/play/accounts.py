"""One seat's verdicts added up, with skill told apart from luck."""

import math
from collections.abc import Iterable, Iterator, Sequence

import msgspec

from domain.play.figures import amount, figure
from domain.play.history import History
from domain.play.verdicts import GRADES, ROUNDING, Verdict
from domain.play.wording import counted


class Account(msgspec.Struct, frozen=True):
    """One seat's play, as far as it has been judged."""

    seat: int
    judged: int
    """Its choices that took skill."""
    mistakes: int
    cost: float
    """Of all its choices, the fair ones too."""
    luck: float | None
    """The part of its lead that nobody's choices explain, if that is known."""
    lines: tuple[str, ...]


def account_of(
    history: History, seat: int, verdicts: Sequence[Verdict], is_whole: bool
) -> Account:
    """Luck is known only if the verdicts cover the whole game."""
    own = [v for v in verdicts if v.seat == seat and v.takes_skill]
    lead = history.rules.lead(history.positions[-1].state, seat)
    skill = _skill(history, seat, verdicts)
    unit, is_alone = history.rules.unit, len(history.rules.sides) == 1
    lines = list(_skill_lines(own, unit))
    if history.setup.transcribed:
        lines.append("A turn is judged only if the record has the whole hand.")
    if is_whole and own:
        word = _lone_luck_lines if is_alone else _shared_luck_lines
        lines += word(lead, skill, unit)
    elif history.setup.transcribed and history.finished:
        lines.append("Luck: not known, as the record shows too few hands.")
    elif not is_alone:
        lines.append("Luck: known once the game is over and every seat judged.")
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
    own = history.rules.side_of(seat)
    rivals = (side for side in sides if side != own)
    rival = max(rivals, key=lambda side: scores[side[0]], default=())
    theirs, ours = (
        math.fsum(v.cost - v.spared for v in verdicts if v.seat in side)
        for side in (rival, own)
    )
    return theirs - ours


def _cost(verdicts: Iterable[Verdict]) -> float:
    return math.fsum(verdict.cost for verdict in verdicts)


def _skill_lines(own: Sequence[Verdict], unit: str) -> Iterator[str]:
    if not own:
        yield "Skill: no choice has called for any."
        return
    mistakes = [verdict for verdict in own if verdict.mistake]
    blunders = sum(verdict.grade == GRADES[-1] for verdict in mistakes)
    found = counted(len(mistakes), "mistake") if mistakes else "no mistakes"
    grave = f" ({counted(blunders, GRADES[-1])})" if blunders else ""
    given = f", {amount(_cost(own), unit)} given away" if _cost(own) else ""
    yield f"Skill: {found}{grave} in {counted(len(own), 'choice')}{given}."
    if helped := sum(verdict.hinted for verdict in own):
        yield f"Help: {counted(helped, 'choice')} made after a hint or warning."
    if spared := math.fsum(verdict.spared for verdict in own):
        yield f"The trainer's warnings won back {amount(spared, unit)}."
    slips = _cost(verdict for verdict in own if not verdict.mistake)
    if slips and mistakes:
        yield f"Of that, {figure(slips)} went on slips too small to list."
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
    return "+" * (value > ROUNDING) + figure(value)
