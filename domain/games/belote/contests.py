"""Which team's runs and carres score."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from domain.games.belote.declarations import Declaration, height, worth
from domain.games.belote.house_rules import USUAL, HouseRules
from domain.games.belote.seats import TEAMS, team_of

Entries = list[list[Declaration]]
"""What each team has in one contest, from its lowest to its best."""


def settled(
    declared: Sequence[Declaration],
    house: HouseRules = USUAL,
    takers: Collection[int] = (0, 1),
) -> list[Declaration]:
    """Each with its points. `takers` are the teams that took a trick."""
    carres = _entries([d for d in declared if d.kind == "carre"], house)
    runs = _entries([d for d in declared if d.kind != "carre"], house)
    runs = _without_ties(runs, house)
    won = _won(carres, carres, house)
    won += _won(runs, _decides_runs(runs, carres, house), house)
    kept = _kept(won, takers, house)
    return [replace(d, points=worth(d) if d in kept else 0) for d in declared]


def _entries(declared: list[Declaration], house: HouseRules) -> Entries:
    rising = sorted(declared, key=lambda own: height(own, house))
    return [[own for own in rising if own.seat in seats] for seats in TEAMS]


def _bests(entries: Entries, house: HouseRules) -> list[int]:
    return [height(own[-1], house) if own else 0 for own in entries]


def _won(
    entries: Entries, contest: Entries, house: HouseRules
) -> list[Declaration]:
    """The entries of the team that wins the contest, if one does."""
    one, two = _bests(contest, house)
    return [] if one == two else list(entries[two > one])


def _without_ties(runs: Entries, house: HouseRules) -> Entries:
    """The option `tied-runs`."""
    if house.tied_runs == "next":
        while all(runs) and len(set(_bests(runs, house))) == 1:
            runs = [own[:-1] for own in runs]
    return runs


def _decides_runs(runs: Entries, carres: Entries, house: HouseRules) -> Entries:
    """The option `carres`."""
    return carres if house.carres == "beat-runs" and any(carres) else runs


def _kept(
    won: list[Declaration], takers: Collection[int], house: HouseRules
) -> list[Declaration]:
    """The option `trickless`."""
    if house.trickless == "lose":
        return [own for own in won if team_of(own.seat) in takers]
    return won
