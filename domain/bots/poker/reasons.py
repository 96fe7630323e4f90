"""What a player would call the cards that a hold keeps."""

from collections import Counter
from collections.abc import Collection

from domain.cards.card import Cards
from domain.cards.poker_hands import ACE_LOW_ORDER, HAND_SIZE, ROYAL_NAMES
from domain.games.poker.lines import line_of, shape_of
from domain.games.poker.paytables import Paytable, title_of
from domain.play.wording import faces

_COUNTS = ("no", "one", "two", "three", "four")
_HIGH_CARDS = ROYAL_NAMES - {"10"}
_LADDER = [rank.short for rank in ACE_LOW_ORDER]
_STRAIGHTS = [
    frozenset(_LADDER[low : low + HAND_SIZE])
    for low in range(len(_LADDER) - HAND_SIZE + 1)
]


def reason_for(held: Cards, table: Paytable) -> str:
    """Such as `four to a royal flush, A♠ K♠ Q♠ J♠`."""
    if not held:
        return "five new cards"
    name = _name(held, table)
    return f"{name}, {faces(held)}" if name else f"keeps {faces(held)}"


def _name(held: Cards, table: Paytable) -> str | None:
    if len(held) == HAND_SIZE:
        line = line_of(held, table)
        return f"{title_of(line).lower()} as dealt" if line else None
    names, suited = shape_of(held, table)
    wilds = len(held) - len(names)
    if not names:
        return f"{_COUNTS[wilds]} deuce{'s' * (wilds > 1)}"
    if len(set(names)) < len(names):
        return _matched(names, wilds, table)
    if draw := _draw(names, suited, wilds):
        return f"{_COUNTS[len(held)]} to {draw}"
    if _HIGH_CARDS.issuperset(names) and not table.deuces_wild:
        return f"{_COUNTS[len(held)]} high card{'s' * (len(held) > 1)}"
    return None


def _matched(names: Collection[str], wilds: int, table: Paytable) -> str:
    (name, count), *others = Counter(names).most_common()
    if others and others[0][1] > 1:
        return "two pair"
    kickers = ("", " and a kicker", " and two kickers")[len(others)]
    if count + wilds > 2:
        return f"{_COUNTS[count + wilds]} of a kind{kickers}"
    height = "high " if name in _HIGH_CARDS else "low "
    return f"a {'' if table.deuces_wild else height}pair{kickers}"


def _draw(names: Collection[str], suited: bool, wilds: int) -> str | None:
    """The best hand that cards of different ranks are well on the way to."""
    size = len(names) + wilds
    straights = sum(straight.issuperset(names) for straight in _STRAIGHTS)
    if suited and size > 1 and ROYAL_NAMES.issuperset(names):
        return "a wild royal flush" if wilds else "a royal flush"
    if suited and size > 2:
        return "a straight flush" if straights else "a flush"
    if straights and size == HAND_SIZE - 1:
        return "an open straight" if straights > 1 else "an inside straight"
    return None
