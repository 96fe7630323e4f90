"""The four seats, in playing order, and their two teams."""

from domain.message import Message, Names, label, listed

SEAT_NAMES = ("South", "East", "North", "West")
COMPASS = (label("South"), label("East"), label("North"), label("West"))
SEATS = range(len(SEAT_NAMES))
TEAMS = ((0, 2), (1, 3))

Pair = tuple[int, int]
"""One figure a team."""


def team_of(seat: int) -> int:
    return seat % 2


def seat_after(seat: int, places: int = 1) -> int:
    return (seat + places) % 4


def partner_of(seat: int) -> int:
    return seat_after(seat, 2)


def team_name(team: int, names: Names) -> Message:
    return listed(names[seat] for seat in TEAMS[team])
