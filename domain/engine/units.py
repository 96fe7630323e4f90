"""Amounts of the things that games count."""

from domain.message import Message, number, plural


def points(n: float, figure: object = None) -> Message:
    return plural(
        n, "{count} point", "{count} points", count=figure or number(n)
    )


def game_points(n: float, figure: object = None) -> Message:
    return plural(
        n,
        "{count} game point",
        "{count} game points",
        count=figure or number(n),
    )


def credits(n: float, figure: object = None) -> Message:
    return plural(
        n, "{count} credit", "{count} credits", count=figure or number(n)
    )


def cards(n: float, figure: object = None) -> Message:
    return plural(n, "{count} card", "{count} cards", count=figure or number(n))
