"""The rules of Scrabble, for games played here and games transcribed."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, cast, get_args

from msgspec.structs import replace

from domain.engine.contracts import Ranked, Rules, SeatStats, Standing, leaders
from domain.engine.events import Viewer
from domain.engine.picture import Picture
from domain.engine.players import Level
from domain.engine.setup import Option, Setup
from domain.errors import BadValue, IllegalMove, ParlourError
from domain.games.scrabble import telling, transcribed, turns
from domain.games.scrabble.commands import (
    NOTATION,
    Command,
    Exchange,
    Pass,
    read_command,
)
from domain.games.scrabble.events import ScrabbleEvent, seen
from domain.games.scrabble.facts import seat_facts
from domain.games.scrabble.grid import Grid, Placement, spelt_for
from domain.games.scrabble.laying import (
    Laid,
    new_tiles,
    placement_of,
    read_laid,
)
from domain.games.scrabble.picture import picture_of
from domain.games.scrabble.racks import check_holds, selections, without, worth
from domain.games.scrabble.scoring import (
    STANDARD,
    STYLES,
    Preview,
    crossword_objection,
)
from domain.games.scrabble.state import State, blank, evolve, on_board, view_of
from domain.games.scrabble.tiles import TILE_SETS, TileSet, tile_set
from domain.games.scrabble.view import View
from domain.games.scrabble.written import (
    Written,
    is_written,
    not_a_line,
    overheard,
    read_written,
)
from domain.message import Names, listed

if TYPE_CHECKING:
    from domain.games.scrabble.finder import ScoredPlay
    from domain.games.scrabble.lexicon import Lexicon

ENGLISH = "english"
"""The default tiles, and the word list that Parlour ships."""

Move = Command | Written
Appraisal = tuple[Ranked[Move], Ranked[Move]]


class Scrabble(Rules[State, View, Move, ScrabbleEvent]):
    events = get_args(ScrabbleEvent)
    seat_counts = range(2, 5)
    unit = "point"
    grades = (6, 15, 30)
    notation = NOTATION
    can_be_transcribed = True
    offered = (
        Option("tiles", ENGLISH, "Tile set", tuple(TILE_SETS)),
        Option("words", ENGLISH, "Word list", names_word_list=True),
        Option("style", STANDARD, "Style of play", tuple(STYLES)),
    )

    @cached_property
    def tiles(self) -> TileSet:
        return tile_set(str(self.options["tiles"]))

    @cached_property
    def has_premiums(self) -> bool:
        """The crossword style has no premium squares and no bingos."""
        return self.options["style"] == STANDARD

    @cached_property
    def lexicon(self) -> "Lexicon":
        from domain.games.scrabble.lexicon import lexicon_of

        if self.words is None:
            raise ParlourError(
                "This game's word list is not here. Add it with "
                "`parlour words add`."
            )
        return lexicon_of(self.words, self.tiles)

    def pack(self) -> Sequence[str]:
        return self.tiles.bag()

    def read_piece(self, text: str) -> str:
        return text.strip().upper()

    def blank(self, setup: Setup) -> State:
        return blank(setup, self.tiles)

    def start(self, state: State) -> Sequence[ScrabbleEvent]:
        if state.transcribed:
            return transcribed.start(state)
        self._check_list_suits_tiles()
        return turns.deal(state)

    def parse(self, text: str, state: State) -> Move:
        if state.transcribed and is_written(text):
            return read_written(text, state.grid, self.tiles)
        rack = state.racks[state.to_move or 0]
        typed = read_command(text, state.grid, rack, self.tiles)
        if not isinstance(typed, Placement):
            return typed
        whole = placement_of(new_tiles(typed, state.grid), state.grid)
        # The crossword style's conditions are about the word as it was typed.
        return spelt_for(rack, whole if self.has_premiums else typed)

    def decide(
        self, state: State, seat: int, command: Move
    ) -> Sequence[ScrabbleEvent]:
        match command:
            case Written():
                return transcribed.decide(state, seat, command)
            case _ if state.transcribed:
                raise not_a_line(str(command))
            case Placement():
                play = self._judged(command, state.grid, state.racks[seat])
                return turns.play(state, seat, play)
            case Exchange(tiles):
                return turns.exchange(state, seat, tiles)
        return turns.pass_turn(state, seat)

    def evolve(self, state: State, event: ScrabbleEvent) -> State:
        return evolve(state, event)

    def standing(self, state: State) -> Standing:
        winners = leaders(state.scores) if state.to_move is None else ()
        return Standing(state.to_move, state.scores, winners)

    def pieces(self, state: State) -> Iterable[str]:
        known = on_board(state.grid) + "".join(state.racks) + state.bag
        if state.transcribed:
            return known + without("".join(self.pack()), known)
        return known

    def view(self, state: State, viewer: Viewer) -> View:
        return view_of(state, viewer)

    def legal(self, view: View) -> Sequence[Command]:
        if view.to_move is None or view.transcribed:
            return []
        plays = [play.placement for play in self.plays(view)]
        return [*plays, *self.exchanges(view), Pass()]

    def plays(self, view: View) -> "list[ScoredPlay]":
        """Every play of the seat to move, as this style scores it."""
        from domain.games.scrabble.finder import ScoredPlay, find_plays

        found = find_plays(view.grid, view.rack, self.lexicon, self.tiles)
        if self.has_premiums:
            return found
        allowed = [
            ScoredPlay(placement, worth(placement.word, self.tiles))
            for placement in (play.placement for play in found)
            if not crossword_objection(placement, view.grid)
        ]
        return sorted(allowed, key=lambda play: -play.score)

    def exchanges(self, view: View) -> list[Exchange]:
        if not turns.may_exchange(view.bag_count):
            return []
        return list(map(Exchange, selections(view.rack)))

    def preview(self, view: View, laid: Laid) -> Preview:
        """What tiles on empty squares would score, or why they are refused."""
        letters = read_laid(laid, view.grid, self.tiles)
        rack = view.racks[_seat_of(view)] or ""
        placement = spelt_for(rack, placement_of(letters, view.grid))
        return self._judged(placement, view.grid, rack)

    def has_choice(self, view: View) -> bool:
        """A transcribed turn counts only where the whole rack is known."""
        if view.to_move is None or not view.transcribed:
            return view.to_move is not None
        seat = _seat_of(view)
        return len(view.racks[seat] or "") >= max(view.rack_sizes[seat], 1)

    def seen(
        self, event: ScrabbleEvent, viewer: Viewer
    ) -> ScrabbleEvent | None:
        return seen(event, viewer)

    def overheard(self, move: str) -> str:
        return overheard(move)

    def describe(self, event: ScrabbleEvent, names: Names) -> str:
        return telling.describe(event, names)

    def picture(self, view: View, names: Names) -> Picture:
        return picture_of(view, names, self.tiles, self.has_premiums)

    def rank(self, view: View, level: Level) -> Sequence[Ranked[Move]]:
        from domain.bots import scrabble as bots

        return bots.rank(self, view, level)

    def can_appraise(self, view: View, command: Move) -> bool:
        if not isinstance(command, Written):
            return self.has_choice(view)
        is_turn = isinstance(command.action, Command)
        return is_turn and bool(command.rack) and self.has_choice(view)

    def words_wanted(self, setup: Setup) -> str | None:
        headers = {name.lower(): text for name, text in setup.headers}
        return headers.get("lexicon") or super().words_wanted(setup)

    def appraise(self, view: View, command: Move) -> Appraisal | None:
        from domain.bots import scrabble as bots

        turn = command.action if isinstance(command, Written) else command
        if not (isinstance(turn, Command) and self.can_appraise(view, command)):
            return None
        if view.transcribed:
            view = replace(view, to_move=_seat_of(view), transcribed=False)
        return cast(Appraisal | None, bots.appraise(self, view, turn))

    def miscount(self, event: ScrabbleEvent) -> str | None:
        return telling.miscount(event)

    def facts(self, events: Sequence[ScrabbleEvent]) -> Sequence[SeatStats]:
        return [seat_facts(events, seat) for seat in range(self.seats)]

    def _check_list_suits_tiles(self) -> None:
        """The shipped pair is known to, and need not be loaded to show it."""
        name = self.words.id.name if self.words else None
        if name and not (name == self.tiles.name == ENGLISH or self.lexicon):
            raise BadValue(
                f"No word of the list {name} can be spelt with the "
                f"{self.tiles.name.title()} tiles. Choose other tiles or "
                "another list (-o words=NAME). `parlour words add NAME FILE` "
                "adds one."
            )

    def _judged(self, placement: Placement, grid: Grid, rack: str) -> Preview:
        play = STYLES[str(self.options["style"])](placement, grid, self.tiles)
        check_holds(rack, play.tiles)
        if self.words is not None:
            self._check_words(word.text.upper() for word in play.words)
        return play

    def _check_words(self, words: Iterable[str]) -> None:
        false = [w for w in dict.fromkeys(words) if w not in self.lexicon]
        if false:
            verb = "is" if len(false) == 1 else "are"
            raise IllegalMove(f"{listed(false)} {verb} not in the word list.")


def _seat_of(view: View) -> int:
    """The viewer's own, which need not be the seat to move."""
    return view.viewer if isinstance(view.viewer, int) else view.to_move or 0
