"""The rules of Scrabble, for games played here and games transcribed."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from msgspec.structs import replace

from domain.engine.contracts import Rules, Standing, leaders
from domain.engine.events import OPEN, Viewer, knows
from domain.engine.setup import Setup
from domain.errors import BadValue, IllegalMove, ParlourError
from domain.games.scrabble import challenges, transcribed, turns
from domain.games.scrabble import events as ev
from domain.games.scrabble.challenge_rules import CHALLENGE_RULE, VOID
from domain.games.scrabble.grid import (
    Field,
    Grid,
    Laid,
    Placement,
    placement_of,
    read_laid,
    spelt_for,
)
from domain.games.scrabble.notation import (
    Challenge,
    Command,
    Exchange,
    Pass,
    Written,
    not_a_line,
)
from domain.games.scrabble.scoring import STANDARD, STYLES, Preview
from domain.games.scrabble.state import State, evolve, initial_state, view_of
from domain.games.scrabble.tiles import (
    TileSet,
    check_holds,
    selections,
    tile_set,
)
from domain.games.scrabble.view import View
from domain.message import listed, plural

if TYPE_CHECKING:
    from domain.games.scrabble.finder import Plays, ScoredPlay
    from domain.games.scrabble.lexicon import Lexicon

ENGLISH = "english"
"""The default tiles, and the word list that Parlour ships."""

Move = Command | Challenge | Written


class ScrabbleRules(Rules[State, View, Move, ev.ScrabbleEvent]):
    evolve = staticmethod(evolve)
    view = staticmethod(view_of)

    @cached_property
    def tiles(self) -> TileSet:
        return tile_set(str(self.options["tiles"]))

    @cached_property
    def has_premiums(self) -> bool:
        """The crossword style has no premium squares and no bingos."""
        return self.options["style"] == STANDARD

    @cached_property
    def challenge_rule(self) -> str:
        """The option `challenge`."""
        return str(self.options.get(CHALLENGE_RULE.name, VOID))

    @cached_property
    def lexicon(self) -> "Lexicon":
        from domain.games.scrabble.lexicon import lexicon_of

        if self.words is None:
            raise ParlourError(
                "no-word-list",
                "This game's word list is not here. Add it with `parlour words "
                "add`.",
            )
        return lexicon_of(self.words, self.tiles)

    def initial(self, setup: Setup) -> State:
        return initial_state(setup, self.tiles)

    def start(self, state: State) -> Sequence[ev.ScrabbleEvent]:
        if state.transcribed:
            return transcribed.start(state)
        if state.has_challenges and self.seats != 2:
            raise BadValue(
                "challenges-need-two",
                "Challenges are for two players, and this table has {n}. "
                "Seat two, or play with challenge=void.",
                n=self.seats,
            )
        self._check_list_suits_tiles()
        return turns.deal(state)

    def decide(
        self, state: State, seat: int, command: Move
    ) -> Sequence[ev.ScrabbleEvent]:
        match command:
            case Written():
                return transcribed.decide(state, seat, command)
            case _ if state.transcribed:
                raise not_a_line(str(command))
            case Challenge():
                return self._challenged(state, seat)
            case Placement():
                challenges.check_not_awaited(state)
                play = self.judged(command, state.grid, state.racks[seat])
                return turns.play(state, seat, play)
            case Exchange(tiles):
                challenges.check_not_awaited(state)
                return turns.exchange(state, seat, tiles)
        return turns.pass_turn(state, seat)

    def standing(self, state: State) -> Standing:
        winners = leaders(state.scores) if state.to_move is None else ()
        anyone = tuple(range(self.seats)) if state.transcribed else ()
        return Standing(state.to_move, state.scores, winners, True, anyone)

    def legal(self, view: View) -> Sequence[Command | Challenge]:
        """Of the plays, only those whose words are real."""
        if view.to_move is None or view.transcribed:
            return []
        if view.awaits_verdict:
            return [Challenge(), Pass()]
        doubt = [Challenge()] if view.may_challenge else []
        plays = [play.placement for play in self.plays(view)]
        return [*plays, *self.exchanges(view), *doubt, Pass()]

    def is_false(self, grid: Grid, laid: Sequence[Field]) -> bool:
        """Did the tiles on those squares make a word that the list lacks?"""
        made = challenges.words_made(grid, laid) if self.words else ()
        return any(word not in self.lexicon for word in made)

    def plays(self, view: View) -> "list[ScoredPlay]":
        """Every play of the seat to move, the highest score first."""
        return self.plays_on(view.grid, view.rack).best_first()

    def plays_on(self, grid: Grid, rack: str) -> "Plays":
        """As this style allows and scores them."""
        from domain.games.scrabble import finder, layout

        kind = finder.Plays if self.has_premiums else finder.CrosswordPlays
        return kind(layout.Layout(grid, self.lexicon, self.tiles), rack)

    def exchanges(self, view: View) -> list[Exchange]:
        if not turns.may_exchange(view.bag_count):
            return []
        return list(map(Exchange, selections(view.rack)))

    def preview(self, view: View, laid: Laid) -> Preview:
        """What tiles on empty squares would score, or why they are refused."""
        letters = read_laid(laid, view.grid, self.tiles)
        rack = view.racks[view.own_seat] or ""
        placement = spelt_for(rack, placement_of(letters, view.grid))
        return self.judged(placement, view.grid, rack)

    def redact(
        self, event: ev.ScrabbleEvent, viewer: Viewer
    ) -> ev.ScrabbleEvent | None:
        match event:
            case ev.BagShuffled() if viewer != OPEN:
                return None
            case ev.RackShown() if not knows(viewer, event.seat):
                return None
            case ev.TilesDrawn() | ev.TilesExchanged() if not knows(
                viewer, event.seat
            ):
                return replace(event, tiles="")
        return event

    def _check_list_suits_tiles(self) -> None:
        """The shipped pair is known to, and need not be loaded to show it."""
        name = self.words.id.name if self.words else None
        if name and not (name == self.tiles.name == ENGLISH or self.lexicon):
            raise BadValue(
                "list-unfit",
                "No word of the list {name} can be spelt with the {set} tiles. "
                "Choose other tiles or another list (-o words=NAME). `parlour "
                "words add NAME FILE` adds one.",
                name=name,
                set=self.tiles.title,
            )

    def _challenged(self, state: State, seat: int) -> turns.Events:
        challenges.check_open(state)
        if self.is_false(state.grid, state.last_play):
            return challenges.upheld(state)
        return challenges.failed(state, seat, self.challenge_rule)

    def judged(self, placement: Placement, grid: Grid, rack: str) -> Preview:
        play = STYLES[str(self.options["style"])](placement, grid, self.tiles)
        check_holds(rack, play.tiles)
        # With challenges nothing is looked up, so not even a delay can tell.
        if self.words is not None and self.challenge_rule == VOID:
            self.check_words(play)
        return play

    def check_words(self, play: Preview) -> None:
        words = dict.fromkeys(word.text.upper() for word in play.words)
        if false := [word for word in words if word not in self.lexicon]:
            raise IllegalMove(
                plural(
                    len(false),
                    "{words} is not in the word list.",
                    "{words} are not in the word list.",
                    words=listed(false),
                    code="not-a-word",
                )
            )
