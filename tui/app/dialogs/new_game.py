"""Choosing a game's players, options and seed."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from textual.widget import Widget

from domain.catalogue import GAMES
from domain.engine.new_game import Request
from domain.engine.players import BOT_PREFIX, DEFAULT_BOT, bot_word
from domain.engine.spec import GameSpec
from domain.errors import BadValue, ParlourError
from domain.message import YOU, Message, label, titled
from parlour.services import named_tables
from parlour.services.bots import bot_choices
from parlour.services.settings import Choices
from parlour.session.seat import SeatsHere
from parlour.text import Text, show
from tui.app.dialogs.dialog import Answer, Dialog, field, text_field
from tui.app.dialogs.option_fields import OptionFields
from tui.app.keys import Key, keymap
from tui.app.widgets.inputs import Choice

PERSON, EMPTY = "person", ""


class SeatFields:
    """One seat's two fields."""

    def __init__(self, seat: int, spec: str, kinds: dict[str, Message]) -> None:
        self.title = label("Player {n}", n=seat + 1)
        is_kind = spec in {*kinds} - {PERSON} or spec.startswith(BOT_PREFIX)
        is_person = spec != EMPTY and not is_kind
        self.kind = Choice(kinds, PERSON if is_person else spec)
        self.name = text_field(
            spec if is_person and spec != YOU else "",
            titled(YOU) if spec == YOU else label("name"),
        )
        self.update()

    @property
    def is_bot(self) -> bool:
        return self.kind.value.startswith(BOT_PREFIX)

    def update(self) -> None:
        self.name.visible = self.kind.value == PERSON

    def spec(self, is_alone: bool) -> str:
        """Among several people, "You" would name nobody."""
        if self.kind.value != PERSON:
            return self.kind.value
        name = self.name.value.strip() or YOU
        return name if is_alone or name != YOU else str(self.title)


class GameSetupDialog(Dialog[Answer]):
    """The game, its seats and its options."""

    BINDINGS = keymap("setup", Key("f3", "add_word_list"))
    PEOPLE: ClassVar[dict[str, Message]] = {PERSON: label("Person")}
    SPARE = DEFAULT_BOT
    """Who takes a seat that must be filled."""

    def __init__(
        self,
        heading: Text,
        accept: Text,
        games: Sequence[str],
        game: str | None,
    ) -> None:
        super().__init__(heading, accept)
        self._game = Choice({name: GAMES[name].title for name in games}, game)
        self._seats: list[SeatFields] = []

    def body(self) -> Iterable[Widget]:
        yield field(label("Game"), self._game)
        yield from self._particulars()

    async def on_choice_changed(self, event: Choice.Changed) -> None:
        for seat in self._seats:
            seat.update()
        if event.choice is self._game:
            self.complain(None)
            await self.body_box.remove_children(self.body_box.children[1:])
            await self.body_box.mount_all(self._particulars())

    def action_add_word_list(self) -> None:
        self._options.offer.add()

    def request(self, seed: str | None = None) -> Request:
        if self._options.offer.wanted:
            raise BadValue(
                "no-list-for-tiles",
                "Add a word list for these tiles, or choose the English tiles.",
            )
        seated = [seat for seat in self._seats if seat.kind.value != EMPTY]
        people = sum(not seat.is_bot for seat in seated)
        players = tuple(seat.spec(is_alone=people == 1) for seat in seated)
        return Request(self._game.value, seed, self._options.chosen, players)

    def last_fields(self, last: Choices) -> Iterable[Widget]:
        raise NotImplementedError

    def remember(self, chosen: Choices, table_name: str | None) -> None:
        """Once the game has begun, which a failure here does not stop."""
        try:
            self.context.keep_choices(self._game.value, chosen)
            if table_name:
                named_tables.save(
                    GAMES[self._game.value], table_name, chosen.options
                )
        except ParlourError as error:
            self.notify(show(error.message), severity="warning", markup=False)

    def _particulars(self) -> Iterable[Widget]:
        spec = GAMES[self._game.value]
        last = self.context.last_choices(spec.name)
        self._seats = list(self._seats_for(spec, last.players))
        partners = {n: team[0] + 1 for team in spec.teams for n in team[1:]}
        for number, seat in enumerate(self._seats):
            name = seat.title
            if n := partners.get(number):
                name = label("{player}, partner of {n}", player=name, n=n)
            yield field(name, seat.kind, seat.name)
        self._options = OptionFields(
            spec, last.options, *self.last_fields(last)
        )
        yield self._options

    def _seats_for(
        self, spec: GameSpec, players: Sequence[str]
    ) -> Iterable[SeatFields]:
        bots = {
            BOT_PREFIX + bot: label("Bot, {level}", level=bot_word(bot))
            for bot in bot_choices()
        }
        bots = bots if spec.has_choices else {DEFAULT_BOT: label("Bot")}
        for seat in range(spec.seats[-1]):
            spare, kinds = self.SPARE, self.PEOPLE | bots
            if seat >= spec.seats[0]:
                spare, kinds = EMPTY, {EMPTY: label("Nobody")} | kinds
            player = players[seat] if seat < len(players) else spare
            yield SeatFields(seat, player, kinds)


class NewGameDialog(GameSetupDialog[SeatsHere]):
    def __init__(self, game: str) -> None:
        super().__init__(label("New game"), label("Start"), list(GAMES), game)
        self._seed = text_field()

    def last_fields(self, last: Choices) -> Iterable[Widget]:
        self._seed = text_field(last.seed, label("empty for a fresh shuffle"))
        yield field(label("Seed"), self._seed)

    def accept(self) -> None:
        seed, table_name = self._seed.value.strip(), self._options.new_name()
        request = self.request(seed or None)
        seats = self.context.start(request)
        options = dict(seats.info.table.options)
        self.remember(
            Choices(tuple(request.players), options, seed), table_name
        )
        self.dismiss(seats)
