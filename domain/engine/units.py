"""Amounts of the things that games count."""

from domain.message import Message, plural


def points(n: float, figure: object = None) -> Message:
    return amount(n, figure, "{count} point", "{count} points")


def game_points(n: float, figure: object = None) -> Message:
    return amount(n, figure, "{count} game point", "{count} game points")


def credits(n: float, figure: object = None) -> Message:
    return amount(n, figure, "{count} credit", "{count} credits")


def cards(n: float, figure: object = None) -> Message:
    return amount(n, figure, "{count} card", "{count} cards")


def amount(n: float, figure: object, one: str, many: str) -> Message:
    """`figure` stands for a number that is not whole, such as `2.5 ± 1`."""
    return plural(n, one, many, count=figure or f"{n:,}")
