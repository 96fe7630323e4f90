"""Who sits where at a hosted table, and the terms that follow from that."""

import hmac
import uuid
from collections.abc import Collection

import msgspec
from msgspec.structs import replace

from domain.cards.shuffle import fresh_seed
from domain.catalogue import spec_of
from domain.engine.fair import commitment_to
from domain.engine.new_game import Request, open_game
from domain.engine.players import (
    BOT_PREFIX,
    Level,
    bot_in,
    check_name,
    folded,
)
from domain.engine.setup import Setup, Terms, WordLists
from domain.errors import BadValue, ParlourError, quoted
from parlour.net import wire
from parlour.net.invitation import random_word
from parlour.net.listening import Address
from storage.local.settings import load_settings

GUEST = "guest"


class Chair(msgspec.Struct):
    name: str | None = None
    bot: str | None = None
    token: str = ""
    is_local: bool = False
    """Its player is at the host's machine, so has no share and needs no
    record.
    """
    commitment: str = ""
    stand_in: Level | None = None
    has_record: bool = False

    @property
    def is_guest(self) -> bool:
        return bool(self.name) and not self.is_local


class Seating(msgspec.Struct):
    """Saved at each change, so that a table outlives its process."""

    asked: wire.Open
    chairs: list[Chair]
    address: Address | None
    """None at a club."""
    table: str = msgspec.field(default_factory=lambda: random_word(6))
    secret: str = msgspec.field(default_factory=random_word)
    game_id: str = msgspec.field(default_factory=lambda: uuid.uuid4().hex)
    share: str = msgspec.field(default_factory=fresh_seed)
    terms: Terms | None = None

    @classmethod
    def of(
        cls, asked: wire.Open, lists: WordLists, address: Address | None
    ) -> "Seating":
        """Seats left over are guests'."""
        spare = [GUEST] * (spec_of(asked.game).seats[0] - len(asked.players))
        chairs = [Chair(bot=bot_in(each)) for each in [*asked.players, *spare]]
        for seat, name in enumerate(asked.players):
            if name.lower() != GUEST and not chairs[seat].bot:
                chairs[seat] = Chair(
                    name, None, f"{asked.owner}:{seat}", bool(address)
                )
        if address and all(chair.name or chair.bot for chair in chairs):
            raise BadValue("no-guests", "This table has no seat for a guest.")
        seating = cls(asked, chairs, address)
        seating.asked = replace(asked, options=seating._trial(lists).options)
        return seating

    @property
    def file(self) -> str:
        return f"{'hosted' if self.address else 'club'}-{self.table}.json"

    @property
    def own_bots(self) -> Collection[str]:
        """A club's members cannot make it run a program."""
        return load_settings()[0].bots if self.address else ()

    def seat_of(self, token: str) -> int | None:
        held = (
            n
            for n, c in enumerate(self.chairs)
            if c.token and hmac.compare_digest(c.token, token)
        )
        return next(held, None)

    def is_owner(self, token: str) -> bool:
        return hmac.compare_digest(token.partition(":")[0], self.asked.owner)

    def seat(self, hello: wire.Hello) -> None:
        """Gives a newcomer the seat that it asks for, or the first free one."""
        free = [n for n, c in enumerate(self.chairs) if not (c.name or c.bot)]
        if not free:
            raise ParlourError(
                "table-full", "That table is full. You can still watch."
            )
        if hello.seat is not None and hello.seat not in free:
            raise ParlourError(
                "seat-held",
                "Seat {seat} is not free. These are: {free:, }.",
                seat=hello.seat,
                free=tuple(free),
            )
        if bot_in(hello.name) or len(hello.token) < len(self.secret):
            raise wire.malformed()
        taken = {folded(chair.name) for chair in self.chairs if chair.name}
        if folded(check_name(hello.name)) in taken:
            raise BadValue(
                "name-at-table",
                "Somebody at this table is called {name}.",
                name=quoted(hello.name),
            )
        self.chairs[free[0] if hello.seat is None else hello.seat] = Chair(
            hello.name, token=hello.token
        )

    def start_afresh(self) -> None:
        """No share is used twice, so any change after the terms needs new
        ones.
        """
        self.game_id, self.share, self.terms = (
            uuid.uuid4().hex,
            fresh_seed(),
            None,
        )
        for chair in self.chairs:
            chair.commitment, chair.has_record, chair.stand_in = "", False, None

    @property
    def is_ready(self) -> bool:
        return all(c.bot or c.is_local or c.commitment for c in self.chairs)

    def draw_up_terms(self, lists: WordLists) -> None:
        setup, chairs = self._trial(lists), self.chairs
        promised = [chair.commitment for chair in chairs if chair.is_guest]
        self.terms = Terms(
            id=self.game_id,
            game=setup.game,
            rules=setup.rules,
            options=setup.options,
            word_list=setup.word_list,
            players=setup.players,
            host_seats=tuple(n for n, c in enumerate(chairs) if c.is_local),
            hints=self.asked.hints,
            take_backs=self.asked.take_backs,
            commitments=(commitment_to(self.share), *promised),
        )

    def _trial(self, lists: WordLists) -> Setup:
        """A game that is thrown away checks the options and names the bots."""
        players = [
            BOT_PREFIX + c.bot if c.bot else c.name or random_word()
            for c in self.chairs
        ]
        game, options = self.asked.game, self.asked.options
        asked = Request(game, None, options, players, own_bots=self.own_bots)
        return open_game(spec_of(asked.game), asked, lists).setup
