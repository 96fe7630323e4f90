"""One seat's verdicts added up, with skill told apart from luck."""

import math
from collections.abc import Iterable, Iterator, Sequence

import msgspec

from domain.analysis.estimates import amount, figure
from domain.analysis.verdicts import GRADES, ROUNDING, Verdict
from domain.engine.history import History
from domain.engine.spec import Unit
from domain.message import Figure, Message, label, plural


class SeatReview(msgspec.Struct, frozen=True):
    """One seat's play, as far as it has been judged."""

    seat: int
    judged: int
    """Its choices that took skill."""
    mistakes: int
    cost: float
    """Of all its choices, the fair ones too."""
    luck: float | None
    """The part of its lead that nobody's choices explain, if that is known."""
    lines: tuple[Message, ...]


def seat_review(
    history: History, seat: int, verdicts: Sequence[Verdict], is_whole: bool
) -> SeatReview:
    """Luck is known only if the verdicts cover the whole game."""
    table, is_transcribed = history.table, history.setup.transcribed
    own = [v for v in verdicts if v.seat == seat and v.takes_skill]
    state, rivals = history.positions[-1].state, table.rivals_of(seat)
    lead = table.evaluator.lead(state, seat, rivals)
    skill = _skill(history, seat, verdicts)
    lines = [*_skill_lines(own, table.spec.unit), *_oversights(own)]
    if is_transcribed:
        lines += [
            label("A turn is judged only if the record has the whole hand.")
        ]
    if is_whole and own:
        word = _shared_luck_lines if rivals else _lone_luck_lines
        lines += word(lead, skill, table.spec.unit)
    elif is_transcribed and history.finished:
        lines += [label("Luck: not known, as the record shows too few hands.")]
    elif rivals:
        lines += [
            label("Luck: known once the game is over and every seat judged.")
        ]
    mistakes, luck = (
        sum(v.mistake for v in own),
        lead - skill if is_whole else None,
    )
    return SeatReview(seat, len(own), mistakes, _cost(own), luck, tuple(lines))


def _skill(history: History, seat: int, verdicts: Sequence[Verdict]) -> float:
    """What the strongest rival gave away, less what the seat's side did."""
    sides, scores = history.table.sides, history.standing().scores
    own = next(side for side in sides if seat in side)
    rivals = (side for side in sides if side != own)
    rival = max(rivals, key=lambda side: scores[side[0]], default=())
    theirs, ours = (
        math.fsum(v.cost - v.spared for v in verdicts if v.seat in side)
        for side in (rival, own)
    )
    return theirs - ours


def _cost(verdicts: Iterable[Verdict]) -> float:
    return math.fsum(verdict.cost for verdict in verdicts)


def _skill_lines(own: Sequence[Verdict], unit: Unit) -> Iterator[Message]:
    if not own:
        yield label("Skill: no choice has called for any.")
        return
    mistakes = [verdict for verdict in own if verdict.mistake]
    yield _skill_line(own, mistakes, unit)
    slips = _cost(verdict for verdict in own if not verdict.mistake)
    if slips and mistakes:
        lost = figure(slips)
        yield label(
            "Of that, {lost} went on slips too small to list.", lost=lost
        )
    if helped := sum(verdict.hinted for verdict in own):
        yield plural(
            helped,
            "Help: {n:,} choice made after a hint or warning.",
            "Help: {n:,} choices made after a hint or warning.",
        )
    if spared := math.fsum(verdict.spared for verdict in own):
        won = amount(spared, unit)
        yield label("The trainer's warnings won back {won}.", won=won)
    if len(mistakes) > 1:
        worst = max(mistakes, key=lambda verdict: verdict.cost)
        cost = amount(worst.cost, unit)
        yield label(
            "Worst: move {n}, which cost {cost}.", n=worst.seq, cost=cost
        )


def _oversights(own: Sequence[Verdict]) -> Iterator[Message]:
    for verdict in own:
        if what := verdict.oversight:
            yield Message(
                "oversight", "Move {n}: {what}", n=verdict.seq, what=what
            )


def _skill_line(
    own: Sequence[Verdict], mistakes: Sequence[Verdict], unit: Unit
) -> Message:
    found = label("no mistakes")
    if mistakes:
        found = plural(len(mistakes), "{n:,} mistake", "{n:,} mistakes")
    if blunders := sum(verdict.grade == GRADES[-1] for verdict in mistakes):
        found = plural(
            blunders,
            "{all} ({n:,} blunder)",
            "{all} ({n:,} blunders)",
            all=found,
        )
    made = plural(len(own), "{n:,} choice", "{n:,} choices")
    args = {"found": found, "choices": made, "cost": amount(_cost(own), unit)}
    if _cost(own):
        return label("Skill: {found} in {choices}, {cost} given away.", **args)
    return label("Skill: {found} in {choices}.", **args)


def _lone_luck_lines(lead: float, skill: float, unit: Unit) -> list[Message]:
    luck, result = _more_or_less(lead - skill, unit), _more_or_less(lead, unit)
    return [
        label(
            "Luck: the cards paid {luck} than they do on average.", luck=luck
        ),
        label("Together: {result} than faultless play expects.", result=result),
    ]


def _shared_luck_lines(lead: float, skill: float, unit: Unit) -> list[Message]:
    return [
        label(
            "Margin: {margin}, of which choices explain {skill}.",
            margin=unit(lead, _signed(lead)),
            skill=_signed(skill),
        ),
        label(
            "Luck, and play too fine to judge: {n}.", n=_signed(lead - skill)
        ),
    ]


def _more_or_less(value: float, unit: Unit) -> Message:
    size = amount(abs(round(value, 6)), unit)
    return (
        label("{n} more", n=size) if value >= 0 else label("{n} less", n=size)
    )


def _signed(value: float) -> str:
    return Figure(("+" if value > ROUNDING else "") + figure(value))
