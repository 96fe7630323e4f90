"""Ranks, suits and the one card type."""

from enum import Enum
from typing import NoReturn, Self

from domain.errors import BadValue, quoted
from domain.message import written

NAMES = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = "♠♥♦♣"


class Rank(Enum):
    """A card's rank, from its value or its spelling in `NAMES`."""

    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = "jack"
    QUEEN = "queen"
    KING = "king"
    ACE = "ace"

    # Enum's own hash is written in Python, and the games hash a great deal.
    __hash__ = object.__hash__

    @classmethod
    def _missing_(cls, value: object) -> "Rank":
        if value in NAMES:
            return RANKS[NAMES.index(value)]
        raise BadValue(
            "not-a-rank",
            "{given} is not a rank: use 2 to 10 or J Q K A.",
            given=quoted(value),
        )

    @property
    def short(self) -> str:
        return NAMES[RANKS.index(self)]


class Suit(Enum):
    """A card's suit, from its value or its sign in `SUITS`."""

    SPADES = "spades"
    HEARTS = "hearts"
    DIAMONDS = "diamonds"
    CLUBS = "clubs"

    __hash__ = object.__hash__

    @classmethod
    def _missing_(cls, value: object) -> "Suit":
        if value in tuple(SUITS):
            return tuple(cls)[SUITS.index(str(value))]
        raise BadValue(
            "not-a-suit",
            "{given} is not a suit: use one of ♠♥♦♣.",
            given=quoted(value),
        )

    @property
    def sign(self) -> str:
        return SUITS[tuple(Suit).index(self)]


RANKS = tuple(Rank)
AnyRank = Rank | int | str
AnySuit = Suit | str


class Card:
    """A playing card. Only 52 exist, so equal cards are the same object."""

    __slots__ = ("code", "rank", "short", "suit")
    rank: Rank
    suit: Suit
    short: str
    code: str

    def __new__(cls, rank: AnyRank, suit: AnySuit) -> "Card":
        return _BY_FACE[Rank(rank), Suit(suit)]

    @staticmethod
    def parse(text: str) -> "Card":
        """Reads `KC`, `K♣` or `King of Clubs`, in any letter case."""
        card = _BY_SPELLING.get(str(text)) or _BY_SPELLING.get(squeezed(text))
        if card is None:
            raise BadValue(
                "not-a-card",
                "{given} is not a card: write QH or 10♠.",
                given=quoted(text),
            )
        return card

    def __str__(self) -> str:
        return f"{str(self.rank.value).title()} of {self.suit.value.title()}"

    def __repr__(self) -> str:
        return f"Card({self.rank.value!r}, {self.suit.value!r})"

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A card cannot be changed.")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("A card cannot be changed.")

    def __reduce__(self) -> tuple[type[Self], tuple[Rank, Suit]]:
        return type(self), (self.rank, self.suit)


def squeezed(text: object) -> str:
    """In capitals, without spaces or the selector that phones add to a suit."""
    bare = str(text).replace("\ufe0f", "").replace("\ufe0e", "")
    return "".join(bare.split()).upper()


def _mint(rank: Rank, suit: Suit) -> Card:
    card = object.__new__(Card)
    short, code = rank.short + suit.sign, rank.short + suit.name[0]
    fields = {"rank": rank, "suit": suit, "short": short, "code": code}
    for name, value in fields.items():
        object.__setattr__(card, name, value)
    return card


def _spellings(card: Card) -> list[str]:
    forms = [card.code, card.short]
    return [*forms, *(f.replace("10", "T") for f in forms), squeezed(card)]


_BY_FACE = {(rank, suit): _mint(rank, suit) for rank in Rank for suit in Suit}
_BY_SPELLING = {
    spelling: card
    for card in _BY_FACE.values()
    for spelling in _spellings(card)
}

Cards = tuple[Card, ...]

_RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace"
_IN_WORDS = dict(zip(RANKS, _RANK_WORDS.split(), strict=True))


@written.register
def _rank_in_words(rank: Rank, spec: str) -> str:
    word = _IN_WORDS[rank]
    if spec == "plural":
        return "sixes" if rank is Rank.SIX else f"{word}s"
    return word.title() if spec == "title" else word


written.register(Card, lambda card, spec: card.short)


@written.register
def _suit_in_words(suit: Suit, spec: str) -> str:
    return suit.value.title() if spec == "title" else suit.value
