"""Scoring a deal that is played out, and what each house rule did to it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from domain.cards.card import Cards
from domain.engine.tricks import Trick
from domain.games.belote.announcing import is_manual
from domain.games.belote.contests import settled
from domain.games.belote.contracts import Contract
from domain.games.belote.declarations import (
    BeloteCall,
    Declaration,
    declarations_in,
    is_belote,
)
from domain.games.belote.house_rules import FIELDS, USUAL, HouseRules
from domain.games.belote.scoring import (
    Ruling,
    ScoreSheet,
    Stake,
    Step,
    raw_tallies,
    score_deal,
)
from domain.games.belote.seats import SEATS, team_of
from domain.games.belote.state import State

Reckoning = tuple[list[Declaration], ScoreSheet]
"""The declarations with their points, and the sheet."""


def reckon(state: State, stake: Stake) -> Reckoning:
    declared, sheet = _score(state, stake)
    return declared, replace(sheet, rulings=tuple(_rulings(state, stake)))


def _score(state: State, stake: Stake) -> Reckoning:
    match, tricks = state.match, state.tricks
    takers = {team_of(trick.taker or 0) for trick in tricks}
    declared = settled(state.declarations, state.house, takers)
    raw = raw_tallies(stake.contract, tricks, declared, state.belotes)
    sheet = score_deal(stake, raw, match.scores, match.target, state.house)
    return declared, sheet


def _rulings(state: State, stake: Stake) -> Iterator[Ruling]:
    """The deal is scored by the usual rules, and again as each other comes in.

    So the changes add up, even where two rules strike the same declaration.
    """
    if state.house == USUAL:
        return
    houses = [("", USUAL), *_one_by_one(state.house)]
    sheets = [_score(_under(h, state, stake), stake)[1] for _, h in houses]
    for (rule, _), change in zip(houses[1:], pairwise(sheets), strict=True):
        raw = _changes(rule, ("declarations", "belotes"), *change)
        yield from raw or _changes(rule, ("doubling",), *change)


def _one_by_one(house: HouseRules) -> Iterator[tuple[str, HouseRules]]:
    """Each unusual option, and the rules with it and those before it."""
    so_far = USUAL
    for rule, field in FIELDS.items():
        if (value := getattr(house, field.name)) != field.default:
            so_far = replace(so_far, **{field.name: value})
            yield rule, so_far


def _changes(
    rule: str, steps: Sequence[Step], before: ScoreSheet, after: ScoreSheet
) -> list[Ruling]:
    def gain(step: Step, team: int) -> int:
        old, new = (getattr(it.tallies[team], step) for it in (before, after))
        return int(new - old)

    found = (Ruling(rule, it, (gain(it, 0), gain(it, 1))) for it in steps)
    return [ruling for ruling in found if any(ruling.change)]


def _under(house: HouseRules, state: State, stake: Stake) -> State:
    """The same tricks, with what would have been announced at that table."""
    speakers, belotes = {d.seat for d in state.declarations}, state.belotes
    if not is_manual(house) and stake.contract is not Contract.NO_TRUMPS:
        speakers = set(SEATS)
        belotes = tuple(_every_belote(state.tricks, stake.contract))
    declared = tuple(
        own
        for seat in sorted(speakers)
        for own in declarations_in(_played_by(seat, state.tricks), seat, house)
    )
    match = replace(state.match, house=house)
    return replace(state, match=match, declarations=declared, belotes=belotes)


def _every_belote(
    tricks: Sequence[Trick], contract: Contract
) -> Iterator[BeloteCall]:
    for number, trick in enumerate(tricks):
        for place, (seat, card) in enumerate(trick.by_seat(4).items()):
            hand = _played_by(seat, tricks[number:])
            if is_belote(card, hand, trick.cards[:place], contract):
                yield BeloteCall(seat, card.suit)


def _played_by(seat: int, tricks: Sequence[Trick]) -> Cards:
    return tuple(trick.by_seat(4)[seat] for trick in tricks)
