"""Everything that is settled before a game's first move."""

from collections.abc import Iterable, Sequence

import msgspec

from domain.cards.card import Card, Cards
from domain.cards.shuffle import Item, shuffled
from domain.errors import quoted, unknown
from domain.play.options import Value
from domain.play.players import Player, folded
from domain.play.viewers import PUBLIC, Viewer
from domain.play.words import WordListId

Deals = tuple[tuple[str, ...], ...]


class Parent(msgspec.Struct, frozen=True):
    """The game that a fork was copied from, and the entry it was cut at."""

    id: str
    receipt: str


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

    @property
    def transcribed(self) -> bool:
        """Was it played elsewhere? Then nothing was dealt here."""
        return self.seed is None

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that no bot plays."""
        return tuple(n for n, p in enumerate(self.players) if p.bot is None)

    @property
    def shared_viewer(self) -> Viewer:
        """What every person at the table knows."""
        return self.people[0] if len(self.people) == 1 else PUBLIC

    def seat_of(self, who: str) -> int:
        """The seat with that name, or else with that number."""
        names = list(map(folded, self.names))
        numbers = list(map(str, range(len(names))))
        for spellings in (names, numbers):
            if folded(who) in spellings:
                return spellings.index(folded(who))
        raise unknown("player", who, [*map(quoted, self.names), *numbers])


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
