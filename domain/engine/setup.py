"""Everything that is settled before a game's first move."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum, auto
from typing import Annotated, Protocol

import msgspec

from domain.cards.card import Card, Cards
from domain.cards.shuffle import Item, shuffled
from domain.engine.events import Stored
from domain.engine.players import Player
from domain.errors import BadValue, quoted, unknown
from domain.message import Message, label

Value = int | str
Options = Mapping[str, Value]
Deals = tuple[tuple[str, ...], ...]


class Aid(Enum):
    """What may help a player while a game is running."""

    HINTS = auto()
    REFERENCE = auto()
    """All that tells which moves are sound: lists, look-ups and reviews."""


class Option(msgspec.Struct, frozen=True):
    """One of `choices`, a number in `span`, or text that `spell` takes."""

    name: str
    default: Value
    help: Message
    choices: tuple[Value, ...] = ()
    span: range | None = None
    names_word_list: bool = False
    follows_language: bool = False
    """A dialog first offers the value that suits its reader's language."""
    before: Value | None = None
    """How games stored without this option play, if not as the default."""
    meanings: tuple[Message, ...] = ()
    """A line for each of `choices`, or else one that names `{value}`.

    In that case a line for the default may come before it.
    """
    spell: Callable[[str], str] = str
    """Gives free text in its one spelling, or raises `BadValue`."""
    in_words: Callable[[str], Message] | None = None
    """Says free text in a line of `meanings`, in place of its spelling."""
    closes: tuple[Aid, ...] = ()
    """What the players do without, unless it has its default."""

    def read(self, given: object) -> Value:
        """Takes the value itself, or the text that a person typed for it."""
        text = str(given).strip()
        if self.span is not None:
            return self._read_number(text, self.span)
        if not self.choices:
            return self.spell(text)
        for choice in self.choices:
            if str(choice) == text.lower():
                return choice
        raise unknown(self.name, given, self.choices)

    def _read_number(self, text: str, span: range) -> int:
        if text.isdecimal() and len(text) < 20 and int(text) in span:
            return int(text)
        raise BadValue(
            "option-out-of-range",
            "The option {name} is a whole number from {least:,} to {most:,}, "
            "not {given}.",
            name=self.name,
            least=span[0],
            most=span[-1],
            given=quoted(text),
        )


def read_options(
    offered: Sequence[Option], given: Mapping[str, object]
) -> dict[str, Value]:
    """Every option, checked, with the defaults filled in."""
    names = [option.name for option in offered]
    for name in given:
        if name not in names:
            raise unknown(label("option"), name, names)
    return {o.name: o.read(given.get(o.name, o.default)) for o in offered}


def stored_options(offered: Sequence[Option], stored: Options) -> Options:
    """A stored game's options, with those that were added since."""
    older = {o.name: o.before for o in offered if o.before is not None}
    return read_options(offered, {**older, **stored})


class WordListId(msgspec.Struct, frozen=True):
    """`sha256` covers the sorted words, each followed by a line feed."""

    name: str
    sha256: str


class WordList(Protocol):
    """Nothing is read until it is asked for."""

    @property
    def id(self) -> WordListId: ...

    def all(self) -> Sequence[str]:
        """Every word, in upper case, sorted."""

    def common(self) -> Sequence[str]:
        """The everyday words, or none if the list does not say."""

    def cached(self, kind: str, build: Callable[[], bytes]) -> bytes:
        """What `build` makes of this list, kept between runs."""


class NoWords:
    """The list by which every word is false."""

    id = WordListId("", "")

    def all(self) -> Sequence[str]:
        return ()

    common = all

    def cached(self, kind: str, build: Callable[[], bytes]) -> bytes:
        return build()


class WordLists(Protocol):
    """The lists that a player has."""

    def named(self, name: str) -> WordList:
        """Refuses a name that it lacks, with the names that it has."""

    def find(self, wanted: WordListId) -> WordList | None: ...


class Parent(msgspec.Struct, frozen=True):
    """The game that a fork was copied from, and the entry it was cut at."""

    id: str
    receipt: str


Hex64 = Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{64}\Z")]


class Terms(Stored, frozen=True):
    """What every guest agrees to before any card is chosen."""

    id: str
    game: str
    rules: int
    options: dict[str, Value]
    word_list: WordListId | None
    players: tuple[Player, ...]
    host_seats: tuple[int, ...]
    """Those of the people at the machine that knows the cards."""
    hints: bool
    take_backs: bool
    commitments: tuple[Hex64, ...]
    """The SHA-256 of each share: the host's, and then each guest's."""


class Fair(Stored, frozen=True):
    """The proof that nobody chose the seed."""

    terms: Terms
    shares: tuple[Hex64, ...]


class Signature(msgspec.Struct, frozen=True):
    """How a file from elsewhere called a player. The name is whole."""

    nick: str
    name: str


class Setup(msgspec.Struct, frozen=True, omit_defaults=True):
    """These fields stand beside the opening events in entry 0."""

    game: str
    rules: int
    seed: str | None
    chosen_seed: bool
    options: dict[str, Value]
    players: tuple[Player, ...]
    deals: Deals = ()
    word_list: WordListId | None = None
    parent: Parent | None = None
    headers: tuple[tuple[str, str], ...] = ()
    """What a transcribed game's file said about it, as names and texts."""
    hands: tuple[str, ...] = ()
    """What each seat of a transcribed game is known to have begun with."""
    fair: Fair | None = None
    signatures: tuple[Signature, ...] = ()
    """By seat, in a transcribed game. Release 1.0 kept none."""
    recorded: bool = False
    """It is transcribed a move at a time, so its id cannot be their hash."""

    @property
    def transcribed(self) -> bool:
        """Was it played elsewhere? Then nothing was dealt here."""
        return self.seed is None

    @property
    def word_list_name(self) -> str | None:
        """A transcribed game's file may name a list that is not here."""
        headers = {name.lower(): text for name, text in self.headers}
        return self.word_list.name if self.word_list else headers.get("lexicon")


class Dealer(msgspec.Struct, frozen=True):
    """A game's source of chance. States hold it, and views never do."""

    seed: str
    deals: Deals = ()

    @classmethod
    def of(cls, setup: Setup) -> "Dealer":
        return cls(setup.seed or "", setup.deals)

    def shuffle(self, items: Iterable[Item], number: int) -> tuple[Item, ...]:
        return tuple(shuffled(items, self.seed, number))

    def deal(self, pack: Sequence[str], number: int) -> tuple[str, ...]:
        """The set deal of that number, or else a shuffle of the pack."""
        if number < len(self.deals):
            return self.deals[number]
        return self.shuffle(pack, number)

    def deal_cards(self, deck: Cards, number: int) -> Cards:
        if number < len(self.deals):
            return tuple(map(Card.parse, self.deals[number]))
        return self.shuffle(deck, number)
