"""Keys and clicks at the Scrabble table. They change the draft."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType

from domain.engine.players import Player
from domain.errors import IllegalMove, ParlourError, quoted
from domain.games.scrabble.commands import Exchange, Pass
from domain.games.scrabble.grid import Placement
from domain.games.scrabble.laying import Field, Laid, new_tiles
from domain.games.scrabble.rules import Scrabble
from domain.games.scrabble.tiles import BLANK
from domain.games.scrabble.turns import may_exchange
from domain.games.scrabble.view import View
from tui.app.requests import Question
from tui.app.tables.scrabble.draft import Draft
from tui.app.tables.table import Table


class Mode(Enum):
    BOARD = auto()
    RACK = auto()
    """Arrows choose a tile, for keyboards without the game's letters."""
    EXCHANGE = auto()
    BLANK = auto()


_INSTRUCTIONS = {
    Mode.BOARD: "Type a word at the arrow, or click tiles. Space turns it.",
    Mode.RACK: "← → choose a tile, Enter lays it, Shift+← → moves it.",
    Mode.EXCHANGE: "Type or click the tiles to exchange, then press Enter.",
    Mode.BLANK: "Type or choose the letter that the blank stands for.",
}


class HandsOn(Table[Scrabble, View]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "commit", "Play", tooltip="Play the tiles laid"),
        Binding("enter", "give_up", "Exchange", tooltip="Give up those marked"),
        Binding("space", "turn", "Across or down", show=False),
        Binding("space", "mark", "Mark", tooltip="Mark a tile to exchange"),
        Binding("ctrl+x", "exchange", "Exchange", tooltip="Exchange tiles"),
        Binding("ctrl+n", "pass", "Pass"),
        Binding("ctrl+o", "shuffle", "Shuffle the rack", show=False),
        Binding("ctrl+u", "unseen", "Unseen tiles", show=False),
        Binding("tab", "rack", "Go to the rack, or back", show=False),
        Binding("backspace,delete", "undo", "Lift the last tile", show=False),
        Binding("question_mark", "blank", "Lay a blank", show=False),
        Binding("left", "step(-1, 0)", "Move the cursor", False, "←→↑↓"),
        Binding("right", "step(1, 0)", show=False),
        Binding("up", "step(0, -1)", show=False),
        Binding("down", "step(0, 1)", show=False),
        Binding(
            "shift+left", "slide(-1)", "Reorder the rack", False, "Shift+←→"
        ),
        Binding("shift+right", "slide(1)", show=False),
    ]

    near_seat = 0
    mode = Mode.BOARD
    pointer = 0
    """A place on the rack, or in the alphabet for a blank."""
    marked: frozenset[int] = frozenset()
    shows_unseen = False

    def __init__(self, rules: Scrabble, players: Sequence[Player]) -> None:
        super().__init__(rules, players)
        self._drafts = [Draft() for _ in players]
        self.draft = Draft()

    def view_changed(self) -> None:
        """Each player's rack keeps the order that they put it in."""
        view = self.view
        if isinstance(view.viewer, int):
            self.near_seat = view.viewer
        elif any(view.racks) and view.to_move is not None:
            self.near_seat = view.to_move
        rack = view.racks[self.near_seat]
        self.draft = self._drafts[self.near_seat] if rack else Draft()
        self.draft.renew(view.grid, rack or "")
        self.mode, self.marked = Mode.BOARD, frozenset()

    @property
    def hinted(self) -> Laid:
        better = self.scene.suggestion
        is_play = isinstance(better, Placement)
        return new_tiles(better, self.view.grid) if is_play else {}

    @property
    def idle_actions(self) -> list[str]:
        return ["exchange"] * (self.mode is Mode.EXCHANGE)

    def instruction(self) -> str:
        if self.mode is Mode.BOARD and self.draft.laid:
            return "Enter plays it, Backspace lifts a tile, Esc recalls all."
        if self.mode is Mode.BOARD and self.hinted:
            return "Enter lays the first hint's tiles, or type your own."
        return _INSTRUCTIONS[self.mode]

    def second_thought(self, command: object) -> Question | None:
        if not isinstance(command, Pass):
            return None
        return Question("You will score nothing, and keep your tiles.", "Pass")

    def escape(self) -> bool:
        is_busy = self.mode is not Mode.BOARD or bool(self.draft.laid)
        if self.mode is Mode.BOARD:
            self.draft.recall()
        was_showing, self.shows_unseen = self.shows_unseen, False
        self._enter(Mode.BOARD)
        return is_busy or was_showing

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        is_exchanging = self.mode is Mode.EXCHANGE
        unfit = ("commit", "turn") if is_exchanging else ("give_up", "mark")
        if action in unfit:
            return False
        return self.scene.active or action in ("shuffle", "unseen")

    def on_key(self, event: events.Key) -> None:
        """Letter case never means a blank: Caps Lock would spend it."""
        if self.scene.active and (event.character or "").isalpha():
            event.stop()
            for letter in (event.character or "").upper():  # ß is SS.
                self.take_letter(letter)

    def take_letter(self, letter: str) -> None:
        if letter not in self.rules.tiles.values:
            self.changed(f"This game has no tile {quoted(letter)}.")
        elif self.mode is Mode.EXCHANGE:
            self._mark_letter(letter)
        else:
            self._lay(letter, as_blank=self.mode is Mode.BLANK)

    def take_tile(self, place: int) -> None:
        """A tile of the rack was clicked or chosen."""
        if self.mode is Mode.EXCHANGE:
            self.marked, self.pointer = self.marked ^ {place}, place
            self.changed()
        elif self.draft.rack[place] == BLANK:
            self._enter(Mode.BLANK)
        else:
            self.draft.skip_board_tiles()
            self._lay(self.draft.rack[place], as_blank=False)

    def take_square(self, field: Field) -> None:
        if field in self.draft.laid:
            self.draft.lift(field)
        elif field == self.draft.cursor:
            self.draft.across = not self.draft.across
        self.draft.cursor = field
        self._enter(Mode.BOARD)

    def action_commit(self) -> None:
        if self.mode is Mode.BOARD:
            self._play()
        elif self.mode is Mode.BLANK:
            self.take_letter(self.rules.tiles.letters[self.pointer])
        elif self.draft.rack:
            self.take_tile(self.pointer)

    def action_give_up(self) -> None:
        if tiles := "".join(self.draft.rack[n] for n in sorted(self.marked)):
            self.submit(Exchange(tiles))
        else:
            self.changed("Mark tiles first: type them, or use ← → and Space.")

    def action_turn(self) -> None:
        self.draft.across = not self.draft.across
        self.repaint()

    def action_mark(self) -> None:
        self.take_tile(self.pointer)

    def action_step(self, right: int, down: int) -> None:
        if self.mode is Mode.BOARD:
            self.draft.move(right, down)
        elif self.mode is Mode.EXCHANGE and down:
            self.take_tile(self.pointer)
        elif self.mode is Mode.RACK and down:
            self._enter(Mode.BOARD)
        else:
            self.pointer = (self.pointer + right) % self._places()
        self.repaint()

    def action_slide(self, step: int) -> None:
        if self.mode is not Mode.RACK:
            self.action_rack()
        elif self.draft.rack:
            goal = (self.pointer + step) % self._places()
            self.draft.reorder(self.pointer, goal)
            self.pointer = goal
            self.repaint()

    def action_undo(self) -> None:
        self.draft.undo()
        self._enter(Mode.BOARD)

    def action_recall(self) -> None:
        self.draft.recall()
        self._enter(Mode.BOARD)

    def action_rack(self) -> None:
        self._enter(Mode.BOARD if self.mode is Mode.RACK else Mode.RACK)

    def action_blank(self) -> None:
        if self.mode is Mode.EXCHANGE:
            self._mark_letter(BLANK)
        elif BLANK in self.draft.rack:
            self._enter(Mode.BLANK)
        else:
            self.changed("You have no blank left on your rack. F1 is help.")

    def action_exchange(self) -> None:
        if not may_exchange(self.view.bag_count):
            # The rules refuse it, in their own words.
            self.submit(Exchange(self.view.rack))
            return
        self.draft.recall()
        self._enter(Mode.BOARD if self.mode is Mode.EXCHANGE else Mode.EXCHANGE)

    def action_pass(self) -> None:
        self.submit(Pass())

    def action_shuffle(self) -> None:
        self.draft.shuffle()
        self.marked = frozenset()
        self.repaint()

    def action_unseen(self) -> None:
        self.shows_unseen = not self.shows_unseen
        self.repaint()

    def _enter(self, mode: Mode) -> None:
        self.mode, self.pointer, self.marked = mode, 0, frozenset()
        self.changed()

    def _places(self) -> int:
        is_blank = self.mode is Mode.BLANK
        return (
            len(self.rules.tiles.letters if is_blank else self.draft.rack) or 1
        )

    def _lay(self, letter: str, as_blank: bool) -> None:
        try:
            self.draft.type(letter, as_blank)
        except IllegalMove as error:
            self.changed(str(error))
        else:
            stays = self.mode is Mode.RACK and self.draft.rack
            self._enter(Mode.RACK if stays else Mode.BOARD)

    def _mark_letter(self, letter: str) -> None:
        """Each press marks one more of that letter, and then clears them."""
        places = {n for n, tile in enumerate(self.draft.rack) if tile == letter}
        if not places:
            self.changed(f"You have no {letter} on your rack.")
        elif unmarked := places - self.marked:
            self.take_tile(min(unmarked))
        else:
            self.marked -= places
            self.changed()

    def _play(self) -> None:
        if self.hinted and not self.draft.laid:
            self.draft.lay(self.hinted)
            self.changed()
            return
        if not self.draft.laid:
            self.changed(
                "Lay some tiles first. Ctrl+X exchanges, Ctrl+N passes."
            )
            return
        try:
            self.submit(
                self.rules.preview(self.view, self.draft.laid).placement
            )
        except ParlourError as error:
            self.changed(str(error))
