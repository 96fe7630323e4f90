"""From a deal's tricks to the written score, and to the end of the match."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from domain.engine.events import Stored
from domain.engine.tricks import Trick
from domain.games.belote.contracts import LAST_TRICK, TRICKS, Contract
from domain.games.belote.declarations import (
    BELOTE_POINTS,
    BeloteCall,
    Declaration,
)
from domain.games.belote.house_rules import USUAL, HouseRules
from domain.games.belote.seats import TEAMS, Pair, team_of

CAPOT = 90
DealOutcome = Literal["made", "inside", "hanging", "thrown-in"]
Reprieve = Literal["thrown-in", "level", "capot", "nothing-written"]
Step = Literal["declarations", "belotes", "doubling"]
"""The steps of a tally that a house rule can change."""

_ROUNDS_UP_FROM = {Contract.NO_TRUMPS: (5, 5), Contract.ALL_TRUMPS: (5, 4)}
_SUIT_ROUNDS_UP_FROM = (7, 6)


class Tally(Stored, frozen=True):
    """One team's column. Each total is the sum of the steps before it."""

    cards: int
    last_trick: int
    no_trumps: int
    declarations: int
    belotes: int
    capot: int
    raw: int
    rounded: int
    """Its own raw total in tens, or both teams' when one takes all."""
    doubling: int
    """What a double or a redouble adds."""
    hanging: int
    """Taken from the table, or, if negative, left on it."""
    written: int


class Stake(Stored, frozen=True):
    """What a deal is played for."""

    contract: Contract
    declarer: int
    multiplier: int
    hanging: int
    """Carried in from earlier deals."""


class Ruling(Stored, frozen=True):
    """What a house rule did to one step of the two tallies."""

    rule: str
    """The option's name."""
    step: Step
    change: Pair


class ScoreSheet(Stored, frozen=True):
    outcome: DealOutcome
    stake: Stake | None
    """None for a deal that was thrown in."""
    tallies: tuple[Tally, Tally]
    hanging: int
    """On the table after this deal."""
    scores: Pair
    """The match so far, with this deal."""
    target: int
    winner: int | None
    """The team that has won the match."""
    rulings: tuple[Ruling, ...] = ()

    @property
    def written(self) -> Pair:
        return self.tallies[0].written, self.tallies[1].written

    @property
    def leader(self) -> int:
        return int(self.scores[1] > self.scores[0])

    @property
    def reprieve(self) -> Reprieve | None:
        """Why this deal cannot end the match, whatever the target."""
        if self.outcome == "thrown-in":
            return "thrown-in"
        if self.scores[0] == self.scores[1]:
            return "level"
        if any(tally.capot for tally in self.tallies):
            return "capot"
        return None if self.written[self.leader] else "nothing-written"


def raw_tally(*steps: int) -> Tally:
    """A column from its first six steps, with nothing written yet."""
    return Tally(*[*steps, sum(steps), 0, 0, 0, 0])


def raw_tallies(
    contract: Contract,
    tricks: Sequence[Trick],
    declared: Sequence[Declaration],
    belotes: Sequence[BeloteCall],
) -> list[Tally]:
    """Each team's column down to its raw total. `declared` are settled."""
    tallies = []
    for seats in TEAMS:
        won = [trick for trick in tricks if trick.taker in seats]
        cards = sum(contract.points_in(trick.cards) for trick in won)
        last = LAST_TRICK if tricks[-1].taker in seats else 0
        steps = (
            cards,
            last,
            cards + last if contract is Contract.NO_TRUMPS else 0,
            sum(own.points or 0 for own in declared if own.seat in seats),
            sum(BELOTE_POINTS for own in belotes if own.seat in seats),
            CAPOT if len(won) == TRICKS else 0,
        )
        tallies.append(raw_tally(*steps))
    return tallies


def score_deal(
    stake: Stake,
    raw: Sequence[Tally],
    scores: Pair,
    target: int,
    house: HouseRules = USUAL,
) -> ScoreSheet:
    """`scores` are the match's before this deal."""
    team = team_of(stake.declarer)
    outcome, *columns = _write(stake, raw[team], raw[1 - team], house)
    one, two = columns[team], columns[1 - team]
    hanging = stake.hanging - one.hanging - two.hanging
    totals = scores[0] + one.written, scores[1] + two.written
    sheet = ScoreSheet(
        outcome, stake, (one, two), hanging, totals, target, None
    )
    is_won = max(totals) >= target and sheet.reprieve is None
    return replace(sheet, winner=sheet.leader) if is_won else sheet


def thrown_in(hanging: int, scores: Pair, target: int) -> ScoreSheet:
    blank = (raw_tally(0, 0, 0, 0, 0, 0),) * 2
    return ScoreSheet("thrown-in", None, blank, hanging, scores, target, None)


def rounding(contract: Contract) -> Pair:
    """The last digits from which the bigger and the smaller total go up."""
    return _ROUNDS_UP_FROM.get(contract, _SUIT_ROUNDS_UP_FROM)


def in_tens(points: int, up_from: int = 5) -> int:
    return (points + 10 - up_from) // 10


def undoubled_capot(house: HouseRules) -> int:
    """The option `capot`: what a double leaves alone of one, in tens."""
    return in_tens(CAPOT) if house.capot == "flat" else 0


def _write(
    stake: Stake, ours: Tally, theirs: Tally, house: HouseRules
) -> tuple[DealOutcome, Tally, Tally]:
    """The declarers' column comes first."""
    big, small = rounding(stake.contract)
    both, is_plain = in_tens(ours.raw + theirs.raw), stake.multiplier == 1
    flat = undoubled_capot(house) if ours.capot or theirs.capot else 0
    pool = both, (both - flat) * (stake.multiplier - 1)
    if ours.raw < theirs.raw:
        return "inside", ours, _wins(theirs, *pool, stake)
    if ours.raw > theirs.raw:
        if not is_plain:
            return "made", _wins(ours, *pool, stake), theirs
        made = _wins(ours, in_tens(ours.raw, big), 0, stake)
        return "made", made, _keeps(theirs, in_tens(theirs.raw, small))
    if not is_plain:
        return "hanging", _hangs(ours, *pool), theirs
    hung = _hangs(ours, in_tens(ours.raw, small), 0)
    return "hanging", hung, _keeps(theirs, in_tens(theirs.raw, big))


def _keeps(tally: Tally, rounded: int) -> Tally:
    return replace(tally, rounded=rounded, written=rounded)


def _wins(tally: Tally, rounded: int, doubling: int, stake: Stake) -> Tally:
    return replace(
        tally,
        rounded=rounded,
        doubling=doubling,
        hanging=stake.hanging,
        written=rounded + doubling + stake.hanging,
    )


def _hangs(tally: Tally, rounded: int, doubling: int) -> Tally:
    hung = rounded + doubling
    return replace(tally, rounded=rounded, doubling=doubling, hanging=-hung)
