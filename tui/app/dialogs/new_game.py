"""Choosing a game's players, options and seed."""

from collections.abc import Iterable
from typing import Any

from textual.widget import Widget
from textual.widgets import Input

from domain.catalogue import GAMES, rules_of
from domain.engine.new_game import Request
from domain.engine.players import BOT_PREFIX, DEFAULT_BOT, LEVELS
from domain.engine.setup import Option, read_options
from domain.message import YOU
from parlour.api.game import Game
from storage.settings import Choices
from tui.app.dialogs.dialog import Dialog, field, text_field
from tui.app.starting import last_choices, remember_choices
from tui.app.widgets.choice import Choice

PERSON, EMPTY = "person", ""


class Seat:
    """One seat's two fields."""

    def __init__(self, label: str, spec: str, kinds: dict[str, str]) -> None:
        self.label = label
        is_person = spec != EMPTY and not spec.startswith(BOT_PREFIX)
        self.kind = Choice(kinds, PERSON if is_person else spec)
        self.name = text_field(spec if is_person else "", "name")
        self.update()

    def update(self) -> None:
        self.name.visible = self.kind.value == PERSON

    def spec(self, is_alone: bool) -> str:
        """Among several people, "You" would name nobody."""
        if self.kind.value != PERSON:
            return self.kind.value
        name = self.name.value.strip() or YOU
        return name if is_alone or name != YOU else self.label


class NewGameDialog(Dialog[Game]):
    def __init__(self, game: str) -> None:
        super().__init__("New game", "Start")
        self._game = Choice({name: g.title for name, g in GAMES.items()}, game)
        self._seats: list[Seat] = []
        self._options: dict[str, Choice[Any] | Input] = {}
        self._seed = text_field()

    def body(self) -> Iterable[Widget]:
        yield field("Game", self._game)
        yield from self._particulars()

    async def on_choice_changed(self, event: Choice.Changed) -> None:
        for seat in self._seats:
            seat.update()
        if event.choice is self._game:
            self.complain("")
            await self.body_box.remove_children(self.body_box.children[1:])
            await self.body_box.mount_all(self._particulars())

    def accept(self) -> None:
        name, seed = self._game.value, self._seed.value.strip()
        seated = (seat for seat in self._seats if seat.kind.value != EMPTY)
        people = sum(seat.kind.value == PERSON for seat in self._seats)
        players = tuple(seat.spec(is_alone=people == 1) for seat in seated)
        options = {key: chosen.value for key, chosen in self._options.items()}
        game = self.house.log.start(
            Request(name, seed or None, options, players)
        )
        chosen = Choices(players, game.history.setup.options, seed)
        remember_choices(self, name, chosen)
        self.dismiss(game)

    def _particulars(self) -> Iterable[Widget]:
        kind = rules_of(self._game.value)
        last = last_choices(self.house.settings, self._game.value)
        self._seats = list(self._seats_for(last.players))
        rules = kind(read_options(kind.offered, {}), len(self._seats))
        for number, seat in enumerate(self._seats):
            partners = (n for n in rules.side_of(number) if n < number)
            aside = "".join(f", partner of {n + 1}" for n in partners)
            yield field(seat.label + aside, seat.kind, seat.name)
        self._options = {o.name: self._input_for(o, last) for o in kind.offered}
        for option in kind.offered:
            yield field(option.help, self._options[option.name])
        self._seed = text_field(last.seed, "empty for a fresh shuffle")
        yield field("Seed", self._seed)

    def _seats_for(self, specs: tuple[str, ...]) -> Iterable[Seat]:
        kind = rules_of(self._game.value)
        kinds = {PERSON: "Person"} | (
            {BOT_PREFIX + level: f"Bot, {level}" for level in LEVELS}
            if kind.has_choices
            else {DEFAULT_BOT: "Bot"}
        )
        for seat in range(kind.seat_counts[-1]):
            is_needed = seat < kind.seat_counts[0]
            spare = DEFAULT_BOT if is_needed else EMPTY
            spec = specs[seat] if seat < len(specs) else spare
            offered = kinds if is_needed else {EMPTY: "Nobody"} | kinds
            yield Seat(f"Player {seat + 1}", spec, offered)

    def _input_for(self, option: Option, last: Choices) -> Choice[Any] | Input:
        value = last.options.get(option.name, option.default)
        offer = self.house.log.shelf.names() if option.names_word_list else ()
        if choices := option.choices or offer:
            return Choice({choice: str(choice) for choice in choices}, value)
        return text_field(str(value), str(option.default))
