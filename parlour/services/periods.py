"""Words for when a game was played, such as `last week`."""

from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import NamedTuple

from domain.engine.players import folded
from domain.message import Message, label

_DAY, _WEEK = timedelta(days=1), timedelta(weeks=1)


class Period(NamedTuple):
    first: date
    last: date

    def has(self, at: str | None) -> bool:
        """Takes a time as the log spells it, and goes by the local day."""
        with suppress(ValueError, OverflowError, OSError):
            day = datetime.fromisoformat(at or "").astimezone().date()
            return self.first <= day <= self.last
        return False


def without_period(text: str, today: date) -> tuple[str, Period | None]:
    """A period that ends a search. Alone, `today` is a word like any other."""
    words = folded(text).split()
    for name, period in periods(today).items():
        own = folded(str(name)).split()
        if words[1:] and words[1:][-len(own) :] == own:
            return " ".join(words[: -len(own)]), period
    return text, None


def periods(today: date) -> dict[Message, Period]:
    monday = today - today.weekday() * _DAY
    return {
        label("today"): Period(today, today),
        label("yesterday"): Period(today - _DAY, today - _DAY),
        label("this week"): Period(monday, today),
        label("last week"): Period(monday - _WEEK, monday - _DAY),
    }
